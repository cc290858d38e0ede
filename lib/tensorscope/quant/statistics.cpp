#include <tensorscope/quant/detail/vector_decoders.h>
#include <tensorscope/quant/small_floats.h>
#include <tensorscope/quant/statistics.h>
#include <tensorscope/quant/unaligned.h>

#include <algorithm>
#include <numeric>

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
bool tileMoments(const float* values, size_t count, Moments* tile) {
    Sum sum;
    Sum squares;
    auto low = hn::LoadU(floats, values);
    auto high = low;
    size_t zeros = 0;
    for (size_t at = 0; at < count; at += chains * doubleLanes) {
#pragma GCC unroll 4
        for (size_t i = 0; i < chains; ++i) {
            const Doubles wide = widen(values + at + i * doubleLanes);
            sum.chain[i] = hn::Add(sum.chain[i], wide);
            squares.addProduct(i, wide, wide);
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < chains * doubleLanes; i += floatLanes) {
            const auto narrow = hn::LoadU(floats, values + at + i);
            low = hn::Min(low, narrow);
            high = hn::Max(high, narrow);
            zeros += hn::CountTrue(floats, hn::Eq(narrow, hn::Zero(floats)));
        }
    }
    const double mean = sum.total() / double(count);
    const double deviations = squares.total() - mean * sum.total();
    *tile = {
        count, zeros,     0, 0, hn::GetLane(hn::MinOfLanes(floats, low)), hn::GetLane(hn::MaxOfLanes(floats, high)),
        mean,  deviations};
    return std::isfinite(deviations) && deviations >= squares.total() * 1e-5;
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
    *tile = {
        count, 0, errors.total(), squaresA.total(), squaresB.total(), hn::GetLane(hn::MaxOfLanes(doubles, largest))};
    return std::isfinite(tile->squaredError);
}

} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace tensorscope {

HWY_EXPORT(tileMoments);
HWY_EXPORT(tileDifferences);

namespace {

constexpr size_t vectorStep = 64;

/// Whole vector steps up to a tile, or what is left when that is less than one step.
size_t nextTile(size_t left) {
    return left < vectorStep ? left : std::min(tileValues, left - left % vectorStep);
}

Moments carefulMoments(std::span<const float> values) {
    Moments tile{.count = values.size()};
    double sum = 0;
    for (const double value : values) {
        if (!std::isfinite(value)) {
            ++(std::isnan(value) ? tile.nans : tile.infinities);
            continue;
        }
        tile.zeros += value == 0 ? 1 : 0;
        tile.minimum = std::min(tile.minimum, value);
        tile.maximum = std::max(tile.maximum, value);
        sum += value;
    }
    tile.mean = tile.finite() > 0 ? sum / double(tile.finite()) : 0;
    for (const double value : values)
        if (std::isfinite(value))
            tile.squaredDeviations += (value - tile.mean) * (value - tile.mean);
    return tile;
}

Differences carefulDifferences(const float* a, const float* b, size_t count) {
    Differences tile;
    for (size_t i = 0; i < count; ++i) {
        const double x = a[i];
        const double y = b[i];
        tile.merge(std::isfinite(x - y)
                       ? Differences{1, 0, (x - y) * (x - y), x * x, y * y, std::abs(x - y)}
                       : Differences{.skipped = 1, .mismatched = x == y || (std::isnan(x) && std::isnan(y)) ? 0U : 1U});
    }
    return tile;
}

} // namespace

double Moments::deviation() const {
    return finite() > 0 ? std::sqrt(squaredDeviations / double(finite())) : 0;
}

double Moments::largestMagnitude() const {
    return finite() > 0 ? std::max(std::abs(minimum), std::abs(maximum)) : 0;
}

void Moments::add(std::span<const float> values) {
    for (size_t at = 0, size = 0; at < values.size(); at += size) {
        size = nextTile(values.size() - at);
        Moments tile;
        if (size < vectorStep || !HWY_DYNAMIC_DISPATCH(tileMoments)(&values[at], size, &tile))
            tile = carefulMoments(values.subspan(at, size));
        merge(tile);
    }
}

void Moments::merge(const Moments& other) {
    if (other.finite() > 0) {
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
    return norms > 0 ? std::clamp((squaredA + squaredB - squaredError) / (2 * norms), -1.0, 1.0) : 0;
}

void Differences::add(std::span<const float> a, std::span<const float> b) {
    for (size_t at = 0, size = 0; at < a.size(); at += size) {
        size = nextTile(a.size() - at);
        Differences tile;
        if (size < vectorStep || !HWY_DYNAMIC_DISPATCH(tileDifferences)(&a[at], &b[at], size, &tile))
            tile = carefulDifferences(&a[at], &b[at], size);
        merge(tile);
    }
}

void Differences::merge(const Differences& other) {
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
