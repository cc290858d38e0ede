#include <tensorscope/model/tensor_role.h>
#include <tensorscope/planning/mixing/detail/column_weights.h>
#include <tensorscope/planning/mixing/detail/row_errors.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tensorscope {

namespace {

using Values = std::vector<float>;

/// An imatrix seldom has an entry for the head. But the head reads the final norm of the very stream that the last
/// layer's feed-forward network read through its own norm.
struct HeadInput {
    std::optional<TensorIndex> finalNorm;
    /// Both or neither.
    std::optional<TensorIndex> lastNorm;
    const Imatrix::Entry* lastInput = nullptr;
};

HeadInput headInputOf(const Candidates& candidates, const Imatrix* imatrix, uint64_t width) {
    const Checkpoint& base = candidates.assignment.base();
    const TensorLookup lookup(base);
    const auto normNamed = [&](const std::string& name) -> std::optional<TensorIndex> {
        const std::optional<TensorIndex> norm = lookup.find(name);
        const bool isUsable = norm && base.tensors[*norm].elements == width &&
                              candidates.readerOf(candidates.versions[*norm].front().front(), *norm);
        return isUsable ? norm : std::nullopt;
    };
    HeadInput input{.finalNorm = normNamed("output_norm.weight")};
    if (!input.finalNorm || !imatrix)
        return input;

    std::optional<uint32_t> lastLayer;
    for (const Imatrix::Entry& entry : imatrix->entries) {
        const TensorPlace place = placeOf(entry.name);
        const bool readsStream = place.role == "ffn_up" || place.role == "ffn_gate_inp" || place.role == "ffn_up_shexp";
        if (!readsStream || entry.experts != 1 || entry.columns != width || place.layer <= lastLayer)
            continue;
        const std::string layer = std::string(place.before) + std::to_string(*place.layer);
        std::optional<TensorIndex> norm = normNamed(layer + ".ffn_norm.weight");
        if (!norm)
            norm = normNamed(layer + ".post_attention_norm.weight");
        if (norm) {
            lastLayer = place.layer;
            input.lastNorm = norm;
            input.lastInput = &entry;
        }
    }
    return input;
}

bool areUsable(const Values& weights) {
    const auto isValid = [](float weight) { return std::isfinite(weight) && weight >= 0; };
    return !weights.empty() && std::ranges::all_of(weights, isValid) && std::ranges::max(weights) > 0;
}

/// Empty if the entry is damaged.
Result<Values> readEntry(const Imatrix& imatrix, const Imatrix::Entry& entry, ValueRange columns,
                         const std::stop_token& stop) {
    const auto readColumns = [&](const Values& counts) {
        return imatrix.readColumns(entry, counts, columns.first, columns.count, stop);
    };
    Result<Values> weights = imatrix.readCounts(entry, stop).and_then(readColumns);
    if (failedWith(weights, ErrorCode::Damaged) || failedWith(weights, ErrorCode::Unsupported))
        return Values();
    return weights;
}

Result<Values> readNorm(const Candidates& candidates, TensorIndex norm, const std::stop_token& stop) {
    const ValueRange whole{.first = 0, .count = candidates.assignment.base().tensors[norm].elements};
    return readFinite(candidates, candidates.versions[norm].front().front(), norm, {&whole, 1}, stop);
}

/// How the stream's energy is spread over its columns, with a mean of one. Empty if that is not known.
Result<Values> readStreamShape(const Candidates& candidates, const Imatrix* imatrix, const HeadInput& input,
                               const std::stop_token& stop) {
    if (!input.lastInput)
        return Values();
    TS_ASSIGN(const Values norm, readNorm(candidates, *input.lastNorm, stop));
    TS_ASSIGN(Values shape, readEntry(*imatrix, *input.lastInput, {0, input.lastInput->columns}, stop));
    if (norm.empty() || !areUsable(shape))
        return Values();
    // Dividing by a gain near zero would only magnify a bias or noise.
    const double meanSquare = std::inner_product(norm.begin(), norm.end(), norm.begin(), 0.0) / double(norm.size());
    const auto leastSquare = float(1e-4 * meanSquare);
    for (size_t column = 0; column < shape.size(); ++column)
        shape[column] /= std::max(leastSquare, norm[column] * norm[column]);
    const auto mean = float(std::accumulate(shape.begin(), shape.end(), 0.0) / double(shape.size()));
    for (float& share : shape)
        share /= mean;
    return areUsable(shape) ? shape : Values();
}

Result<Values> readHeadWeights(const Candidates& candidates, const Imatrix* imatrix, uint64_t width,
                               const std::stop_token& stop) {
    const HeadInput input = headInputOf(candidates, imatrix, width);
    if (!input.finalNorm)
        return Values();
    TS_ASSIGN(Values weights, readNorm(candidates, *input.finalNorm, stop));
    TS_ASSIGN(const Values shape, readStreamShape(candidates, imatrix, input, stop));
    for (size_t column = 0; column < weights.size(); ++column)
        weights[column] *= weights[column] * (shape.empty() ? 1 : shape[column]);
    return weights;
}

void addEntryRead(SampleCost& cost, const Imatrix& imatrix, const Imatrix::Entry& entry, uint64_t columns) {
    if (entry.counts)
        addRead(cost, *imatrix.checkpoint, entry.experts * sizeof(float));
    addRead(cost, *imatrix.checkpoint, columns * sizeof(float));
}

} // namespace

Result<ColumnWeights> readColumnWeights(const Candidates& candidates, const Imatrix* imatrix, const PlannedRows& rows,
                                        const std::stop_token& stop) {
    const Tensor& tensor = candidates.assignment.base().tensors[rows.tensor];
    const uint64_t width = tensor.rowWidth();
    Values weights;
    if (const Imatrix::Entry* entry = imatrix ? imatrix->entryFor(tensor) : nullptr) {
        const uint64_t matrix = rows.runs.front().first / (tensor.elements / tensor.matrixCount());
        TS_ASSIGN(weights, readEntry(*imatrix, *entry, {matrix * width, width}, stop));
    } else if (rows.isHead) {
        TS_ASSIGN(weights, readHeadWeights(candidates, imatrix, width, stop));
    }
    if (!areUsable(weights))
        return ColumnWeights{.values = Values(width, 1)};
    return ColumnWeights{.values = std::move(weights), .areKnown = true};
}

SampleCost costOfColumnWeights(const Candidates& candidates, const Imatrix* imatrix, const PlannedRows& rows) {
    const Tensor& tensor = candidates.assignment.base().tensors[rows.tensor];
    const uint64_t width = tensor.rowWidth();
    SampleCost cost;
    if (const Imatrix::Entry* entry = imatrix ? imatrix->entryFor(tensor) : nullptr) {
        addEntryRead(cost, *imatrix, *entry, width);
    } else if (rows.isHead) {
        const HeadInput input = headInputOf(candidates, imatrix, width);
        for (const std::optional<TensorIndex>& norm : {input.finalNorm, input.lastNorm})
            if (norm)
                candidates.addRead(cost, candidates.versions[*norm].front().front(), *norm, 0, width);
        if (input.lastInput)
            addEntryRead(cost, *imatrix, *input.lastInput, width);
    }
    return cost;
}

} // namespace tensorscope
