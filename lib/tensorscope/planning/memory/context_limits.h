#pragma once

#include <tensorscope/planning/memory/fit.h>

namespace tensorscope {

/// The longest contexts for which `chooseFit` finds room, up to the one that the model was trained for.
/// Empty where not even a short one fits.
struct ContextLimits {
    std::optional<uint64_t> onGpu;
    std::optional<uint64_t> withRam;
};

Result<ContextLimits> contextLimitsOf(const Workload& workload, const Launch& wanted, const Machine& machine);

} // namespace tensorscope
