#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope::test {

/// A tensor's stored values by its codec's plain decoder, without the product's readers.
std::vector<float> plainValuesOf(const Checkpoint& model, std::string_view name);

/// Adds a column "type", and a row for each type that is `wanted`.
void addTypeRows(bool (*wanted)(const TensorType&));

} // namespace tensorscope::test
