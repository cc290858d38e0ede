#pragma once

#include "gui/widgets/task.h"

#include <QCoreApplication>
#include <QPointer>

// Work off the GUI thread that, unlike a Task's, no later work displaces. `work` must capture by value. `done` gets its
// result on the GUI thread, unless `owner` is gone by then.
namespace tensorscope::gui {

/// Beside any other work. `work` takes a Job& and returns a Result. It is cancelled if `owner` goes.
template <class Work, class Done>
void runAlongside(QObject* owner, Work work, Done done) {
    auto* task = new Task;
    task->setParent(owner);
    task->start(std::move(work), [task, done = std::move(done)](auto result) {
        task->deleteLater();
        done(std::move(result));
    });
}

/// After all that `writeInBackground` was given so far, so it reads what that wrote. `work` takes nothing.
template <class Work, class Done>
void runAfterWrites(QObject* owner, Work work, Done done) {
    writeInBackground([guard = QPointer(owner), work = std::move(work), done = std::move(done)] {
        const auto deliver = [guard, done, result = work()] {
            if (guard)
                done(result);
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    });
}

} // namespace tensorscope::gui
