#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// A model that is only described, such as a hybrid before it is built. It can be counted, drawn and compared, but it
/// has no weights, and its tensors' offsets mean nothing.
Checkpoint previewWith(std::vector<Tensor> tensors, const QString& name);
/// The same, with the format, address and metadata of `original`.
Checkpoint previewLike(const Checkpoint& original, std::vector<Tensor> tensors);

/// Gives a described tensor another type, and that type's size. False, and no change, if its blocks do not fit the
/// rows.
bool changeType(Tensor& tensor, const TensorType& type);

} // namespace tensorscope
