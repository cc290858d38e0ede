#include <tensorscope/core/job.h>
#include <tensorscope/core/speed_limit.h>

namespace tensorscope {

void SpeedLimit::setRate(uint64_t bytesPerSecond) {
    const std::lock_guard lock(m_mutex);
    if (bytesPerSecond == m_bytesPerSecond)
        return;
    m_bytesPerSecond = bytesPerSecond;
    m_paidUntil = {};
}

Status SpeedLimit::spend(uint64_t bytes, const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    // A little credit makes up for oversleeping, without allowing a burst after a pause.
    constexpr auto credit = std::chrono::milliseconds(20);

    std::unique_lock lock(m_mutex);
    if (m_bytesPerSecond == 0)
        return {};
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> price(double(bytes) / double(m_bytesPerSecond));
    m_paidUntil = std::max(m_paidUntil, now - credit) + std::chrono::duration_cast<Clock::duration>(price);
    const auto wait = m_paidUntil - now;
    lock.unlock();
    return sleepFor(wait, stop);
}

} // namespace tensorscope
