#include <tensorscope/quant/detail/bins.h>
#include <tensorscope/quant/small_floats.h>
#include <tensorscope/quant/statistics.h>

#include <algorithm>
#include <numeric>

namespace tensorscope {

namespace {

// A bin's number is the top half of its floats, which is a bfloat16.
constexpr size_t negativeZeroBin = 0x8000;
constexpr size_t negativeInfinityBin = 0xFF80;

/// The end of a bin that is further from zero.
float outerEdgeOf(uint32_t bin) {
    constexpr uint32_t lowHalf = 0xFFFF;
    return std::bit_cast<float>(bin << 16 | lowHalf);
}

/// Shares `count` out among `steps` by how much of each lies between `from` and `to`, which are counted in steps.
void spread(double count, double from, double to, std::vector<double>& steps) {
    const size_t first = std::min(size_t(from), steps.size() - 1);
    const size_t last = std::min(size_t(to), steps.size() - 1);
    if (first == last) {
        steps[first] += count;
        return;
    }
    for (size_t i = first; i <= last; ++i) {
        const double overlap = std::min(to, double(i + 1)) - std::max(from, double(i));
        const double share = overlap / (to - from);
        steps[i] += share * count;
    }
}

} // namespace

void Histogram::add(std::span<const float> values) {
    countInBins(values, m_counts.data());
}

void Histogram::merge(const Histogram& other) {
    for (size_t bin = 0; bin < binCount; ++bin)
        m_counts[bin] += other.m_counts[bin];
}

uint64_t Histogram::negatives() const {
    // From just below negative zero to negative infinity.
    return std::accumulate(m_counts.begin() + negativeZeroBin + 1, m_counts.begin() + negativeInfinityBin + 1,
                           uint64_t(0));
}

std::vector<double> Histogram::resample(double low, double high, size_t bins) const {
    std::vector<double> result(bins);
    if (bins == 0)
        return result;
    const auto position = [&](double value) {
        if (high > low)
            return std::clamp((value - low) / (high - low), 0.0, 1.0) * double(bins);
        // Values that are all equal go to the middle.
        return double(bins) / 2;
    };
    for (uint32_t bin = 0; bin < binCount; ++bin) {
        const double inner = bfloatToFloat(uint16_t(bin));
        if (m_counts[bin] == 0 || !std::isfinite(inner))
            continue;
        const double outer = outerEdgeOf(bin);
        spread(double(m_counts[bin]), position(std::min(inner, outer)), position(std::max(inner, outer)), result);
    }
    return result;
}

} // namespace tensorscope
