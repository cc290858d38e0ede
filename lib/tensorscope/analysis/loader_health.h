#pragma once

#include <tensorscope/core/checkpoint.h>

// What llama.cpp refuses in a GGUF whose container is sound. `tokenizerProblems` has the faults of single tokens.

namespace tensorscope {

/// Keys that are absent, of the wrong type or at odds with each other, and tensors that are absent, unknown or at odds
/// with the keys. For an adapter, what keeps it from being applied to any model.
std::vector<Problem> loaderProblems(const Checkpoint& checkpoint);

/// What keeps a LoRA adapter from being applied to this model. Fails if `adapter` is none.
Result<std::vector<Problem>> adapterProblems(const Checkpoint& adapter, const Checkpoint& base);

/// The faults of the loader and the tokenizer that the model would have with `edited`, and does not have now.
QStringList newFaults(const Checkpoint& checkpoint, const Metadata& edited);

} // namespace tensorscope
