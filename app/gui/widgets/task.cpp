#include "gui/widgets/task.h"

#include <tensorscope/core/budget.h>

#include <QThreadPool>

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

QThreadPool& writePool() {
    static QThreadPool pool;
    pool.setMaxThreadCount(1);
    return pool;
}

} // namespace

struct Task::Run {
    Job job;
    std::mutex mutex;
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
    taskPool().start([run = m_run] {
        std::unique_lock lock(run->mutex);
        std::function<Delivery(Job&)> own = std::exchange(run->work, {});
        lock.unlock();
        Delivery delivery = std::exchange(own, {})(run->job);
        lock.lock();
        Task* owner = run->owner;
        if (!owner)
            return;
        run->delivery = std::move(delivery);
        const auto deliver = [owner, run] {
            if (owner->m_run != run)
                return;
            std::unique_lock arrived(run->mutex);
            const Delivery call = std::move(run->delivery);
            arrived.unlock();
            owner->m_run.reset();
            emit owner->runningChanged(false);
            call();
        };
        QMetaObject::invokeMethod(owner, deliver, Qt::QueuedConnection);
    });
    emit runningChanged(true);
}

void Task::detach() {
    const std::shared_ptr<Run> run = std::exchange(m_run, nullptr);
    if (!run)
        return;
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
