#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

constexpr uint64_t defaultAlignment = 32;
constexpr size_t longestGgufName = 63;
constexpr size_t mostGgufDimensions = 4;

/// `general.alignment`, or the default where that is absent or unusable.
uint64_t alignmentOf(const Metadata& metadata);

/// A little-endian version 3 file, laid out as llama.cpp demands.
struct GgufLayout {
    /// Without its padding.
    QByteArray header;
    uint64_t dataStart = 0;
    /// Includes the padding after the last tensor.
    uint64_t fileSize = 0;
};

/// Sets each tensor's offset from the `extent`s before it, and encodes the header.
GgufLayout layOutGguf(const Metadata& metadata, std::span<Tensor> tensors);
/// What one tensor adds to the header.
uint64_t tensorEntryBytes(const Tensor& tensor);

} // namespace tensorscope
