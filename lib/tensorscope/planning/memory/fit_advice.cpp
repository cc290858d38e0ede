#include <tensorscope/formats/neighbours.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/planning/memory/detail/chooser.h>
#include <tensorscope/planning/memory/fit_advice.h>

namespace tensorscope {

namespace {

bool fits(const Workload& workload, const Launch& launch, const Machine& machine) {
    const Result<Choice> choice = choosePlacement(workload, launch, machine);
    return choice && choice->verdict != Verdict::TooLarge;
}

const TensorType* smallerCacheThatFits(const Workload& workload, Launch launch, const Machine& machine) {
    const double present = launch.run.keyType->bitsPerWeight() + launch.run.valueType->bitsPerWeight();
    // Every backend has flash attention for these. The others need a special build.
    for (const TensorType* type : {typeNamed("F16"), typeNamed("Q8_0"), typeNamed("Q4_0")}) {
        launch.run.keyType = type;
        launch.run.valueType = type;
        if (2 * type->bitsPerWeight() < present && fits(workload, launch, machine))
            return type;
    }
    return nullptr;
}

/// Of the same model, the largest first.
std::vector<CatalogEntry> smallerQuantizations(const Catalog& catalog, const Location& file, uint64_t bytes) {
    std::vector<CatalogEntry> entries;
    for (const CatalogEntry& entry : catalog.entries) {
        const bool isOther = entry.location.fileName() != file.fileName();
        if (isPlannable(entry) && isOther && entry.bytes < bytes && familyOf(entry.location) == familyOf(file))
            entries.push_back(entry);
    }
    std::sort(entries.begin(), entries.end(),
              [](const CatalogEntry& a, const CatalogEntry& b) { return a.bytes > b.bytes; });
    return entries;
}

Result<std::optional<ListedFit>> nextQuantizationDown(const Storage& storage, const Workload& workload,
                                                      const Launch& wanted, const Machine& machine,
                                                      const std::stop_token& stop) {
    const Checkpoint& model = *workload.model->checkpoint;
    TS_ASSIGN(const Location file, storage.locate(model.address));
    TS_ASSIGN(const Catalog catalog, neighboursOf(storage, file, stop));
    for (const CatalogEntry& entry : smallerQuantizations(catalog, file, totalsOf(model).bytes)) {
        Workload other = workload;
        other.model = workload.model->scaledTo(uint64_t(double(entry.bytes) * (1 - scalingError)));
        if (!fits(other, wanted, machine))
            continue;
        const Result<MemoryModelPtr> opened = openModel(storage, entry.location, stop).and_then([](CheckpointPtr read) {
            return MemoryModel::of(std::move(read));
        });
        if (!opened)
            continue;
        other.model = *opened;
        if (ListedFit listed = listedFitOf(entry, other, wanted, machine); listed.fit && listed.fit->fits())
            return listed;
    }
    return std::nullopt;
}

} // namespace

QStringList FitAdvice::describe() const {
    QStringList ways;
    if (context)
        ways << fillIn(Tr::tr("It fits with a context of at most %1 tokens."), formatCount(*context));
    if (cacheType)
        ways << fillIn(Tr::tr("It fits with a %1 cache."), cacheTypeName(*cacheType));
    if (smaller)
        ways << fillIn(Tr::tr("The next quantization down that fits is %1 (%2)."), printable(smaller->entry.title()),
                       formatBytes(smaller->entry.bytes));
    if (ways.isEmpty())
        ways << Tr::tr("No shorter context or smaller cache makes it fit. It takes a smaller model or more memory.");
    return ways;
}

Result<FitAdvice> adviseOnOptions(const Workload& workload, const Launch& wanted, const Machine& machine) {
    TS_ASSIGN(const ContextLimits limits, contextLimitsOf(workload, wanted, machine));
    return FitAdvice{.context = limits.withRam, .cacheType = smallerCacheThatFits(workload, wanted, machine)};
}

Result<FitAdvice> advise(const Storage& storage, const Workload& workload, const Launch& wanted, const Machine& machine,
                         const std::stop_token& stop) {
    TS_ASSIGN(FitAdvice advice, adviseOnOptions(workload, wanted, machine));
    // The rest of the advice holds even if the repository cannot be listed.
    advice.smaller = nextQuantizationDown(storage, workload, wanted, machine, stop).value_or(std::nullopt);
    if (stop.stop_requested())
        return cancelled();
    return advice;
}

} // namespace tensorscope
