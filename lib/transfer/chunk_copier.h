#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/transfer/transfer_plan.h>

namespace tensorscope {

/// Holds any number of threads to one rate.
class SpeedLimit {
public:
    /// Zero for no limit.
    explicit SpeedLimit(uint64_t bytesPerSecond) : m_bytesPerSecond(bytesPerSecond) {}

    Status spend(uint64_t bytes, const std::stop_token& stop);

private:
    uint64_t m_bytesPerSecond;
    std::mutex m_mutex;
    std::chrono::steady_clock::time_point m_paidUntil;
};

/// Streams one chunk to its final offsets in the partial files, and flushes them.
Status copyChunk(const TransferPlan& plan, const Chunk& chunk, SpeedLimit& limit, Job& job,
                 const std::stop_token& stop);

} // namespace tensorscope
