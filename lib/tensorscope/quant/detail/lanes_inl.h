// The vector vocabulary of the codecs. A block is decoded in parts of sixteen values: their codes are unpacked to one
// byte each, turned into signed levels, and put out as floats.
//
// Highway includes this once for each target, which the toggling guard allows.
#if defined(TENSORSCOPE_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TENSORSCOPE_LANES_INL_H
#undef TENSORSCOPE_LANES_INL_H
#else
#define TENSORSCOPE_LANES_INL_H
#endif

#include <tensorscope/quant/detail/block_parts.h>
#include <tensorscope/quant/small_floats.h>

#include <hwy/highway.h>

#undef TS_HAS_HALF_INSTRUCTIONS
#define TS_HAS_HALF_INSTRUCTIONS (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2)

/// Goes before each loop over a block's parts. Unrolled, its offsets and shifts are constants.
#define TS_UNROLLED HWY_UNROLL(16)

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int partValues = 16;
constexpr hn::Full128<uint8_t> byteLanes;
constexpr hn::Full128<uint16_t> pairLanes;
constexpr hn::Full128<uint32_t> quadLanes;
constexpr hn::Full128<uint64_t> halfLanes;
constexpr hn::CappedTag<float, partValues> floatLanes;
constexpr hn::RebindToSigned<decltype(floatLanes)> integerLanes;
constexpr int floatsPerVector = int(hn::MaxLanes(floatLanes));

/// Sixteen bytes. Arithmetic on them wraps, so they serve as signed levels too.
using Codes = hn::Vec<decltype(byteLanes)>;
using CodeMask = hn::Mask<decltype(byteLanes)>;
using Floats = hn::Vec<decltype(floatLanes)>;
using Integers = hn::Vec<decltype(integerLanes)>;
using Out = float* HWY_RESTRICT;

HWY_INLINE float toFloat(const Half& half) {
    const auto bits = loadLittle<uint16_t>(half.bytes);
#if TS_HAS_HALF_INSTRUCTIONS
    const auto lane = hn::BitCast(hn::CappedTag<hwy::float16_t, 1>(), hn::Set(hn::CappedTag<uint16_t, 1>(), bits));
    return hn::GetLane(hn::PromoteTo(hn::CappedTag<float, 1>(), lane));
#else
    return halfToFloat(bits);
#endif
}

template <int Rows>
HWY_INLINE float toFloat(const RowHalves<Rows>& halves, BlockRow row) {
    return toFloat(halves.ofRow[row.index]);
}

/// Stops the compiler from picking single lanes out of the vector that filled `array`. Loading them costs less.
template <class T, size_t Count>
HWY_INLINE void keepInMemory(T (&array)[Count]) {
    asm volatile("" : "+m"(array));
}

// Loading

HWY_INLINE Codes all(int value) {
    return hn::Set(byteLanes, uint8_t(value));
}

template <class Vector>
HWY_INLINE Codes asCodes(Vector lanes) {
    return hn::BitCast(byteLanes, lanes);
}

HWY_INLINE Codes load(const void* at) {
    return hn::LoadU(byteLanes, static_cast<const uint8_t*>(at));
}

/// Eight bytes from each place.
HWY_INLINE Codes loadHalves(const void* low, const void* high) {
    constexpr hn::Full64<uint8_t> eight;
    return hn::Combine(byteLanes, hn::LoadU(eight, static_cast<const uint8_t*>(high)),
                       hn::LoadU(eight, static_cast<const uint8_t*>(low)));
}

/// `Count` bytes, over and over. It reads no further, as a block may end there.
template <int Count>
HWY_INLINE Codes loadRepeated(const void* at) {
    if constexpr (Count == 16) {
        return load(at);
    } else {
        using Word = hwy::UnsignedFromSize<Count>;
        return asCodes(hn::Set(hn::Full128<Word>(), loadLittle<Word>(at)));
    }
}

/// One vector of floats' worth of narrower numbers, from any address.
template <class T>
HWY_INLINE auto loadNarrow(const void* at) {
    constexpr hn::Rebind<T, decltype(floatLanes)> lanes;
    return hn::BitCast(lanes, hn::LoadU(hn::Repartition<uint8_t, decltype(lanes)>(), static_cast<const uint8_t*>(at)));
}

// Working on codes

/// Moves `count` bits of each byte from bit `from` to bit `to`, and clears the others.
HWY_INLINE Codes moveBits(Codes codes, int from, int to, int count) {
    // There is no shift of single bytes. What crosses over from a neighbour is masked away.
    auto pairs = hn::BitCast(pairLanes, codes);
    if (from > to)
        pairs = hn::ShiftRightSame(pairs, from - to);
    if (from < to)
        pairs = hn::ShiftLeftSame(pairs, to - from);
    if (count == 8)
        return asCodes(pairs);
    return asCodes(pairs) & all(((1 << count) - 1) << to);
}

HWY_INLINE Codes lowNibbles(Codes codes) {
    return moveBits(codes, 0, 0, 4);
}

HWY_INLINE Codes highNibbles(Codes codes) {
    return moveBits(codes, 4, 0, 4);
}

HWY_INLINE Codes oddFactors(Codes codes) {
    return codes + codes + all(1);
}

using tensorscope::negatedIf;

/// `signs` has all bits set in the lanes to negate, and none in the others.
HWY_INLINE Codes negatedIf(Codes signs, Codes magnitudes) {
    return (magnitudes ^ signs) - signs;
}

HWY_INLINE Codes negatedIf(CodeMask isNegative, Codes magnitudes) {
    return negatedIf(hn::VecFromMask(byteLanes, isNegative), magnitudes);
}

/// `codes` are below 16.
HWY_INLINE Codes lookUp(const void* table, Codes codes) {
    return hn::TableLookupBytes(load(table), codes);
}

/// In a table of 32, by the low four bits and the fifth.
HWY_INLINE Codes lookUp(const int8_t* table, Codes lowBits, CodeMask fifthBit) {
    return hn::IfThenElse(fifthBit, lookUp(table + 16, lowBits), lookUp(table, lowBits));
}

// Unpacking

/// Where each of a part's bits lies, for runs so short that a part has several bits in one byte.
template <int Run>
struct BitPlaces {
    using Layout = Packing<1, Run>;
    static_assert(partValues % Layout::codesPerRun == 0, "all parts are laid out alike");
    std::array<uint8_t, partValues> bytes{};
    std::array<uint8_t, partValues> masks{};

    constexpr BitPlaces() {
        for (int i = 0; i < partValues; ++i) {
            bytes[i] = uint8_t(Layout::byteOf(i));
            masks[i] = uint8_t(1 << Layout::shiftOf(i));
        }
    }
};

/// Whether each bit of a part is set. `packed` starts with the part's bytes.
template <int Run>
HWY_INLINE CodeMask spreadBits(Codes packed) {
    static constexpr BitPlaces<Run> places;
    return hn::TestBit(hn::TableLookupBytes(packed, load(places.bytes.data())), load(places.masks.data()));
}

/// Each lane moved down by `Bits`, under bits of its neighbour.
template <int Bits>
HWY_INLINE Codes shiftedDown(Codes codes) {
    return asCodes(hn::ShiftRight<Bits>(hn::BitCast(pairLanes, codes)));
}

/// Follows each of the first eight lanes with itself moved down by `Bits`.
template <int Bits>
HWY_INLINE Codes splitLanes(Codes codes) {
    return hn::InterleaveLower(byteLanes, codes, shiftedDown<Bits>(codes));
}

/// Gives each code its own byte, and puts it at bit `To`. `packed` is the part's bytes, over and over.
template <int Bits, int Run, int To>
HWY_INLINE Codes spreadCodes(Codes packed) {
    if constexpr (Bits == 8) {
        return packed;
    } else if constexpr (Bits == 1) {
        return hn::IfThenElseZero(spreadBits<Run>(packed), all(1 << To));
    } else if constexpr (Run == 1) {
        const Codes nibbles = splitLanes<4>(packed);
        return moveBits(Bits == 4 ? nibbles : splitLanes<2>(nibbles), 0, To, Bits);
    } else if constexpr (Run == 4) {
        alignas(16) static constexpr uint32_t shifts[4] = {0, Bits, 2 * Bits, 3 * Bits};
        return moveBits(asCodes(hn::BitCast(quadLanes, packed) >> hn::Load(quadLanes, shifts)), 0, To, Bits);
    } else {
        static_assert(Bits == 4 && Run == 8);
        return moveBits(hn::ConcatLowerLower(byteLanes, shiftedDown<4>(packed), packed), 0, To, Bits);
    }
}

template <class T, int Count>
HWY_INLINE Codes codesOf(const Numbers<T, Count>& numbers, int part = 0) {
    constexpr int size = Count * sizeof(T);
    return loadRepeated<std::min(size, partValues)>(numbers.bytes + partValues * part);
}

/// The codes of one part, at bit `To`. If there are only eight, the other lanes mean nothing.
template <int To = 0, int Bits, int Count, int Run>
HWY_INLINE Codes codesOf(const Packed<Bits, Count, Run>& packed, int part = 0) {
    const int first = partValues * part;
    const uint8_t* start = packed.bytes + packed.byteOf(first);
    static_assert(Run != 4 || sizeof packed == 4, "runs of four are spread from one word");
    if constexpr (Run >= partValues)
        return moveBits(load(start), packed.shiftOf(first), To, Bits);
    else
        return spreadCodes<Bits, Run, To>(loadRepeated<std::min(Count, partValues) * Bits / 8>(start));
}

/// Whether each code of one part has bit `Bit`.
template <int Bit = 0, int Bits, int Count, int Run>
HWY_INLINE CodeMask hasBit(const Packed<Bits, Count, Run>& packed, int part = 0) {
    const int first = partValues * part;
    const uint8_t* start = packed.bytes + packed.byteOf(first);
    if constexpr (Run >= partValues) {
        return hn::TestBit(load(start), all(1 << (packed.shiftOf(first) + Bit)));
    } else {
        static_assert(Bits == 1);
        return spreadBits<Run>(loadRepeated<std::min(Count, partValues) / 8>(start));
    }
}

/// All of one row's codes, at bit `To`. There are at most sixteen.
template <int To = 0, int Bits, int Count, int Run>
HWY_INLINE Codes codesOf(const PackedByRow<Bits, Count, Run, 4>& packed, BlockRow row) {
    static_assert(Count <= partValues);
    constexpr int size = sizeof packed;
    static_assert(Run != 4 || size == 16, "runs of four are spread from one word");
    // Each load gives four of the row's bytes, and repeats them in every quad.
    const Codes everyFourth = asCodes(hn::Set(quadLanes, 0x0C080400)) + all(row.index);
    Codes own = hn::TableLookupBytes(loadRepeated<std::min(size, 16)>(packed.bytes), everyFourth);
    TS_UNROLLED
    for (int quad = 1; quad < size / 16; ++quad) {
        const Codes next = hn::TableLookupBytes(load(packed.bytes + 16 * quad), everyFourth);
        own = hn::IfThenElse(hn::FirstN(byteLanes, 4 * quad), own, next);
    }
    return spreadCodes<Bits, Run, To>(own);
}

/// The words of a part's four quads, each shifted down to its codes. The bits above a code are other codes'.
template <int Bits, int Count, int Rows, QuadOrder Order, int Turn>
HWY_INLINE Codes wordsOf(const Quads<Bits, Count, Rows, Order, Turn>& quads, BlockRow row, int part) {
    const int first = 4 * part;
    hn::Vec<decltype(quadLanes)> words[4];
    alignas(16) uint32_t shifts[4];
    TS_UNROLLED
    for (int i = 0; i < 4; ++i) {
        words[i] = hn::Set(quadLanes, loadLittle<uint32_t>(quads.wordOf(row, first + i)));
        shifts[i] = quads.shiftOf(first + i);
    }
    // Quads often share words. Which do is a constant, so the tests cost nothing and save their merges.
    const bool doPairsRepeat =
        quads.offsetOf(first) == quads.offsetOf(first + 2) && quads.offsetOf(first + 1) == quads.offsetOf(first + 3);
    auto merged = words[0];
    if (quads.offsetOf(first) != quads.offsetOf(first + 1))
        merged = hn::OddEven(words[1], words[0]);
    if (!doPairsRepeat)
        merged = hn::ConcatUpperLower(quadLanes, hn::OddEven(words[3], words[2]), merged);
    if constexpr (Bits == 8)
        return asCodes(merged);
    else
        return asCodes(merged >> hn::Load(quadLanes, shifts));
}

template <int To = 0, int Bits, int Count, int Rows, QuadOrder Order, int Turn>
HWY_INLINE Codes codesOf(const Quads<Bits, Count, Rows, Order, Turn>& quads, BlockRow row, int part) {
    return moveBits(wordsOf(quads, row, part), 0, To, Bits);
}

template <int Count, int Rows, QuadOrder Order>
HWY_INLINE CodeMask hasBit(const Quads<1, Count, Rows, Order>& quads, BlockRow row, int part) {
    return hn::TestBit(wordsOf(quads, row, part), all(1));
}

HWY_INLINE Codes signedFactorsOf(const SignedFactors4& factors, BlockRow row) {
    return (codesOf(factors.low, row) | codesOf<4>(factors.high, row)) - all(32);
}

HWY_INLINE Codes ksFactors(Codes groupBytes) {
    return (groupBytes & all(~1)) - all(127);
}

/// Codes of more than eight bits, joined from their two bytes sixteen at a time.
template <int Count>
class WideCodes {
public:
    /// All of its codes must then be set.
    HWY_INLINE WideCodes() = default;

    template <int HighBits>
    HWY_INLINE WideCodes(const Bytes<Count>& low, const Packed<HighBits, Count>& high) {
        TS_UNROLLED
        for (int part = 0; part < Count / partValues; ++part)
            set(part, codesOf(low, part), codesOf(high, part));
        keepInMemory(m_codes);
    }

    HWY_INLINE void set(int part, Codes low, Codes high) {
        uint16_t* first = m_codes + partValues * part;
        hn::Store(hn::BitCast(pairLanes, hn::InterleaveLower(byteLanes, low, high)), pairLanes, first);
        hn::Store(hn::BitCast(pairLanes, hn::InterleaveUpper(byteLanes, low, high)), pairLanes, first + partValues / 2);
    }

    /// From eight whole codes.
    HWY_INLINE void setHalf(int half, hn::Vec<decltype(pairLanes)> codes) {
        hn::Store(codes, pairLanes, m_codes + partValues / 2 * half);
        keepInMemory(m_codes);
    }

    HWY_INLINE int operator[](int i) const { return m_codes[i]; }

    HWY_INLINE const uint16_t* data() const { return m_codes; }

private:
    alignas(64) uint16_t m_codes[Count];
};

// Putting out

/// A part's levels as floats, one vector at a time.
class WideLevels {
public:
    HWY_INLINE explicit WideLevels(Codes levels) { hn::Store(levels, byteLanes, m_levels); }

    HWY_INLINE Floats from(int i) const {
        return hn::ConvertTo(floatLanes, hn::PromoteTo(integerLanes, loadNarrow<int8_t>(m_levels + i)));
    }

private:
    alignas(16) uint8_t m_levels[partValues];
};

/// Writes `scale * level` for each value of a part. `block` is where the block's first value goes.
HWY_INLINE void put(Out block, int part, Codes levels, float scale) {
    const WideLevels wide(levels);
    TS_UNROLLED
    for (int i = 0; i < partValues; i += floatsPerVector)
        hn::StoreU(wide.from(i) * hn::Set(floatLanes, scale), floatLanes, block + partValues * part + i);
}

/// Writes `scale * level + offset`. Fusing the two steps changes no bit, because every such product is exact.
HWY_INLINE void put(Out block, int part, Codes levels, float scale, float offset) {
    const WideLevels wide(levels);
    TS_UNROLLED
    for (int i = 0; i < partValues; i += floatsPerVector) {
        const Floats values = hn::MulAdd(wide.from(i), hn::Set(floatLanes, scale), hn::Set(floatLanes, offset));
        hn::StoreU(values, floatLanes, block + partValues * part + i);
    }
}

/// Sixteen group scales, worked out at once.
class Scales {
public:
    HWY_INLINE Scales(float blockScale, Codes signedFactors) {
        put(m_scales, 0, signedFactors, blockScale);
        keepInMemory(m_scales);
    }

    HWY_INLINE float operator[](int group) const { return m_scales[group]; }

private:
    alignas(64) float m_scales[partValues];
};

} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#endif
