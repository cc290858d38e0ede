#pragma once

#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/io/storage.h>
#include <tensorscope/model/runtimes.h>
#include <tensorscope/model/weight_scales.h>

#include <future>
#include <mutex>

namespace tensorscope::gui {

/// A checkpoint with what the views derive from it. It is made off the GUI thread, never changes, and may be handed
/// to any thread.
class OpenModel {
public:
    OpenModel(CheckpointPtr opened, Storage storage);

    const CheckpointPtr checkpoint;
    const std::shared_ptr<const ModelGrid> grid;
    const Totals totals;
    const QString title;
    const QString summary;
    const Runtimes runtimes;
    const WeightScales scales;
    const std::vector<Problem> tokenizerFaults;
    const std::vector<Problem> loaderFaults;
    /// See `nameRanksOf`. They are worked out while the model first shows.
    const std::shared_future<std::vector<uint32_t>> nameRanks;

    /// The model with readable weights. For a tensor map, the first call reads its headers again, and blocks.
    Result<CheckpointPtr> weights(const std::stop_token& stop) const;

private:
    Storage m_storage;
    mutable std::mutex m_mutex;
    mutable CheckpointPtr m_weights;
};

using OpenModelPtr = std::shared_ptr<const OpenModel>;

} // namespace tensorscope::gui
