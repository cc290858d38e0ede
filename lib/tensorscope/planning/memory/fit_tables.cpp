#include <tensorscope/planning/memory/fit_tables.h>

namespace tensorscope {

namespace {

QStringList cellsOf(const DeviceMemory& device) {
    return {device.name, formatMemory(device.weights), formatMemory(device.context), formatMemory(device.compute),
            formatMemory(device.total())};
}

} // namespace

Table memoryTable(const Fit& fit) {
    Table table{.header = {Tr::tr("Device"), Tr::tr("Weights"), Tr::tr("Context"), Tr::tr("Compute (estimate)"),
                           Tr::tr("Total")},
                .numeric = {1, 2, 3, 4, 5, 6}};
    if (fit.pools.empty()) {
        for (const DeviceMemory& device : fit.devices)
            table.rows.push_back(cellsOf(device));
        return table;
    }
    table.header << Tr::tr("Kept free") << Tr::tr("Capacity");
    for (const MemoryPool& pool : fit.pools)
        table.rows.push_back(cellsOf(pool.used) << formatMemory(pool.reserve) << formatMemory(pool.capacity));
    return table;
}

QString describePlan(const Machine& machine, const QString& contexts) {
    return fillIn(Tr::tr("For %1, with a context of %2 in %3."), machine.describe(), contexts,
                  printable(machine.cacheType));
}

QString describeReading(const Fit& fit) {
    return fillIn(Tr::tr("%1 of the weights are on the GPU. A token reads %2 from RAM."), formatPercent(fit.gpuShare()),
                  formatMemory(fit.ramBytesPerToken));
}

QString describeLimits(const ContextLimits& limits) {
    if (!limits.withRam)
        return {};
    if (!limits.onGpu || limits.onGpu == limits.withRam)
        return fillIn(Tr::tr("Longest context: %1."), formatCount(*limits.withRam));
    return fillIn(Tr::tr("Longest context: %1, or %2 on the GPU alone."), formatCount(*limits.withRam),
                  formatCount(*limits.onGpu));
}

QStringList listedFitTitles() {
    return {Tr::tr("Fit"), Tr::tr("On the GPU"), Tr::tr("Longest context"), Tr::tr("Longest on GPU"),
            Tr::tr("RAM read per token")};
}

QStringList listedFitCells(const ListedFit& listed) {
    if (!listed.fit)
        return {Tr::tr("Unknown"), {}, {}, {}, {}};
    const Fit& fit = *listed.fit;
    const QString about = listed.isScaled ? "≈ " : "";
    const auto tokens = [&](std::optional<uint64_t> limit) { return limit ? about + formatCount(*limit) : QString(); };
    const QString longest = tokens(listed.limits.withRam);
    const QString longestOnGpu = tokens(listed.limits.onGpu);
    if (!fit.fits())
        return {
            fillIn(Tr::tr("Too large by %1"), about + formatMemory(fit.shortfall())), {}, longest, longestOnGpu, {}};
    const QString unlessWhole = fit.hostWeights > 0 ? about : QString();
    return {verdictTitle(fit.verdict()), unlessWhole + formatPercent(fit.gpuShare()), longest, longestOnGpu,
            (fit.ramBytesPerToken > 0 ? about : QString()) + formatMemory(fit.ramBytesPerToken)};
}

Table surveyTable(const std::vector<ListedFit>& fits) {
    Table table{.header = QStringList{Tr::tr("Name"), Tr::tr("Size")} + listedFitTitles(), .numeric = {1, 3, 4, 5, 6}};
    for (const ListedFit& listed : fits) {
        const QStringList entry = {printable(listed.entry.title()), formatBytes(listed.entry.bytes)};
        table.rows.push_back(entry + listedFitCells(listed));
    }
    return table;
}

} // namespace tensorscope
