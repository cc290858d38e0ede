// ik_llama.cpp's KS types: the tables of its IQn_K types, in groups of 32 under one scale for the whole row.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/row_scaled_nonlinear.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

template <OuterScale Scale>
struct KsBlock : Block<256, Scale> {
    static constexpr int groupSize = 32;
};

/// weight = row scale * (factor - 16) * table[code]
struct IQ2_KS : KsBlock<OuterScale::HalfPerRow> {
    static constexpr std::string_view name = "IQ2_KS";

    struct Extra {
        Packed<1, 8> tables;
        Packed<1, 8> highFactors;
    };

    Extra extra;
    Packed<4, 8> lowFactors;
    Packed<2, 256, 32> codes;
    static constexpr std::array fields = {field("extra", &IQ2_KS::extra, FieldKind::Word),
                                          field("scales", &IQ2_KS::lowFactors), field("qs", &IQ2_KS::codes)};

    const int8_t* table(int group) const { return codebook::iq2k[extra.tables[group]].data(); }

    float scale(BlockRow row, int group) const {
        return row.scale * float(lowFactors[group] + 16 * extra.highFactors[group] - 16);
    }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(group)[codes[column]]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(row.scale, (codesOf(lowFactors) | codesOf<4>(extra.highFactors)) - all(16));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(part / 2), codesOf(codes, part)), scales[part / 2]);
    }
};

static_assert(sizeof(IQ2_KS) == 70);

/// weight = row scale * (factor - 16) * table[code]
struct IQ3_KS : KsBlock<OuterScale::HalfPerRow> {
    static constexpr std::string_view name = "IQ3_KS";

    struct Extra {
        Packed<1, 8> highFactors;
        Packed<1, 8> tables;
    };

    Extra extra;
    Packed<4, 8, 4> lowFactors;
    Packed<2, 256, 32> low;
    Packed<1, 256, 32> high;
    static constexpr std::array fields = {field("extra", &IQ3_KS::extra, FieldKind::Word),
                                          field("scales", &IQ3_KS::lowFactors), field("qs", &IQ3_KS::low),
                                          field("qh", &IQ3_KS::high)};

    const int8_t* table(int group) const { return codebook::iq3k[extra.tables[group]].data(); }

    float scale(BlockRow row, int group) const {
        return row.scale * float(lowFactors[group] + 16 * extra.highFactors[group] - 16);
    }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(group)[low[column] + 4 * high[column]]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(row.scale, (codesOf(lowFactors) | codesOf<4>(extra.highFactors)) - all(16));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(part / 2), codesOf(low, part) | codesOf<2>(high, part)), scales[part / 2]);
    }
};

static_assert(sizeof(IQ3_KS) == 102);

/// weight = row scale * factor * table[code]
struct IQ4_KS : KsBlock<OuterScale::FloatPerRow> {
    static constexpr std::string_view name = "IQ4_KS";
    Bytes<8> groups;
    Packed<4, 256, 16> codes;
    static constexpr std::array fields = {field("scales", &IQ4_KS::groups), field("qs", &IQ4_KS::codes)};

    const int8_t* table(int group) const { return codebook::iq4k[ksTable(groups[group])].data(); }

    float scale(BlockRow row, int group) const { return row.scale * float(ksFactor(groups[group])); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(group)[codes[column]]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(row.scale, ksFactors(codesOf(groups)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(part / 2), codesOf(codes, part)), scales[part / 2]);
    }
};

static_assert(sizeof(IQ4_KS) == 136);

/// weight = row scale * factor * table[code]
struct IQ5_KS : KsBlock<OuterScale::FloatPerRow> {
    static constexpr std::string_view name = "IQ5_KS";
    Bytes<8> groups;
    Packed<4, 256, 32> low;
    Packed<1, 256, 32> high;
    static constexpr std::array fields = {field("scales", &IQ5_KS::groups), field("qs", &IQ5_KS::low),
                                          field("qh", &IQ5_KS::high)};

    const int8_t* table(int group) const { return codebook::iq5k[ksTable(groups[group])].data(); }

    float scale(BlockRow row, int group) const { return row.scale * float(ksFactor(groups[group])); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(table(group)[low[column] + 16 * high[column]]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(row.scale, ksFactors(codesOf(groups)));
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, lookUp(table(part / 2), codesOf(low, part), hasBit(high, part)), scales[part / 2]);
    }
};

static_assert(sizeof(IQ5_KS) == 168);

/// IQ4_KS without room for its groups' bytes. Each of a group's eight words gives its lowest bit to that byte, and the
/// other fifteen, Gray-coded, stand for four codes.
struct IQ4_KSS : KsBlock<OuterScale::FloatPerRow> {
    static constexpr std::string_view name = "IQ4_KSS";
    static constexpr int groupWords = 8;
    Numbers<uint16_t, 64> words;
    static constexpr std::array fields = {field("qs", &IQ4_KSS::words)};

    int groupByte(int group) const {
        int byte = 0;
        for (int i = 0; i < groupWords; ++i)
            byte |= (words[groupWords * group + i] & 1) << i;
        return byte;
    }

    int code(int column) const {
        using Layout = Packing<4, 16>;
        const int byte = Layout::byteOf(column);
        const int stored = words[byte / 2] & ~1;
        return bitsOf(stored ^ (stored >> 1), byte % 2 * 8 + Layout::shiftOf(column), 4);
    }

    float scale(BlockRow row, int group) const { return row.scale * float(ksFactor(groupByte(group))); }

    float value(BlockRow row, int column) const {
        const int group = column / groupSize;
        return scale(row, group) * float(codebook::iq4k[ksTable(groupByte(group))][code(column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const auto lowestBit = hn::Set(pairLanes, 1);
        TS_UNROLLED
        for (int group = 0; group < 8; ++group) {
            const auto own = hn::BitCast(pairLanes, codesOf(words, group));
            // Highway may write up to eight bytes of mask.
            uint8_t byte[8];
            hn::StoreMaskBits(pairLanes, hn::TestBit(own, lowestBit), byte);
            const int8_t* table = codebook::iq4k[ksTable(byte[0])].data();
            const float groupScale = row.scale * float(ksFactor(byte[0]));

            const auto stored = hn::AndNot(lowestBit, own);
            const Codes codes = asCodes(stored ^ hn::ShiftRight<1>(stored));
            put(out, 2 * group, lookUp(table, lowNibbles(codes)), groupScale);
            put(out, 2 * group + 1, lookUp(table, highNibbles(codes)), groupScale);
        }
    }
};

static_assert(sizeof(IQ4_KSS) == 128);

/// A code of five bits stands for two neighbours. weight = row scale * (factor - 32) * pairs[code]
struct IQ2_KL : KsBlock<OuterScale::HalfPerRow> {
    static constexpr std::string_view name = "IQ2_KL";
    Packed<2, 8> highFactors;
    Packed<4, 8, 4> lowFactors;
    Packed<4, 128, 16> low;
    Packed<1, 128, 16> high;
    static constexpr std::array fields = {field("scales_h", &IQ2_KL::highFactors, FieldKind::Word),
                                          field("scales_l", &IQ2_KL::lowFactors), field("qs", &IQ2_KL::low),
                                          field("qh", &IQ2_KL::high)};

    float scale(BlockRow row, int group) const {
        return row.scale * float(lowFactors[group] + 16 * highFactors[group] - 32);
    }

    float value(BlockRow row, int column) const {
        const int pair = column / 2;
        return scale(row, column / groupSize) * float(codebook::iq2kl[column % 2][low[pair] + 16 * high[pair]]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(row.scale, (codesOf(lowFactors) | codesOf<4>(highFactors)) - all(32));
        TS_UNROLLED
        for (int group = 0; group < 8; ++group) {
            const Codes firsts = lookUp(codebook::iq2kl[0].data(), codesOf(low, group), hasBit(high, group));
            const Codes seconds = lookUp(codebook::iq2kl[1].data(), codesOf(low, group), hasBit(high, group));
            put(out, 2 * group, hn::InterleaveLower(byteLanes, firsts, seconds), scales[group]);
            put(out, 2 * group + 1, hn::InterleaveUpper(byteLanes, firsts, seconds), scales[group]);
        }
    }
};

static_assert(sizeof(IQ2_KL) == 86);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(rowScaledNonlinear, IQ2_KS, IQ3_KS, IQ4_KS, IQ5_KS, IQ4_KSS, IQ2_KL)
