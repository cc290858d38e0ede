#include <tensorscope/planning/mixing/machine_mix.h>

#include <cassert>

namespace tensorscope {

namespace {

Result<MachineMix> tryMix(const Mixer& mixer, const Machine& machine, uint64_t fileBytes) {
    TS_ASSIGN(Mix mix, mixer.choose(fileBytes));
    TS_ASSIGN(const MemoryModelPtr model, MemoryModel::of(mix.assignment.preview()));
    TS_ASSIGN(const Launch launch, usualLaunch(*model, machine));
    TS_ASSIGN(Fit fit, chooseFit({.model = model}, launch, machine));
    return MachineMix{.budget = fileBytes, .mix = std::move(mix), .fit = std::move(fit)};
}

Failure nothingFits(const MachineMix& smallest) {
    const QString size = formatBytes(smallest.mix.point.fileBytes);
    if (smallest.fit.fits())
        return fail(ErrorCode::Mismatch,
                    fillIn(Tr::tr("Even the smallest mix, of %1, does not fit on the GPU alone."), size));
    return fail(ErrorCode::Mismatch,
                fillIn(Tr::tr("Even the smallest mix, of %1, is too large. %2."), size, smallest.fit.headline()));
}

} // namespace

Result<MachineMix> mixFor(const Mixer& mixer, const Machine& machine, Verdict worst, const std::stop_token& stop) {
    assert(worst != Verdict::TooLarge);
    const auto suits = [&](const MachineMix& tried) { return tried.fit.verdict() <= worst; };
    uint64_t tooLarge = mixer.curve().back().fileBytes;
    TS_ASSIGN(MachineMix largest, tryMix(mixer, machine, tooLarge));
    if (suits(largest))
        return largest;
    uint64_t smallEnough = mixer.leastFileBytes();
    TS_ASSIGN(MachineMix best, tryMix(mixer, machine, smallEnough));
    if (!suits(best))
        return nothingFits(best);

    // To a thousandth, which is well within the planner's own margin.
    while (tooLarge - smallEnough > smallEnough / 1000 + 1) {
        if (stop.stop_requested())
            return cancelled();
        const uint64_t middle = smallEnough + (tooLarge - smallEnough) / 2;
        TS_ASSIGN(MachineMix tried, tryMix(mixer, machine, middle));
        if (suits(tried)) {
            smallEnough = middle;
            best = std::move(tried);
        } else {
            tooLarge = middle;
        }
    }
    return best;
}

} // namespace tensorscope
