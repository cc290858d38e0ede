#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// The model's name, with its quantization where the name lacks it. A subset or hybrid says that it is one.
QString titleOf(const Checkpoint& model);
/// "glm-dsa · 753 B parameters · 269 GB · 2.86 bpw · 7 shards".
QString summaryOf(const Checkpoint& model);

/// The size that a listing shows: of its files, with their headers. Where they are not all there, that of its tensors.
uint64_t listedSizeOf(const Checkpoint& model);

} // namespace tensorscope
