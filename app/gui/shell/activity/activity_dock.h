#pragma once

#include "gui/shell/activity/problems_pane.h"
#include "gui/shell/dock.h"
#include "gui/shell/jobs/jobs_pane.h"

#include <QTabWidget>

namespace tensorscope::gui {

/// The window's jobs, and the problems of the model in front. It comes up when either has something new.
class ActivityDock : public Dock {
public:
    ActivityDock(JobQueue& jobs, WindowRequests& requests);

    /// Null if no model is in front.
    void follow(Document* document);
    void showProblems();
    /// Shows the dock as it was left, with the keyboard in it.
    void bringUp();

private:
    void showJobs();
    void showCounts();

    JobQueue& m_jobs;
    QPointer<Document> m_document;
    QTabWidget* m_pages = new QTabWidget;
    QPushButton* m_clear =
        symbolButton(Tr::tr("Clear finished"), Tr::tr("Clear finished"), [this] { m_jobs.clearFinished(); });
    JobsPane* m_jobsPane;
    ProblemsPane* m_problemsPane = new ProblemsPane;
};

} // namespace tensorscope::gui
