// What block structs are made of. Every part is only bytes, so a block has no padding and may lie at any address.
#pragma once

#include <tensorscope/quant/codec.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

/// The base of every block struct.
template <int Columns, OuterScale Scale = OuterScale::None, int Rows = 1>
struct Block {
    static constexpr int columns = Columns;
    static constexpr OuterScale outerScale = Scale;
    static constexpr int rows = Rows;
};

template <int Columns, int Rows, OuterScale Scale = OuterScale::None>
using InterleavedBlock = Block<Columns, Scale, Rows>;

/// `count` bits of `word`, from bit `first` up.
constexpr int bitsOf(uint32_t word, int first, int count) {
    return int(word >> first & ((1U << count) - 1));
}

/// Many types have only odd factors, and store which of them it is.
constexpr int oddFactor(int code) {
    return 2 * code + 1;
}

constexpr int negatedIf(bool isNegative, int magnitude) {
    return isNegative ? -magnitude : magnitude;
}

/// `toFloat` reads it.
struct Half {
    static constexpr FieldKind kind = FieldKind::Half;
    uint8_t bytes[2];
};

/// One half for each row of an interleaved block.
template <int Rows>
struct RowHalves {
    static constexpr FieldKind kind = FieldKind::Half;
    Half ofRow[Rows];
};

template <class T>
constexpr FieldKind kindOfNumber() {
    if (std::is_same_v<T, float>)
        return FieldKind::Float;
    if (std::is_same_v<T, int8_t>)
        return FieldKind::Int8;
    if (sizeof(T) == sizeof(uint16_t))
        return FieldKind::Word;
    if (sizeof(T) == sizeof(uint32_t))
        return FieldKind::DoubleWord;
    return FieldKind::Bytes;
}

/// Whole little-endian numbers.
template <class T, int Count>
struct Numbers {
    static constexpr FieldKind kind = kindOfNumber<T>();
    uint8_t bytes[Count * sizeof(T)];

    T operator[](int i) const { return loadLittle<T>(bytes + i * sizeof(T)); }
};

template <int Count>
using Bytes = Numbers<uint8_t, Count>;

/// Codes of a few bits, stored in runs of `Run` bytes: first the lowest bits of each byte of a run, then the next
/// higher bits of each. With runs of one byte, that is simply one code after the other.
template <int Bits, int Run>
struct Packing {
    static constexpr int codesPerRun = Run * 8 / Bits;

    static constexpr int byteOf(int i) { return i / codesPerRun * Run + i % Run; }

    static constexpr int shiftOf(int i) { return i % codesPerRun / Run * Bits; }
};

template <int Bits, int Count, int Run = 1>
struct Packed : Packing<Bits, Run> {
    static constexpr FieldKind kind = FieldKind::Bytes;
    uint8_t bytes[Count * Bits / 8];

    int operator[](int i) const { return bitsOf(bytes[Packed::byteOf(i)], Packed::shiftOf(i), Bits); }
};

/// A `Packed` for each row, stored as one byte of each row in turn. Interleaved types keep their factors so.
template <int Bits, int Count, int Run = 1, int Rows = 4>
struct PackedByRow : Packing<Bits, Run> {
    static constexpr FieldKind kind = FieldKind::Bytes;
    uint8_t bytes[Rows * Count * Bits / 8];

    int at(BlockRow row, int i) const {
        return bitsOf(bytes[Rows * PackedByRow::byteOf(i) + row.index], PackedByRow::shiftOf(i), Bits);
    }
};

/// The slot of each of the eight quads in a run of 32 codes.
using QuadOrder = std::array<int, 8>;

namespace quad_order {
inline constexpr QuadOrder straight = {0, 1, 2, 3, 4, 5, 6, 7};
inline constexpr QuadOrder zipped = {0, 4, 1, 5, 2, 6, 3, 7};
inline constexpr QuadOrder unzipped = {0, 2, 4, 6, 1, 3, 5, 7};
inline constexpr QuadOrder middlesSwapped = {0, 2, 1, 3, 4, 6, 5, 7};
} // namespace quad_order

/// The codes of interleaved rows. A quad is four neighbouring codes of a row, which lie in the same bits of the four
/// bytes of a word. A row's slots for quads count from the low bits of its first word up. The rows take turns with
/// `Turn` bytes each.
template <int Bits, int Count, int Rows, QuadOrder Order = quad_order::straight, int Turn = 4>
struct Quads {
    static constexpr FieldKind kind = FieldKind::Bytes;
    static constexpr int slotsPerWord = 8 / Bits;
    uint8_t bytes[Rows * Count * Bits / 8];

    static constexpr int slotOf(int quad) { return quad / 8 * 8 + Order[quad % 8]; }

    static constexpr int shiftOf(int quad) { return slotOf(quad) % slotsPerWord * Bits; }

    /// Where the first row has the quad's word.
    static constexpr int offsetOf(int quad) {
        const int ownOffset = slotOf(quad) / slotsPerWord * 4;
        return ownOffset / Turn * Turn * Rows + ownOffset % Turn;
    }

    const uint8_t* wordOf(BlockRow row, int quad) const { return bytes + Turn * row.index + offsetOf(quad); }

    int at(BlockRow row, int i) const { return bitsOf(wordOf(row, i / 4)[i % 4], shiftOf(i / 4), Bits); }
};

/// The low four bits of codes, as all types with four rows in a block keep them.
template <int Count>
using Nibbles4 = Quads<4, Count, 4, quad_order::zipped>;

/// For each of four rows, sixteen factors of six bits, stored 32 too high.
struct SignedFactors4 {
    PackedByRow<2, 16, 4> high;
    PackedByRow<4, 16, 8> low;

    int at(BlockRow row, int group) const { return low.at(row, group) + 16 * high.at(row, group) - 32; }
};

/// A group of the KS types has one byte. Its lowest bit picks the table, and the others give an odd factor.
constexpr int ksTable(int groupByte) {
    return groupByte & 1;
}

constexpr int ksFactor(int groupByte) {
    return (groupByte & ~1) - 127;
}

/// Describes a member for the inspector. `name` is the one in the source of the type's authors.
template <class Part, class Owner>
constexpr BlockField field(std::string_view name, Part Owner::* /*member*/, FieldKind kind = Part::kind) {
    return {.name = name, .kind = kind, .count = uint32_t(sizeof(Part) / itemBytesOf(kind))};
}

} // namespace tensorscope
