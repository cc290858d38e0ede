#pragma once

#include <tensorscope/io/storage.h>
#include <tensorscope/transfer/metadata_edits.h>
#include <tensorscope/transfer/requests.h>
#include <tensorscope/transfer/transfer_plan.h>

// Planning reads nothing: it works on checkpoints that are open and have their weights.

namespace tensorscope {

Result<TransferPlan> planSubset(const Checkpoint& checkpoint, const GetRequest& request);

/// Of a split model, only the first shard is rewritten.
Result<TransferPlan> planEdit(const Checkpoint& checkpoint, const EditRequest& request);

struct HybridPlan {
    TransferPlan transfer;
    /// The result's tensors: the base's in their order, then the added ones. A companion follows its weight, so it may
    /// be dropped or added. It has no weights.
    CheckpointPtr preview;
    /// For each of them, the take that supplies it, or -1 for the base.
    std::vector<int> takeOf;
};

/// `donors` has one model for each of the request's takes.
Result<HybridPlan> planHybrid(const Checkpoint& base, const std::vector<CheckpointPtr>& donors,
                              const HybridRequest& request);

/// Opens the sources of a get, splice or edit, and plans it. Their warnings and errors go to `problems`.
Result<TransferPlan> planRequest(const Storage& storage, const Request& request, std::vector<Problem>& problems,
                                 const std::stop_token& stop);

} // namespace tensorscope
