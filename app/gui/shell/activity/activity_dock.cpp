#include "gui/shell/activity/activity_dock.h"

#include "gui/document/checks.h"

namespace tensorscope::gui {
namespace {

QString withCount(const QString& title, size_t count) {
    return count == 0 ? title : fillIn("%1 (%2)", title, formatCount(count));
}

} // namespace

ActivityDock::ActivityDock(JobQueue& jobs, WindowRequests& requests)
    : Dock("activity", Tr::tr("Jobs and Problems")), m_jobs(jobs), m_jobsPane(new JobsPane(jobs, requests)) {
    m_pages->setAccessibleName(windowTitle());
    m_pages->addTab(m_jobsPane, {});
    m_pages->addTab(m_problemsPane, {});
    m_pages->setCornerWidget(panel(row({m_clear, symbolButton("✕", Tr::tr("Hide"), [this] { hide(); })})));
    m_pages->setMinimumHeight(100);
    m_pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setWidget(m_pages);
    connect(&jobs, &JobQueue::added, this, &ActivityDock::showJobs);
    connect(&jobs, &JobQueue::changed, this, &ActivityDock::showCounts);
    connect(&requests, &WindowRequests::problemsWanted, this, &ActivityDock::showProblems);
    connect(m_pages, &QTabWidget::currentChanged, this, &ActivityDock::showCounts);
    showCounts();
}

void ActivityDock::follow(Document* document) {
    // A document that has gone reads as null too, and its problems must still go.
    if (document && document == m_document)
        return;
    if (m_document)
        m_document->part<Checks>().disconnect(this);
    m_document = document;
    m_problemsPane->showProblemsOf(document);
    showCounts();
    const bool showsNothing = m_pages->currentWidget() == m_problemsPane && m_problemsPane->count() == 0;
    if (showsNothing && m_jobs.size() == 0)
        hide();
    if (!document)
        return;
    const Checks* checks = &document->part<Checks>();
    const auto refresh = [this] {
        m_problemsPane->showProblemsOf(m_document);
        showCounts();
    };
    connect(checks, &Checks::problemsChanged, this, refresh);
    // What the headers show is already above the views. What a check finds is not.
    connect(checks, &Checks::finished, this, [this, refresh](Checks::Kind, bool hasFindings) {
        refresh();
        if (hasFindings)
            showProblems();
    });
}

void ActivityDock::showJobs() {
    m_pages->setCurrentWidget(m_jobsPane);
    show();
}

void ActivityDock::showProblems() {
    m_pages->setCurrentWidget(m_problemsPane);
    show();
}

void ActivityDock::bringUp() {
    show();
    m_pages->setFocus();
}

void ActivityDock::showCounts() {
    const bool hasFinished = m_jobs.size() > size_t(m_jobs.unfinishedCount());
    m_clear->setVisible(hasFinished && m_pages->currentWidget() == m_jobsPane);
    m_pages->setTabText(m_pages->indexOf(m_jobsPane), withCount(Tr::tr("Jobs"), m_jobs.unfinishedCount()));
    m_pages->setTabText(m_pages->indexOf(m_problemsPane), withCount(Tr::tr("Problems"), m_problemsPane->count()));
}

} // namespace tensorscope::gui
