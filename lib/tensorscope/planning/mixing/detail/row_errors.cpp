#include <tensorscope/planning/mixing/detail/column_weights.h>
#include <tensorscope/planning/mixing/detail/row_errors.h>
#include <tensorscope/planning/mixing/sensitivity.h>
#include <tensorscope/quant/statistics.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tensorscope {

namespace {

struct Reading {
    SourceIndex source;
    double typicalError;
    std::vector<float> values;
};

/// A smaller difference is left to count as harm.
bool areUnrelated(const Reading& a, const Reading& b) {
    constexpr double unrelated = 0.8;
    const bool arePreciseEnough = a.typicalError + b.typicalError < unrelated / 3;
    return arePreciseEnough && plainErrorOf(a.values, b.values) > unrelated;
}

/// Moves those that have nothing to do with the first to `damaged`, or the first if all the others agree on that.
void dropUnrelated(std::vector<Reading>& readings, std::vector<SourceIndex>& damaged) {
    const auto isUnrelatedToFirst = [&](const Reading& other) { return areUnrelated(readings.front(), other); };
    const auto unrelatedCount = size_t(std::ranges::count_if(readings, isUnrelatedToFirst));
    if (unrelatedCount > 1 && unrelatedCount * 2 > readings.size()) {
        damaged.push_back(readings.front().source);
        readings.erase(readings.begin());
    }
    for (size_t i = readings.size(); i-- > 1;) {
        if (isUnrelatedToFirst(readings[i])) {
            damaged.push_back(readings[i].source);
            readings.erase(readings.begin() + ptrdiff_t(i));
        }
    }
}

double weightedSquaresOf(std::span<const float> a, std::span<const float> b, std::span<const float> weights) {
    Differences differences;
    for (size_t row = 0; row < a.size(); row += weights.size())
        differences.addWeighted(a.subspan(row, weights.size()), b.subspan(row, weights.size()), weights);
    return differences.weightedError;
}

/// A few columns can carry inputs that are thousands of times the rest, and nearly the same for every token. An error
/// there does harm, but they are no measure of the signal that the other columns carry.
double meanWithoutPeaks(std::vector<float> weights) {
    constexpr double mostTimesMedian = 10;
    std::erase(weights, 0.0F);
    const auto median = weights.begin() + std::ssize(weights) / 2;
    std::nth_element(weights.begin(), median, weights.end());
    const double ceiling = mostTimesMedian * *median;
    double sum = 0;
    for (const float weight : weights)
        sum += std::min<double>(weight, ceiling);
    return sum / double(weights.size());
}

double freedomOf(std::span<const float> weights, size_t rows) {
    double sum = 0;
    double squares = 0;
    for (const double weight : weights) {
        sum += weight;
        squares += weight * weight;
    }
    return double(rows) * sum * sum / squares;
}

} // namespace

Result<std::vector<float>> readFinite(const Candidates& candidates, SourceIndex source, TensorIndex tensor,
                                      std::span<const ValueRange> runs, const std::stop_token& stop) {
    TS_ASSIGN(const TensorReader reader, candidates.readerOf(source, tensor));
    std::vector<float> values;
    for (const ValueRange& run : runs) {
        values.resize(values.size() + run.count);
        const Status read = reader.read(run.first, std::span(values).last(run.count), stop);
        if (failedWith(read, ErrorCode::Damaged))
            return std::vector<float>();
        TS_TRY(read);
    }
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
        values.clear();
    return values;
}

double plainErrorOf(std::span<const float> a, std::span<const float> b) {
    Differences differences;
    differences.add(a, b);
    const double signal = std::max(differences.squaredA, differences.squaredB);
    return signal > 0 ? differences.squaredError / signal : 0;
}

Result<TensorSample> measureRows(const Candidates& candidates, const Imatrix* imatrix, const PlannedRows& rows,
                                 const std::stop_token& stop) {
    std::vector<Reading> readings;
    std::vector<SourceIndex> damaged;
    for (const SourceIndex source : rows.sources) {
        TS_ASSIGN(std::vector<float> values, readFinite(candidates, source, rows.tensor, rows.runs, stop));
        const double typicalError = typicalErrorOf(*candidates.assignment.offerOf(source, rows.tensor)->type);
        if (values.empty())
            damaged.push_back(source);
        else
            readings.push_back({.source = source, .typicalError = typicalError, .values = std::move(values)});
    }
    dropUnrelated(readings, damaged);
    TS_ASSIGN(const ColumnWeights weights, readColumnWeights(candidates, imatrix, rows, stop));

    TensorSample sample;
    for (const SourceIndex source : damaged)
        sample.damaged << candidates.addressOf(source);
    if (readings.size() < 2)
        return sample;
    const std::vector<float>& reference = readings.front().values;
    const size_t rowCount = reference.size() / weights.values.size();
    const double signal = meanWithoutPeaks(weights.values) *
                          std::inner_product(reference.begin(), reference.end(), reference.begin(), 0.0);
    // Rows of zeros, as padding has them, tell nothing.
    if (!std::isnormal(signal))
        return sample;

    sample.reference = candidates.addressOf(readings.front().source);
    for (const Reading& reading : std::span(readings).subspan(1)) {
        const double error = weightedSquaresOf(reference, reading.values, weights.values) / signal;
        if (std::isfinite(error))
            sample.errors[candidates.addressOf(reading.source)] = error;
    }
    sample.freedom = freedomOf(weights.values, rowCount);
    if (rows.isHead && weights.areKnown)
        sample.scoreVariance = signal / double(rowCount);
    return sample;
}

} // namespace tensorscope
