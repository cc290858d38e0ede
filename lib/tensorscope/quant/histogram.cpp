#include <tensorscope/quant/small_floats.h>
#include <tensorscope/quant/statistics.h>
#include <tensorscope/quant/unaligned.h>

#include <algorithm>
#include <numeric>

namespace tensorscope {

void Histogram::add(std::span<const float> values) {
    uint64_t* counts = m_counts.data();
    const auto* topHalves = reinterpret_cast<const uint8_t*>(values.data()) + 2;
    const auto count = [&](size_t i) { ++counts[loadLittle<uint16_t>(topHalves + i * sizeof(float))]; };
    // Neighbours share a scale and so often a bin. Walking eight distant runs at once keeps the increments independent.
    constexpr size_t runs = 8;
    const size_t length = values.size() / runs;
    for (size_t i = 0; i < length; ++i)
        for (size_t run = 0; run < runs; ++run)
            count(run * length + i);
    for (size_t i = runs * length; i < values.size(); ++i)
        count(i);
}

void Histogram::merge(const Histogram& other) {
    for (size_t bin = 0; bin < binCount; ++bin)
        m_counts[bin] += other.m_counts[bin];
}

uint64_t Histogram::negatives() const {
    // From just below negative zero to negative infinity.
    return std::accumulate(m_counts.begin() + 0x8001, m_counts.begin() + 0xFF81, uint64_t(0));
}

std::vector<double> Histogram::resample(double low, double high, size_t bins) const {
    std::vector<double> result(bins);
    const auto position = [&](double value) {
        return high > low ? std::clamp((value - low) / (high - low), 0.0, 1.0) * double(bins) : double(bins) / 2;
    };
    for (uint32_t bin = 0; bin < binCount && bins > 0; ++bin) {
        const double inner = bfloatToFloat(uint16_t(bin));
        if (m_counts[bin] == 0 || !std::isfinite(inner))
            continue;
        const double outer = std::bit_cast<float>(bin << 16 | 0xFFFF);
        const double from = position(std::min(inner, outer));
        const double to = position(std::max(inner, outer));
        const size_t first = std::min(size_t(from), bins - 1);
        const size_t last = std::min(size_t(to), bins - 1);
        for (size_t i = first; i <= last; ++i) {
            const double share =
                first == last ? 1 : (std::min(to, double(i + 1)) - std::max(from, double(i))) / (to - from);
            result[i] += share * double(m_counts[bin]);
        }
    }
    return result;
}

} // namespace tensorscope
