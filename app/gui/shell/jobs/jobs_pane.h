#pragma once

#include "gui/shell/jobs/job_queue.h"
#include "gui/widgets/controls.h"

#include <QScrollArea>

namespace tensorscope::gui {

/// One line for each job, with its progress and its buttons.
class JobsPane : public QScrollArea {
public:
    JobsPane(JobQueue& queue, Workspace& workspace);

private:
    class Line;

    void rebuild();
    void refresh();

    JobQueue& m_queue;
    Workspace& m_workspace;
    std::vector<Line*> m_lines;
    QPushButton* m_clear = nullptr;
};

} // namespace tensorscope::gui
