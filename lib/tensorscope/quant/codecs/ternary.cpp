// Weights of -1, 0 or +1 times a scale, stored in two bits each or as base-3 digits.
#include <tensorscope/quant/detail/family_start.h>
#include <tensorscope/quant/detail/trits.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/ternary.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

constexpr std::array<int, 5> powersOfThree = {1, 3, 9, 27, 81};

/// Most of these types keep a byte's digits as a base-3 fraction of 256. Multiplying by three moves the next digit to
/// the top. Gives that digit less one; digit 0 is the highest.
int tritOf(uint8_t fraction, int digit) {
    const auto moved = uint8_t(fraction * powersOfThree[digit]);
    return moved * 3 / 256 - 1;
}

/// The same for each lane, with the digit already at the top.
HWY_INLINE Codes topTrits(Codes fractions) {
    // A true comparison is -1.
    const Codes isOneThird = hn::VecFromMask(byteLanes, fractions > all(85));
    const Codes isTwoThirds = hn::VecFromMask(byteLanes, fractions > all(170));
    return all(-1) - isOneThird - isTwoThirds;
}

HWY_INLINE Codes tripled(Codes fractions) {
    return fractions + fractions + fractions;
}

/// For each value of a part: the byte that holds it, and three to the power of its digit.
struct TritPlaces {
    std::array<uint8_t, partValues> bytes;
    std::array<uint8_t, partValues> powers;
};

HWY_INLINE Codes tritsAt(Codes packed, const TritPlaces& places) {
    // There is no product of single bytes, so even and odd lanes are multiplied apart, as pairs.
    const auto fractions = hn::BitCast(pairLanes, hn::TableLookupBytes(packed, load(places.bytes.data())));
    const auto powers = hn::BitCast(pairLanes, load(places.powers.data()));
    const auto lowByte = hn::Set(pairLanes, 0x00FF);
    const auto even = (fractions * powers) & lowByte;
    const auto odd = hn::AndNot(lowByte, fractions) * hn::ShiftRight<8>(powers);
    return topTrits(asCodes(even | odd));
}

/// `Count` bytes with `Digits` trits each: first the top digit of each byte, then the next of each.
template <int Count, int Digits>
struct TritRun {
    static constexpr FieldKind kind = FieldKind::Bytes;
    static constexpr int size = Count * Digits;
    uint8_t bytes[Count];

    int operator[](int i) const { return tritOf(bytes[i % Count], i / Count); }

    /// For a run of whole vectors.
    HWY_INLINE void decode(Out out, float scale) const {
        constexpr int vectors = Count / partValues;
        TS_UNROLLED
        for (int vector = 0; vector < vectors; ++vector) {
            Codes fractions = load(bytes + partValues * vector);
            TS_UNROLLED
            for (int digit = 0; digit < Digits; ++digit) {
                put(out, vectors * digit + vector, topTrits(fractions), scale);
                fractions = tripled(fractions);
            }
        }
    }
};

/// Two runs that their authors count as one field.
template <int FirstCount, int SecondCount>
struct TwoTritRuns {
    static constexpr FieldKind kind = FieldKind::Bytes;
    TritRun<FirstCount, 5> first;
    TritRun<SecondCount, 5> second;
    static constexpr int size = 5 * (FirstCount + SecondCount);

    int operator[](int i) const { return i < first.size ? first[i] : second[i - first.size]; }
};

/// weight = d * trit
struct TQ1_0 : Block<256> {
    static constexpr std::string_view name = "TQ1_0";
    TwoTritRuns<32, 16> trits;
    TritRun<4, 4> lastTrits;
    Half d;
    static constexpr std::array fields = {field("qs", &TQ1_0::trits), field("qh", &TQ1_0::lastTrits),
                                          field("d", &TQ1_0::d)};

    float value(int column) const {
        const int trit = column < trits.size ? trits[column] : lastTrits[column - trits.size];
        return toFloat(d) * float(trit);
    }

    HWY_INLINE void decode(Out out) const {
        static constexpr TritPlaces last = {.bytes = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3},
                                            .powers = {1, 1, 1, 1, 3, 3, 3, 3, 9, 9, 9, 9, 27, 27, 27, 27}};
        const float scale = toFloat(d);
        trits.first.decode(out, scale);
        trits.second.decode(out + trits.first.size, scale);
        put(out, trits.size / partValues, tritsAt(loadRepeated<4>(lastTrits.bytes), last), scale);
    }
};

static_assert(sizeof(TQ1_0) == 54);

/// Prism's TQ1_0 of half the length. weight = d * trit
struct PTQ1_0 : Block<128> {
    static constexpr std::string_view name = "PTQ1_0";
    TwoTritRuns<16, 8> trits;
    TritRun<2, 4> lastTrits;
    Half d;
    static constexpr std::array fields = {field("qs", &PTQ1_0::trits), field("qh", &PTQ1_0::lastTrits),
                                          field("d", &PTQ1_0::d)};

    float value(int column) const {
        const int trit = column < trits.size ? trits[column] : lastTrits[column - trits.size];
        return toFloat(d) * float(trit);
    }

    HWY_INLINE void decode(Out out) const {
        // The second run is bytes 0 to 7, and the last trits are in 8 and 9.
        static constexpr TritPlaces rest[] = {
            {.bytes = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7},
             .powers = {1, 1, 1, 1, 1, 1, 1, 1, 3, 3, 3, 3, 3, 3, 3, 3}},
            {.bytes = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7},
             .powers = {9, 9, 9, 9, 9, 9, 9, 9, 27, 27, 27, 27, 27, 27, 27, 27}},
            {.bytes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 9, 8, 9, 8, 9},
             .powers = {81, 81, 81, 81, 81, 81, 81, 81, 1, 1, 3, 3, 9, 9, 27, 27}},
        };
        const float scale = toFloat(d);
        trits.first.decode(out, scale);
        const Codes packed =
            hn::ConcatLowerLower(byteLanes, loadRepeated<2>(lastTrits.bytes), loadRepeated<8>(trits.second.bytes));
        TS_UNROLLED
        for (int part = 0; part < 3; ++part)
            put(out + trits.first.size, part, tritsAt(packed, rest[part]), scale);
    }
};

static_assert(sizeof(PTQ1_0) == 28);

/// weight = d * (code - 1)
struct TQ2_0 : Block<256> {
    static constexpr std::string_view name = "TQ2_0";
    Packed<2, 256, 32> codes;
    Half d;
    static constexpr std::array fields = {field("qs", &TQ2_0::codes), field("d", &TQ2_0::d)};

    float value(int column) const { return toFloat(d) * float(codes[column] - 1); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 16; ++part)
            put(out, part, codesOf(codes, part) - all(1), toFloat(d));
    }
};

static_assert(sizeof(TQ2_0) == 66);

/// ik_llama.cpp's. weight = row scale * trit
///
/// Of each sixteen values, three bytes hold fifteen, lowest digit first. The last is in a byte that all four share. The
/// fork's own `to_float` overlooks the row scale; its matrix products apply it, as this does.
struct IQ1_BN : Block<64, OuterScale::HalfPerRow> {
    static constexpr std::string_view name = "IQ1_BN";
    Bytes<12> fives;
    Bytes<1> sixteenths;
    static constexpr std::array fields = {field("ql", &IQ1_BN::fives), field("extra", &IQ1_BN::sixteenths)};

    float value(BlockRow row, int column) const {
        constexpr int lowestDigit = 4;
        const int part = column / partValues;
        const int place = column % partValues;
        if (place == partValues - 1)
            return row.scale * float(tritOf(sixteenths[0], lowestDigit - part));
        return row.scale * float(tritOf(fives[3 * part + place / 5], lowestDigit - place % 5));
    }

    /// Among the block's first eight bytes and its last eight, which overlap by three.
    static constexpr TritPlaces placesOf(int part) {
        TritPlaces places{};
        for (int place = 0; place < partValues; ++place) {
            const bool isLast = place == partValues - 1;
            const int byte = isLast ? 12 : 3 * part + place / 5;
            const int fromLowest = isLast ? part : place % 5;
            places.bytes[place] = uint8_t(byte < 8 ? byte : byte + 3);
            places.powers[place] = uint8_t(powersOfThree[4 - fromLowest]);
        }
        return places;
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        static constexpr TritPlaces places[] = {placesOf(0), placesOf(1), placesOf(2), placesOf(3)};
        const auto* bytes = reinterpret_cast<const uint8_t*>(this);
        const Codes packed = loadHalves(bytes, bytes + sizeof(*this) - 8);
        TS_UNROLLED
        for (int part = 0; part < 4; ++part)
            put(out, part, tritsAt(packed, places[part]), row.scale);
    }
};

static_assert(sizeof(IQ1_BN) == 13);

/// ik_llama.cpp's. weight = row scale * (code - 1)
struct IQ2_BN : Block<64, OuterScale::FloatPerRow> {
    static constexpr std::string_view name = "IQ2_BN";
    Packed<2, 64, 16> codes;
    static constexpr std::array fields = {field("qs", &IQ2_BN::codes)};

    float value(BlockRow row, int column) const { return row.scale * float(codes[column] - 1); }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 4; ++part)
            put(out, part, codesOf(codes, part) - all(1), row.scale);
    }
};

static_assert(sizeof(IQ2_BN) == 16);

/// Until October 2024 these two had no row scale, and a companion tensor held the weight's.
struct UnscaledIQ1_BN : IQ1_BN {
    static constexpr OuterScale outerScale = OuterScale::None;
};

struct UnscaledIQ2_BN : IQ2_BN {
    static constexpr OuterScale outerScale = OuterScale::None;
};

/// Four rows of IQ2_BN.
struct IQ2_BN_R4 : InterleavedBlock<64, 4, OuterScale::FloatPerRow> {
    static constexpr std::string_view name = "IQ2_BN_R4";
    Quads<2, 64, 4> codes;
    static constexpr std::array fields = {field("qs", &IQ2_BN_R4::codes)};

    float value(BlockRow row, int column) const { return row.scale * float(codes.at(row, column) - 1); }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 4; ++part)
            put(out, part, codesOf(codes, row, part) - all(1), row.scale);
    }
};

static_assert(sizeof(IQ2_BN_R4) == 4 * sizeof(IQ2_BN));

/// BitNet's. weight = tensor scale * (code - 1). The first 32 codes are in the highest bits.
struct I2_S : Block<128, OuterScale::FloatPerTensor> {
    static constexpr std::string_view name = "I2_S";
    Packed<2, 128, 32> codes;
    static constexpr std::array fields = {field("qs", &I2_S::codes)};

    static constexpr int storedAt(int column) { return (3 - column / 32) * 32 + column % 32; }

    float value(BlockRow row, int column) const { return row.scale * float(codes[storedAt(column)] - 1); }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 8; ++part)
            put(out, part, codesOf(codes, storedAt(partValues * part) / partValues) - all(1), row.scale);
    }
};

static_assert(sizeof(I2_S) == 32);

/// Of `.tpack` files: a plain base-3 number, lowest digit first. The manifest has the scale.
struct Trit5 : Block<5> {
    static constexpr std::string_view name = "trit5";
    uint8_t number;
    static constexpr std::array<BlockField, 0> fields{};

    float value(int column) const {
        if (number > largestTritByte)
            return std::numeric_limits<float>::quiet_NaN();
        return float(number / powersOfThree[column] % 3 - 1);
    }

    static void decodeAll(const Trit5* blocks, size_t count, BlockRow /*row*/, Out values) {
        unpackTritsToFloats(reinterpret_cast<const uint8_t*>(blocks), count, values);
    }
};

static_assert(sizeof(Trit5) == 1);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(ternary, TQ1_0, PTQ1_0, TQ2_0, IQ1_BN, IQ2_BN, UnscaledIQ1_BN, UnscaledIQ2_BN, IQ2_BN_R4, I2_S, Trit5)
