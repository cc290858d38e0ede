#pragma once

#include <tensorscope/analysis/model_grid.h>
#include <tensorscope/io/storage.h>

#include <future>
#include <mutex>

namespace tensorscope::gui {

/// An open model with all that the views derive from it, made off the GUI thread.
class Document {
public:
    Document(CheckpointPtr checkpoint, Storage storage);

    const CheckpointPtr model;
    const std::shared_ptr<const ModelGrid> grid;
    const Totals totals;
    /// Each tensor's place among the names, with numbers in numeric order. Worked out while the model first shows.
    const std::shared_future<std::vector<uint32_t>> nameRanks;

    /// The model with readable weights. For a tensor map, the first call reads its headers again, and blocks.
    Result<CheckpointPtr> weights(const std::stop_token& stop) const;

private:
    Storage m_storage;
    mutable std::mutex m_mutex;
    mutable CheckpointPtr m_weights;
};

using DocumentPtr = std::shared_ptr<const Document>;

/// "glm-dsa · 753 B parameters · 269 GB · 2.86 bpw · 7 shards".
QString summaryOf(const Checkpoint& model, const Totals& totals);
/// The model's name, with its quantization where the name lacks it.
QString titleOf(const Checkpoint& model);

} // namespace tensorscope::gui
