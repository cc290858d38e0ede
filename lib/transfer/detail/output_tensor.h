#pragma once

#include <tensorscope/transfer/transfer_plan.h>

namespace tensorscope {

/// A tensor as it will be written. Its copies' output offsets count from its own start.
struct OutputTensor {
    Tensor tensor;
    std::vector<RangeCopy> copies;
    /// For a slice, the source model's number for each expert it holds.
    std::vector<uint64_t> experts;
};

enum class Encoding {
    /// The bytes as they are.
    Stored,
    /// As they are where GGUF has the type, in little-endian order; else F32.
    Gguf,
    /// The same, but ternary weights become I8.
    GgufKeepingTrits,
    Float32,
};

/// Refuses, naming the tensor, what is damaged or cannot be put in that encoding.
Result<OutputTensor> encodeTensor(const Checkpoint& checkpoint, TensorIndex index, Encoding encoding);
/// The copy of one matrix of a stacked tensor that is still whole, to position `target`.
Result<RangeCopy> expertCopy(const OutputTensor& from, uint64_t position, uint64_t target);

/// Adds one GGUF file or, with `splitBytes`, shards no larger than that unless one tensor is.
Status addGgufFiles(TransferPlan& plan, Metadata metadata, std::vector<OutputTensor> tensors, uint64_t splitBytes);
/// Adds `tensor` to a file, at `offset`.
void place(OutputFile& file, const OutputTensor& tensor, uint64_t offset);

/// The source's metadata, without what describes its files or their origin.
Metadata inheritedMetadata(const Checkpoint& checkpoint, std::string_view kind);
/// The keys that record expert slices.
void recordExperts(Metadata& metadata, const std::vector<OutputTensor>& tensors);

} // namespace tensorscope
