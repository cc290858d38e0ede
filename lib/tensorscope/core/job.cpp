#include <tensorscope/core/job.h>

#include <QThread>

#include <condition_variable>
#include <utility>

namespace tensorscope {

QString Countdown::describe() const {
    const auto now = std::chrono::steady_clock::now();
    const auto secondsUntil = [&](std::chrono::steady_clock::time_point time) {
        return std::max(0.0, std::chrono::duration<double>(time - now).count());
    };
    return fillIn(Tr::tr("Trying again in %1; giving up in %2."), formatDuration(secondsUntil(nextAttempt)),
                  formatDuration(secondsUntil(givesUp)));
}

QString Job::stage() const {
    const std::lock_guard lock(m_mutex);
    return m_stage;
}

void Job::start(uint64_t total, uint64_t alreadyDone, const QString& stage) {
    const std::lock_guard lock(m_mutex);
    m_stage = stage;
    m_resumed = alreadyDone;
    m_done = alreadyDone;
    m_total = total;
    m_isWaiting = false;
}

void Job::notify(const QString& notice) {
    const std::lock_guard lock(m_mutex);
    if (m_distinctNotices.contains(notice))
        return;
    m_distinctNotices << notice;
    m_notices << notice;
}

QStringList Job::takeNotices() {
    const std::lock_guard lock(m_mutex);
    m_distinctNotices.clear();
    return std::exchange(m_notices, {});
}

void Job::startCountdown(const Countdown& countdown) {
    const std::lock_guard lock(m_mutex);
    const bool isRunning = m_isWaiting && m_countdown.nextAttempt > std::chrono::steady_clock::now();
    if (!isRunning || countdown.nextAttempt < m_countdown.nextAttempt)
        m_countdown = countdown;
    m_isWaiting = true;
}

std::optional<Countdown> Job::countdown() const {
    const std::lock_guard lock(m_mutex);
    if (!m_isWaiting)
        return std::nullopt;
    return m_countdown;
}

Status sleepFor(std::chrono::duration<double> time, const std::stop_token& stop) {
    // Nobody notifies this condition: it is only the standard way to a wait that a stop ends.
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return stop.stop_requested() ? cancelled() : Status();
}

int processorCount() {
    return std::max(1, QThread::idealThreadCount());
}

Failure outOfMemory() {
    return fail(ErrorCode::OverLimit, Tr::tr("There is not enough memory for this."));
}

Failure outOfResources() {
    return fail(ErrorCode::OverLimit, Tr::tr("The system allows this program no more threads or open files. "
                                             "Raise its limits, or close other programs."));
}

} // namespace tensorscope
