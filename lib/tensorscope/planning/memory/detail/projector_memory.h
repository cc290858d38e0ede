#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/planning/memory/device_memory.h>

namespace tensorscope {

/// A projector's weights, and the buffer that llama.cpp reserves for it at the start. A larger picture makes that grow.
DeviceMemory projectorMemoryOf(const Checkpoint& projector, bool usesFlashAttention);

} // namespace tensorscope
