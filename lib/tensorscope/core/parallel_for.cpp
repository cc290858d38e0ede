#include <tensorscope/core/budget.h>
#include <tensorscope/core/job.h>
#include <tensorscope/core/thread.h>

namespace tensorscope {

namespace {

/// The items of one `parallelFor`, which any number of threads take in order.
class WorkQueue {
public:
    WorkQueue(size_t count, const IndexedWork& work) : m_count(count), m_work(work) {}

    /// No further item starts, and those that run are asked to stop.
    void halt() { m_halt.request_stop(); }

    /// Whether an item would be left after the next.
    bool hasSpareItem() const { return m_next + 1 < m_count; }

    /// False if there was nothing more to do.
    bool runNext() {
        const size_t index = m_next.fetch_add(1);
        if (index >= m_count || m_halt.stop_requested())
            return false;
        Status status = run(index);
        if (!status) {
            // Only the first request succeeds, so only one thread writes the result.
            const bool isFirstToHalt = m_halt.request_stop();
            if (isFirstToHalt)
                m_result = std::move(status);
        }
        return true;
    }

    void runAll() {
        while (runNext()) {
        }
    }

    /// The first failure, if any. Only for when no thread works any more.
    const Status& result() const { return m_result; }

private:
    Status run(size_t index) const {
        try {
            return m_work(index, m_halt.get_token());
        } catch (const std::bad_alloc&) {
            return outOfMemory();
        }
    }

    const size_t m_count;
    const IndexedWork& m_work;
    std::atomic<size_t> m_next = 0;
    std::stop_source m_halt;
    Status m_result;
};

/// The threads that work on a queue beside the caller's. Destroying it waits for them.
class ExtraThreads {
public:
    ExtraThreads(WorkQueue& queue, size_t wanted) : m_queue(queue), m_wanted(wanted) { m_threads.reserve(wanted); }

    /// Starts as many of the missing threads as the budget allows just now.
    void topUp() {
        while (m_threads.size() < m_wanted && m_queue.hasSpareItem()) {
            Allowance::Share share = Budget::ofProcess().threads.tryTake();
            if (!share)
                return;
            try {
                // The thread holds its share of the budget until it ends.
                m_threads.emplace_back([&queue = m_queue, share = std::move(share)] { queue.runAll(); });
            } catch (const std::exception&) {
                // The threads that did start, and the caller's, do the work.
                m_wanted = m_threads.size();
            }
        }
    }

private:
    WorkQueue& m_queue;
    size_t m_wanted;
    std::vector<Thread> m_threads;
};

void workThrough(WorkQueue& queue, size_t extraThreads) {
    ExtraThreads others(queue, extraThreads);
    // This thread always works, so nested calls cannot wait for each other. It asks again before each item, because
    // other work may have given threads back.
    do {
        others.topUp();
    } while (queue.runNext());
}

} // namespace

Status parallelFor(size_t count, int threads, const std::stop_token& stop, const IndexedWork& work) {
    WorkQueue queue(count, work);
    const std::stop_callback forwardStop(stop, [&] { queue.halt(); });
    const size_t usefulThreads = std::min<size_t>(std::max<size_t>(count, 1), std::max(threads, 1));
    workThrough(queue, usefulThreads - 1);
    if (!queue.result())
        return queue.result();
    if (stop.stop_requested())
        return cancelled();
    return {};
}

} // namespace tensorscope
