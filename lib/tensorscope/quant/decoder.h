#pragma once

#include <tensorscope/quant/tensor_type.h>

#include <cstddef>
#include <string>
#include <vector>

namespace tensorscope {

/// Decodes whole blocks that stand alone. For types with outer scales or interleaved rows, see `Codec`.
using DecodeFunction = void (*)(const uint8_t* blocks, size_t blockCount, float* values);

/// The smallest run of bytes that decodes on its own: a block, or a group of rows. Readers slice tensors by this.
struct DecodeUnit {
    uint64_t elements;
    uint64_t bytes;
};

DecodeUnit decodeUnit(const TensorType& type, uint64_t rowWidth);

/// The plain version, which defines the values. Null where there is no decoder, or a block does not stand alone.
DecodeFunction referenceDecoder(const TensorType& type);
/// The fastest version for this processor, with the same values. Null for the same types.
DecodeFunction fastestDecoder(const TensorType& type);

/// An instruction set that the kernels were built for and this processor has.
struct SimdTarget {
    int64_t id;
    std::string name;
};

std::vector<SimdTarget> simdTargets();
/// Makes later lookups use one target, or the best again for 0. For tests and benchmarks; not thread-safe.
void forceSimdTarget(int64_t id);

void scaleValues(std::span<float> values, float factor);

/// The largest valid `trit5` byte: five base-3 digits.
constexpr uint8_t largestTritByte = 242;
bool areTrits(std::span<const uint8_t> packed);
/// Writes five values of -1, 0 or +1 for each byte.
void unpackTrits(std::span<const uint8_t> packed, int8_t* trits);

} // namespace tensorscope
