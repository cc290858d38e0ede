#include <tensorscope/core/job.h>

#include <QThread>

#include <condition_variable>
#include <thread>

namespace tensorscope {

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
}

void Job::notify(const QString& notice) {
    const std::lock_guard lock(m_mutex);
    if (!m_notices.contains(notice))
        m_notices << notice;
}

QStringList Job::takeNotices() {
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_notices, {});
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

Status parallelFor(size_t count, int threads, const std::stop_token& stop, const IndexedWork& work) {
    std::stop_source halt;
    const std::stop_callback forward(stop, [&] { halt.request_stop(); });
    std::atomic<size_t> next = 0;
    Status result;
    const auto drain = [&] {
        for (size_t index = next++; index < count && !halt.stop_requested(); index = next++) {
            Status status;
            try {
                status = work(index, halt.get_token());
            } catch (const std::bad_alloc&) {
                status = outOfMemory();
            }
            // Only the first request succeeds, so only one thread writes the result.
            if (!status && halt.request_stop())
                result = std::move(status);
        }
    };
    {
        std::vector<std::jthread> helpers;
        try {
            while (helpers.size() + 1 < std::min<size_t>(count, std::max(threads, 1)))
                helpers.emplace_back(drain);
        } catch (const std::system_error&) {
            // The threads that did start, and this one, do the work.
        }
        drain();
    }
    return result && stop.stop_requested() ? cancelled() : result;
}

} // namespace tensorscope
