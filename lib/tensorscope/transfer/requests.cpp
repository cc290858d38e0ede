#include <tensorscope/io/location.h>
#include <tensorscope/io/machine.h>
#include <tensorscope/transfer/requests.h>

#include <unordered_map>

namespace tensorscope {

namespace {

constexpr std::array<std::string_view, 4> formatNames = {"gguf", "raw", "npy", "safetensors"};

QStringList argumentsOf(const GetRequest& get) {
    QStringList words = QStringList{"get", publicAddress(get.source)} + selectionArguments(get.selection);
    if (!get.experts.empty())
        words << "--experts" << get.experts.toString();
    if (get.format != OutputFormat::Gguf)
        words << "--format" << fromUtf8(outputFormatName(get.format));
    if (get.keepTrits)
        words << "--keep-trits";
    if (get.form == ValueForm::Stored)
        words << "--stored";
    return words;
}

QStringList argumentsOf(const HybridRequest& hybrid) {
    QStringList words = {"splice", publicAddress(hybrid.base)};
    for (const Take& take : hybrid.takes)
        words << "--take" << publicAddress(take.source) << fromUtf8(take.pattern);
    if (hybrid.addMissing)
        words << "--add-missing";
    if (hybrid.splitBytes > 0)
        words << "--split-size" << exactSize(hybrid.splitBytes);
    return words;
}

QStringList argumentsOf(const EditRequest& edit) {
    QStringList words = {"edit", publicAddress(edit.source)};
    // The command removes first, so a value that is removed later must not be set at all.
    std::unordered_map<std::string_view, size_t> lastRemovals;
    for (size_t i = 0; i < edit.edits.size(); ++i)
        if (!edit.edits[i].text)
            lastRemovals[edit.edits[i].key] = i;
    for (size_t i = 0; i < edit.edits.size(); ++i) {
        const auto& [key, text] = edit.edits[i];
        const auto removal = lastRemovals.find(key);
        if (removal != lastRemovals.end() && removal->second > i)
            continue;
        if (text)
            words << "--set" << fromUtf8(key + '=' + *text);
        else
            words << "--remove" << fromUtf8(key);
    }
    return words;
}

QStringList argumentsOf(const FetchRequest& fetch) {
    QStringList words = {"fetch", publicAddress(fetch.source)};
    if (!fetch.projector.isEmpty())
        words << "--projector" << publicAddress(fetch.projector);
    return words;
}

} // namespace

std::string_view outputFormatName(OutputFormat format) {
    return formatNames[size_t(format)];
}

std::optional<OutputFormat> outputFormatNamed(std::string_view name) {
    const auto* found = std::find(formatNames.begin(), formatNames.end(), fromUtf8(name).toLower().toStdString());
    return found == formatNames.end() ? std::nullopt : std::optional(OutputFormat(found - formatNames.begin()));
}

const QString& outputOf(const Request& request) {
    return std::visit([](const auto& each) -> const QString& { return each.output; }, request);
}

void setOutput(Request& request, const QString& output) {
    std::visit([&](auto& each) { each.output = output; }, request);
}

QStringList sourcesOf(const Request& request) {
    if (const auto* get = std::get_if<GetRequest>(&request))
        return {get->source};
    if (const auto* edit = std::get_if<EditRequest>(&request))
        return {edit->source};
    if (const auto* fetch = std::get_if<FetchRequest>(&request))
        return {fetch->source};
    const auto& hybrid = std::get<HybridRequest>(request);
    QStringList sources = {hybrid.base};
    for (const Take& take : hybrid.takes)
        sources << take.source;
    sources.removeDuplicates();
    return sources;
}

QString exactSize(uint64_t bytes) {
    constexpr uint64_t gigabyte = 1'000'000'000;
    return bytes % gigabyte == 0 ? fillIn("%1G", bytes / gigabyte) : QString::number(bytes);
}

QStringList selectionArguments(const Selection& selection) {
    if (selection.isEverything())
        return {"--all"};
    QStringList words;
    for (const auto& [flag, values] : {std::pair("--match", &selection.patterns),
                                       {"--name", &selection.names},
                                       {"--type", &selection.types},
                                       {"--exclude", &selection.excludes}})
        for (const std::string& value : *values)
            words << flag << fromUtf8(value);
    if (!selection.layers.empty())
        words << "--layers" << selection.layers.toString();
    return words;
}

QString commandLine(const QStringList& arguments) {
    return commandLine(QStringList("tensorscope-cli") + arguments, userShell());
}

QString commandOf(const Request& request) {
    const QStringList words = std::visit([](const auto& each) { return argumentsOf(each); }, request);
    return commandLine(outputOf(request).isEmpty() ? words : words + QStringList{"-o", outputOf(request)});
}

} // namespace tensorscope
