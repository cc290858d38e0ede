#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace tensorscope {

inline float halfToFloat(uint16_t half) {
    const uint32_t sign = uint32_t(half & 0x8000U) << 16;
    const uint32_t magnitude = half & 0x7FFFU;
    if (magnitude >= 0x7C00)
        return std::bit_cast<float>(sign | 0x7F800000U | magnitude << 13);
    if (magnitude < 0x400)
        return std::bit_cast<float>(sign | std::bit_cast<uint32_t>(float(magnitude) * 0x1p-24F));
    return std::bit_cast<float>(sign | ((magnitude << 13) + (112U << 23)));
}

inline float bfloatToFloat(uint16_t bits) {
    return std::bit_cast<float>(uint32_t(bits) << 16);
}

/// A sign, exponent and mantissa packed in a byte, with subnormals and without special values.
inline float minifloat(uint8_t bits, int mantissaBits, int bias) {
    const int exponent = (bits & 0x7F) >> mantissaBits;
    const int mantissa = bits & ((1 << mantissaBits) - 1);
    const float magnitude = exponent == 0
                                ? std::ldexp(float(mantissa), 1 - bias - mantissaBits)
                                : std::ldexp(float(mantissa + (1 << mantissaBits)), exponent - bias - mantissaBits);
    return bits & 0x80 ? -magnitude : magnitude;
}

/// MXFP4's scale, halved because its code table holds doubled values.
inline float halvedPowerOfTwo(uint8_t exponent) {
    return std::bit_cast<float>(exponent < 2 ? 1U << (21 + exponent) : uint32_t(exponent - 1) << 23);
}

/// NVFP4's scale, halved for the same reason. ggml reads the NaN code as zero.
inline float halvedUnsignedE4M3(uint8_t bits) {
    return bits == 0x7F ? 0.0F : minifloat(bits & 0x7F, 3, 8);
}

} // namespace tensorscope
