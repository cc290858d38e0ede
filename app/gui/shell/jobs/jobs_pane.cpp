#include "gui/shell/jobs/jobs_pane.h"

namespace tensorscope::gui {

JobsPane::JobsPane(JobQueue& queue, WindowRequests& requests) : m_queue(queue), m_requests(requests) {
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(46);
    setWidget(panel(column({m_list, m_hint, Stretch()}, barMargins, space::small)));
    connect(&queue, &JobQueue::added, this, &JobsPane::addLine);
    connect(&queue, &JobQueue::removing, this, &JobsPane::removeLine);
    connect(&queue, &JobQueue::changed, this, &JobsPane::refresh);
    refresh();
}

void JobsPane::addLine(const JobQueue::Entry& entry) {
    auto* line = new JobLine(m_queue, entry, m_requests);
    m_lines[entry.id] = line;
    // The newest is on top, where a short pane shows it.
    m_list->insertWidget(0, line);
}

void JobsPane::removeLine(const JobQueue::Entry& entry) {
    delete m_lines.at(entry.id);
    m_lines.erase(entry.id);
}

void JobsPane::refresh() {
    m_hint->setVisible(m_lines.empty());
}

} // namespace tensorscope::gui
