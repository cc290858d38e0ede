// A code picks one of unevenly spaced levels from a table. IQ4_NL and IQ4_XS are ggml's. The IQn_K types are
// ik_llama.cpp's: in them, each group also picks one of two tables.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/nonlinear.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

/// weight = d * table[code]
struct IQ4_NL : Block<32> {
    static constexpr std::string_view name = "IQ4_NL";
    Half d;
    Packed<4, 32, 16> codes;
    static constexpr std::array fields = {field("d", &IQ4_NL::d), field("qs", &IQ4_NL::codes)};

    float value(int column) const { return toFloat(d) * float(codebook::iq4[codes[column]]); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, lookUp(codebook::iq4.data(), codesOf(codes, part)), toFloat(d));
    }
};

static_assert(sizeof(IQ4_NL) == 18);

/// Factors of six bits, stored 32 too high.
template <int Count>
struct SignedFactors {
    Packed<2, Count> high;
    Packed<4, Count> low;

    int operator[](int group) const { return low[group] + 16 * high[group] - 32; }

    HWY_INLINE Codes codes() const { return (codesOf(low) | codesOf<4>(high)) - all(32); }
};

/// weight = d * factor * table[code]
struct IQ4_XS : Block<256> {
    static constexpr std::string_view name = "IQ4_XS";
    static constexpr int groupSize = 32;
    using Factors = SignedFactors<8>;
    Half d;
    Factors factors;
    Packed<4, 256, 16> codes;
    static constexpr std::array fields = {field("d", &IQ4_XS::d), field("scales_h", &Factors::high, FieldKind::Word),
                                          field("scales_l", &Factors::low), field("qs", &IQ4_XS::codes)};

    float scale(int group) const { return toFloat(d) * float(factors[group]); }

    float value(int column) const { return scale(column / groupSize) * float(codebook::iq4[codes[column]]); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(codebook::iq4.data(), codesOf(codes, part)), scale(part / 2));
    }
};

static_assert(sizeof(IQ4_XS) == 136);

/// weight = d * (factor - 8) * table[code]
struct IQ2_K : Block<256> {
    static constexpr std::string_view name = "IQ2_K";
    static constexpr int groupSize = 16;
    Half d;
    Packed<1, 16> tables;
    Packed<4, 16> factors;
    Packed<2, 256, 32> codes;
    static constexpr std::array fields = {field("d", &IQ2_K::d), field("extra", &IQ2_K::tables, FieldKind::Word),
                                          field("scales", &IQ2_K::factors), field("qs", &IQ2_K::codes)};

    const int8_t* table(int group) const { return codebook::iq2k[tables[group]].data(); }

    float scale(int group) const { return toFloat(d) * float(factors[group] - 8); }

    float value(int column) const {
        const int group = column / groupSize;
        return scale(group) * float(table(group)[codes[column]]);
    }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d), codesOf(factors) - all(8));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(part), codesOf(codes, part)), scales[part]);
    }
};

static_assert(sizeof(IQ2_K) == 76);

/// weight = d * sign * odd factor * table[code]
struct IQ3_K : Block<256> {
    static constexpr std::string_view name = "IQ3_K";
    static constexpr int groupSize = 16;
    Half d;
    Packed<1, 16> tables;
    Packed<1, 16> signs;
    Packed<4, 16> factors;
    Packed<2, 256, 32> low;
    Packed<1, 256, 32> high;
    static constexpr std::array fields = {field("d", &IQ3_K::d),
                                          field("extra", &IQ3_K::tables, FieldKind::Word),
                                          field("scales_h", &IQ3_K::signs, FieldKind::Word),
                                          field("scales_l", &IQ3_K::factors),
                                          field("qs", &IQ3_K::low),
                                          field("qh", &IQ3_K::high)};

    const int8_t* table(int group) const { return codebook::iq3k[tables[group]].data(); }

    float scale(int group) const { return toFloat(d) * float(negatedIf(signs[group], oddFactor(factors[group]))); }

    float value(int column) const {
        const int group = column / groupSize;
        return scale(group) * float(table(group)[low[column] + 4 * high[column]]);
    }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d), negatedIf(hasBit(signs), oddFactors(codesOf(factors))));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(part), codesOf(low, part) | codesOf<2>(high, part)), scales[part]);
    }
};

static_assert(sizeof(IQ3_K) == 110);

/// weight = d * factor * table[code]
struct IQ4_K : Block<256> {
    static constexpr std::string_view name = "IQ4_K";
    static constexpr int groupSize = 16;
    using Factors = SignedFactors<16>;
    Half d;
    Packed<1, 16> tables;
    Factors factors;
    Packed<4, 256, 16> codes;
    static constexpr std::array fields = {field("d", &IQ4_K::d), field("extra", &IQ4_K::tables, FieldKind::Word),
                                          field("scales_h", &Factors::high), field("scales_l", &Factors::low),
                                          field("qs", &IQ4_K::codes)};

    const int8_t* table(int group) const { return codebook::iq4k[tables[group]].data(); }

    float scale(int group) const { return toFloat(d) * float(factors[group]); }

    float value(int column) const {
        const int group = column / groupSize;
        return scale(group) * float(table(group)[codes[column]]);
    }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d), factors.codes());
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(part), codesOf(codes, part)), scales[part]);
    }
};

static_assert(sizeof(IQ4_K) == 144);

/// weight = d * factor * table[code]
struct IQ5_K : Block<256> {
    static constexpr std::string_view name = "IQ5_K";
    static constexpr int groupSize = 16;
    using Factors = SignedFactors<16>;
    Half d;
    Packed<1, 16> tables;
    Factors factors;
    Packed<4, 256, 32> low;
    Packed<1, 256, 32> high;
    static constexpr std::array fields = {field("d", &IQ5_K::d),
                                          field("extra", &IQ5_K::tables, FieldKind::Word),
                                          field("scales_h", &Factors::high),
                                          field("scales_l", &Factors::low),
                                          field("qs", &IQ5_K::low),
                                          field("qh", &IQ5_K::high)};

    const int8_t* table(int group) const { return codebook::iq5k[tables[group]].data(); }

    float scale(int group) const { return toFloat(d) * float(factors[group]); }

    float value(int column) const {
        const int group = column / groupSize;
        return scale(group) * float(table(group)[low[column] + 16 * high[column]]);
    }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d), factors.codes());
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(part), codesOf(low, part), hasBit(high, part)), scales[part]);
    }
};

static_assert(sizeof(IQ5_K) == 176);

/// weight = d * factor * table[code]
///
/// The fork's quantizer and matrix products use this table. Its `to_float` uses a cubic that is 0.6% away.
struct IQ6_K : Block<256> {
    static constexpr std::string_view name = "IQ6_K";
    static constexpr int groupSize = 16;
    Half d;
    Packed<1, 16> tables;
    Numbers<int8_t, 16> factors;
    Packed<4, 256, 32> low;
    Packed<2, 256, 32> high;
    static constexpr std::array fields = {field("d", &IQ6_K::d), field("extra", &IQ6_K::tables, FieldKind::Word),
                                          field("scales", &IQ6_K::factors), field("qs", &IQ6_K::low),
                                          field("qh", &IQ6_K::high)};

    const int8_t* table(int group) const { return codebook::iq6k[tables[group]].data(); }

    float scale(int group) const { return toFloat(d) * float(factors[group]); }

    float value(int column) const {
        const int group = column / groupSize;
        return scale(group) * float(table(group)[low[column] + 16 * high[column]]);
    }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d), codesOf(factors));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            const Codes lowBits = codesOf(low, part);
            const CodeMask fifthBit = hasBit<0>(high, part);
            const Codes lowerHalf = lookUp(table(part), lowBits, fifthBit);
            const Codes upperHalf = lookUp(table(part) + 32, lowBits, fifthBit);
            put(out, part, hn::IfThenElse(hasBit<1>(high, part), upperHalf, lowerHalf), scales[part]);
        }
    }
};

static_assert(sizeof(IQ6_K) == 212);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(nonlinear, IQ4_NL, IQ4_XS, IQ2_K, IQ3_K, IQ4_K, IQ5_K, IQ6_K)
