#include <tensorscope/planning/memory/detail/flag_values.h>

namespace tensorscope {

FlagValues::FlagValues(const LlamaCommand& command, bool forDraft) {
    for (const LlamaFlag& flag : command.flags)
        if (flag.isForDraft == forDraft)
            m_flags.push_back(flag);
}

const LlamaFlag* FlagValues::find(LlamaOption option) const {
    const auto isIt = [&](const LlamaFlag& flag) { return flag.option == option; };
    const auto last = std::find_if(m_flags.rbegin(), m_flags.rend(), isIt);
    return last == m_flags.rend() ? nullptr : &*last;
}

QString FlagValues::text(LlamaOption option) const {
    const LlamaFlag* flag = find(option);
    return flag ? flag->value : QString();
}

Result<bool> FlagValues::isOn(LlamaOption option, bool otherwise) const {
    const LlamaFlag* flag = find(option);
    return flag ? tensorscope::isOn(*flag) : otherwise;
}

Result<uint64_t> FlagValues::count(LlamaOption option, uint64_t otherwise) const {
    const LlamaFlag* flag = find(option);
    return flag ? countOf(*flag) : otherwise;
}

Result<bool> isOn(const LlamaFlag& flag) {
    // Only flash attention has "auto", which turns it on wherever the device can.
    if (QStringList{"on", "enabled", "true", "1", "auto", "-1"}.contains(flag.value, Qt::CaseInsensitive))
        return true;
    if (QStringList{"off", "disabled", "false", "0"}.contains(flag.value, Qt::CaseInsensitive))
        return false;
    return badValue(flag, "on, off");
}

Result<uint64_t> countOf(const LlamaFlag& flag) {
    bool isNumber = false;
    const int number = flag.value.toInt(&isNumber);
    // llama.cpp would read "32k" as 32.
    if (!isNumber || number < 0)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("%1 takes a whole number in digits, not \"%2\"."), flag.name, printable(flag.value)));
    return number;
}

Failure badValue(const LlamaFlag& flag, const QString& examples) {
    return fail(ErrorCode::Usage,
                fillIn(Tr::tr("%1 does not take \"%2\". Examples: %3"), flag.name, printable(flag.value), examples));
}

} // namespace tensorscope
