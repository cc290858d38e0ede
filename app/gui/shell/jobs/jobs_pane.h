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
    QBoxLayout* m_list = column({}, {}, space::small);
};

} // namespace tensorscope::gui
