#pragma once

#include <tensorscope/quant/unaligned.h>

// The packed sub-block scales that the plain and the vector decoders both need.

namespace tensorscope {

struct ScalesAndMinimums {
    std::array<uint8_t, 8> scale;
    std::array<uint8_t, 8> minimum;
};

/// Q4_K and Q5_K: twelve bytes hold eight 6-bit scales and eight 6-bit minimums.
inline ScalesAndMinimums unpackScalesAndMinimums(const uint8_t* packed) {
    const auto [scales, minimums, nibbles] = loadLittle<std::array<uint32_t, 3>>(packed);
    const auto lowSix = [](uint32_t word) { return word & 0x3F3F3F3FU; };
    const auto joined = [](uint32_t low, uint32_t top) { return (low & 0x0F0F0F0FU) | (top >> 2 & 0x30303030U); };
    return std::bit_cast<ScalesAndMinimums>(
        std::array{lowSix(scales), joined(nibbles, scales), lowSix(minimums), joined(nibbles >> 4, minimums)});
}

/// Q3_K: sixteen signed 6-bit scales, as eight bytes of nibbles and four of bit pairs.
inline int q3kScale(const uint8_t* packed, int group) {
    return ((packed[group % 8] >> (group / 8 * 4) & 15) | (packed[8 + group % 4] >> (group / 4 * 2) & 3) << 4) - 32;
}

inline int nibbleAt(const uint8_t* packed, int index) {
    return packed[index / 2] >> (index % 2 * 4) & 15;
}

inline int iq4xsScale(const uint8_t* block, int group) {
    return (nibbleAt(block + 4, group) | (loadLittle<uint16_t>(block + 2) >> (2 * group) & 3) << 4) - 32;
}

/// IQ1_M spreads its half-precision scale over the top nibbles of four words.
inline uint16_t iq1mScaleBits(const uint8_t* block) {
    return uint16_t(block[49] >> 4 | (block[51] & 0xF0) | (block[53] >> 4) << 8 | (block[55] & 0xF0) << 8);
}

inline int iq1mScale(const uint8_t* block, int group) {
    return 2 * (loadLittle<uint16_t>(block + 48 + group / 4 * 2) >> (group % 4 * 3) & 7) + 1;
}

/// Seven stored sign bits, and an eighth that makes the count of minus signs even.
constexpr uint8_t withParitySign(uint32_t bits) {
    const uint32_t seven = bits & 127;
    return uint8_t(seven | (std::popcount(seven) & 1) << 7);
}

} // namespace tensorscope
