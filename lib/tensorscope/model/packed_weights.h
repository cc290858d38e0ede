#pragma once

#include <tensorscope/core/checkpoint.h>

// MLX, GPTQ, AWQ and the like keep several codes in each integer of a safetensors file, with scales beside them.

namespace tensorscope {

bool hasPackedWeights(const Checkpoint& checkpoint);
/// Whether a config.json, or a quantizer's own file beside it, says how the weights are packed.
bool describesQuantization(const Json& config);

/// Sets `Tensor::parametersPerElement` of the packed weights and their scales, as far as their shapes or `config`
/// settle it, and adds a note on what was and was not settled. `config` is the model's config.json, or null.
void settlePackedWeights(Checkpoint& checkpoint, const Json& config);

} // namespace tensorscope
