#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/core/speed_limit.h>
#include <tensorscope/transfer/transfer_plan.h>

namespace tensorscope {

/// Streams one chunk to its final offsets in the partial files, and flushes them. For a caller that runs a plan
/// itself: `runTransfer` also guards and verifies the files.
Status copyChunk(const TransferPlan& plan, const Chunk& chunk, SpeedLimit& limit, Job& job,
                 const std::stop_token& stop);

} // namespace tensorscope
