#pragma once

#include <tensorscope/core/result.h>

#include <chrono>
#include <mutex>
#include <stop_token>

namespace tensorscope {

/// Holds any number of threads to one rate.
class SpeedLimit {
public:
    /// Zero for no limit.
    explicit SpeedLimit(uint64_t bytesPerSecond) : m_bytesPerSecond(bytesPerSecond) {}

    void setRate(uint64_t bytesPerSecond);
    /// Waits until `bytes` more are within the rate.
    Status spend(uint64_t bytes, const std::stop_token& stop);

private:
    std::mutex m_mutex;
    uint64_t m_bytesPerSecond;
    std::chrono::steady_clock::time_point m_paidUntil;
};

} // namespace tensorscope
