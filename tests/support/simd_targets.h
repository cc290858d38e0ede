#pragma once

#include <tensorscope/quant/decoder.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace tensorscope::test {

/// Runs `check` once with each instruction set that this machine has.
template <class Check>
void onEverySimdTarget(const Check& check) {
    for (const SimdTarget& target : simdTargets()) {
        forceSimdTarget(target.id);
        check(target.name);
    }
    forceSimdTarget(0);
}

/// Bit for bit, except that one NaN is as good as another.
inline bool sameBits(const std::vector<float>& a, const std::vector<float>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](float x, float y) {
        return std::bit_cast<uint32_t>(x) == std::bit_cast<uint32_t>(y) || (std::isnan(x) && std::isnan(y));
    });
}

inline std::vector<float> decodeWith(DecodeFunction decode, const TensorType& type, std::string_view blocks) {
    std::vector<float> values(blocks.size() / type.blockBytes * type.blockElements);
    decode(reinterpret_cast<const uint8_t*>(blocks.data()), blocks.size() / type.blockBytes, values.data());
    return values;
}

} // namespace tensorscope::test
