// ggml's K types: evenly spaced levels, in groups that each have a small factor of the block's scale.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/k_quants.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

/// weight = d * factor * code - dmin * minimum
struct Q2_K : Block<256> {
    static constexpr std::string_view name = "Q2_K";
    static constexpr int groupSize = 16;
    /// The sixteen factors, then the sixteen minimums.
    Packed<4, 32, 16> factors;
    Packed<2, 256, 32> codes;
    Half d;
    Half dmin;
    static constexpr std::array fields = {field("scales", &Q2_K::factors), field("qs", &Q2_K::codes),
                                          field("d", &Q2_K::d), field("dmin", &Q2_K::dmin)};

    float scale(int group) const { return toFloat(d) * float(factors[group]); }

    float value(int column) const {
        const int group = column / groupSize;
        return scale(group) * float(codes[column]) - toFloat(dmin) * float(factors[16 + group]);
    }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d), codesOf(factors, 0));
        const Scales offsets(-toFloat(dmin), codesOf(factors, 1));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, codesOf(codes, part), scales[part], offsets[part]);
    }
};

static_assert(sizeof(Q2_K) == 84);

/// Sixteen factors of six bits.
struct Q3Factors {
    static constexpr FieldKind kind = FieldKind::Bytes;
    Packed<4, 16, 8> low;
    Packed<2, 16, 4> high;

    /// Eight at a time in ordinary registers, which leaves the vector units to the values.
    HWY_INLINE Codes codes() const {
        const auto nibbles = loadLittle<uint64_t>(low.bytes);
        const uint64_t word = loadLittle<uint32_t>(high.bytes);
        // The second four factors of each eight take the next pair of the same four bytes.
        const uint64_t pairs = word | (word >> 2) << 32;
        uint64_t halves[2];
        TS_UNROLLED
        for (int half = 0; half < 2; ++half)
            halves[half] = (nibbles >> (4 * half) & 0x0F0F0F0F0F0F0F0F) | (pairs >> (4 * half) & 0x0303030303030303)
                                                                              << 4;
        return loadHalves(&halves[0], &halves[1]);
    }
};

/// weight = d * (factor - 32) * (code - 4)
struct Q3_K : Block<256> {
    static constexpr std::string_view name = "Q3_K";
    static constexpr int groupSize = 16;
    Packed<1, 256, 32> high;
    Packed<2, 256, 32> low;
    Q3Factors factors;
    Half d;
    static constexpr std::array fields = {field("hmask", &Q3_K::high), field("qs", &Q3_K::low),
                                          field("scales", &Q3_K::factors), field("d", &Q3_K::d)};

    float scale(int group) const { return toFloat(d) * float(factors.low[group] + 16 * factors.high[group] - 32); }

    float value(int column) const { return scale(column / groupSize) * float(low[column] + 4 * high[column] - 4); }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d), factors.codes() - all(32));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, (codesOf(low, part) | codesOf<2>(high, part)) - all(4), scales[part]);
    }
};

static_assert(sizeof(Q3_K) == 110);

/// Eight factors and eight minimums of six bits. The first four of each have a byte. The last four have a nibble, and
/// the two spare bits of the first four's bytes.
struct FactorsAndMinimums {
    static constexpr FieldKind kind = FieldKind::Bytes;
    Bytes<4> firstFactors;
    Bytes<4> firstMinimums;
    /// Of the last factors, then of the last minimums.
    Packed<4, 8, 4> nibbles;

    int factor(int group) const {
        if (group < 4)
            return bitsOf(firstFactors[group], 0, 6);
        return nibbles[group - 4] + 16 * bitsOf(firstFactors[group - 4], 6, 2);
    }

    int minimum(int group) const {
        if (group < 4)
            return bitsOf(firstMinimums[group], 0, 6);
        return nibbles[group] + 16 * bitsOf(firstMinimums[group - 4], 6, 2);
    }

    /// Four bytes at a time.
    HWY_INLINE static uint64_t allEight(uint32_t firstBytes, uint32_t lastNibbles) {
        const uint32_t first = firstBytes & 0x3F3F3F3FU;
        const uint32_t last = (lastNibbles & 0x0F0F0F0FU) | (firstBytes >> 2 & 0x30303030U);
        return first | uint64_t(last) << 32;
    }

    /// The factors, then the minimums.
    HWY_INLINE Codes both() const {
        const auto lastNibbles = loadLittle<uint32_t>(nibbles.bytes);
        const uint64_t factors = allEight(loadLittle<uint32_t>(firstFactors.bytes), lastNibbles);
        const uint64_t minimums = allEight(loadLittle<uint32_t>(firstMinimums.bytes), lastNibbles >> 4);
        return loadHalves(&factors, &minimums);
    }
};

/// weight = d * factor * code - dmin * minimum
struct Q4_K : Block<256> {
    static constexpr std::string_view name = "Q4_K";
    static constexpr int groupSize = 32;
    Half d;
    Half dmin;
    FactorsAndMinimums groups;
    Packed<4, 256, 32> codes;
    static constexpr std::array fields = {field("d", &Q4_K::d), field("dmin", &Q4_K::dmin),
                                          field("scales", &Q4_K::groups), field("qs", &Q4_K::codes)};

    float scale(int group) const { return toFloat(d) * float(groups.factor(group)); }

    float value(int column) const {
        const int group = column / groupSize;
        return scale(group) * float(codes[column]) - toFloat(dmin) * float(groups.minimum(group));
    }

    HWY_INLINE void decode(Out out) const {
        const Codes both = groups.both();
        const Scales scales(toFloat(d), both);
        const Scales offsets(-toFloat(dmin), both);
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, codesOf(codes, part), scales[part / 2], offsets[8 + part / 2]);
    }
};

static_assert(sizeof(Q4_K) == 144);

/// weight = d * factor * code - dmin * minimum
struct Q5_K : Block<256> {
    static constexpr std::string_view name = "Q5_K";
    static constexpr int groupSize = 32;
    Half d;
    Half dmin;
    FactorsAndMinimums groups;
    Packed<1, 256, 32> high;
    Packed<4, 256, 32> low;
    static constexpr std::array fields = {field("d", &Q5_K::d), field("dmin", &Q5_K::dmin),
                                          field("scales", &Q5_K::groups), field("qh", &Q5_K::high),
                                          field("qs", &Q5_K::low)};

    float scale(int group) const { return toFloat(d) * float(groups.factor(group)); }

    float value(int column) const {
        const int group = column / groupSize;
        return scale(group) * float(low[column] + 16 * high[column]) - toFloat(dmin) * float(groups.minimum(group));
    }

    HWY_INLINE void decode(Out out) const {
        const Codes both = groups.both();
        const Scales scales(toFloat(d), both);
        const Scales offsets(-toFloat(dmin), both);
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, codesOf(low, part) | codesOf<4>(high, part), scales[part / 2], offsets[8 + part / 2]);
    }
};

static_assert(sizeof(Q5_K) == 176);

/// weight = d * factor * (code - 32)
struct Q6_K : Block<256> {
    static constexpr std::string_view name = "Q6_K";
    static constexpr int groupSize = 16;
    Packed<4, 256, 64> low;
    Packed<2, 256, 32> high;
    Numbers<int8_t, 16> factors;
    Half d;
    static constexpr std::array fields = {field("ql", &Q6_K::low), field("qh", &Q6_K::high),
                                          field("scales", &Q6_K::factors), field("d", &Q6_K::d)};

    float scale(int group) const { return toFloat(d) * float(factors[group]); }

    float value(int column) const { return scale(column / groupSize) * float(low[column] + 16 * high[column] - 32); }

    HWY_INLINE void decode(Out out) const {
        const Scales scales(toFloat(d), codesOf(factors));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, (codesOf(low, part) | codesOf<4>(high, part)) - all(32), scales[part]);
    }
};

static_assert(sizeof(Q6_K) == 210);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(kQuants, Q2_K, Q3_K, Q4_K, Q5_K, Q6_K)
