// ik_llama.cpp's types on the grids of grids.cpp, four rows in a block. The IQ2 and IQ3 ones are repacks. The IQ1 ones
// are formats of their own, which share only the grid.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/interleaved_grids.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/grid_points_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

/// Where a row has the `i`th of its 32 runs of eight values: the rows take turns with four runs each.
constexpr int runAt(BlockRow row, int i) {
    return i / 4 * 16 + 4 * row.index + i % 4;
}

/// The repacks Gray-code their seven sign bits, so the eighth needs no parity.
constexpr uint8_t grayCodedSigns(uint32_t sevenBits) {
    return uint8_t(sevenBits ^ (sevenBits << 1));
}

constexpr SignTable graySigns = signTableOf(grayCodedSigns);

/// A byte for each run of eight values: one bit of its group's factor, then its signs.
struct SignsAndFactors4 {
    static constexpr FieldKind kind = FieldKind::Bytes;
    Bytes<128> runs;

    HWY_INLINE int factor(BlockRow row, int group) const {
        int code = 0;
        for (int bit = 0; bit < 4; ++bit)
            code |= (runs[runAt(row, 4 * group + bit)] & 1) << bit;
        return oddFactor(code);
    }

    int signCode(BlockRow row, int run) const { return runs[runAt(row, run)] >> 1; }

    bool isNegative(BlockRow row, int column) const {
        return bitsOf(grayCodedSigns(signCode(row, column / 8)), column % 8, 1);
    }

    HWY_INLINE Codes signs(BlockRow row, int part) const {
        return signsOf(graySigns, signCode(row, 2 * part), signCode(row, 2 * part + 1));
    }
};

/// weight = d / 8 * odd factor * sign * grid point
struct IQ2_XXS_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "IQ2_XXS_R4";
    static constexpr int groupSize = 32;
    RowHalves<4> d;
    SignsAndFactors4 rest;
    Bytes<128> points;
    static constexpr std::array fields = {field("d", &IQ2_XXS_R4::d), field("sas", &IQ2_XXS_R4::rest),
                                          field("qs", &IQ2_XXS_R4::points)};

    int point(BlockRow row, int i) const { return points[runAt(row, i)]; }

    HWY_INLINE float scale(BlockRow row, int group) const {
        return toFloat(d, row) / 8 * float(rest.factor(row, group));
    }

    float value(BlockRow row, int column) const {
        const int8_t magnitude = codebook::iq2xxs[point(row, column / 8)][column % 8];
        return scale(row, column / groupSize) * float(negatedIf(rest.isNegative(row, column), magnitude));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const Codes magnitudes = pointsOf(codebook::iq2xxs, point(row, 2 * part), point(row, 2 * part + 1));
            put(out, part, negatedIf(rest.signs(row, part), magnitudes), scale(row, part / 2));
        }
    }
};

static_assert(sizeof(IQ2_XXS_R4) == 4 * 66);

/// weight = d / 8 * odd factor * sign * grid point. A word is a point of nine bits, then signs of seven.
struct IQ2_XS_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "IQ2_XS_R4";
    static constexpr int groupSize = 16;
    RowHalves<4> d;
    Numbers<uint16_t, 128> words;
    PackedByRow<4, 16> factors;
    static constexpr std::array fields = {field("d", &IQ2_XS_R4::d), field("qs", &IQ2_XS_R4::words),
                                          field("scales", &IQ2_XS_R4::factors)};

    int point(BlockRow row, int i) const { return bitsOf(words[runAt(row, i)], 0, 9); }

    int signCode(BlockRow row, int i) const { return bitsOf(words[runAt(row, i)], 9, 7); }

    float scale(BlockRow row, int group) const {
        return toFloat(d, row) / 8 * float(oddFactor(factors.at(row, group)));
    }

    float value(BlockRow row, int column) const {
        const bool isNegative = bitsOf(grayCodedSigns(signCode(row, column / 8)), column % 8, 1);
        const int8_t magnitude = codebook::iq2xs[point(row, column / 8)][column % 8];
        return scale(row, column / groupSize) * float(negatedIf(isNegative, magnitude));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row) / 8, oddFactors(codesOf(factors, row)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const Codes magnitudes = pointsOf(codebook::iq2xs, point(row, 2 * part), point(row, 2 * part + 1));
            const Codes signs = signsOf(graySigns, signCode(row, 2 * part), signCode(row, 2 * part + 1));
            put(out, part, negatedIf(signs, magnitudes), scales[part]);
        }
    }
};

static_assert(sizeof(IQ2_XS_R4) == 4 * 74);

/// weight = d / 8 * odd factor * sign * grid point
struct IQ2_S_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "IQ2_S_R4";
    static constexpr int groupSize = 16;
    RowHalves<4> d;
    Bytes<128> low;
    PackedByRow<2, 32> high;
    Bytes<128> signs;
    PackedByRow<4, 16> factors;
    static constexpr std::array fields = {field("d", &IQ2_S_R4::d), field("qs", &IQ2_S_R4::low),
                                          field("qh", &IQ2_S_R4::high), field("signs", &IQ2_S_R4::signs),
                                          field("scales", &IQ2_S_R4::factors)};

    int point(BlockRow row, int i) const { return low[runAt(row, i)] + 256 * high.at(row, i); }

    float scale(BlockRow row, int group) const {
        return toFloat(d, row) / 8 * float(oddFactor(factors.at(row, group)));
    }

    float value(BlockRow row, int column) const {
        const bool isNegative = bitsOf(signs[runAt(row, column / 8)], column % 8, 1);
        const int8_t magnitude = codebook::iq2s[point(row, column / 8)][column % 8];
        return scale(row, column / groupSize) * float(negatedIf(isNegative, magnitude));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row) / 8, oddFactors(codesOf(factors, row)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const Codes magnitudes = pointsOf(codebook::iq2s, point(row, 2 * part), point(row, 2 * part + 1));
            const CodeMask isNegative = spreadBits<1>(loadRepeated<2>(signs.bytes + runAt(row, 2 * part)));
            put(out, part, negatedIf(isNegative, magnitudes), scales[part]);
        }
    }
};

static_assert(sizeof(IQ2_S_R4) == 4 * 82);

/// weight = d / 4 * odd factor * sign * grid point
struct IQ3_XXS_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "IQ3_XXS_R4";
    static constexpr int groupSize = 32;
    RowHalves<4> d;
    SignsAndFactors4 rest;
    /// The rows take turns with a group's eight points each.
    Quads<8, 64, 4, quad_order::straight, 8> points;
    static constexpr std::array fields = {field("d", &IQ3_XXS_R4::d), field("sas", &IQ3_XXS_R4::rest),
                                          field("qs", &IQ3_XXS_R4::points)};

    HWY_INLINE float scale(BlockRow row, int group) const {
        return toFloat(d, row) / 4 * float(rest.factor(row, group));
    }

    float value(BlockRow row, int column) const {
        const int8_t magnitude = codebook::iq3xxs[points.at(row, column / 4)][column % 4];
        return scale(row, column / groupSize) * float(negatedIf(rest.isNegative(row, column), magnitude));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const uint8_t* own = points.wordOf(row, part);
            const Codes magnitudes = pointsOf(codebook::iq3xxs, {own[0], own[1], own[2], own[3]});
            put(out, part, negatedIf(rest.signs(row, part), magnitudes), scale(row, part / 2));
        }
    }
};

static_assert(sizeof(IQ3_XXS_R4) == 4 * 98);

/// weight = d * odd factor * sign * grid point
struct IQ3_S_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "IQ3_S_R4";
    static constexpr int groupSize = 32;
    RowHalves<4> d;
    PackedByRow<8, 64> low;
    PackedByRow<1, 64> high;
    Quads<1, 256, 4> signs;
    PackedByRow<4, 8, 4> factors;
    static constexpr std::array fields = {field("d", &IQ3_S_R4::d), field("qs", &IQ3_S_R4::low),
                                          field("qh", &IQ3_S_R4::high), field("signs", &IQ3_S_R4::signs),
                                          field("scales", &IQ3_S_R4::factors)};

    HWY_INLINE int point(BlockRow row, int i) const {
        // The low bytes of a group's two halves alternate.
        const int storedAt = i / 8 * 8 + quad_order::unzipped[i % 8];
        return low.at(row, storedAt) + 256 * high.at(row, i);
    }

    float scale(BlockRow row, int group) const { return toFloat(d, row) * float(oddFactor(factors.at(row, group))); }

    float value(BlockRow row, int column) const {
        const int8_t magnitude = codebook::iq3s[point(row, column / 4)][column % 4];
        return scale(row, column / groupSize) * float(negatedIf(signs.at(row, column), magnitude));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row), oddFactors(codesOf(factors, row)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const int first = 4 * part;
            const Codes magnitudes = pointsOf(codebook::iq3s, {point(row, first), point(row, first + 1),
                                                               point(row, first + 2), point(row, first + 3)});
            put(out, part, negatedIf(hasBit(signs, row, part), magnitudes), scales[part / 2]);
        }
    }
};

static_assert(sizeof(IQ3_S_R4) == 4 * 110);

/// weight = row scale * odd factor * (grid point + or - 1/8)
struct IQ1_S_R4 : InterleavedBlock<32, 4, OuterScale::HalfPerRow> {
    static constexpr std::string_view name = "IQ1_S_R4";
    static constexpr int groupSize = 32;
    PackedByRow<8, 4> low;
    Iq1Word words[4];
    static constexpr std::array fields = {field("qs", &IQ1_S_R4::low), field("qh", &IQ1_S_R4::words, FieldKind::Word)};

    int point(BlockRow row, int i) const { return low.at(row, i) + 256 * words[row.index].highBits(i); }

    float scale(BlockRow row, int /*group*/) const { return row.scale * float(words[row.index].factor()); }

    float value(BlockRow row, int column) const {
        return scale(row, 0) * shiftedIq1Value(point(row, column / 8), column % 8);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const float eighthOfScale = row.scale / 8 * float(words[row.index].factor());
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, pointsOf(codebook::shiftedIq1s, point(row, 2 * part), point(row, 2 * part + 1)),
                eighthOfScale);
    }
};

static_assert(sizeof(IQ1_S_R4) == 4 * 6);

/// weight = row scale * factor * (grid point + or - 1/8)
struct IQ1_M_R4 : InterleavedBlock<32, 4, OuterScale::HalfPerRow> {
    static constexpr std::string_view name = "IQ1_M_R4";
    static constexpr int groupSize = 16;
    PackedByRow<8, 4> low;
    /// Three bits of the point, then whether it is shifted down.
    PackedByRow<4, 4> high;
    PackedByRow<4, 2> factors;
    static constexpr std::array fields = {field("qs", &IQ1_M_R4::low), field("qh", &IQ1_M_R4::high),
                                          field("scales", &IQ1_M_R4::factors)};

    int point(BlockRow row, int i) const { return low.at(row, i) + 256 * high.at(row, i); }

    float scale(BlockRow row, int group) const { return row.scale * float(factors.at(row, group)); }

    float value(BlockRow row, int column) const {
        return scale(row, column / groupSize) * shiftedIq1Value(point(row, column / 8), column % 8);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part) {
            const Codes eighths = pointsOf(codebook::shiftedIq1s, point(row, 2 * part), point(row, 2 * part + 1));
            put(out, part, eighths, row.scale / 8 * float(factors.at(row, part)));
        }
    }
};

static_assert(sizeof(IQ1_M_R4) == 4 * 7);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(interleavedGrids, IQ2_XXS_R4, IQ2_XS_R4, IQ2_S_R4, IQ3_XXS_R4, IQ3_S_R4, IQ1_S_R4, IQ1_M_R4)
