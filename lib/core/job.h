#pragma once

#include <tensorscope/core/result.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <stop_token>

namespace tensorscope {

/// The link between long work and whoever waits for it: progress in units, notices, and a way to stop.
/// Any thread may call any member.
class Job {
public:
    void cancel() { m_stop.request_stop(); }

    std::stop_token stopToken() const { return m_stop.get_token(); }

    /// Begins a stage. `stage` names one that the user would not expect.
    void start(uint64_t total, uint64_t alreadyDone = 0, const QString& stage = {});
    QString stage() const;

    void advance(uint64_t units) { m_done += units; }

    uint64_t done() const { return m_done; }

    /// Zero while unknown.
    uint64_t total() const { return m_total; }

    /// The part of `done` that an earlier run did.
    uint64_t resumed() const { return m_resumed; }

    void notify(const QString& notice);
    QStringList takeNotices();

private:
    std::stop_source m_stop;
    std::atomic<uint64_t> m_done = 0;
    std::atomic<uint64_t> m_total = 0;
    std::atomic<uint64_t> m_resumed = 0;
    mutable std::mutex m_mutex;
    QString m_stage;
    QStringList m_notices;
};

/// Fails with Cancelled if stopped before the time is up.
Status sleepFor(std::chrono::duration<double> time, const std::stop_token& stop);

int processorCount();

using IndexedWork = std::function<Status(size_t index, const std::stop_token& stop)>;

/// Runs `work` for each index below `count`, started in order, on up to `threads` threads.
/// The first failure stops the rest and is the result.
Status parallelFor(size_t count, int threads, const std::stop_token& stop, const IndexedWork& work);

/// The error for an allocation that failed.
Failure outOfMemory();

} // namespace tensorscope
