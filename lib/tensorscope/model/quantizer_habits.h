#pragma once

#include <tensorscope/core/checkpoint.h>

// What llama-quantize does with a tensor, whatever it was asked for.

namespace tensorscope {

/// Whether it keeps its type under every rule and preset. `TensorRole::isQuantizable` says what deserves a quantized
/// type; this says what the program does, which goes by the name.
bool isCopiedByQuantizer(std::string_view architecture, const Tensor& tensor);

struct FallbackType {
    const TensorType* type;
    /// False where builds up to b9222 stop instead.
    bool isInAllBuilds = true;
};

/// What the tensor gets in place of `wanted`, whose blocks do not fit its rows. `program` is `Upstream` or `Ik`.
FallbackType fallbackFor(const Tensor& tensor, const TensorType& wanted, Dialect program);

/// False for types that exist only inside matrix products, come only from a converter, or are not for weights.
bool isQuantizerTarget(const TensorType& type);
/// Whether llama-quantize refuses to start on this type without an importance matrix.
bool asksForImatrix(const TensorType& type);
/// Whether ggml cannot encode this type at all without an entry for the tensor.
bool cannotEncodeWithoutImatrix(const TensorType& type);

bool isTokenEmbedding(std::string_view tensorName);

constexpr std::string_view outputTensorName = "output.weight";

} // namespace tensorscope
