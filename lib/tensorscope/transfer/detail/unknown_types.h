#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// Fails if a hybrid would hold a type id that we do not know from two sources that mean different things by it.
/// Only different sizes for rows of one width can show that. `sourceOfTensor` goes with the tensors of `result`.
Status checkUnknownTypesAgree(const Checkpoint& result, const std::vector<const Checkpoint*>& sourceOfTensor);

} // namespace tensorscope
