#include <tensorscope/core/limits.h>
#include <tensorscope/planning/memory/context_limits.h>
#include <tensorscope/planning/memory/detail/cache_sizes.h>
#include <tensorscope/planning/memory/detail/chooser.h>
#include <tensorscope/quant/checked.h>

namespace tensorscope {

namespace {

/// The longest context whose verdict is `worst` or better.
Result<std::optional<uint64_t>> longestContext(const Workload& workload, Launch launch, const Machine& machine,
                                               Verdict worst) {
    constexpr uint64_t shortestUseful = 1024;
    const uint64_t streams = launch.run.sequencesShareCache ? 1 : launch.run.sequences;
    const uint64_t longest = std::min(workload.model->longestContext() * streams, limits::contextTokens);
    const auto isGoodAt = [&](uint64_t context) -> Result<bool> {
        launch.run.context = context;
        TS_ASSIGN(const Choice choice, choosePlacement(workload, launch, machine));
        return choice.verdict <= worst;
    };

    TS_ASSIGN(const bool takesLongest, isGoodAt(longest));
    if (takesLongest)
        return longest;
    TS_ASSIGN(const bool takesShortest, isGoodAt(std::min(shortestUseful, longest)));
    if (!takesShortest)
        return std::nullopt;
    uint64_t good = shortestUseful / cellPadding;
    uint64_t bad = divideRoundingUp(longest, cellPadding);
    while (bad - good > 1) {
        const uint64_t middle = (good + bad) / 2;
        TS_ASSIGN(const bool isGood, isGoodAt(middle * cellPadding));
        (isGood ? good : bad) = middle;
    }
    return good * cellPadding;
}

} // namespace

Result<ContextLimits> contextLimitsOf(const Workload& workload, const Launch& wanted, const Machine& machine) {
    ContextLimits limits;
    TS_ASSIGN(limits.withRam, longestContext(workload, wanted, machine, Verdict::WithRam));
    if (limits.withRam) {
        TS_ASSIGN(limits.onGpu, longestContext(workload, wanted, machine, Verdict::OnGpu));
    }
    return limits;
}

} // namespace tensorscope
