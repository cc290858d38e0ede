// ik_llama.cpp's KT types. They have no table: a code seeds a generator, whose next few outputs are the levels.
//
// These are the values as stored. The fork's matrix products also multiply IQ2_KT by 1.05 and IQ3_KT by 1.01.
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/trellis.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

constexpr uint32_t multiplier = 3'417'055'213;
constexpr uint32_t seedOffset = 4096;
constexpr uint32_t lowSixOfEachByte = 0x3F3F3F3F;
constexpr int meanOfSum = 126;
constexpr int groupValues = 32;

/// Output `step` of a code, from 0. A sum of four even draws is close to normal, as weights are.
int levelOf(int code, int step) {
    uint32_t state = code + seedOffset;
    for (int i = 0; i <= step; ++i)
        state *= multiplier;
    int sum = 0;
    for (int byte = 0; byte < 4; ++byte)
        sum += bitsOf(state & lowSixOfEachByte, 8 * byte, 8);
    return sum - meanOfSum;
}

/// The levels of a block whose codes give `Steps` values each. Every lane jumps straight to its own step.
template <int Steps>
class Generator {
public:
    static constexpr int codeCount = 256 / Steps;

    /// `codes` are little-endian pairs of bytes.
    HWY_INLINE explicit Generator(const void* codes) : m_codes(static_cast<const uint8_t*>(codes)) {}

    /// One vector of them, from `column` on.
    HWY_INLINE Integers levelsFrom(int column) const {
        // One vector of codes serves `Steps` vectors of levels.
        const int firstCode = column / period * floatsPerVector;
        const Integers codes = hn::PromoteTo(integerLanes, loadNarrow<uint16_t>(m_codes + 2 * firstCode));
        const Integers seeds = codes + hn::Set(integerLanes, seedOffset);
        const Integers ownSeeds =
            hn::TableLookupLanes(seeds, hn::SetTableIndices(integerLanes, &lanes.code[column % period]));

        constexpr hn::RebindToUnsigned<decltype(integerLanes)> wordLanes;
        const auto states = hn::BitCast(wordLanes, ownSeeds) * hn::LoadU(wordLanes, &lanes.jump[column % period]);
        // This product adds the four bytes up in the top one.
        const auto sums = (states & hn::Set(wordLanes, lowSixOfEachByte)) * hn::Set(wordLanes, 0x01010101);
        return hn::BitCast(integerLanes, hn::ShiftRight<24>(sums)) - hn::Set(integerLanes, meanOfSum);
    }

private:
    static constexpr int period = Steps * floatsPerVector;

    /// For each column of a period: which of its codes it takes, and the power of the multiplier for its step.
    struct Lanes {
        int32_t code[period];
        uint32_t jump[period];
    };

    static constexpr Lanes makeLanes() {
        Lanes made{};
        for (int column = 0; column < period; ++column) {
            made.code[column] = column / Steps;
            made.jump[column] = column % Steps == 0 ? multiplier : made.jump[column - 1] * multiplier;
        }
        return made;
    }

    alignas(64) static constexpr Lanes lanes = makeLanes();
    const uint8_t* m_codes;
};

HWY_INLINE void putLevels(Out at, Integers levels, float scale) {
    hn::StoreU(hn::ConvertTo(floatLanes, levels) * hn::Set(floatLanes, scale), floatLanes, at);
}

template <int Steps>
HWY_INLINE void putGenerated(Out out, const Generator<Steps>& generator, const Scales& scales) {
    TS_UNROLLED
    for (int part = 0; part < 16; ++part) {
        TS_UNROLLED
        for (int i = 0; i < partValues; i += floatsPerVector) {
            const int column = partValues * part + i;
            putLevels(out + column, generator.levelsFrom(column), scales[column / groupValues]);
        }
    }
}

struct TrellisBlock : Block<256, OuterScale::FloatPerRow> {
    static constexpr int groupSize = groupValues;
};

/// weight = row scale * IQ4_NL's table[factor] * level. A code has 13 bits and gives eight levels.
struct IQ1_KT : TrellisBlock {
    static constexpr std::string_view name = "IQ1_KT";
    /// The factor, then the top bit of each of the group's four codes.
    Bytes<8> groups;
    Bytes<32> low;
    Packed<4, 32, 16> middle;
    static constexpr std::array fields = {field("sh", &IQ1_KT::groups), field("ql", &IQ1_KT::low),
                                          field("qh", &IQ1_KT::middle)};

    int code(int i) const { return low[i] + 256 * middle[i] + 4096 * bitsOf(groups[i / 4], 4 + i % 4, 1); }

    float scale(BlockRow row, int group) const { return row.scale * float(codebook::iq4[bitsOf(groups[group], 0, 4)]); }

    float value(BlockRow row, int column) const {
        return scale(row, column / groupSize) * float(levelOf(code(column / 8), column % 8));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        alignas(16) static constexpr uint8_t groupOfCode[16] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
        const Codes topBitOfCode = asCodes(hn::Set(quadLanes, 0x80402010));
        WideCodes<32> codes;
        TS_UNROLLED
        for (int part = 0; part < 2; ++part) {
            const Codes groupBytes = hn::TableLookupBytes(codesOf(groups), load(groupOfCode) + all(4 * part));
            const Codes top = hn::IfThenElseZero(hn::TestBit(groupBytes, topBitOfCode), all(16));
            codes.set(part, codesOf(low, part), codesOf(middle, part) | top);
        }
        const Scales scales(row.scale, lookUp(codebook::iq4.data(), lowNibbles(codesOf(groups))));
        putGenerated(out, Generator<8>(codes.data()), scales);
    }
};

static_assert(sizeof(IQ1_KT) == 56);

/// weight = row scale * IQ4_NL's table[factor] * level. A code has 16 bits and gives eight levels.
struct IQ2_KT : TrellisBlock {
    static constexpr std::string_view name = "IQ2_KT";
    Packed<4, 8, 4> factors;
    Numbers<uint16_t, 32> codes;
    static constexpr std::array fields = {field("scales", &IQ2_KT::factors), field("ql", &IQ2_KT::codes)};

    float scale(BlockRow row, int group) const { return row.scale * float(codebook::iq4[factors[group]]); }

    float value(BlockRow row, int column) const {
        return scale(row, column / groupSize) * float(levelOf(codes[column / 8], column % 8));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(row.scale, lookUp(codebook::iq4.data(), codesOf(factors)));
        putGenerated(out, Generator<8>(codes.bytes), scales);
    }
};

static_assert(sizeof(IQ2_KT) == 68);

/// weight = row scale * factor * sign * |level|. A code has 16 bits and gives eight levels.
struct IQ3_KT : TrellisBlock {
    static constexpr std::string_view name = "IQ3_KT";
    Packed<4, 8, 4> factors;
    Numbers<uint16_t, 32> codes;
    Packed<1, 256, 32> signs;
    static constexpr std::array fields = {field("scales", &IQ3_KT::factors), field("ql", &IQ3_KT::codes),
                                          field("qh", &IQ3_KT::signs)};

    float scale(BlockRow row, int group) const { return row.scale * float(factors[group]); }

    float value(BlockRow row, int column) const {
        const int magnitude = std::abs(levelOf(codes[column / 8], column % 8));
        return scale(row, column / groupSize) * float(negatedIf(signs[column], magnitude));
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        const Scales scales(row.scale, codesOf(factors));
        const Generator<8> generator(codes.bytes);
        TS_UNROLLED
        for (int part = 0; part < 16; ++part) {
            TS_UNROLLED
            for (int i = 0; i < partValues; i += floatsPerVector) {
                const int column = partValues * part + i;
                const Integers signBytes =
                    hn::PromoteTo(integerLanes, loadNarrow<uint8_t>(&signs.bytes[signs.byteOf(column)]));
                const auto isNegative = hn::TestBit(signBytes, hn::Set(integerLanes, 1 << signs.shiftOf(column)));
                const Integers magnitudes = hn::Abs(generator.levelsFrom(column));
                putLevels(out + column, hn::IfThenElse(isNegative, hn::Neg(magnitudes), magnitudes),
                          scales[column / groupSize]);
            }
        }
    }
};

static_assert(sizeof(IQ3_KT) == 100);

/// weight = row scale * (factor - 64) * level. A code has 16 bits and gives four levels.
struct IQ4_KT : TrellisBlock {
    static constexpr std::string_view name = "IQ4_KT";
    /// The top bit of all the group's eight codes, the factor in seven bits, then bits 12 to 14 of each code.
    Numbers<uint32_t, 8> groups;
    Bytes<64> low;
    Packed<4, 64, 32> middle;
    static constexpr std::array fields = {field("shb", &IQ4_KT::groups), field("ql", &IQ4_KT::low),
                                          field("qh", &IQ4_KT::middle)};

    int code(int i) const {
        const uint32_t word = groups[i / 8];
        const int top = bitsOf(word, 8 + i % 8 * 3, 3) + 8 * bitsOf(word, 0, 1);
        return low[i] + 256 * middle[i] + 4096 * top;
    }

    float scale(BlockRow row, int group) const { return row.scale * float(bitsOf(groups[group], 1, 7) - 64); }

    float value(BlockRow row, int column) const {
        return scale(row, column / groupSize) * float(levelOf(code(column / 4), column % 4));
    }

    /// The top nibbles of the sixteen codes of two groups, in the top nibbles of their lanes.
    HWY_INLINE Codes topNibbles(int part) const {
        const auto words = hn::PromoteTo(
            halfLanes, hn::BitCast(hn::Full64<uint32_t>(), hn::LoadU(hn::Full64<uint8_t>(), groups.bytes + 8 * part)));
        // Three times, each run of fields is cut in two and the upper half moved up, until each field has a byte.
        auto triples = hn::ShiftRight<8>(words);
        triples = (triples | hn::ShiftLeft<20>(triples)) & hn::Set(halfLanes, 0x00000FFF00000FFF);
        triples = (triples | hn::ShiftLeft<10>(triples)) & hn::Set(halfLanes, 0x003F003F003F003F);
        triples = (triples | hn::ShiftLeft<5>(triples)) & hn::Set(halfLanes, 0x0707070707070707);

        alignas(16) static constexpr uint8_t firstOfWord[16] = {0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8, 8, 8, 8, 8};
        const Codes topBits = moveBits(hn::TableLookupBytes(asCodes(words), load(firstOfWord)), 0, 7, 1);
        return asCodes(hn::ShiftLeft<4>(triples)) | topBits;
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        WideCodes<64> codes;
        TS_UNROLLED
        for (int part = 0; part < 4; ++part)
            codes.set(part, codesOf(low, part), codesOf(middle, part) | topNibbles(part));

        const Codes everyFourth = asCodes(hn::Set(quadLanes, 0x0C080400));
        const Codes firstBytes =
            hn::IfThenElse(hn::FirstN(byteLanes, 4), hn::TableLookupBytes(codesOf(groups, 0), everyFourth),
                           hn::TableLookupBytes(codesOf(groups, 1), everyFourth));
        const Scales scales(row.scale, moveBits(firstBytes, 1, 0, 7) - all(64));
        putGenerated(out, Generator<4>(codes.data()), scales);
    }
};

static_assert(sizeof(IQ4_KT) == 128);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(trellis, IQ1_KT, IQ2_KT, IQ3_KT, IQ4_KT)
