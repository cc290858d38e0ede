#include <tensorscope/quant/detail/bins.h>
#include <tensorscope/quant/detail/simd_targets.h>
#include <tensorscope/quant/small_floats.h>
#include <tensorscope/quant/statistics.h>
#include <tensorscope/quant/unaligned.h>

#include <algorithm>
#include <cassert>
#include <numeric>

// Highway includes this file again for each instruction set. The part under HWY_ONCE is compiled only once.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/statistics.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> floats;
constexpr hn::ScalableTag<double> doubles;
constexpr size_t floatLanes = hn::MaxLanes(floats);
constexpr size_t doubleLanes = hn::MaxLanes(doubles);
/// Independent accumulators hide the latency of an addition.
constexpr size_t chains = 4;
using Doubles = hn::Vec<decltype(doubles)>;

/// Loads floats as doubles, in which their squares are exact and cannot overflow.
HWY_INLINE Doubles widen(const float* at) {
    return hn::PromoteTo(doubles, hn::LoadU(hn::Rebind<float, decltype(doubles)>(), at));
}

struct Sum {
    Doubles chain[chains];

    // Spelled out, because an implicit constructor would not be compiled for this target.
    HWY_INLINE Sum() {
        for (Doubles& link : chain)
            link = hn::Zero(doubles);
    }

    HWY_INLINE void addProduct(size_t i, Doubles a, Doubles b) { chain[i] = hn::MulAdd(a, b, chain[i]); }

    HWY_INLINE double total() const {
        return hn::GetLane(hn::SumOfLanes(doubles, hn::Add(hn::Add(chain[0], chain[1]), hn::Add(chain[2], chain[3]))));
    }
};

/// `count` is a multiple of 64. Returns false where one pass is not exact enough or a value is not finite.
///
/// With `CountsBins` it also adds all values to a histogram's `bins`. That is bound by one store for each value, and
/// the vector units do the moments meanwhile.
template <bool CountsBins>
HWY_INLINE bool measureTile(const float* values, size_t count, Moments* tile, uint64_t* bins) {
    constexpr size_t step = chains * doubleLanes;
    constexpr size_t runs = std::min(binRuns, step);
    Sum sum;
    Sum squares;
    auto low = hn::LoadU(floats, values);
    auto high = low;
    size_t zeros = 0;
    for (size_t at = 0; at < count; at += step) {
        if constexpr (CountsBins)
            countAcrossRuns<runs>(values + at / runs, count / runs, step / runs, bins);
#pragma GCC unroll 4
        for (size_t i = 0; i < chains; ++i) {
            const Doubles wide = widen(values + at + i * doubleLanes);
            sum.chain[i] = hn::Add(sum.chain[i], wide);
            squares.addProduct(i, wide, wide);
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < step; i += floatLanes) {
            const auto narrow = hn::LoadU(floats, values + at + i);
            low = hn::Min(low, narrow);
            high = hn::Max(high, narrow);
            zeros += hn::CountTrue(floats, hn::Eq(narrow, hn::Zero(floats)));
        }
    }
    const double mean = sum.total() / double(count);
    const double deviations = squares.total() - mean * sum.total();
    *tile = {.count = count,
             .zeros = zeros,
             .minimum = hn::GetLane(hn::MinOfLanes(floats, low)),
             .maximum = hn::GetLane(hn::MaxOfLanes(floats, high)),
             .mean = mean,
             .squaredDeviations = deviations};
    // Where the values lie close to a large mean, the subtraction above has cancelled too many digits.
    constexpr double leastShareOfSquares = 1e-5;
    return std::isfinite(deviations) && deviations >= squares.total() * leastShareOfSquares;
}

/// `bins` may be null.
bool tileMoments(const float* values, size_t count, Moments* tile, uint64_t* bins) {
    return bins ? measureTile<true>(values, count, tile, bins) : measureTile<false>(values, count, tile, bins);
}

/// `count` is a multiple of 64. Returns false if a value is not finite.
bool tileDifferences(const float* a, const float* b, size_t count, Differences* tile) {
    Sum errors;
    Sum squaresA;
    Sum squaresB;
    Doubles largest = hn::Zero(doubles);
    for (size_t at = 0; at < count; at += chains * doubleLanes) {
#pragma GCC unroll 4
        for (size_t i = 0; i < chains; ++i) {
            const Doubles x = widen(a + at + i * doubleLanes);
            const Doubles y = widen(b + at + i * doubleLanes);
            const Doubles error = hn::Sub(x, y);
            errors.addProduct(i, error, error);
            squaresA.addProduct(i, x, x);
            squaresB.addProduct(i, y, y);
            largest = hn::Max(largest, hn::Abs(error));
        }
    }
    *tile = {.count = count,
             .squaredError = errors.total(),
             .squaredA = squaresA.total(),
             .squaredB = squaresB.total(),
             .largestError = hn::GetLane(hn::MaxOfLanes(doubles, largest))};
    return std::isfinite(tile->squaredError);
}

} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace tensorscope {

HWY_EXPORT(tileMoments);
HWY_EXPORT(tileDifferences);

namespace {

/// A multiple of the values that one turn of a kernel's loop takes.
constexpr size_t vectorStep = 64;

/// Whole vector steps up to a tile, or what is left when that is less than one step.
size_t nextTile(size_t left) {
    return left < vectorStep ? left : std::min(tileValues, left - left % vectorStep);
}

/// Takes two passes, and any values.
Moments carefulMoments(std::span<const float> values) {
    Moments tile{.count = values.size()};
    double sum = 0;
    for (const double value : values) {
        if (std::isnan(value)) {
            ++tile.nans;
        } else if (std::isinf(value)) {
            ++tile.infinities;
        } else {
            if (value == 0)
                ++tile.zeros;
            tile.minimum = std::min(tile.minimum, value);
            tile.maximum = std::max(tile.maximum, value);
            sum += value;
        }
    }
    if (tile.finite() > 0)
        tile.mean = sum / double(tile.finite());
    for (const double value : values)
        if (std::isfinite(value))
            tile.squaredDeviations += (value - tile.mean) * (value - tile.mean);
    return tile;
}

Differences differencesOfPair(double x, double y) {
    const double error = x - y;
    if (!std::isfinite(error)) {
        const bool isSameKind = x == y || (std::isnan(x) && std::isnan(y));
        return {.skipped = 1, .mismatched = isSameKind ? 0U : 1U};
    }
    return {.count = 1,
            .squaredError = error * error,
            .squaredA = x * x,
            .squaredB = y * y,
            .largestError = std::abs(error)};
}

Differences carefulDifferences(const float* a, const float* b, size_t count) {
    Differences tile;
    for (size_t i = 0; i < count; ++i)
        tile.merge(differencesOfPair(a[i], b[i]));
    return tile;
}

// A tile goes to its vector kernel first, and to the careful version only if that gives up.

/// Also counts the values in `bins`, unless that is null.
Moments momentsOfTile(std::span<const float> values, uint64_t* bins) {
    if (values.size() >= vectorStep) {
        assert(values.size() % vectorStep == 0);
        Moments tile;
        if (HWY_DYNAMIC_DISPATCH(tileMoments)(values.data(), values.size(), &tile, bins))
            return tile;
    } else if (bins) {
        countInBins(values, bins);
    }
    return carefulMoments(values);
}

void addTiles(Moments& moments, std::span<const float> values, uint64_t* bins) {
    while (!values.empty()) {
        const size_t size = nextTile(values.size());
        moments.merge(momentsOfTile(values.first(size), bins));
        values = values.subspan(size);
    }
}

Differences differencesOfTile(const float* a, const float* b, size_t count) {
    if (count >= vectorStep) {
        assert(count % vectorStep == 0);
        Differences tile;
        if (HWY_DYNAMIC_DISPATCH(tileDifferences)(a, b, count, &tile))
            return tile;
    }
    return carefulDifferences(a, b, count);
}

} // namespace

double Moments::deviation() const {
    return finite() > 0 ? std::sqrt(squaredDeviations / double(finite())) : 0;
}

double Moments::largestMagnitude() const {
    return finite() > 0 ? std::max(std::abs(minimum), std::abs(maximum)) : 0;
}

void Moments::add(std::span<const float> values) {
    addTiles(*this, values, /*bins=*/nullptr);
}

void Histogram::add(std::span<const float> values, Moments& moments) {
    addTiles(moments, values, m_counts.data());
}

void Moments::merge(const Moments& other) {
    if (other.finite() > 0) {
        // Chan's formula: each part's own deviations, plus what the distance between their means adds.
        const double share = double(other.finite()) / double(finite() + other.finite());
        const double step = other.mean - mean;
        squaredDeviations += other.squaredDeviations + step * step * share * double(finite());
        mean += step * share;
        minimum = std::min(minimum, other.minimum);
        maximum = std::max(maximum, other.maximum);
    }
    count += other.count;
    zeros += other.zeros;
    nans += other.nans;
    infinities += other.infinities;
}

double Differences::rmse() const {
    return count > 0 ? std::sqrt(squaredError / double(count)) : 0;
}

double Differences::relativeError() const {
    return squaredError > 0 ? std::sqrt(squaredError / squaredA) : 0;
}

double Differences::cosine() const {
    if (squaredError == 0)
        return 1;
    const double norms = std::sqrt(squaredA) * std::sqrt(squaredB);
    if (norms > 0) {
        // The law of cosines gives the dot product, so the kernel need not sum it.
        const double twiceDotProduct = squaredA + squaredB - squaredError;
        return std::clamp(twiceDotProduct / (2 * norms), -1.0, 1.0);
    }
    return 0;
}

void Differences::add(std::span<const float> a, std::span<const float> b) {
    assert(a.size() <= b.size());
    size_t at = 0;
    while (at < a.size()) {
        const size_t size = nextTile(a.size() - at);
        merge(differencesOfTile(&a[at], &b[at], size));
        at += size;
    }
}

void Differences::addWeighted(std::span<const float> a, std::span<const float> b, std::span<const float> weights) {
    assert(a.size() == b.size() && a.size() == weights.size());
    for (size_t i = 0; i < a.size(); ++i) {
        const double error = double(a[i]) - b[i];
        if (!std::isfinite(error))
            continue;
        weightedError += weights[i] * error * error;
        weightedA += weights[i] * double(a[i]) * a[i];
    }
}

std::optional<double> Differences::weightedRelativeError() const {
    if (weightedA == 0)
        return std::nullopt;
    return std::sqrt(weightedError / weightedA);
}

void Differences::merge(const Differences& other) {
    weightedError += other.weightedError;
    weightedA += other.weightedA;
    count += other.count;
    skipped += other.skipped;
    mismatched += other.mismatched;
    squaredError += other.squaredError;
    squaredA += other.squaredA;
    squaredB += other.squaredB;
    largestError = std::max(largestError, other.largestError);
}

} // namespace tensorscope

#endif
