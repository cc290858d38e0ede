#pragma once

#include "gui/shell/jobs/job_line.h"

#include <QScrollArea>

#include <map>

namespace tensorscope::gui {

/// One line for each job.
class JobsPane : public QScrollArea {
public:
    JobsPane(JobQueue& queue, WindowRequests& requests);

private:
    void addLine(const JobQueue::Entry& entry);
    void removeLine(const JobQueue::Entry& entry);
    void refresh();

    JobQueue& m_queue;
    WindowRequests& m_requests;
    /// By their jobs' ids.
    std::map<QString, JobLine*> m_lines;
    QLabel* m_hint = muted(label(Tr::tr("Downloads and hybrids appear here.")));
    QPushButton* m_clear = button(Tr::tr("Clear finished"), [this] { m_queue.clearFinished(); });
    QBoxLayout* m_list = column({}, {}, 4);
};

} // namespace tensorscope::gui
