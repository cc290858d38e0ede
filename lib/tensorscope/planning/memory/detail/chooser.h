#pragma once

#include <tensorscope/planning/memory/fit.h>

namespace tensorscope {

/// A placement that is not yet written as rules, which a search has no need of.
struct Choice {
    /// Of its `offload`, only the GPUs are set.
    Launch launch;
    Placement placement;
    uint64_t shortfall = 0;
    Verdict verdict = Verdict::TooLarge;
};

/// The work of `chooseFit`.
Result<Choice> choosePlacement(const Workload& workload, const Launch& wanted, const Machine& machine);

} // namespace tensorscope
