#pragma once

#include <tensorscope/quant/tensor_type.h>

namespace tensorscope {

enum class FieldKind { Bytes, Half, Float, Int8, Word, DoubleWord };

constexpr uint32_t itemBytesOf(FieldKind kind) {
    switch (kind) {
    case FieldKind::Half:
    case FieldKind::Word: return 2;
    case FieldKind::Float:
    case FieldKind::DoubleWord: return 4;
    case FieldKind::Bytes:
    case FieldKind::Int8: break;
    }
    return 1;
}

/// A run of equal items in a block, under the name that the type's authors gave it.
struct BlockField {
    std::string_view name;
    FieldKind kind;
    uint32_t count = 1;

    uint32_t itemBytes() const { return itemBytesOf(kind); }
};

// These take blocks of `TensorType::blockBytes` that stand alone. `Codec` describes row scales and interleaved rows
// too.

/// The fields in stored order. Empty for plain numbers, and where a block is not known or does not stand alone.
std::span<const BlockField> blockFields(const TensorType& type);
/// The effective scale of each equal group of values in a block, for types that have more than one.
std::vector<float> groupScales(const TensorType& type, const uint8_t* block);

bool canSwapByteOrder(const TensorType& type);
/// Turns whole blocks from one byte order to the other, in place.
void swapByteOrder(const TensorType& type, std::span<uint8_t> blocks);

} // namespace tensorscope
