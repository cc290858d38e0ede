// ggml's IQ1, IQ2 and IQ3: a code picks a point of a grid, which gives eight or four values at once.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/grids.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/grid_points_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

constexpr SignTable paritySigns = signTableOf(withParitySign);

/// Four points' signs of seven bits, then a factor of four.
struct SignsAndFactor {
    Numbers<uint32_t, 1> word;

    int factor() const { return oddFactor(bitsOf(word[0], 28, 4)); }

    int signCode(int eighth) const { return bitsOf(word[0], 7 * eighth, 7); }

    /// `column` counts within the group.
    bool isNegative(int column) const { return bitsOf(withParitySign(signCode(column / 8)), column % 8, 1); }

    HWY_INLINE Codes signs(int half) const { return signsOf(paritySigns, signCode(2 * half), signCode(2 * half + 1)); }
};

/// weight = d / 8 * odd factor * sign * grid point
struct IQ2_XXS : Block<256> {
    static constexpr std::string_view name = "IQ2_XXS";
    static constexpr int groupSize = 32;

    struct Group {
        Bytes<4> points;
        SignsAndFactor rest;
    };

    Half d;
    Group groups[8];
    static constexpr std::array fields = {field("d", &IQ2_XXS::d), field("qs", &IQ2_XXS::groups, FieldKind::Word)};

    float scale(int group) const { return toFloat(d) / 8 * float(groups[group].rest.factor()); }

    float value(int column) const {
        const Group& group = groups[column / groupSize];
        const int place = column % groupSize;
        const int8_t magnitude = codebook::iq2xxs[group.points[place / 8]][place % 8];
        return scale(column / groupSize) * float(negatedIf(group.rest.isNegative(place), magnitude));
    }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const Group& group = groups[part / 2];
            const int half = part % 2;
            const Codes magnitudes = pointsOf(codebook::iq2xxs, group.points[2 * half], group.points[2 * half + 1]);
            put(out, part, negatedIf(group.rest.signs(half), magnitudes), scale(part / 2));
        }
    }
};

static_assert(sizeof(IQ2_XXS) == 66);

/// weight = d / 8 * odd factor * sign * grid point. A word is a point of nine bits, then signs of seven.
struct IQ2_XS : Block<256> {
    static constexpr std::string_view name = "IQ2_XS";
    static constexpr int groupSize = 16;
    Half d;
    Numbers<uint16_t, 32> words;
    Packed<4, 16> factors;
    static constexpr std::array fields = {field("d", &IQ2_XS::d), field("qs", &IQ2_XS::words),
                                          field("scales", &IQ2_XS::factors)};

    int point(int i) const { return bitsOf(words[i], 0, 9); }

    int signCode(int i) const { return bitsOf(words[i], 9, 7); }

    float scale(int group) const { return toFloat(d) / 8 * float(oddFactor(factors[group])); }

    float value(int column) const {
        const bool isNegative = bitsOf(withParitySign(signCode(column / 8)), column % 8, 1);
        return scale(column / groupSize) * float(negatedIf(isNegative, codebook::iq2xs[point(column / 8)][column % 8]));
    }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d) / 8, oddFactors(codesOf(factors)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const auto both = loadLittle<uint32_t>(words.bytes + 4 * part);
            const Codes magnitudes = pointsOf(codebook::iq2xs, bitsOf(both, 0, 9), bitsOf(both, 16, 9));
            const Codes signs = signsOf(paritySigns, bitsOf(both, 9, 7), bitsOf(both, 25, 7));
            put(out, part, negatedIf(signs, magnitudes), scales[part]);
        }
    }
};

static_assert(sizeof(IQ2_XS) == 74);

/// weight = d / 8 * odd factor * sign * grid point
struct IQ2_S : Block<256> {
    static constexpr std::string_view name = "IQ2_S";
    static constexpr int groupSize = 16;
    Half d;
    Bytes<32> low;
    Packed<1, 256> signs;
    Packed<2, 32> high;
    Packed<4, 16> factors;
    static constexpr std::array fields = {field("d", &IQ2_S::d), field("qs", &IQ2_S::low),
                                          field("signs", &IQ2_S::signs), field("qh", &IQ2_S::high),
                                          field("scales", &IQ2_S::factors)};

    int point(int i) const { return low[i] | high[i] << 8; }

    float scale(int group) const { return toFloat(d) / 8 * float(oddFactor(factors[group])); }

    float value(int column) const {
        const int8_t magnitude = codebook::iq2s[point(column / 8)][column % 8];
        return scale(column / groupSize) * float(negatedIf(signs[column], magnitude));
    }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d) / 8, oddFactors(codesOf(factors)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const Codes magnitudes = pointsOf(codebook::iq2s, point(2 * part), point(2 * part + 1));
            put(out, part, negatedIf(hasBit(signs, part), magnitudes), scales[part]);
        }
    }
};

static_assert(sizeof(IQ2_S) == 82);

/// weight = d / 4 * odd factor * sign * grid point
struct IQ3_XXS : Block<256> {
    static constexpr std::string_view name = "IQ3_XXS";
    static constexpr int groupSize = 32;
    Half d;
    Bytes<64> points;
    SignsAndFactor groups[8];
    static constexpr std::array fields = {field("d", &IQ3_XXS::d), field("qs", &IQ3_XXS::points),
                                          field("scales, signs", &IQ3_XXS::groups, FieldKind::Bytes)};

    float scale(int group) const { return toFloat(d) / 4 * float(groups[group].factor()); }

    float value(int column) const {
        const int group = column / groupSize;
        const int8_t magnitude = codebook::iq3xxs[points[column / 4]][column % 4];
        return scale(group) * float(negatedIf(groups[group].isNegative(column % groupSize), magnitude));
    }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const int first = 4 * part;
            const Codes magnitudes =
                pointsOf(codebook::iq3xxs, {points[first], points[first + 1], points[first + 2], points[first + 3]});
            put(out, part, negatedIf(groups[part / 2].signs(part % 2), magnitudes), scale(part / 2));
        }
    }
};

static_assert(sizeof(IQ3_XXS) == 98);

/// weight = d * odd factor * sign * grid point
struct IQ3_S : Block<256> {
    static constexpr std::string_view name = "IQ3_S";
    static constexpr int groupSize = 32;
    Half d;
    Bytes<64> low;
    Packed<1, 64> high;
    Packed<1, 256> signs;
    Packed<4, 8> factors;
    static constexpr std::array fields = {field("d", &IQ3_S::d), field("qs", &IQ3_S::low), field("qh", &IQ3_S::high),
                                          field("signs", &IQ3_S::signs), field("scales", &IQ3_S::factors)};

    int point(int i) const { return low[i] | high[i] << 8; }

    float scale(int group) const { return toFloat(d) * float(oddFactor(factors[group])); }

    float value(int column) const {
        const int8_t magnitude = codebook::iq3s[point(column / 4)][column % 4];
        return scale(column / groupSize) * float(negatedIf(signs[column], magnitude));
    }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d), oddFactors(codesOf(factors)));
        const WideCodes<64> points(low, high);
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const int first = 4 * part;
            const Codes magnitudes =
                pointsOf(codebook::iq3s, {points[first], points[first + 1], points[first + 2], points[first + 3]});
            put(out, part, negatedIf(hasBit(signs, part), magnitudes), scales[part / 2]);
        }
    }
};

static_assert(sizeof(IQ3_S) == 110);

/// weight = d * odd factor * (grid point + or - 1/8)
struct IQ1_S : Block<256> {
    static constexpr std::string_view name = "IQ1_S";
    static constexpr int groupSize = 32;
    Half d;
    Bytes<32> low;
    Iq1Word groups[8];
    static constexpr std::array fields = {field("d", &IQ1_S::d), field("qs", &IQ1_S::low),
                                          field("qh", &IQ1_S::groups, FieldKind::Word)};

    int point(int i) const { return low[i] + 256 * groups[i / 4].highBits(i % 4); }

    float scale(int group) const { return toFloat(d) * float(groups[group].factor()); }

    float value(int column) const { return scale(column / groupSize) * shiftedIq1Value(point(column / 8), column % 8); }

    /// The eight points of two groups.
    HWY_INLINE auto pointsOfPair(int pair) const {
        alignas(16) static constexpr uint8_t wordOfPoint[16] = {0, 1, 0, 1, 0, 1, 0, 1, 2, 3, 2, 3, 2, 3, 2, 3};
        // These move each point's three bits up to bit 9.
        alignas(16) static constexpr uint16_t raisers[8] = {512, 64, 8, 1, 512, 64, 8, 1};
        const auto words =
            hn::BitCast(pairLanes, hn::TableLookupBytes(loadRepeated<4>(&groups[2 * pair]), load(wordOfPoint)));
        const auto highBits = hn::ShiftRight<1>(words * hn::Load(pairLanes, raisers)) & hn::Set(pairLanes, 7 << 8);
        const auto shiftBit = hn::ShiftRight<4>(words) & hn::Set(pairLanes, 1 << 11);
        return hn::PromoteTo(pairLanes, hn::LoadU(hn::Full64<uint8_t>(), low.bytes + 8 * pair)) | highBits | shiftBit;
    }

    HWY_INLINE void decode(Out out) const {
        WideCodes<32> points;
        TS_UNROLLED
        for (int pair = 0; pair < 4; ++pair)
            points.setHalf(pair, pointsOfPair(pair));
        // A factor is in the high byte of its word, so the scales are at the odd places.
        const Scales scales(toFloat(d) / 8, oddFactors(moveBits(load(groups), 4, 0, 3)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const Codes eighths = pointsOf(codebook::shiftedIq1s, points[2 * part], points[2 * part + 1]);
            put(out, part, eighths, scales[part | 1]);
        }
    }
};

static_assert(sizeof(IQ1_S) == 50);

/// weight = d * odd factor * (grid point + or - 1/8). Each of four words is four factors of three bits, then a nibble
/// of d.
struct IQ1_M : Block<256> {
    static constexpr std::string_view name = "IQ1_M";
    static constexpr int groupSize = 16;
    Bytes<32> low;
    /// Three bits of the point, then whether it is shifted down.
    Packed<4, 32> high;
    Numbers<uint16_t, 4> words;
    static constexpr std::array fields = {field("qs", &IQ1_M::low), field("qh", &IQ1_M::high),
                                          field("scales", &IQ1_M::words, FieldKind::Bytes)};

    HWY_INLINE float d() const {
        uint16_t bits = 0;
        for (int i = 0; i < 4; ++i)
            bits |= bitsOf(words[i], 12, 4) << (4 * i);
        return toFloat(std::bit_cast<Half>(bits));
    }

    int factor(int group) const { return oddFactor(bitsOf(words[group / 4], group % 4 * 3, 3)); }

    int point(int i) const { return low[i] | high[i] << 8; }

    float scale(int group) const { return d() * float(factor(group)); }

    float value(int column) const { return scale(column / groupSize) * shiftedIq1Value(point(column / 8), column % 8); }

    HWY_INLINE void decode(Out out) const {
        const float eighthOfD = d() / 8;
        const WideCodes<32> points(low, high);
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const Codes eighths = pointsOf(codebook::shiftedIq1s, points[2 * part], points[2 * part + 1]);
            put(out, part, eighths, eighthOfD * float(factor(part)));
        }
    }
};

static_assert(sizeof(IQ1_M) == 56);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(grids, IQ2_XXS, IQ2_XS, IQ2_S, IQ3_XXS, IQ3_S, IQ1_S, IQ1_M)
