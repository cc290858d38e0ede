#include <tensorscope/planning/memory/detail/cache_sizes.h>
#include <tensorscope/planning/memory/detail/chooser.h>
#include <tensorscope/planning/memory/detail/pools.h>
#include <tensorscope/planning/memory/fit.h>

namespace tensorscope {

namespace {

using Use = LoadedWeight::Use;

double bytesReadPerToken(const MemoryModel& model, const LoadedWeight& weight) {
    if (weight.slot < model.outputSlot() && !model.layers[weight.slot].isRun)
        return 0;
    if (weight.use == Use::Experts && model.experts > 0)
        return double(weight.bytes) * double(model.expertsUsed) / double(model.experts);
    return double(weight.bytes);
}

void countWeights(const MemoryModel& model, bool isUnified, Fit& fit) {
    double fromRam = 0;
    for (size_t i = 0; i < model.weights.size(); ++i) {
        const LoadedWeight& weight = model.weights[i];
        if (weight.use != Use::Dense && weight.use != Use::Experts)
            continue;
        const bool isOnHost = fit.placement.weights[i] == hostDevice;
        if (isOnHost || isUnified)
            fromRam += bytesReadPerToken(model, weight);
        (isOnHost ? fit.hostWeights : fit.gpuWeights) += weight.bytes;
    }
    fit.ramBytesPerToken = wholeBytes(fromRam);
}

void noteIdleRules(const std::vector<RuleEffect>& effects, Fit& fit) {
    constexpr qsizetype mostNamed = 5;
    const Offload& offload = fit.launch.offload;
    QStringList unmatched;
    QStringList overtaken;
    for (size_t i = 0; i < effects.size(); ++i) {
        if (effects[i].placed > 0)
            continue;
        fit.idleRules << offload.describe(offload.rules[i]);
        (effects[i].matched == 0 ? unmatched : overtaken) << fit.idleRules.back();
    }
    if (!unmatched.isEmpty())
        fit.warnings << fillIn(Tr::tr("These rules match nothing: %1"), formatSome(unmatched, mostNamed));
    if (!overtaken.isEmpty())
        fit.warnings << fillIn(Tr::tr("These rules do nothing, as an earlier one takes all that they match: %1"),
                               formatSome(overtaken, mostNamed));
}

void noteRiskyCuts(const MemoryModel& model, Fit& fit) {
    const std::vector<DeviceIndex>& devices = fit.placement.slotDevices;
    for (uint32_t slot = 1; slot < devices.size(); ++slot)
        if (devices[slot] != devices[slot - 1] && !model.canBeCutAt(slot))
            fit.warnings << fillIn(Tr::tr("llama.cpp %1 may abort, as the layers from %2 on read a cache that is on "
                                          "another device."),
                                   plannedLlamaBuild, slot);
}

QStringList warningsAbout(const Workload& workload, const Launch& launch) {
    const MemoryModel& model = *workload.model;
    QStringList warnings = model.warnings + workload.warnings + launch.warnings;
    if (workload.draft)
        warnings += workload.draft->warnings;
    const Offload& offload = launch.offload;
    if (offload.leavesSlotsOpen && offload.rules.empty() && !offload.gpus.empty())
        warnings << Tr::tr("Without -ngl, all layers are counted on the GPU. If they do not fit, llama.cpp moves some "
                           "by itself.");
    if (launch.leavesContextOpen)
        warnings << fillIn(Tr::tr("Without -c, the full context of %1 tokens is counted. If that does not fit, "
                                  "llama.cpp shortens it by itself."),
                           formatCount(model.trainedContext));
    if (!offload.otherSplitMode.isEmpty() && offload.gpus.size() > 1)
        warnings << fillIn(Tr::tr("-sm %1 is counted as a split by layers, so each card's part is a guess."),
                           offload.otherSplitMode);
    const uint64_t streams = launch.run.sequencesShareCache ? 1 : launch.run.sequences;
    if (model.trainedContext > 0 && launch.run.context / streams > model.trainedContext)
        warnings << fillIn(Tr::tr("The model was trained for %1 tokens, fewer than this context."),
                           formatCount(model.trainedContext));
    return warnings;
}

void noteUnifiedLimit(const Machine& machine, Fit& fit) {
    const uint64_t onGpu = fit.devices.size() > 1 ? fit.devices.front().total() : 0;
    const bool isLimitUnknown = machine.hasUnifiedMemory && machine.cards.empty();
    if (isLimitUnknown && fit.fits() && onGpu > machine.ram / 3 * 2)
        fit.warnings << fillIn(
            Tr::tr("The system must let the GPU take %1, which may be more than it does by default."),
            formatMemory(onGpu));
}

} // namespace

std::string_view verdictName(Verdict verdict) {
    switch (verdict) {
    case Verdict::OnGpu: return "gpu";
    case Verdict::WithRam: return "ram";
    case Verdict::TooLarge: break;
    }
    return "too-large";
}

QString verdictTitle(Verdict verdict) {
    switch (verdict) {
    case Verdict::OnGpu: return Tr::tr("Fits on the GPU");
    case Verdict::WithRam: return Tr::tr("Fits with RAM");
    case Verdict::TooLarge: break;
    }
    return Tr::tr("Too large");
}

uint64_t Fit::shortfall() const {
    return shortfallOf(pools);
}

bool Fit::isTight() const {
    const auto holdsIt = [](const MemoryPool& pool) { return pool.used.total() <= pool.capacity; };
    return !fits() && std::all_of(pools.begin(), pools.end(), holdsIt);
}

Verdict Fit::verdict() const {
    if (!fits())
        return Verdict::TooLarge;
    return hostWeights > 0 || hasCacheOnHost ? Verdict::WithRam : Verdict::OnGpu;
}

double Fit::gpuShare() const {
    return gpuWeights > 0 ? double(gpuWeights) / double(gpuWeights + hostWeights) : 0;
}

QString Fit::headline() const {
    if (fits())
        return verdictTitle(verdict());
    QStringList lacks;
    for (const MemoryPool& pool : pools) {
        if (pool.shortfall() > 0 && pool.capacity == 0)
            lacks << fillIn(Tr::tr("this machine has no %1"), pool.used.name);
        else if (pool.shortfall() > 0)
            lacks << fillIn(Tr::tr("%1 lacks %2"), pool.used.name, formatMemory(pool.shortfall()));
    }
    const auto lacksLessThanItsContext = [](const MemoryPool& pool) { return pool.shortfall() <= pool.used.context; };
    if (launch.leavesContextOpen && std::all_of(pools.begin(), pools.end(), lacksLessThanItsContext))
        return fillIn(Tr::tr("Does not fit at the full context: %1"), formatSome(lacks));
    if (isTight())
        return fillIn(Tr::tr("Too tight for the margin: %1"), formatSome(lacks));
    return fillIn(Tr::tr("Does not fit: %1"), formatSome(lacks));
}

Result<Fit> predictFit(const Workload& workload, const Launch& launch, const std::optional<Machine>& machine) {
    const MemoryModel& model = *workload.model;
    TS_TRY(checkRunOptions(model, launch.run));
    Fit fit{.launch = launch, .modelWarnings = model.warnings, .warnings = warningsAbout(workload, launch)};
    std::vector<RuleEffect> effects;
    TS_ASSIGN(fit.placement, place(model, launch.offload, &effects));
    noteIdleRules(effects, fit);
    noteRiskyCuts(model, fit);

    fit.devices = mainAllocationOf(workload, launch, fit.placement);
    fit.hasCacheOnHost = fit.devices.back().context > 0;
    TS_ASSIGN(const Allocation beside, sideAllocationOf(workload, launch));
    merge(fit.devices, beside);
    countWeights(model, machine && machine->hasUnifiedMemory, fit);
    if (machine) {
        TS_TRY(machine->check());
        fit.pools = poolsOf(fit.devices, *machine);
        noteUnifiedLimit(*machine, fit);
    }
    fit.warnings.removeDuplicates();
    return fit;
}

Result<Fit> chooseFit(const Workload& workload, const Launch& wanted, const Machine& machine) {
    TS_ASSIGN(Choice choice, choosePlacement(workload, wanted, machine));
    Launch& launch = choice.launch;
    launch.offload = offloadFor(*workload.model, choice.placement, launch.offload.gpus);
    // The figures are those of the flags as they are written.
    TS_ASSIGN(Fit fit, predictFit(workload, launch, machine));
    if (fit.fits() && wanted.run.borrowsWeights && !launch.run.borrowsWeights)
        fit.warnings << Tr::tr("There is no room for the GPU to borrow weights from RAM, so prompts are read more "
                               "slowly.");
    if (fit.verdict() == Verdict::OnGpu && !launch.offload.rules.empty())
        fit.warnings << Tr::tr("The rule moves nothing. It keeps the cards from working as a pipeline, for whose "
                               "buffers there is no room.");
    return fit;
}

Result<Launch> usualLaunch(const MemoryModel& model, const Machine& machine) {
    Launch launch;
    launch.run.context = std::min(machine.context, model.longestContext());
    launch.run.usesFlashAttention = !model.refusesFlashAttention;
    TS_ASSIGN(launch.run.keyType, cacheTypeNamed(machine.cacheType));
    launch.run.valueType = launch.run.keyType;
    return launch;
}

} // namespace tensorscope
