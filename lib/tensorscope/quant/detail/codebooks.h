// Format constants, defined by ggml (MIT, The ggml authors) and ik_llama.cpp (MIT, Iwan Kawrakow and its authors).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace tensorscope::codebook {

template <size_t Points, size_t Width>
using Grid = std::array<std::array<int8_t, Width>, Points>;

extern const Grid<256, 8> iq2xxs;
extern const Grid<512, 8> iq2xs;
extern const Grid<1024, 8> iq2s;
extern const Grid<256, 4> iq3xxs;
extern const Grid<512, 4> iq3s;
extern const Grid<2048, 8> iq1s;

/// The points of `iq1s` in eighths, shifted by one: all of them up, then all of them down.
extern const Grid<4096, 8> shiftedIq1s;

/// The levels of a code, and the same moved up a little. A group of values picks one of the two by a bit. Short tables
/// are padded to a vector.
template <size_t Levels>
using TablePair = std::array<std::array<int8_t, std::max<size_t>(Levels, 16)>, 2>;

template <size_t Levels>
constexpr TablePair<Levels> withShifted(int shift, const std::array<int8_t, Levels>& levels) {
    TablePair<Levels> tables{};
    for (size_t code = 0; code < Levels; ++code) {
        tables[0][code] = levels[code];
        tables[1][code] = int8_t(levels[code] + shift);
    }
    return tables;
}

inline constexpr std::array<int8_t, 16> iq4 = {-127, -104, -83, -65, -49, -35, -22, -10,
                                               1,    13,   25,  38,  53,  69,  89,  113};
inline constexpr auto iq2k = withShifted<4>(5, {-31, -13, 1, 17});
inline constexpr auto iq3k = withShifted<8>(4, {-63, -40, -23, -10, 1, 13, 28, 47});
inline constexpr auto iq4k = withShifted(4, iq4);
inline constexpr auto iq5k =
    withShifted<32>(2, {-126, -114, -103, -92, -83, -74, -65, -57, -50, -43, -36, -30, -24, -18, -12, -6,
                        -1,   5,    11,   17,  23,  29,  36,  43,  51,  59,  68,  77,  87,  97,  109, 121});
inline constexpr auto iq6k =
    withShifted<64>(1, {-127, -121, -115, -109, -104, -98, -93, -88, -84, -79, -74, -70, -66, -62, -58, -54,
                        -51,  -47,  -44,  -40,  -37,  -34, -31, -28, -25, -22, -19, -16, -13, -11, -8,  -5,
                        -2,   0,    3,    6,    9,    12,  14,  17,  20,  23,  27,  30,  33,  36,  40,  44,
                        47,   51,   55,   59,   63,   68,  72,  77,  82,  87,  92,  98,  103, 109, 115, 121});

/// IQ2_KL codes two values at once: the first of each of its 32 pairs, then the second.
inline constexpr std::array<std::array<int8_t, 32>, 2> iq2kl = {
    {{-63, -63, -40, -40, -40, -40, -23, -23, -23, -23, -23, -10, -10, -10, -10, 1,
      1,   1,   1,   1,   13,  13,  13,  13,  13,  28,  28,  28,  28,  28,  47,  47},
     {-23, 13, -63, -10, 13,  47,  -40, -23, 1,  13,  28,  -63, 1,  13, 47,  -23,
      -10, 1,  13,  28,  -40, -23, -10, 1,   13, -63, -23, 1,   28, 47, -23, 13}}};

/// E2M1 values, doubled to make them integers.
inline constexpr std::array<int8_t, 16> fp4 = {0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12};

} // namespace tensorscope::codebook
