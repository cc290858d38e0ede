#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace tensorscope {

/// How many values the kernels take at once: with their source bytes they fit the first-level cache.
constexpr size_t tileValues = 4096;

/// Running statistics. Minimum, maximum, mean and deviation cover the finite values only.
struct Moments {
    uint64_t count = 0;
    uint64_t zeros = 0;
    uint64_t nans = 0;
    uint64_t infinities = 0;
    double minimum = std::numeric_limits<double>::infinity();
    double maximum = -std::numeric_limits<double>::infinity();
    double mean = 0;
    double squaredDeviations = 0;

    uint64_t finite() const { return count - nans - infinities; }

    /// The population's.
    double deviation() const;
    double largestMagnitude() const;

    bool allZero() const { return count > 0 && zeros == count; }

    void add(std::span<const float> values);
    /// The last digits depend on the order of merging, so callers keep it fixed.
    void merge(const Moments& other);
};

/// Running differences between two streams of values. Pairs with a NaN or an infinity are counted and left out.
struct Differences {
    uint64_t count = 0;
    uint64_t skipped = 0;
    double squaredError = 0;
    double squaredA = 0;
    double squaredB = 0;
    double largestError = 0;

    /// Skipped pairs that are not the same kind of NaN or infinity on both sides.
    uint64_t mismatched = 0;
    /// As `squaredError` and `squaredA`, with each value times its weight. Only `addWeighted` adds to these.
    double weightedError = 0;
    double weightedA = 0;

    bool differ() const { return largestError > 0 || mismatched > 0; }

    double rmse() const;
    /// The error's norm over the first stream's.
    double relativeError() const;
    /// The same with weights. Empty if none were given, or all were zero.
    std::optional<double> weightedRelativeError() const;
    double cosine() const;

    void add(std::span<const float> a, std::span<const float> b);
    /// For pairs that `add` gets too.
    void addWeighted(std::span<const float> a, std::span<const float> b, std::span<const float> weights);
    void merge(const Differences& other);
};

/// Counts values by their top sixteen bits, so one pass needs no range in advance. A bin is under 1% of its value wide.
class Histogram {
public:
    void add(std::span<const float> values);
    /// Adds them to `moments` too, in less time than two passes take.
    void add(std::span<const float> values, Moments& moments);
    void merge(const Histogram& other);
    /// The finite values in `bins` equal steps from `low` to `high`.
    std::vector<double> resample(double low, double high, size_t bins) const;
    uint64_t negatives() const;

private:
    static constexpr size_t binCount = 1 << 16;
    std::vector<uint64_t> m_counts = std::vector<uint64_t>(binCount);
};

} // namespace tensorscope
