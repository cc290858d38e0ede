#include <tensorscope/analysis/importance.h>
#include <tensorscope/analysis/number_set.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/model/preview.h>
#include <tensorscope/model/tensor_role.h>
#include <tensorscope/quant/checked.h>

#include <cmath>
#include <numeric>

namespace tensorscope {

namespace {

bool isUsable(float value) {
    return std::isfinite(value) && value >= 0;
}

bool readsColumns(const Imatrix& imatrix, Importance::Depth depth) {
    return depth == Importance::Depth::Values || !imatrix.countsTokens();
}

uint64_t bytesOf(const Imatrix& imatrix, const Imatrix::Entry& entry, Importance::Depth depth) {
    const std::vector<Tensor>& tensors = imatrix.checkpoint->tensors;
    const uint64_t counts = entry.counts ? tensors[*entry.counts].extent : 0;
    return readsColumns(imatrix, depth) ? saturatingAdd(counts, tensors[entry.sums].extent) : counts;
}

Status addColumns(WeightImportance& weight, const Imatrix& imatrix, const Imatrix::Entry& entry,
                  std::span<const float> counts, const std::stop_token& stop) {
    const uint64_t expertsAtOnce = std::max<uint64_t>(1, limits::layerWidth / entry.columns);
    std::vector<double> sums;
    double tokens = 0;
    for (uint64_t first = 0; first < entry.experts; first += expertsAtOnce) {
        const uint64_t experts = std::min(expertsAtOnce, entry.experts - first);
        TS_ASSIGN(const std::vector<float> means,
                  imatrix.readColumns(entry, counts, first * entry.columns, experts * entry.columns, stop));
        weight.isBroken = weight.isBroken || !std::ranges::all_of(means, isUsable);
        sums.resize(entry.columns);
        for (uint64_t expert = first; expert < first + experts; ++expert) {
            const auto own = std::span(means).subspan((expert - first) * entry.columns, entry.columns);
            if (std::ranges::all_of(own, [](float mean) { return mean == 0; })) {
                weight.uncovered.push_back(expert);
                continue;
            }
            tokens += counts[expert];
            for (uint64_t column = 0; column < entry.columns; ++column)
                sums[column] += double(own[column]) * counts[expert];
        }
    }
    if (weight.isBroken || tokens == 0)
        return {};
    const double total = std::accumulate(sums.begin(), sums.end(), 0.0);
    weight.mean = total / tokens / double(entry.columns);
    weight.peakShare = std::ranges::max(sums) / total;
    return {};
}

Result<WeightImportance> readEntry(const Imatrix& imatrix, const Imatrix::Entry& entry, Importance::Depth depth,
                                   const std::stop_token& stop) {
    TS_ASSIGN(std::vector<float> counts, imatrix.readCounts(entry, stop));
    WeightImportance weight{.experts = entry.experts, .isBroken = !std::ranges::all_of(counts, isUsable)};
    if (readsColumns(imatrix, depth)) {
        TS_TRY(addColumns(weight, imatrix, entry, counts, stop));
    } else {
        for (uint64_t expert = 0; expert < entry.experts; ++expert)
            if (counts[expert] == 0)
                weight.uncovered.push_back(expert);
    }
    if (imatrix.countsTokens())
        weight.counts = std::move(counts);
    return weight;
}

QString describeUncovered(const WeightImportance& weight) {
    return NumberSet::of(weight.uncovered).toString();
}

void judgeEntry(std::vector<Problem>& problems, const Importance& importance, size_t position, TensorIndex tensor) {
    const Imatrix::Entry& entry = importance.imatrix->entries[position];
    const WeightImportance& weight = importance.weights[position];
    if (weight.isBroken) {
        const QString pattern = Tr::tr("The importance of %1 cannot be read, or is negative or not finite.");
        problems.push_back(Problem::of(ProblemKind::BadImportance, fillIn(pattern, entry.name), tensor));
    } else if (!weight.hasData()) {
        const QString message = fillIn(Tr::tr("The imatrix has no data for %1."), entry.name);
        problems.push_back(Problem::of(ProblemKind::NoImportance, message, tensor));
    } else if (!weight.uncovered.empty()) {
        const QString pattern = Tr::tr("%1 of the %2 experts of %3 never ran: %4.");
        const QString message =
            fillIn(pattern, weight.uncovered.size(), entry.experts, entry.name, describeUncovered(weight));
        const auto expert = weight.uncovered.size() == 1 ? std::optional(weight.uncovered.front()) : std::nullopt;
        problems.push_back(Problem::of(ProblemKind::ExpertsNeverRan, message, tensor, expert));
    }
}

} // namespace

const WeightImportance* Importance::of(const Tensor& weight) const {
    const Imatrix::Entry* entry = imatrix->entryFor(weight);
    return entry ? &weights[entry - imatrix->entries.data()] : nullptr;
}

uint64_t importanceBytes(const Imatrix& imatrix, Importance::Depth depth) {
    uint64_t bytes = 0;
    for (const Imatrix::Entry& entry : imatrix.entries)
        bytes = saturatingAdd(bytes, bytesOf(imatrix, entry, depth));
    return bytes;
}

uint64_t weightingBytes(const Imatrix& imatrix, uint64_t sampleValues) {
    if (sampleValues == 0)
        return importanceBytes(imatrix, Importance::Depth::Values);
    // A sample lies in the first expert.
    uint64_t bytes = 0;
    for (const Imatrix::Entry& entry : imatrix.entries)
        bytes = saturatingAdd(bytes, (entry.columns + (entry.counts ? entry.experts : 0)) * sizeof(float));
    return bytes;
}

Result<Importance> readImportance(const ImatrixPtr& imatrix, Importance::Depth depth, Job& job) {
    // Most entries are small, so from a server they wait on latency.
    constexpr int requestsAtOnce = 32;
    Importance importance{.imatrix = imatrix, .weights = std::vector<WeightImportance>(imatrix->entries.size())};
    job.start(importanceBytes(*imatrix, depth));
    const auto read = [&](size_t position, const std::stop_token& stop) -> Status {
        const Imatrix::Entry& entry = imatrix->entries[position];
        Result<WeightImportance> weight = readEntry(*imatrix, entry, depth, stop);
        if (failedWith(weight, ErrorCode::Damaged) || failedWith(weight, ErrorCode::Unsupported))
            weight = WeightImportance{.experts = entry.experts, .isBroken = true};
        TS_ASSIGN(importance.weights[position], std::move(weight));
        job.advance(bytesOf(*imatrix, entry, depth));
        return {};
    };
    const int threads = imatrix->checkpoint->isRemote() ? requestsAtOnce : processorCount();
    TS_TRY(parallelFor(imatrix->entries.size(), threads, job.stopToken(), read));
    return importance;
}

std::vector<Problem> importanceProblems(const Importance& importance) {
    const Imatrix& imatrix = *importance.imatrix;
    std::vector<Problem> problems;
    QStringList strays;
    for (const TensorIndex stray : imatrix.strays)
        strays << printable(imatrix.checkpoint->tensors[stray].name);
    if (!strays.isEmpty()) {
        const QString pattern =
            Tr::tr("These make no entry, for their shape or because sums and counts do not pair: %1.");
        problems.push_back(
            Problem::of(ProblemKind::BadImportance, fillIn(pattern, formatSome(strays)), imatrix.strays.front()));
    }
    for (size_t position = 0; position < imatrix.entries.size(); ++position)
        judgeEntry(problems, importance, position, imatrix.entries[position].sums);
    return problems;
}

std::vector<Problem> importanceProblems(const Importance& importance, const Checkpoint& model) {
    const Imatrix& imatrix = *importance.imatrix;
    std::vector<Problem> problems;
    for (TensorIndex i = 0; i < model.tensors.size(); ++i) {
        const Tensor& tensor = model.tensors[i];
        // llama-imatrix leaves out the embedding and, unless it is asked, the output.
        const bool isExpected = roleOf(tensor).function == TensorFunction::Projection;
        if (const Imatrix::Entry* entry = imatrix.entryFor(tensor)) {
            judgeEntry(problems, importance, entry - imatrix.entries.data(), i);
        } else if (isExpected) {
            const QString message = fillIn(Tr::tr("The imatrix has no data for %1."), tensor.name);
            problems.push_back(Problem::of(ProblemKind::NoImportance, message, i));
        }
    }
    return problems;
}

CheckpointPtr weightsPreviewOf(const Imatrix& imatrix) {
    std::vector<Tensor> tensors;
    for (const Imatrix::Entry& entry : imatrix.entries) {
        tensors.push_back(imatrix.checkpoint->tensors[entry.sums]);
        tensors.back().name = entry.name;
    }
    return std::make_shared<const Checkpoint>(previewLike(*imatrix.checkpoint, std::move(tensors)));
}

Table importanceTable(const Importance& importance) {
    Table table{.header = {Tr::tr("Name"), Tr::tr("Columns"), Tr::tr("Experts"), Tr::tr("Importance"),
                           Tr::tr("Largest column"), Tr::tr("Never ran")},
                .numeric = {1, 2, 3, 4}};
    for (size_t position = 0; position < importance.weights.size(); ++position) {
        const Imatrix::Entry& entry = importance.imatrix->entries[position];
        const WeightImportance& weight = importance.weights[position];
        table.rows.push_back({printable(entry.name), formatCount(entry.columns), formatCount(entry.experts),
                              weight.mean ? formatValue(*weight.mean) : "–",
                              weight.peakShare ? formatPercent(*weight.peakShare) : "–",
                              weight.hasData() ? describeUncovered(weight) : Tr::tr("No data")});
    }
    return table;
}

Table importanceCsvTable(const Importance& importance) {
    const auto exact = [](std::optional<double> value) { return value ? QString::number(*value, 'g', 9) : QString(); };
    Table table{.header = {"name", "columns", "experts", "mean", "peak_share", "uncovered"}, .numeric = {1, 2, 3, 4}};
    for (size_t position = 0; position < importance.weights.size(); ++position) {
        const Imatrix::Entry& entry = importance.imatrix->entries[position];
        const WeightImportance& weight = importance.weights[position];
        table.rows.push_back({printable(entry.name), QString::number(entry.columns), QString::number(entry.experts),
                              exact(weight.mean), exact(weight.peakShare), describeUncovered(weight)});
    }
    return table;
}

QString summaryOf(const Imatrix& imatrix) {
    QStringList parts = {fillIn(Tr::tr("Weights: %1"), formatCount(imatrix.entries.size()))};
    if (imatrix.chunks && imatrix.chunkSize)
        parts << fillIn(Tr::tr("Chunks: %1, each of %2 tokens"), formatCount(*imatrix.chunks),
                        formatCount(*imatrix.chunkSize));
    else if (imatrix.chunks)
        parts << fillIn(Tr::tr("Chunks: %1"), formatCount(*imatrix.chunks));
    if (!imatrix.datasets.isEmpty())
        parts << fillIn(Tr::tr("Text: %1"), printable(formatSome(imatrix.datasets)));
    return parts.join("  ·  ");
}

} // namespace tensorscope
