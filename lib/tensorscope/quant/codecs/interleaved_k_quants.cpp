// ik_llama.cpp's repacks of the types of k_quants.cpp, four rows in a block. The values are the same, in other places.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/interleaved_k_quants.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

/// weight = d * factor * code - dmin * minimum
struct Q2_K_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "Q2_K_R4";
    static constexpr int groupSize = 16;
    RowHalves<4> d;
    RowHalves<4> dmin;
    /// The factor, then the minimum.
    PackedByRow<8, 16> groups;
    Quads<2, 256, 4> codes;
    static constexpr std::array fields = {field("d", &Q2_K_R4::d), field("dmin", &Q2_K_R4::dmin),
                                          field("scales", &Q2_K_R4::groups), field("qs", &Q2_K_R4::codes)};

    float scale(BlockRow row, int group) const { return toFloat(d, row) * float(bitsOf(groups.at(row, group), 0, 4)); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        const int minimum = bitsOf(groups.at(row, group), 4, 4);
        return scale(row, group) * float(codes.at(row, column)) - toFloat(dmin, row) * float(minimum);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row), lowNibbles(codesOf(groups, row)));
        const Scales offsets(-toFloat(dmin, row), highNibbles(codesOf(groups, row)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, codesOf(codes, row, part), scales[part], offsets[part]);
    }
};

static_assert(sizeof(Q2_K_R4) == 4 * 84);

/// weight = d * factor * (code - 4)
struct Q3_K_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "Q3_K_R4";
    static constexpr int groupSize = 16;
    RowHalves<4> d;
    SignedFactors4 factors;
    Quads<1, 256, 4> high;
    Quads<2, 256, 4> low;
    static constexpr std::array fields = {field("d", &Q3_K_R4::d), field("scales_h", &SignedFactors4::high),
                                          field("scales_l", &SignedFactors4::low), field("qh", &Q3_K_R4::high),
                                          field("qs", &Q3_K_R4::low)};

    float scale(BlockRow row, int group) const { return toFloat(d, row) * float(factors.at(row, group)); }

    float value(BlockRow row, int column) const {
        return scale(row, column / groupSize) * float(low.at(row, column) + 4 * high.at(row, column) - 4);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row), signedFactorsOf(factors, row));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, (codesOf(low, row, part) | codesOf<2>(high, row, part)) - all(4), scales[part]);
    }
};

static_assert(sizeof(Q3_K_R4) == 4 * 110);

/// For each row, eight factors and eight minimums of six bits.
struct FactorsAndMinimums4 {
    /// The top two bits of the factor, then those of the minimum.
    PackedByRow<4, 8, 4> high;
    /// The low four bits of the factor, then those of the minimum.
    PackedByRow<8, 8> low;

    int factor(BlockRow row, int group) const {
        return bitsOf(low.at(row, group), 0, 4) + 16 * bitsOf(high.at(row, group), 0, 2);
    }

    int minimum(BlockRow row, int group) const {
        return bitsOf(low.at(row, group), 4, 4) + 16 * bitsOf(high.at(row, group), 2, 2);
    }

    HWY_INLINE Codes factors(BlockRow row) const {
        return lowNibbles(codesOf(low, row)) | moveBits(codesOf(high, row), 0, 4, 2);
    }

    HWY_INLINE Codes minimums(BlockRow row) const {
        return highNibbles(codesOf(low, row)) | moveBits(codesOf(high, row), 2, 4, 2);
    }
};

/// weight = d * factor * code - dmin * minimum
struct Q4_K_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "Q4_K_R4";
    static constexpr int groupSize = 32;
    RowHalves<4> d;
    RowHalves<4> dmin;
    FactorsAndMinimums4 groups;
    Nibbles4<256> codes;
    static constexpr std::array fields = {field("d", &Q4_K_R4::d), field("dmin", &Q4_K_R4::dmin),
                                          field("scales_h", &FactorsAndMinimums4::high),
                                          field("scales_l", &FactorsAndMinimums4::low), field("qs", &Q4_K_R4::codes)};

    float scale(BlockRow row, int group) const { return toFloat(d, row) * float(groups.factor(row, group)); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(codes.at(row, column)) -
               toFloat(dmin, row) * float(groups.minimum(row, group));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row), groups.factors(row));
        const Scales offsets(-toFloat(dmin, row), groups.minimums(row));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, codesOf(codes, row, part), scales[part / 2], offsets[part / 2]);
    }
};

static_assert(sizeof(Q4_K_R4) == 4 * 144);

/// weight = d * factor * code - dmin * minimum
struct Q5_K_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "Q5_K_R4";
    static constexpr int groupSize = 32;
    RowHalves<4> d;
    RowHalves<4> dmin;
    FactorsAndMinimums4 groups;
    Quads<1, 256, 4, quad_order::middlesSwapped> high;
    Nibbles4<256> low;
    static constexpr std::array fields = {field("d", &Q5_K_R4::d),
                                          field("dmin", &Q5_K_R4::dmin),
                                          field("scales_h", &FactorsAndMinimums4::high),
                                          field("scales_l", &FactorsAndMinimums4::low),
                                          field("qh", &Q5_K_R4::high),
                                          field("qs", &Q5_K_R4::low)};

    float scale(BlockRow row, int group) const { return toFloat(d, row) * float(groups.factor(row, group)); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        const int code = low.at(row, column) + 16 * high.at(row, column);
        return scale(row, group) * float(code) - toFloat(dmin, row) * float(groups.minimum(row, group));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row), groups.factors(row));
        const Scales offsets(-toFloat(dmin, row), groups.minimums(row));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, codesOf(low, row, part) | codesOf<4>(high, row, part), scales[part / 2], offsets[part / 2]);
    }
};

static_assert(sizeof(Q5_K_R4) == 4 * 176);

/// weight = d * factor * (code - 32)
struct Q6_K_R4 : InterleavedBlock<256, 4> {
    static constexpr std::string_view name = "Q6_K_R4";
    static constexpr int groupSize = 16;
    RowHalves<4> d;
    PackedByRow<8, 16> factors;
    Quads<2, 256, 4, quad_order::middlesSwapped> high;
    Nibbles4<256> low;
    static constexpr std::array fields = {field("d", &Q6_K_R4::d), field("scales", &Q6_K_R4::factors, FieldKind::Int8),
                                          field("qh", &Q6_K_R4::high), field("ql", &Q6_K_R4::low)};

    float scale(BlockRow row, int group) const { return toFloat(d, row) * float(int8_t(factors.at(row, group))); }

    float value(BlockRow row, int column) const {
        return scale(row, column / groupSize) * float(low.at(row, column) + 16 * high.at(row, column) - 32);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(toFloat(d, row), codesOf(factors, row));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, (codesOf(low, row, part) | codesOf<4>(high, row, part)) - all(32), scales[part]);
    }
};

static_assert(sizeof(Q6_K_R4) == 4 * 210);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(interleavedKQuants, Q2_K_R4, Q3_K_R4, Q4_K_R4, Q5_K_R4, Q6_K_R4)
