#include <tensorscope/core/budget.h>
#include <tensorscope/core/job.h>

#include <QThread>

#include <condition_variable>
#include <thread>

namespace tensorscope {

QString Countdown::describe() const {
    const auto secondsUntil = [now = std::chrono::steady_clock::now()](std::chrono::steady_clock::time_point time) {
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
    return fail(
        ErrorCode::OverLimit,
        Tr::tr(
            "The system allows this program no more threads or open files. Raise its limits, or close other programs."));
}

Status parallelFor(size_t count, int threads, const std::stop_token& stop, const IndexedWork& work) {
    std::stop_source halt;
    const std::stop_callback forward(stop, [&] { halt.request_stop(); });
    std::atomic<size_t> next = 0;
    Status result;
    const auto runNext = [&] {
        const size_t index = next++;
        if (index >= count || halt.stop_requested())
            return false;
        Status status;
        try {
            status = work(index, halt.get_token());
        } catch (const std::bad_alloc&) {
            status = outOfMemory();
        }
        // Only the first request succeeds, so only one thread writes the result.
        if (!status && halt.request_stop())
            result = std::move(status);
        return true;
    };

    std::vector<std::jthread> helpers;
    size_t wantedHelpers = std::min<size_t>(std::max<size_t>(count, 1), std::max(threads, 1)) - 1;
    helpers.reserve(wantedHelpers);
    const auto hireHelpers = [&] {
        while (helpers.size() < wantedHelpers && next + 1 < count) {
            Allowance::Share share = Budget::ofProcess().threads.tryTake();
            if (!share)
                return;
            try {
                helpers.emplace_back([&runNext, share = std::move(share)] {
                    while (runNext()) {
                    }
                });
            } catch (const std::exception&) {
                // The threads that did start, and this one, do the work.
                wantedHelpers = helpers.size();
            }
        }
    };
    // This thread always works, so nested calls cannot wait for each other. It asks again before each item, because
    // other work may have given threads back.
    do {
        hireHelpers();
    } while (runNext());
    helpers.clear();
    return result && stop.stop_requested() ? cancelled() : result;
}

} // namespace tensorscope
