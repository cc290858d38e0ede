#pragma once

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

inline constexpr std::array<int8_t, 16> iq4 = {-127, -104, -83, -65, -49, -35, -22, -10,
                                               1,    13,   25,  38,  53,  69,  89,  113};
/// E2M1 values, doubled to make them integers.
inline constexpr std::array<int8_t, 16> fp4 = {0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12};

} // namespace tensorscope::codebook
