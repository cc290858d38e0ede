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
    // Paying in short turns lets a small read pass a large one, and a new rate take effect at once.
    constexpr uint64_t turnsInSecond = 50;

    while (bytes > 0) {
        std::unique_lock lock(m_mutex);
        if (m_bytesPerSecond == 0)
            return {};
        const uint64_t turnBytes = std::min(bytes, std::max<uint64_t>(1, m_bytesPerSecond / turnsInSecond));
        const std::chrono::duration<double> price(double(turnBytes) / double(m_bytesPerSecond));
        const Clock::time_point now = Clock::now();
        m_paidUntil = std::max(m_paidUntil, now - credit) + std::chrono::duration_cast<Clock::duration>(price);
        const auto wait = m_paidUntil - now;
        lock.unlock();
        TS_TRY(sleepFor(wait, stop));
        bytes -= turnBytes;
    }
    return {};
}

} // namespace tensorscope
