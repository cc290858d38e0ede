#pragma once

#include <tensorscope/planning/memory/detail/cache_sizes.h>
#include <tensorscope/planning/memory/placement.h>

namespace tensorscope {

struct ComputeEstimate {
    uint64_t likely = 0;
    /// What gaps between the buffer's tensors can add.
    uint64_t doubt = 0;
};

/// For each GPU, and last for the host: the buffer in which llama.cpp computes a micro-batch.
std::vector<ComputeEstimate> estimateCompute(const MemoryModel& model, const RunOptions& run,
                                             const Placement& placement);

} // namespace tensorscope
