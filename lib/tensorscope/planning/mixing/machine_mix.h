#pragma once

#include <tensorscope/planning/memory/fit.h>
#include <tensorscope/planning/mixing/mixer.h>

namespace tensorscope {

struct MachineMix {
    /// The size that `Mixer::choose` gives this mix for.
    uint64_t budget = 0;
    Mix mix;
    /// Where it goes on that machine.
    Fit fit;
};

/// The largest mix that the memory planner places on the machine, at the machine's context and cache type. `worst` is
/// the verdict that will still do, and is not TooLarge. Fails, and says what is lacking, if no mix gets it.
Result<MachineMix> mixFor(const Mixer& mixer, const Machine& machine, Verdict worst, const std::stop_token& stop = {});

} // namespace tensorscope
