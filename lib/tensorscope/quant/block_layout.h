#pragma once

#include <tensorscope/quant/tensor_type.h>

namespace tensorscope {

enum class FieldKind { Bytes, Half, Float, Int8, Word, DoubleWord };

/// A run of equal items in a block, under ggml's name for it.
struct BlockField {
    std::string_view name;
    FieldKind kind;
    uint32_t count = 1;

    uint32_t itemBytes() const;
};

/// The fields in stored order. Empty for plain numbers and for types whose layout is not known.
std::span<const BlockField> blockFields(const TensorType& type);
/// The effective scale of each equal group of values in a block, for types that have more than one.
std::vector<float> groupScales(const TensorType& type, const uint8_t* block);

bool canSwapByteOrder(const TensorType& type);
/// Turns whole blocks from one byte order to the other, in place.
void swapByteOrder(const TensorType& type, std::span<uint8_t> blocks);

} // namespace tensorscope
