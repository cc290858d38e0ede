#pragma once

#include <tensorscope/model/hyperparameters.h>
#include <tensorscope/planning/memory/detail/architectures.h>
#include <tensorscope/planning/memory/memory_model.h>

namespace tensorscope {

/// The general rules, and those that the file's own keys leave no doubt about.
Architecture guessArchitecture(const Checkpoint& header);

/// Fills in the model's layers and its window from the keys. `sizes.layers` must be known.
Status readLayerShapes(const Checkpoint& header, const Hyperparameters& sizes, const Architecture& rules,
                       MemoryModel& model);

/// For a header that gives no heads: takes each layer's attention from the shapes of its matrices.
void guessAttentionFromTensors(MemoryModel& model);

} // namespace tensorscope
