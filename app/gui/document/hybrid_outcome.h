#pragma once

#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/io/storage.h>
#include <tensorscope/planning/mixing/mixer.h>
#include <tensorscope/transfer/planning.h>

namespace tensorscope::gui {

/// What a hybrid's rules, and the mix beneath them, come to. It stands alone, as the draft may have changed since.
struct HybridOutcome {
    struct Mixed {
        /// With the rules as its pins.
        std::shared_ptr<const Mixer> mixer;
        MixPoint point;
    };

    /// The rules, and after them the takes of the mix.
    HybridRequest request;
    HybridPlan plan;
    std::shared_ptr<const ModelGrid> grid;
    /// Of the base and the donors.
    QStringList labels;
    /// For each tensor of the plan's preview, a position in `labels`.
    std::vector<int> origins;
    /// For each take. See `idleTakesOf`.
    std::vector<bool> isIdle;
    /// For each rule, the tensors that it is the first to match.
    std::vector<Totals> takenByRules;
    std::optional<Mixed> mixed;
};

/// The number of models if none has that address.
size_t positionOf(const std::vector<CheckpointPtr>& models, const QString& pinnedAddress);

/// `models` has the base first. Unless `mixer` is null, it chooses within `mixBytes` all that no rule takes.
Result<HybridOutcome> outcomeOf(const Storage& storage, const std::vector<CheckpointPtr>& models,
                                const HybridRequest& rules, const Mixer* mixer, uint64_t mixBytes,
                                const std::stop_token& stop);

} // namespace tensorscope::gui
