#pragma once

#include <tensorscope/formats/tensor_decoder.h>

namespace tensorscope {

/// Takes decoded values while they are in the processor's first-level cache. It may change them.
using TileSink = std::function<void(std::span<float>)>;

/// Some values of a tensor, and where its bytes are.
struct ValueRun {
    const ByteSource& source;
    /// Of the tensor, in the source.
    uint64_t start;
    const TensorDecoder& decoder;
    uint64_t first;
    /// Not zero.
    uint64_t count;
};

/// The units that hold some values, counted from the tensor's start.
ByteRange unitsHolding(const DecodeUnit& unit, uint64_t first, uint64_t count);

/// Decodes the run in bounded memory, in order. The tiles do not depend on how the bytes arrive.
Status streamTiles(const ValueRun& run, const TileSink& sink, const std::stop_token& stop);

} // namespace tensorscope
