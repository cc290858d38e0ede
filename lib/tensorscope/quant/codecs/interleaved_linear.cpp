// The types of linear.cpp with several rows in each block, so that a matrix product can load them together. Q4_0_4_4,
// Q4_0_4_8 and Q4_0_8_8 were ggml's, and the others are ik_llama.cpp's.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/interleaved_linear.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

/// weight = d * (code - 8). ggml stored that level itself, which is the code with its top bit flipped.
template <int Rows, int Turn, int FlippedBits>
struct FourBitRows : InterleavedBlock<32, Rows> {
    RowHalves<Rows> d;
    Quads<4, 32, Rows, quad_order::unzipped, Turn> codes;
    static constexpr std::array fields = {field("d", &FourBitRows::d), field("qs", &FourBitRows::codes)};

    float value(BlockRow row, int column) const {
        return toFloat(d, row) * float((codes.at(row, column) ^ FlippedBits) - 8);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, (codesOf(codes, row, part) ^ all(FlippedBits)) - all(8), toFloat(d, row));
    }
};

struct Q4_0_R8 : FourBitRows<8, 4, 0> {
    static constexpr std::string_view name = "Q4_0_R8";
};

static_assert(sizeof(Q4_0_R8) == 8 * 18);

struct Q4_0_4_4 : FourBitRows<4, 4, 8> {
    static constexpr std::string_view name = "Q4_0_4_4";
};

static_assert(sizeof(Q4_0_4_4) == 4 * 18);

struct Q4_0_4_8 : FourBitRows<4, 8, 8> {
    static constexpr std::string_view name = "Q4_0_4_8";
};

static_assert(sizeof(Q4_0_4_8) == 4 * 18);

struct Q4_0_8_8 : FourBitRows<8, 8, 8> {
    static constexpr std::string_view name = "Q4_0_8_8";
};

static_assert(sizeof(Q4_0_8_8) == 8 * 18);

/// weight = d * (code - 16)
struct Q5_0_R4 : InterleavedBlock<32, 4> {
    static constexpr std::string_view name = "Q5_0_R4";
    RowHalves<4> d;
    Quads<1, 32, 4, quad_order::unzipped> high;
    Nibbles4<32> low;
    static constexpr std::array fields = {field("d", &Q5_0_R4::d), field("qh", &Q5_0_R4::high),
                                          field("qs", &Q5_0_R4::low)};

    float value(BlockRow row, int column) const {
        return toFloat(d, row) * float(low.at(row, column) + 16 * high.at(row, column) - 16);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, (codesOf(low, row, part) | codesOf<4>(high, row, part)) - all(16), toFloat(d, row));
    }
};

static_assert(sizeof(Q5_0_R4) == 4 * 22);

/// weight = d * (code - 32)
struct Q6_0_R4 : InterleavedBlock<32, 4> {
    static constexpr std::string_view name = "Q6_0_R4";
    RowHalves<4> d;
    Quads<2, 32, 4> high;
    Nibbles4<32> low;
    static constexpr std::array fields = {field("d", &Q6_0_R4::d), field("qh", &Q6_0_R4::high),
                                          field("qs", &Q6_0_R4::low)};

    float value(BlockRow row, int column) const {
        return toFloat(d, row) * float(low.at(row, column) + 16 * high.at(row, column) - 32);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, (codesOf(low, row, part) | codesOf<4>(high, row, part)) - all(32), toFloat(d, row));
    }
};

static_assert(sizeof(Q6_0_R4) == 4 * 26);

/// weight = d * level, where a level is stored `Excess` too high.
template <int Columns, int Rows, int Excess = 0>
struct ByteRows : InterleavedBlock<Columns, Rows> {
    RowHalves<Rows> d;
    Quads<8, Columns, Rows> levels;
    static constexpr std::array fields = {
        field("d", &ByteRows::d), field("qs", &ByteRows::levels, Excess == 0 ? FieldKind::Int8 : FieldKind::Bytes)};

    float value(BlockRow row, int column) const {
        return toFloat(d, row) * float(int8_t(levels.at(row, column) - Excess));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < Columns / partValues; ++part)
            put(out, part, codesOf(levels, row, part) - all(Excess), toFloat(d, row));
    }
};

struct Q8_0_R8 : ByteRows<32, 8> {
    static constexpr std::string_view name = "Q8_0_R8";
};

static_assert(sizeof(Q8_0_R8) == 8 * 34);

struct Q8_K_R8 : ByteRows<256, 8> {
    static constexpr std::string_view name = "Q8_K_R8";
};

static_assert(sizeof(Q8_K_R8) == 8 * 258);

/// As the fork writes it with AVX-512, for which it is meant. Other builds write signed levels, and misread them too.
struct Q8_K_R16 : ByteRows<256, 16, 128> {
    static constexpr std::string_view name = "Q8_K_R16";
};

static_assert(sizeof(Q8_K_R16) == 16 * 258);

/// weight = row scale * level
struct Q8_KV_R8 : InterleavedBlock<32, 8, OuterScale::FloatPerRow> {
    static constexpr std::string_view name = "Q8_KV_R8";
    Quads<8, 32, 8> levels;
    static constexpr std::array fields = {field("qs", &Q8_KV_R8::levels, FieldKind::Int8)};

    float value(BlockRow row, int column) const { return row.scale * float(int8_t(levels.at(row, column))); }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, codesOf(levels, row, part), row.scale);
    }
};

static_assert(sizeof(Q8_KV_R8) == 8 * 32);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(interleavedLinear, Q4_0_R8, Q4_0_4_4, Q4_0_4_8, Q4_0_8_8, Q5_0_R4, Q6_0_R4, Q8_0_R8, Q8_K_R8, Q8_K_R16,
                Q8_KV_R8)
