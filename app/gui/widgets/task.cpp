#include "gui/widgets/task.h"

#include <tensorscope/core/budget.h>

#include <QThreadPool>

#include <algorithm>
#include <cassert>
#include <mutex>

namespace tensorscope::gui {
namespace {

/// Most tasks wait on a server, so there are more threads than cores.
QThreadPool& taskPool() {
    static QThreadPool pool;
    // Each may start threads and connections of its own, so a tight budget allows fewer.
    constexpr int fewest = 6;
    pool.setMaxThreadCount(std::max(fewest, Budget::ofProcess().threads.size() / 2));
    return pool;
}

/// One thread, so that writes keep their order.
QThreadPool& writePool() {
    static QThreadPool pool;
    pool.setMaxThreadCount(1);
    return pool;
}

} // namespace

/// One piece of work, shared by the task and the thread that does it. Either may let go first.
struct Task::Run {
    Job job;
    /// Guards the fields below.
    std::mutex mutex;
    /// Null once the result is no longer wanted.
    Task* owner = nullptr;
    std::function<Delivery(Job&)> work;
    Delivery delivery;
};

void Task::launch(std::function<Delivery(Job&)> work) {
    detach();
    m_run = std::make_shared<Run>();
    {
        const std::lock_guard lock(m_run->mutex);
        m_run->owner = this;
        m_run->work = std::move(work);
    }
    taskPool().start([run = m_run] { execute(run); });
    emit runningChanged(true);
}

void Task::execute(const std::shared_ptr<Run>& run) {
    std::function<Delivery(Job&)> work;
    {
        const std::lock_guard lock(run->mutex);
        work.swap(run->work);
    }
    assert(work);
    Delivery delivery = work(run->job);
    // What the work captured is freed here, before the result arrives, and not on the GUI thread.
    work = nullptr;

    // The owner cannot be destroyed while this is held. If it is destroyed later, Qt drops the queued call.
    const std::lock_guard lock(run->mutex);
    Task* owner = run->owner;
    if (!owner)
        return;
    run->delivery = std::move(delivery);
    const auto deliverToOwner = [owner, run] { owner->deliver(run); };
    QMetaObject::invokeMethod(owner, deliverToOwner, Qt::QueuedConnection);
}

void Task::deliver(const std::shared_ptr<Run>& run) {
    // It may have been abandoned or replaced while the call was queued.
    if (m_run != run)
        return;
    Delivery delivery;
    {
        const std::lock_guard lock(run->mutex);
        delivery.swap(run->delivery);
    }
    assert(delivery);
    m_run.reset();
    emit runningChanged(false);
    // Last, because `done` may start this task again or destroy it.
    delivery();
}

void Task::detach() {
    if (!m_run)
        return;
    const std::shared_ptr<Run> run = m_run;
    m_run.reset();
    run->job.cancel();
    const std::lock_guard lock(run->mutex);
    run->owner = nullptr;
}

void Task::abandon() {
    if (!m_run)
        return;
    detach();
    emit runningChanged(false);
}

void Task::stop() {
    if (m_run)
        m_run->job.cancel();
}

Job* Task::job() const {
    return m_run ? &m_run->job : nullptr;
}

void writeInBackground(std::function<void()> write) {
    writePool().start(std::move(write));
}

void finishBackgroundWork() {
    taskPool().waitForDone();
    writePool().waitForDone();
}

} // namespace tensorscope::gui
