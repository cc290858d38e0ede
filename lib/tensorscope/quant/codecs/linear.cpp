// Evenly spaced levels under one scale. The layouts are ggml's, except where a fork is named.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/linear.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

/// weight = d * (2 * code - 1)
template <int Columns>
struct OneBit : Block<Columns> {
    Half d;
    Packed<1, Columns> codes;
    static constexpr std::array fields = {field("d", &OneBit::d), field("qs", &OneBit::codes)};

    float value(int column) const { return toFloat(d) * float(2 * codes[column] - 1); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < Columns / partValues; ++part)
            put(out, part, codesOf<1>(codes, part) - all(1), toFloat(d));
    }
};

struct Q1_0 : OneBit<128> {
    static constexpr std::string_view name = "Q1_0";
};

static_assert(sizeof(Q1_0) == 18);

/// ik_llama.cpp's name for Q1_0.
struct Q1_0_G128 : Q1_0 {
    static constexpr std::string_view name = "Q1_0_G128";
};

/// Prism's.
struct Q1_0_G32 : OneBit<32> {
    static constexpr std::string_view name = "Q1_0_G32";
};

static_assert(sizeof(Q1_0_G32) == 6);

/// weight = d * (code - 1)
template <int Columns>
struct TwoBit : Block<Columns> {
    Half d;
    Packed<2, Columns> codes;
    static constexpr std::array fields = {field("d", &TwoBit::d), field("qs", &TwoBit::codes)};

    float value(int column) const { return toFloat(d) * float(codes[column] - 1); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < Columns / partValues; ++part)
            put(out, part, codesOf(codes, part) - all(1), toFloat(d));
    }
};

struct Q2_0 : TwoBit<64> {
    static constexpr std::string_view name = "Q2_0";
};

static_assert(sizeof(Q2_0) == 18);

/// Prism's.
struct PQ2_0 : TwoBit<128> {
    static constexpr std::string_view name = "PQ2_0";
};

static_assert(sizeof(PQ2_0) == 34);

/// PQ2_0 under the id that became Q2_0's.
struct Q2_0_G128 : PQ2_0 {
    static constexpr std::string_view name = "Q2_0_G128";
};

/// weight = d * (code - 8)
struct Q4_0 : Block<32> {
    static constexpr std::string_view name = "Q4_0";
    Half d;
    Packed<4, 32, 16> codes;
    static constexpr std::array fields = {field("d", &Q4_0::d), field("qs", &Q4_0::codes)};

    float value(int column) const { return toFloat(d) * float(codes[column] - 8); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, codesOf(codes, part) - all(8), toFloat(d));
    }
};

static_assert(sizeof(Q4_0) == 18);

/// weight = d * code + minimum
struct Q4_1 : Block<32> {
    static constexpr std::string_view name = "Q4_1";
    Half d;
    Half minimum;
    Packed<4, 32, 16> codes;
    static constexpr std::array fields = {field("d", &Q4_1::d), field("m", &Q4_1::minimum), field("qs", &Q4_1::codes)};

    float value(int column) const { return toFloat(d) * float(codes[column]) + toFloat(minimum); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, codesOf(codes, part), toFloat(d), toFloat(minimum));
    }
};

static_assert(sizeof(Q4_1) == 20);

/// weight = d * (code - 16)
struct Q5_0 : Block<32> {
    static constexpr std::string_view name = "Q5_0";
    Half d;
    Packed<1, 32> high;
    Packed<4, 32, 16> low;
    static constexpr std::array fields = {field("d", &Q5_0::d), field("qh", &Q5_0::high, FieldKind::DoubleWord),
                                          field("qs", &Q5_0::low)};

    float value(int column) const { return toFloat(d) * float(low[column] + 16 * high[column] - 16); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, (codesOf(low, part) | codesOf<4>(high, part)) - all(16), toFloat(d));
    }
};

static_assert(sizeof(Q5_0) == 22);

/// weight = d * code + minimum
struct Q5_1 : Block<32> {
    static constexpr std::string_view name = "Q5_1";
    Half d;
    Half minimum;
    Packed<1, 32> high;
    Packed<4, 32, 16> low;
    static constexpr std::array fields = {field("d", &Q5_1::d), field("m", &Q5_1::minimum),
                                          field("qh", &Q5_1::high, FieldKind::DoubleWord), field("qs", &Q5_1::low)};

    float value(int column) const { return toFloat(d) * float(low[column] + 16 * high[column]) + toFloat(minimum); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, codesOf(low, part) | codesOf<4>(high, part), toFloat(d), toFloat(minimum));
    }
};

static_assert(sizeof(Q5_1) == 24);

/// ik_llama.cpp's. weight = d * (code - 32)
struct Q6_0 : Block<32> {
    static constexpr std::string_view name = "Q6_0";
    Half d;
    Quads<2, 32, 1, QuadOrder{0, 4, 2, 6, 1, 5, 3, 7}> high;
    Packed<4, 32, 16> low;
    static constexpr std::array fields = {field("d", &Q6_0::d), field("qh", &Q6_0::high), field("qs", &Q6_0::low)};
    static constexpr BlockRow onlyRow{};

    float value(int column) const { return toFloat(d) * float(low[column] + 16 * high.at(onlyRow, column) - 32); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, (codesOf(low, part) | codesOf<4>(high, onlyRow, part)) - all(32), toFloat(d));
    }
};

static_assert(sizeof(Q6_0) == 26);

template <int Count>
HWY_INLINE void putAll(Out out, const Numbers<int8_t, Count>& levels, float scale) {
    TS_UNROLLED
    for (int part = 0; part < Count / partValues; ++part)
        put(out, part, codesOf(levels, part), scale);
}

/// weight = d * level
struct Q8_0 : Block<32> {
    static constexpr std::string_view name = "Q8_0";
    Half d;
    Numbers<int8_t, 32> levels;
    static constexpr std::array fields = {field("d", &Q8_0::d), field("qs", &Q8_0::levels)};

    float value(int column) const { return toFloat(d) * float(levels[column]); }

    HWY_INLINE void decode(Out out) const { putAll(out, levels, toFloat(d)); }
};

static_assert(sizeof(Q8_0) == 34);

/// weight = d * level. The sum is for dot products.
struct Q8_1 : Block<32> {
    static constexpr std::string_view name = "Q8_1";
    Half d;
    Half sum;
    Numbers<int8_t, 32> levels;
    static constexpr std::array fields = {field("d", &Q8_1::d), field("s", &Q8_1::sum), field("qs", &Q8_1::levels)};

    float value(int column) const { return toFloat(d) * float(levels[column]); }

    HWY_INLINE void decode(Out out) const { putAll(out, levels, toFloat(d)); }
};

static_assert(sizeof(Q8_1) == 36);

/// weight = d * level. The sums are for dot products.
struct Q8_K : Block<256> {
    static constexpr std::string_view name = "Q8_K";
    Numbers<float, 1> d;
    Numbers<int8_t, 256> levels;
    Numbers<int16_t, 16> sums;
    static constexpr std::array fields = {field("d", &Q8_K::d), field("qs", &Q8_K::levels),
                                          field("bsums", &Q8_K::sums)};

    float value(int column) const { return d[0] * float(levels[column]); }

    HWY_INLINE void decode(Out out) const { putAll(out, levels, d[0]); }
};

static_assert(sizeof(Q8_K) == 292);

/// ik_llama.cpp's. weight = row scale * level
struct Q8_KV : Block<32, OuterScale::FloatAndSumPerRow> {
    static constexpr std::string_view name = "Q8_KV";
    Numbers<int8_t, 32> levels;
    static constexpr std::array fields = {field("qs", &Q8_KV::levels)};

    float value(BlockRow row, int column) const { return row.scale * float(levels[column]); }

    HWY_INLINE void decode(BlockRow row, Out out) const { putAll(out, levels, row.scale); }
};

static_assert(sizeof(Q8_KV) == 32);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(linear, Q1_0, Q1_0_G128, Q1_0_G32, Q2_0, PQ2_0, Q2_0_G128, Q4_0, Q4_1, Q5_0, Q5_1, Q6_0, Q8_0, Q8_1,
                Q8_K, Q8_KV)
