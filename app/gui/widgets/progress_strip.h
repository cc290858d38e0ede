#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/task.h"

#include <QProgressBar>
#include <QTimer>

namespace tensorscope::gui {

/// A thin bar without text.
QProgressBar* progressBar();
/// With a `total` of zero, the bar only shows that it is busy.
void showProgress(QProgressBar* bar, uint64_t done, uint64_t total);

/// A task's progress with a Cancel button. Appears only once the task has run for a moment.
class ProgressStrip : public QWidget {
public:
    ProgressStrip(Task& task, const QString& text);

    /// Adds the job's stage and its bytes to the text.
    void showStages() { m_showsStages = true; }

    /// Says why the task is held up, until it gets on or ends.
    void showRetry(const QString& cause);

private:
    void followTask(bool isRunning);
    void refresh();

    Task& m_task;
    const QString m_text;
    bool m_showsStages = false;
    uint64_t m_doneAtRetry = 0;
    QLabel* m_title = muted(new ElidedLabel);
    QProgressBar* m_bar = progressBar();
    QLabel* m_retry = muted(paragraph());
    QTimer m_timer;
};

} // namespace tensorscope::gui
