// What the two families of grid types share.
//
// Highway includes this once for each target, which the toggling guard allows.
#if defined(TENSORSCOPE_GRID_POINTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TENSORSCOPE_GRID_POINTS_INL_H
#undef TENSORSCOPE_GRID_POINTS_INL_H
#else
#define TENSORSCOPE_GRID_POINTS_INL_H
#endif

#include <tensorscope/quant/detail/codebooks.h>
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {

template <size_t Points>
HWY_INLINE Codes pointsOf(const codebook::Grid<Points, 8>& grid, int first, int second) {
    return loadHalves(&grid[first], &grid[second]);
}

template <size_t Points>
HWY_INLINE Codes pointsOf(const codebook::Grid<Points, 4>& grid, const std::array<int, 4>& points) {
    uint64_t pairs[2];
    TS_UNROLLED
    for (int i = 0; i < 2; ++i)
        pairs[i] = loadLittle<uint32_t>(&grid[points[2 * i]]) | uint64_t(loadLittle<uint32_t>(&grid[points[2 * i + 1]]))
                                                                    << 32;
    return loadHalves(&pairs[0], &pairs[1]);
}

/// Seven stored sign bits, and an eighth that makes the count of minus signs even.
constexpr uint8_t withParitySign(uint32_t sevenBits) {
    return uint8_t(sevenBits | (std::popcount(sevenBits) & 1) << 7);
}

/// For each code of seven bits, eight bytes with all bits set where a value is negative.
using SignTable = std::array<uint64_t, 128>;

constexpr SignTable signTableOf(uint8_t (*eightSignsOf)(uint32_t sevenBits)) {
    SignTable table{};
    for (uint32_t code = 0; code < table.size(); ++code)
        for (int i = 0; i < 8; ++i)
            if (bitsOf(eightSignsOf(code), i, 1))
                table[code] |= uint64_t(0xFF) << (8 * i);
    return table;
}

HWY_INLINE Codes signsOf(const SignTable& table, int firstCode, int secondCode) {
    return loadHalves(&table[firstCode], &table[secondCode]);
}

/// A point of the IQ1 types has eleven bits. A twelfth says that it is shifted down by an eighth, and not up.
HWY_INLINE float shiftedIq1Value(int shiftedPoint, int coordinate) {
    const float shift = bitsOf(shiftedPoint, 11, 1) ? -0.125F : 0.125F;
    return float(codebook::iq1s[bitsOf(shiftedPoint, 0, 11)][coordinate]) + shift;
}

/// For 32 values of IQ1_S: the top three bits of four points, a factor of three bits, and whether all are shifted down.
struct Iq1Word {
    Numbers<uint16_t, 1> word;

    /// With the shift.
    int highBits(int point) const { return bitsOf(word[0], 3 * point, 3) + 8 * bitsOf(word[0], 15, 1); }

    int factor() const { return oddFactor(bitsOf(word[0], 12, 3)); }
};

} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#endif
