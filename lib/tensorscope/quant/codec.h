#pragma once

#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/decoder.h>

namespace tensorscope {

/// The scale that a type keeps outside its blocks.
enum class OuterScale {
    None,
    /// Those of a group's rows stand before its blocks.
    HalfPerRow,
    FloatPerRow,
    /// The sum is of the row's codes, and is not needed to decode them.
    FloatAndSumPerRow,
    /// It follows the last block, and readers multiply it in afterwards. The blocks run on across row ends.
    FloatPerTensor,
};

/// What a block does not say itself: which of its rows is wanted, and that row's scale.
struct BlockRow {
    int index = 0;
    float scale = 1;
};

/// Decodes one row of consecutive blocks.
using RowDecoder = void (*)(const uint8_t* blocks, size_t blockCount, BlockRow row, float* values);

struct Decoder {
    RowDecoder ofRow = nullptr;
    /// Null unless the codec is self-contained.
    DecodeFunction ofBlocks = nullptr;
};

/// All that is known of how a type stores its values.
///
/// A tensor is a sequence of row groups. A group is the outer scales of its rows, then blocks from left to right. Each
/// block holds the same columns of all the group's rows. For most types a group is one row and has no outer scale.
struct Codec {
    std::string_view typeName;
    uint32_t rowsPerGroup;
    uint32_t blockColumns;
    /// For all of its rows.
    uint32_t blockBytes;
    OuterScale outerScale;
    /// In stored order. Empty for plain numbers.
    std::span<const BlockField> fields;

    /// Value by value. It defines the type.
    Decoder plain;
    /// The same bits, with the best instructions that this processor has.
    Decoder (*fastest)();
    /// The effective scale of each equal run of one row's values. Empty where a block has just one.
    std::vector<float> (*groupScales)(const uint8_t* block, BlockRow row);

    /// Whether a block decodes without anything around it.
    bool isSelfContained() const { return rowsPerGroup == 1 && outerScale == OuterScale::None; }

    /// Whether rows matter to the layout. If not, a tensor is one run of blocks.
    bool hasRowGroups() const { return rowsPerGroup > 1 || rowScaleBytes() > 0; }

    /// What each row has before its group's blocks.
    uint32_t rowScaleBytes() const;
    /// Where the block that holds `column` lies in its group.
    uint64_t blockOffset(uint64_t column) const;
    /// One of a group's rows, with its scale. It reads only what stands before the first block.
    BlockRow rowOf(const uint8_t* group, uint32_t row) const;
};

/// Null where the layout is not known.
const Codec* codecOf(const TensorType& type);

enum class ShapeFit { Fits, CutsBlock, CutsRowGroup };

/// Whether `dims`, fastest first, are whole blocks, and each matrix whole row groups.
ShapeFit shapeFitOf(const TensorType& type, std::span<const uint64_t> dims);

} // namespace tensorscope
