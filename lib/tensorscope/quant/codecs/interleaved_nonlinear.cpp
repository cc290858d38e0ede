// ik_llama.cpp's repacks of the types of nonlinear.cpp and row_scaled_nonlinear.cpp, several rows in a block. The
// values are the same, in other places.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/interleaved_nonlinear.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

/// weight = d * table[code]
struct IQ4_NL_R4 : InterleavedBlock<32, 4> {
    static constexpr std::string_view name = "IQ4_NL_R4";
    RowHalves<4> d;
    Nibbles4<32> codes;
    static constexpr std::array fields = {field("d", &IQ4_NL_R4::d), field("qs", &IQ4_NL_R4::codes)};

    float value(BlockRow row, int column) const {
        return toFloat(d, row) * float(codebook::iq4[codes.at(row, column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, lookUp(codebook::iq4.data(), codesOf(codes, row, part)), toFloat(d, row));
    }
};

static_assert(sizeof(IQ4_NL_R4) == 4 * 18);

/// weight = d * (factor - 32) * table[code]
struct IQ4_XS_R8 : InterleavedBlock<256, 8> {
    static constexpr std::string_view name = "IQ4_XS_R8";
    static constexpr int groupSize = 32;
    RowHalves<8> d;
    PackedByRow<2, 8, 2, 8> highFactors;
    PackedByRow<4, 8, 4, 8> lowFactors;
    Quads<4, 256, 8> codes;
    static constexpr std::array fields = {field("d", &IQ4_XS_R8::d), field("scales_h", &IQ4_XS_R8::highFactors),
                                          field("scales_l", &IQ4_XS_R8::lowFactors), field("qs", &IQ4_XS_R8::codes)};

    HWY_INLINE float scale(BlockRow row, int group) const {
        return toFloat(d, row) * float(lowFactors.at(row, group) + 16 * highFactors.at(row, group) - 32);
    }

    float value(BlockRow row, int column) const {
        return scale(row, column / groupSize) * float(codebook::iq4[codes.at(row, column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(codebook::iq4.data(), codesOf(codes, row, part)), scale(row, part / 2));
    }
};

static_assert(sizeof(IQ4_XS_R8) == 8 * 136);

/// How the IQn_K repacks begin.
struct KBlock4 : InterleavedBlock<256, 4> {
    static constexpr int groupSize = 16;
    RowHalves<4> d;
    PackedByRow<1, 16, 2> tables;
};

/// weight = d * (factor - 8) * table[code]
struct IQ2_K_R4 : KBlock4 {
    static constexpr std::string_view name = "IQ2_K_R4";
    PackedByRow<4, 16, 8> factors;
    Quads<2, 256, 4> codes;
    static constexpr std::array fields = {field("d", &KBlock4::d), field("extra", &KBlock4::tables),
                                          field("scales", &IQ2_K_R4::factors), field("qs", &IQ2_K_R4::codes)};

    const int8_t* table(BlockRow row, int group) const { return codebook::iq2k[tables.at(row, group)].data(); }

    float scale(BlockRow row, int group) const { return toFloat(d, row) * float(factors.at(row, group) - 8); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(row, group)[codes.at(row, column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row), codesOf(factors, row) - all(8));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(row, part), codesOf(codes, row, part)), scales[part]);
    }
};

static_assert(sizeof(IQ2_K_R4) == 4 * 76);

/// weight = d * sign * odd factor * table[code]
struct IQ3_K_R4 : KBlock4 {
    static constexpr std::string_view name = "IQ3_K_R4";
    PackedByRow<1, 16, 2> signs;
    PackedByRow<4, 16, 8> factors;
    Quads<2, 256, 4> low;
    Quads<1, 256, 4> high;
    static constexpr std::array fields = {field("d", &KBlock4::d),
                                          field("extra", &KBlock4::tables),
                                          field("scales_h", &IQ3_K_R4::signs),
                                          field("scales_l", &IQ3_K_R4::factors),
                                          field("qs", &IQ3_K_R4::low),
                                          field("qh", &IQ3_K_R4::high)};

    const int8_t* table(BlockRow row, int group) const { return codebook::iq3k[tables.at(row, group)].data(); }

    float scale(BlockRow row, int group) const {
        return toFloat(d, row) * float(negatedIf(signs.at(row, group), oddFactor(factors.at(row, group))));
    }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(row, group)[low.at(row, column) + 4 * high.at(row, column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const CodeMask isNegative = codesOf(signs, row) == all(1);
        const Scales scales(toFloat(d, row), negatedIf(isNegative, oddFactors(codesOf(factors, row))));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(row, part), codesOf(low, row, part) | codesOf<2>(high, row, part)),
                scales[part]);
    }
};

static_assert(sizeof(IQ3_K_R4) == 4 * 110);

/// weight = d * factor * table[code]
struct IQ4_K_R4 : KBlock4 {
    static constexpr std::string_view name = "IQ4_K_R4";
    SignedFactors4 factors;
    Nibbles4<256> codes;
    static constexpr std::array fields = {field("d", &KBlock4::d), field("extra", &KBlock4::tables),
                                          field("scales_h", &SignedFactors4::high),
                                          field("scales_l", &SignedFactors4::low), field("qs", &IQ4_K_R4::codes)};

    const int8_t* table(BlockRow row, int group) const { return codebook::iq4k[tables.at(row, group)].data(); }

    float scale(BlockRow row, int group) const { return toFloat(d, row) * float(factors.at(row, group)); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(row, group)[codes.at(row, column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row), signedFactorsOf(factors, row));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(row, part), codesOf(codes, row, part)), scales[part]);
    }
};

static_assert(sizeof(IQ4_K_R4) == 4 * 144);

/// weight = d * factor * table[code]
struct IQ5_K_R4 : KBlock4 {
    static constexpr std::string_view name = "IQ5_K_R4";
    SignedFactors4 factors;
    Nibbles4<256> low;
    Quads<1, 256, 4, quad_order::zipped> high;
    static constexpr std::array fields = {field("d", &KBlock4::d),
                                          field("extra", &KBlock4::tables),
                                          field("scales_h", &SignedFactors4::high),
                                          field("scales_l", &SignedFactors4::low),
                                          field("qs", &IQ5_K_R4::low),
                                          field("qh", &IQ5_K_R4::high)};

    const int8_t* table(BlockRow row, int group) const { return codebook::iq5k[tables.at(row, group)].data(); }

    float scale(BlockRow row, int group) const { return toFloat(d, row) * float(factors.at(row, group)); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(row, group)[low.at(row, column) + 16 * high.at(row, column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row), signedFactorsOf(factors, row));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(row, part), codesOf(low, row, part), hasBit(high, row, part)), scales[part]);
    }
};

static_assert(sizeof(IQ5_K_R4) == 4 * 176);

/// How the KS repacks begin.
struct KsBlock4 : InterleavedBlock<256, 4, OuterScale::FloatPerRow> {
    static constexpr int groupSize = 32;
    PackedByRow<8, 8> groups;

    float scale(BlockRow row, int group) const { return row.scale * float(ksFactor(groups.at(row, group))); }
};

/// weight = row scale * factor * table[code]
struct IQ4_KS_R4 : KsBlock4 {
    static constexpr std::string_view name = "IQ4_KS_R4";
    Nibbles4<256> codes;
    static constexpr std::array fields = {field("scales", &KsBlock4::groups), field("qs", &IQ4_KS_R4::codes)};

    const int8_t* table(BlockRow row, int group) const { return codebook::iq4k[ksTable(groups.at(row, group))].data(); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(row, group)[codes.at(row, column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(row.scale, ksFactors(codesOf(groups, row)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(row, part / 2), codesOf(codes, row, part)), scales[part / 2]);
    }
};

static_assert(sizeof(IQ4_KS_R4) == 4 * 136);

/// weight = row scale * factor * table[code]
struct IQ5_KS_R4 : KsBlock4 {
    static constexpr std::string_view name = "IQ5_KS_R4";
    Nibbles4<256> low;
    Quads<1, 256, 4, quad_order::zipped> high;
    static constexpr std::array fields = {field("scales", &KsBlock4::groups), field("qs", &IQ5_KS_R4::low),
                                          field("qh", &IQ5_KS_R4::high)};

    const int8_t* table(BlockRow row, int group) const { return codebook::iq5k[ksTable(groups.at(row, group))].data(); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(row, group)[low.at(row, column) + 16 * high.at(row, column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(row.scale, ksFactors(codesOf(groups, row)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(row, part / 2), codesOf(low, row, part), hasBit(high, row, part)),
                scales[part / 2]);
    }
};

static_assert(sizeof(IQ5_KS_R4) == 4 * 168);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(interleavedNonlinear, IQ4_NL_R4, IQ4_XS_R8, IQ2_K_R4, IQ3_K_R4, IQ4_K_R4, IQ5_K_R4, IQ4_KS_R4,
                IQ5_KS_R4)
