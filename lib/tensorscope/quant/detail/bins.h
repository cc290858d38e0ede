// Counting floats by their top sixteen bits.
#pragma once

#include <tensorscope/quant/unaligned.h>

#include <span>

namespace tensorscope {

/// Neighbours share a scale and so often a bin. Walking so many distant runs at once keeps the increments independent.
constexpr size_t binRuns = 8;

/// Counts the first `count` values of each of `Runs` runs, which start `stride` values apart.
template <size_t Runs>
inline void countAcrossRuns(const float* values, size_t stride, size_t count, uint64_t* bins) {
    const auto* topHalves = reinterpret_cast<const uint8_t*>(values) + sizeof(uint16_t);
    for (size_t i = 0; i < count; ++i)
        for (size_t run = 0; run < Runs; ++run)
            ++bins[loadLittle<uint16_t>(topHalves + (run * stride + i) * sizeof(float))];
}

inline void countInBins(std::span<const float> values, uint64_t* bins) {
    const size_t length = values.size() / binRuns;
    countAcrossRuns<binRuns>(values.data(), length, length, bins);
    const std::span<const float> rest = values.subspan(binRuns * length);
    if (!rest.empty())
        countAcrossRuns<1>(rest.data(), /*stride=*/0, rest.size(), bins);
}

} // namespace tensorscope
