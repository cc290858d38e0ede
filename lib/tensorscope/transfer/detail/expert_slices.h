#pragma once

#include <tensorscope/analysis/selection.h>
#include <tensorscope/transfer/detail/output_tensor.h>

// Cuts stacked expert tensors and their companions, and puts the cuts together again.

namespace tensorscope {

/// The `wanted` experts of a stacked tensor. Fails unless it has them all.
Result<OutputTensor> sliceOf(const OutputTensor& stack, const NumberSet& wanted);
/// The part of `companion` that goes with `slice`, which was cut from its weight `stack`.
Result<OutputTensor> companionOfSlice(const OutputTensor& companion, const OutputTensor& stack,
                                      const OutputTensor& slice);

/// The base's tensor with the slice's experts in place of its own.
Result<OutputTensor> withExperts(const OutputTensor& base, const OutputTensor& slice);

/// A stacked weight, and one of its companions if it has that one.
struct ScaledStack {
    const OutputTensor& weight;
    std::optional<OutputTensor> companion;
};

/// The companion for what `withExperts` makes: each expert keeps the scale that it had. At least one side has one.
Result<OutputTensor> companionWithExperts(const ScaledStack& base, const ScaledStack& slice);

/// The error for two tensors of one name that cannot stand in for each other.
Failure shapesDiffer(const Tensor& base, const Tensor& donor);

} // namespace tensorscope
