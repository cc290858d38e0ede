#include "gui/document/open_model.h"

#include <tensorscope/analysis/flow_grid.h>
#include <tensorscope/analysis/loader_health.h>
#include <tensorscope/analysis/model_summary.h>
#include <tensorscope/analysis/name_order.h>
#include <tensorscope/analysis/tokenizer_health.h>
#include <tensorscope/formats/open_model.h>

namespace tensorscope::gui {
namespace {

std::future<std::vector<uint32_t>> startRanking(const CheckpointPtr& checkpoint) {
    // Where no thread is to be had, the first sort does the work.
    return std::async(std::launch::async | std::launch::deferred, [checkpoint] { return nameRanksOf(*checkpoint); });
}

} // namespace

OpenModel::OpenModel(CheckpointPtr opened, Storage storage)
    : checkpoint(std::move(opened)), grid(std::make_shared<const ModelGrid>(flowGridOf(*checkpoint))),
      totals(totalsOf(*checkpoint)), title(titleOf(*checkpoint)), summary(summaryOf(*checkpoint)),
      runtimes(runtimesOf(*checkpoint)), scales(*checkpoint), tokenizerFaults(tokenizerProblems(*checkpoint)),
      loaderFaults(loaderProblems(*checkpoint)), nameRanks(startRanking(checkpoint)), m_storage(std::move(storage)) {}

Result<CheckpointPtr> OpenModel::weights(const std::stop_token& stop) const {
    const std::lock_guard lock(m_mutex);
    if (!m_weights) {
        TS_ASSIGN(m_weights, withWeights(m_storage, checkpoint, stop));
    }
    return m_weights;
}

} // namespace tensorscope::gui
