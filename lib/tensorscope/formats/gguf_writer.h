#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

constexpr uint64_t defaultAlignment = 32;
constexpr size_t longestGgufName = 63;
constexpr size_t mostGgufDimensions = 4;
/// Fills the room that a header leaves before the data when it shrinks in place. Its value means nothing.
constexpr std::string_view paddingKey = "tensorscope.padding";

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
/// The header alone, without its padding, for tensors that keep their offsets.
QByteArray encodeGgufHeader(const Metadata& metadata, std::span<const Tensor> tensors);
/// What one key adds to the header.
uint64_t keyEntryBytes(const MetadataEntry& entry);
/// What one tensor adds to the header.
uint64_t tensorEntryBytes(const Tensor& tensor);

} // namespace tensorscope
