#include <tensorscope/core/limits.h>
#include <tensorscope/core/regex.h>
#include <tensorscope/planning/memory/detail/offload_reading.h>

#include <QRegularExpression>

#include <cmath>

namespace tensorscope {

namespace {

using Option = LlamaOption;

/// "CUDA1" is of the family "CUDA", and its number is 1.
struct DeviceName {
    QString family;
    size_t number = 0;
};

std::optional<DeviceName> parseDeviceName(const QString& name) {
    // Older builds gave Metal's one device no number.
    static const QRegularExpression form(R"(^([A-Za-z]+(?=\d)|Metal)(\d{0,2})$)");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    return DeviceName{.family = match.captured(1), .number = match.captured(2).toUInt()};
}

QStringList sharesIn(const QString& value) {
    static const QRegularExpression separators("[,/]+");
    return value.split(separators, Qt::SkipEmptyParts);
}

QStringList itemsOf(const LlamaFlag& flag) {
    return flag.value.split(',', Qt::SkipEmptyParts);
}

/// Every GPU that a flag names.
std::vector<DeviceName> devicesNamedIn(const LlamaCommand& command) {
    std::vector<DeviceName> names;
    for (const LlamaFlag& flag : command.flags) {
        if (flag.option != Option::Devices && flag.option != Option::Rules)
            continue;
        for (const QString& item : itemsOf(flag)) {
            const QString device = flag.option == Option::Rules ? item.section('=', 1) : item;
            if (const std::optional<DeviceName> name = parseDeviceName(device.trimmed()))
                names.push_back(*name);
        }
    }
    return names;
}

size_t impliedCardCount(const LlamaCommand& command) {
    const FlagValues flags(command, false);
    const size_t shares = sharesIn(flags.text(Option::Shares)).size();
    const size_t mainGpu = flags.text(Option::MainGpu).toUInt();
    return std::min<size_t>(std::max(shares, mainGpu + 1), limits::cards);
}

Result<std::vector<Gpu>> readGpus(const FlagValues& own, const FlagValues& main, const std::vector<Gpu>& found) {
    std::vector<Gpu> gpus = found;
    if (const LlamaFlag* flag = own.find(Option::Devices)) {
        gpus.clear();
        const QStringList names = flag->value == "none" ? QStringList() : itemsOf(*flag);
        for (const QString& item : names) {
            const std::optional<DeviceName> name = parseDeviceName(item.trimmed());
            const auto isSame = [&](const Gpu& gpu) { return parseDeviceName(gpu.name)->number == name->number; };
            if (!name || std::any_of(gpus.begin(), gpus.end(), isSame) || gpus.size() == limits::cards)
                return badValue(*flag, "CUDA0,CUDA1; Vulkan0; none");
            const size_t card = name->number < found.size() ? found[name->number].card : name->number;
            gpus.push_back({.name = item.trimmed(), .card = card});
        }
    }
    if (main.text(Option::SplitMode) != "none" || gpus.empty())
        return gpus;
    TS_ASSIGN(const uint64_t mainGpu, main.count(Option::MainGpu, 0));
    if (mainGpu >= gpus.size())
        return badValue(*main.find(Option::MainGpu), "0");
    return std::vector{gpus[mainGpu]};
}

Result<uint32_t> readGpuSlots(const FlagValues& own) {
    const LlamaFlag* flag = own.find(Option::GpuSlots);
    if (!flag || flag->value == "all" || flag->value == "auto" || flag->value.toInt() < 0)
        return Offload::allSlots;
    TS_ASSIGN(const uint64_t count, countOf(*flag));
    return uint32_t(std::min<uint64_t>(count, Offload::allSlots));
}

Result<std::vector<float>> readShares(const FlagValues& main, const std::vector<Gpu>& gpus, const Machine& machine) {
    constexpr float largestShare = 1e30F;
    std::vector<float> shares;
    for (const QString& item : sharesIn(main.text(Option::Shares))) {
        bool isNumber = false;
        shares.push_back(item.toFloat(&isNumber));
        if (!isNumber || std::isnan(shares.back()) || shares.back() < 0 || shares.back() > largestShare)
            return badValue(*main.find(Option::Shares), "3,1");
    }
    if (gpus.size() < 2)
        return std::vector<float>();
    if (!shares.empty() || !machine.isDescribed())
        return shares;
    // llama.cpp then goes by free memory.
    const std::vector<uint64_t> capacities = machine.gpuCapacities();
    for (const Gpu& gpu : gpus) {
        if (gpu.card >= capacities.size())
            return std::vector<float>();
        shares.push_back(float(double(capacities[gpu.card]) / mebibyte));
    }
    return shares;
}

Result<QString> readOtherSplitMode(const FlagValues& main) {
    const LlamaFlag* mode = main.find(Option::SplitMode);
    if (!mode || mode->value == "none" || mode->value == "layer")
        return QString();
    // The last two are ik_llama.cpp's.
    if (!QStringList{"row", "tensor", "graph", "attn"}.contains(mode->value))
        return badValue(*mode, "layer, none");
    return mode->value;
}

Result<TensorRule> readRule(const LlamaFlag& flag, const QString& item, const Offload& offload) {
    if (!item.contains('='))
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("%1 takes PATTERN=DEVICE, and is cut at every comma. \"%2\" names no device."),
                           flag.name, printable(item)));
    TensorRule rule{.pattern = item.section('=', 0, 0).toStdString()};
    TS_TRY(Regex::compile(rule.pattern));
    const QString device = item.section('=', 1).trimmed();
    QStringList choices;
    for (rule.device = hostDevice; rule.device < std::ssize(offload.gpus); ++rule.device) {
        if (offload.nameOf(rule.device).compare(device, Qt::CaseInsensitive) == 0)
            return rule;
        choices << offload.nameOf(rule.device);
    }
    return fail(ErrorCode::Usage, fillIn(Tr::tr("The rule \"%1\" names a device that is not in use. These are: %2."),
                                         printable(item), choices.join(", ")));
}

Status readRules(const LlamaFlag& flag, Offload& offload) {
    if (flag.option == Option::Rules) {
        for (const QString& item : itemsOf(flag)) {
            TS_ASSIGN(TensorRule rule, readRule(flag, item, offload));
            offload.rules.push_back(std::move(rule));
        }
    } else if (flag.option == Option::AllExpertsOnHost) {
        TS_ASSIGN(const bool isSet, isOn(flag));
        if (isSet)
            offload.rules.push_back(TensorRule::forAllExperts());
    } else if (flag.option == Option::FirstExpertsOnHost) {
        TS_ASSIGN(const uint64_t layers, countOf(flag));
        if (layers > 0)
            offload.rules.push_back(TensorRule::forFirstExperts(uint32_t(layers)));
    }
    return {};
}

} // namespace

std::vector<Gpu> gpusFoundBy(const LlamaCommand& command, const Machine& machine) {
    const std::vector<DeviceName> named = devicesNamedIn(command);
    size_t count = machine.isDescribed() ? machine.gpuCapacities().size() : impliedCardCount(command);
    if (command.visibleCards)
        count = command.visibleCards->size();
    for (const DeviceName& name : named)
        count = std::max(count, name.number + 1);

    std::vector<Gpu> gpus;
    for (size_t number = 0; number < std::min<size_t>(count, limits::cards); ++number) {
        Gpu gpu{.name = deviceName(machine.backend, number), .card = number};
        if (!named.empty())
            gpu.name = named.front().family + QString::number(number);
        if (command.visibleCards && number < command.visibleCards->size())
            gpu.card = (*command.visibleCards)[number];
        gpus.push_back(std::move(gpu));
    }
    return gpus;
}

bool hasIdleShares(const FlagValues& main, const Offload& offload) {
    const QStringList beyond = sharesIn(main.text(Option::Shares)).mid(std::ssize(offload.gpus));
    return std::any_of(beyond.begin(), beyond.end(), [](const QString& share) { return share.toFloat() > 0; });
}

Result<Offload> readOffload(const FlagValues& own, const FlagValues& main, const std::vector<Gpu>& found,
                            const Machine& machine) {
    Offload offload;
    TS_ASSIGN(offload.gpus, readGpus(own, main, found));
    TS_ASSIGN(offload.gpuSlots, readGpuSlots(own));
    TS_ASSIGN(offload.shares, readShares(main, offload.gpus, machine));
    offload.leavesSlotsOpen = !own.find(Option::GpuSlots) || own.text(Option::GpuSlots) == "auto";
    TS_ASSIGN(offload.otherSplitMode, readOtherSplitMode(main));
    for (const LlamaFlag& flag : own.all())
        TS_TRY(readRules(flag, offload));
    return offload;
}

} // namespace tensorscope
