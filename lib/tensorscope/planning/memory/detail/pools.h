#pragma once

#include <tensorscope/planning/memory/detail/allocation.h>
#include <tensorscope/planning/memory/fit.h>

namespace tensorscope {

/// One GPU against the card that it is.
MemoryPool poolOfGpu(const DeviceMemory& gpu, const Machine& machine);
/// Each GPU and the RAM. Unified memory is one pool, after the GPU's own if that may take only a part.
std::vector<MemoryPool> poolsOf(const Allocation& devices, const Machine& machine);
uint64_t shortfallOf(const std::vector<MemoryPool>& pools);

} // namespace tensorscope
