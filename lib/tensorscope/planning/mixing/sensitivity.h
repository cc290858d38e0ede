// What is known of a tensor's harm before any weight is read. docs/mixing.md has the method.
#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// The squared error of a type over the squared weights, for weights that are normally distributed.
double typicalErrorOf(const TensorType& type);

/// For each tensor, the harm that it does for each unit of such an error, from its role and depth alone.
std::vector<double> sensitivitiesOf(const Checkpoint& model);

/// The matrix that scores the tokens: the output, or else the embedding that is tied to it.
std::optional<TensorIndex> headOf(const Checkpoint& model);

/// Whose measurements the sensitivities were learned from.
QString sensitivityCredit();

} // namespace tensorscope
