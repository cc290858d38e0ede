#include "gui/document/hybrid_outcome.h"

#include <tensorscope/analysis/comparison.h>
#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/core/regex_set.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/transfer/hybrids.h>

namespace tensorscope::gui {
namespace {

using Models = std::vector<CheckpointPtr>;

Status addMix(HybridOutcome& outcome, const Models& models, const Models& readable, const Mixer& free, uint64_t bytes) {
    std::vector<MixPin> pins;
    pins.reserve(outcome.request.takes.size());
    for (const Take& take : outcome.request.takes)
        pins.push_back({.donor = readable[positionOf(models, take.source)], .pattern = take.pattern});
    TS_ASSIGN(Mixer mixer, free.withPins(pins));
    TS_ASSIGN(const Mix mix, mixer.choose(bytes, outcome.request.splitBytes));
    TS_ASSIGN(const HybridRequest chosen, hybridOf(mix.assignment));
    for (const Take& take : chosen.takes) {
        // A file that was replaced since it was added opens as another model.
        if (positionOf(models, take.source) == models.size())
            return fail(ErrorCode::Mismatch, Tr::tr("This donor has changed. Remove it, and add it again."),
                        take.source);
        outcome.request.takes.push_back(take);
    }
    // Added tensors would come on top of the size.
    outcome.request.addMissing = false;
    outcome.mixed = {.mixer = std::make_shared<const Mixer>(std::move(mixer)), .point = mix.point};
    return {};
}

} // namespace

size_t positionOf(const Models& models, const QString& pinnedAddress) {
    const auto hasAddress = [&](const CheckpointPtr& model) { return model->pinnedAddress == pinnedAddress; };
    return std::find_if(models.begin(), models.end(), hasAddress) - models.begin();
}

namespace {

std::vector<Totals> takenBy(const std::vector<Take>& takes, const Checkpoint& preview) {
    RegexSet patterns;
    std::vector<Totals> taken(takes.size());
    for (const Take& take : takes)
        if (!patterns.add(take.pattern))
            return taken;
    for (const Tensor& tensor : preview.tensors)
        if (const Result<std::vector<size_t>> matches = patterns.matching(tensor.name); matches && !matches->empty())
            taken[matches->front()].add(tensor);
    return taken;
}

} // namespace

Result<HybridOutcome> outcomeOf(const Storage& storage, const Models& models, const HybridRequest& rules,
                                const Mixer* mixer, uint64_t mixBytes, const std::stop_token& stop) {
    Models readable;
    for (const CheckpointPtr& model : models) {
        TS_ASSIGN(readable.emplace_back(), withWeights(storage, model, stop));
    }
    HybridOutcome outcome{.request = rules, .labels = distinctLabels(models)};
    if (mixer)
        TS_TRY(addMix(outcome, models, readable, *mixer, mixBytes));

    std::vector<int> modelOfTake;
    Models donors;
    for (const Take& take : outcome.request.takes) {
        const size_t model = positionOf(models, take.source);
        modelOfTake.push_back(int(model));
        donors.push_back(readable[model]);
    }
    TS_ASSIGN(outcome.plan, planHybrid(*readable.front(), donors, outcome.request));
    outcome.takenByRules = takenBy(rules.takes, *outcome.plan.preview);
    outcome.grid = std::make_shared<const ModelGrid>(flowGridOf(*outcome.plan.preview));
    outcome.isIdle = idleTakesOf(outcome.request, donors, outcome.plan);
    for (const int take : outcome.plan.takeOf)
        outcome.origins.push_back(take < 0 ? 0 : modelOfTake[take]);
    return outcome;
}

} // namespace tensorscope::gui
