#pragma once

#include "gui/shell/jobs/job_queue.h"
#include "gui/shell/window_requests.h"
#include "gui/widgets/progress_strip.h"

namespace tensorscope::gui {

/// One job's name, progress and buttons. It asks before anything is deleted or replaced.
class JobLine : public QWidget {
public:
    /// The line must go before `entry` does.
    JobLine(JobQueue& queue, const JobQueue::Entry& entry, WindowRequests& requests);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void pauseOrResume();
    void askToCancel();
    void askToReplace();
    void showInFolder() const;

    JobQueue& m_queue;
    const JobQueue::Entry& m_entry;
    QProgressBar* m_bar = progressBar();
    QLabel* m_percent = label();
    QLabel* m_status = muted(new ElidedLabel);
    /// One button for both, so that the focus stays on it and never moves on to Cancel.
    QPushButton* m_pauseOrResume = button({}, [this] { pauseOrResume(); });
    QPushButton* m_replace = button(Tr::tr("Replace…"), [this] { askToReplace(); });
    QPushButton* m_cancel = button(Tr::tr("Cancel"), [this] { askToCancel(); });
    QPushButton* m_open = button(Tr::tr("Open"), {});
    QPushButton* m_show = button(Tr::tr("Show in folder"), [this] { showInFolder(); });
};

} // namespace tensorscope::gui
