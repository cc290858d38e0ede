#pragma once

#include <tensorscope/core/job.h>

#include <QObject>

#include <functional>
#include <memory>
#include <new>
#include <system_error>

namespace tensorscope::gui {

/// Runs one piece of work at a time off the GUI thread. Starting another, or destroying the task, cancels the old one
/// and drops its result. Work must capture by value: it can outlive whoever started it.
class Task : public QObject {
    Q_OBJECT

public:
    ~Task() override { detach(); }

    /// `work` takes a Job& and returns a Result, which `done` gets on the GUI thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](Job& job) mutable -> Delivery {
            using Outcome = decltype(work(job));
            // Shared, because a std::function must be copyable and a result need not be.
            std::shared_ptr<Outcome> outcome;
            // An exception that left the thread would end the program.
            try {
                outcome = std::make_shared<Outcome>(work(job));
            } catch (const std::bad_alloc&) {
                outcome = std::make_shared<Outcome>(outOfMemory());
            } catch (const std::system_error&) {
                outcome = std::make_shared<Outcome>(outOfResources());
            }
            return [done = std::move(done), outcome]() mutable { done(std::move(*outcome)); };
        });
    }

    /// Cancels, and drops the result.
    void abandon();
    /// Cancels, but `done` is still called once the work has ended.
    void stop();
    /// Null unless running.
    Job* job() const;

    bool isRunning() const { return m_run != nullptr; }

signals:
    void runningChanged(bool running);

private:
    /// Calls `done` with the result.
    using Delivery = std::function<void()>;
    struct Run;

    void launch(std::function<Delivery(Job&)> work);
    /// On a thread of the pool, when the task may be gone.
    static void execute(const std::shared_ptr<Run>& run);
    /// Back on the GUI thread.
    void deliver(const std::shared_ptr<Run>& run);
    /// Cancels the run and lets go of it, without a signal.
    void detach();

    std::shared_ptr<Run> m_run;
};

/// Runs small writes off the GUI thread, one after another in the order given.
void writeInBackground(std::function<void()> write);
/// Waits for all tasks and writes. For the end of the program.
void finishBackgroundWork();

} // namespace tensorscope::gui
