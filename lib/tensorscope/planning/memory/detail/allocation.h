#pragma once

#include <tensorscope/planning/memory/device_memory.h>
#include <tensorscope/planning/memory/workload.h>

namespace tensorscope {

/// Some GPUs, and last the host.
using Allocation = std::vector<DeviceMemory>;

/// What one model takes where it is placed.
Allocation allocationOf(const MemoryModel& model, const RunOptions& run, const Placement& placement,
                        const std::vector<Gpu>& gpus);
/// The model, with the second context that its own prediction layers get if they draft.
Allocation mainAllocationOf(const Workload& workload, const Launch& launch, const Placement& placement);
/// The projector and the draft model.
Result<Allocation> sideAllocationOf(const Workload& workload, const Launch& launch);

/// Adds devices to those of the same card.
void merge(Allocation& into, const Allocation& other);

} // namespace tensorscope
