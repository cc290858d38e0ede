// Floats of eight bits.
#pragma once

#include <tensorscope/quant/small_floats.h>

#include <array>

namespace tensorscope {

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

inline float e4m3(uint8_t bits) {
    const bool hasAllBitsSet = (bits & 0x7F) == 0x7F;
    return hasAllBitsSet ? notANumber : minifloat(bits, /*mantissaBits=*/3, /*bias=*/7);
}

/// The top byte of a half.
inline float e5m2(uint8_t bits) {
    return halfToFloat(uint16_t(bits << 8));
}

/// "Finite, with an unsigned zero": the code of negative zero is the one NaN.
template <int MantissaBits, int Bias>
float fnuz(uint8_t bits) {
    return bits == 0x80 ? notANumber : minifloat(bits, MantissaBits, Bias);
}

inline float e8m0(uint8_t bits) {
    constexpr int bias = 127;
    return bits == 0xFF ? notANumber : std::ldexp(1.0F, bits - bias);
}

/// All 256 values of one of them, for decoders to look up.
template <float (*ValueOf)(uint8_t)>
inline const std::array<float, 256>& tableOf() {
    static const std::array<float, 256> table = [] {
        std::array<float, 256> values{};
        for (size_t bits = 0; bits < values.size(); ++bits)
            values[bits] = ValueOf(uint8_t(bits));
        return values;
    }();
    return table;
}

} // namespace tensorscope
