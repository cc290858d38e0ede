#pragma once

#include <tensorscope/model/tensor_role.h>

// Where a tensor stands on the way from a model's input to its output, as far as its name tells.

namespace tensorscope {

/// Lower comes first among the roles of one group. `role` is that of a `TensorPlace`.
int flowRankOfRole(const QString& role, RoleGroup group);
/// Lower comes first, as an encoder does before a decoder.
int flowRankOfStack(const QString& stack);
/// For a tensor outside any stack: whether it follows the layers, rather than feeds them.
bool followsLayers(const Tensor& tensor);

} // namespace tensorscope
