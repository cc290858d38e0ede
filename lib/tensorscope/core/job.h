#pragma once

#include <tensorscope/core/result.h>

#include <QSet>

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <stop_token>

namespace tensorscope {

/// Why a job is waiting for a server, and for how long.
struct Countdown {
    QString cause;
    std::chrono::steady_clock::time_point nextAttempt;
    std::chrono::steady_clock::time_point givesUp;

    /// "Trying again in 8 s; giving up in 59 min.", as of now.
    QString describe() const;
};

/// The link between long work and whoever waits for it: progress in units, notices, and a way to stop.
/// Any thread may call any member.
class Job {
public:
    void cancel() { m_stop.request_stop(); }

    std::stop_token stopToken() const { return m_stop.get_token(); }

    /// Begins a stage. `stage` names one that the user would not expect.
    void start(uint64_t total, uint64_t alreadyDone = 0, const QString& stage = {});
    QString stage() const;

    /// Also ends a countdown.
    void advance(uint64_t units) {
        m_done += units;
        m_isWaiting = false;
    }

    uint64_t done() const { return m_done; }

    /// Zero while unknown.
    uint64_t total() const { return m_total; }

    /// The part of `done` that an earlier run did.
    uint64_t resumed() const { return m_resumed; }

    void notify(const QString& notice);
    QStringList takeNotices();

    /// Of several workers' countdowns, the job shows the one that ends first.
    void startCountdown(const Countdown& countdown);
    /// Empty unless the job is waiting for a server.
    std::optional<Countdown> countdown() const;

private:
    std::stop_source m_stop;
    std::atomic<uint64_t> m_done = 0;
    std::atomic<uint64_t> m_total = 0;
    std::atomic<uint64_t> m_resumed = 0;
    mutable std::mutex m_mutex;
    QString m_stage;
    QStringList m_notices;
    QSet<QString> m_distinctNotices;
    std::atomic<bool> m_isWaiting = false;
    Countdown m_countdown;
};

/// Fails with Cancelled if stopped before the time is up.
Status sleepFor(std::chrono::duration<double> time, const std::stop_token& stop);

int processorCount();

using IndexedWork = std::function<Status(size_t index, const std::stop_token& stop)>;

/// Runs `work` for each index below `count`, started in order, on up to `threads` threads as the budget allows.
/// The first failure stops the rest and is the result.
Status parallelFor(size_t count, int threads, const std::stop_token& stop, const IndexedWork& work);

/// The error for an allocation that failed.
Failure outOfMemory();
/// The error for a thread or a descriptor that the system would not give.
Failure outOfResources();

} // namespace tensorscope
