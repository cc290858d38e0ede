#include <tensorscope/core/checksum.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/model/tensor_role.h>
#include <tensorscope/planning/mixing/detail/column_weights.h>
#include <tensorscope/planning/mixing/detail/sample_plan.h>
#include <tensorscope/planning/mixing/sensitivity.h>

#include <algorithm>

namespace tensorscope {

namespace {

/// More than this changes no choice.
constexpr uint64_t mostValuesInRun = 128 << 10;
/// The rows of common and of rare tokens differ, and the head's size is known only from its rows.
constexpr uint64_t runsOfHead = 16;

std::vector<SourceIndex> decodableSourcesOf(const Candidates& candidates, TensorIndex tensor) {
    std::vector<SourceIndex> sources;
    for (const Version& version : candidates.versions[tensor])
        if (candidates.readerOf(version.front(), tensor))
            sources.push_back(version.front());
    const auto errorOf = [&](SourceIndex source) {
        return typicalErrorOf(*candidates.assignment.offerOf(source, tensor)->type);
    };
    std::ranges::stable_sort(sources, {}, errorOf);
    return sources;
}

/// Those that have versions to compare, the most sensitive first. They have no runs yet.
std::vector<PlannedRows> tensorsToSample(const Candidates& candidates) {
    const Checkpoint& base = candidates.assignment.base();
    const std::optional<TensorIndex> head = headOf(base);
    std::vector<PlannedRows> plan;
    for (TensorIndex i = 0; i < base.tensors.size(); ++i) {
        const Tensor& tensor = base.tensors[i];
        if (!roleOf(tensor).isQuantizable() || tensor.elements == 0 || tensor.rowWidth() > limits::layerWidth)
            continue;
        std::vector<SourceIndex> sources = decodableSourcesOf(candidates, i);
        if (sources.size() > 1)
            plan.push_back({.tensor = i, .isHead = i == head, .sources = std::move(sources)});
    }
    const std::vector<double> sensitivities = sensitivitiesOf(base);
    std::ranges::stable_sort(plan, std::greater(), [&](const PlannedRows& rows) { return sensitivities[rows.tensor]; });
    return plan;
}

/// Each run lies in a part of its own, at a place that only the name decides.
std::vector<ValueRange> runsOf(const Tensor& tensor, uint64_t wantedRuns, uint64_t valuesInRun) {
    const uint64_t width = tensor.rowWidth();
    const uint64_t rowsInMatrix = tensor.elements / tensor.matrixCount() / width;
    const uint64_t rowsInRun = std::clamp<uint64_t>(valuesInRun / width, 1, rowsInMatrix);
    const uint64_t placesInMatrix = rowsInMatrix / rowsInRun;
    const uint64_t places = placesInMatrix * tensor.matrixCount();
    const uint64_t runCount = std::min(wantedRuns, places);
    const uint64_t placesInPart = places / runCount;
    const uint64_t offset = Checksum::of(bytesOf(tensor.name)) % placesInPart;

    std::vector<ValueRange> runs;
    for (uint64_t part = 0; part < runCount; ++part) {
        const uint64_t place = part * placesInPart + offset;
        const uint64_t row = place / placesInMatrix * rowsInMatrix + place % placesInMatrix * rowsInRun;
        runs.push_back({.first = row * width, .count = rowsInRun * width});
    }
    return runs;
}

/// Returns the bytes that all of them cost.
uint64_t placeRuns(std::vector<PlannedRows>& plan, const Candidates& candidates, const Imatrix* imatrix,
                   uint64_t valuesInRun) {
    uint64_t bytes = 0;
    for (PlannedRows& rows : plan) {
        rows.runs =
            runsOf(candidates.assignment.base().tensors[rows.tensor], rows.isHead ? runsOfHead : 1, valuesInRun);
        rows.cost = costOfColumnWeights(candidates, imatrix, rows);
        for (const SourceIndex source : rows.sources)
            for (const ValueRange& run : rows.runs)
                candidates.addRead(rows.cost, source, rows.tensor, run.first, run.count);
        bytes += rows.cost.bytes;
    }
    return bytes;
}

} // namespace

std::vector<PlannedRows> planSample(const Candidates& candidates, const Imatrix* imatrix, uint64_t mostBytes) {
    constexpr uint64_t step = 256;
    std::vector<PlannedRows> plan = tensorsToSample(candidates);
    uint64_t affordable = 0;
    uint64_t tooMany = mostValuesInRun / step + 1;
    while (tooMany - affordable > 1) {
        const uint64_t middle = (affordable + tooMany) / 2;
        if (placeRuns(plan, candidates, imatrix, middle * step) <= mostBytes)
            affordable = middle;
        else
            tooMany = middle;
    }
    placeRuns(plan, candidates, imatrix, affordable * step);

    // If even one row of each is too much, the least sensitive tensors go without.
    std::vector<PlannedRows> kept;
    uint64_t room = mostBytes;
    for (PlannedRows& rows : plan) {
        if (rows.cost.bytes > room)
            continue;
        room -= rows.cost.bytes;
        kept.push_back(std::move(rows));
    }
    return kept;
}

} // namespace tensorscope
