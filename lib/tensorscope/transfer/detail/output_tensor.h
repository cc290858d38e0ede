#pragma once

#include <tensorscope/model/derivation.h>
#include <tensorscope/model/experts.h>
#include <tensorscope/transfer/transfer_plan.h>

namespace tensorscope {

/// A tensor as it will be written. Its copies' output offsets count from its own start.
struct OutputTensor {
    Tensor tensor;
    std::vector<RangeCopy> copies;
    ExpertNumbers experts;
    /// The companions that are multiplied into it.
    TensorIndices appliedScales;
};

/// Marks a subset whose NVFP4 weights had no scale in their source either.
constexpr std::string_view unscaledKey = "tensorscope.unscaled";

enum class Encoding {
    /// The bytes as they are.
    Stored,
    /// As they are where GGUF has the type, in little-endian order; else F32.
    Gguf,
    /// The same, but ternary weights become I8.
    GgufKeepingTrits,
    /// F32, or its own type in little-endian order where F32 would round its values.
    Values,
};

/// Refuses, naming the tensor, what is damaged or cannot be put in that encoding. `scales` are multiplied in if, and
/// only if, the encoding decodes it.
Result<OutputTensor> encodeTensor(const Checkpoint& checkpoint, const ExpertRecords& experts, TensorIndex index,
                                  Encoding encoding, const std::vector<WeightScale>& scales = {});
/// An F32 tensor that holds `value`.
OutputTensor singleValueTensor(std::string name, float value);
/// An F32 tensor of ones, with the name and shape of `like`.
OutputTensor onesLike(const Tensor& like);

/// Adds one GGUF file or, with `splitBytes`, shards no larger than that unless one tensor is.
/// Refuses tensors that a reader of those files would take for another type.
Status addGgufFiles(TransferPlan& plan, Metadata metadata, std::vector<OutputTensor> tensors, uint64_t splitBytes);
/// Adds `tensor` to a file, at `offset`.
void place(OutputFile& file, const OutputTensor& tensor, uint64_t offset);

/// The source's metadata, without what describes its files or their origin.
Metadata inheritedMetadata(const Checkpoint& checkpoint, Derivation derivation);
/// The keys that record expert slices.
void recordExperts(Metadata& metadata, const std::vector<OutputTensor>& tensors);

} // namespace tensorscope
