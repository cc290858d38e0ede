#include "gui/shell/jobs/job_line.h"

#include "gui/shell/jobs/private_link_dialog.h"
#include "gui/widgets/question.h"
#include "gui/widgets/remedies.h"

#include <QDesktopServices>
#include <QFileInfo>

namespace tensorscope::gui {
namespace {

using JobState = JobQueue::State;

QString amountOf(const JobQueue::Entry& entry) {
    if (entry.total == 0 || entry.total < entry.done)
        return formatBytes(entry.done);
    return fillIn(Tr::tr("%1 of %2"), formatBytes(entry.done), formatBytes(entry.total));
}

QString progressOf(const JobQueue::Entry& entry) {
    if (entry.countdown)
        return amountOf(entry) + " · " + entry.countdown->describe() + ' ' + printable(entry.countdown->cause);
    if (entry.done + entry.total == 0)
        return Tr::tr("Starting…");
    QStringList parts = {entry.stage, amountOf(entry), formatBytes(uint64_t(entry.bytesPerSecond)) + "/s"};
    if (entry.total > entry.done && entry.bytesPerSecond > 1)
        parts << fillIn(Tr::tr("%1 left"), formatDuration(double(entry.total - entry.done) / entry.bytesPerSecond));
    parts.removeAll(QString());
    return parts.join(" · ");
}

bool hasMetExistingOutput(const JobQueue::Entry& entry) {
    return entry.error && entry.error->remedy == Remedy::Replace && entry.existing == Existing::Refuse;
}

QString statusOf(const JobQueue::Entry& entry) {
    switch (entry.state) {
    case JobState::Waiting: return Tr::tr("Waiting");
    case JobState::Running: return progressOf(entry);
    case JobState::Pausing:
    case JobState::Cancelling: return Tr::tr("Stopping…");
    case JobState::Paused:
        if (entry.total == 0)
            return Tr::tr("Not finished. It resumes where it stopped.");
        return Tr::tr("Paused") + " · " + amountOf(entry);
    case JobState::Failed:
        // The usual advice is another name, but here the button beside it is the way out.
        return printable(hasMetExistingOutput(entry) ? entry.error->message : explain(*entry.error));
    case JobState::Done: return Tr::tr("Done");
    case JobState::Cancelled: break;
    }
    return Tr::tr("Cancelled.");
}

bool canPause(JobState state) {
    return state == JobState::Waiting || state == JobState::Running;
}

QString verbFor(JobState state) {
    if (canPause(state))
        return Tr::tr("Pause");
    return state == JobState::Failed ? Tr::tr("Retry") : Tr::tr("Resume");
}

bool writesModel(const Request& request) {
    const auto* get = std::get_if<GetRequest>(&request);
    return !get || get->format == OutputFormat::Gguf || get->format == OutputFormat::Safetensors;
}

} // namespace

JobLine::JobLine(JobQueue& queue, const JobQueue::Entry& entry, WindowRequests& requests)
    : m_queue(queue), m_entry(entry) {
    constexpr int charactersInTitle = 36;
    setAccessibleName(entry.title());
    QLabel* title = heading(entry.title());
    title->setFixedWidth(charactersInTitle * fontMetrics().averageCharWidth());
    m_percent->setAccessibleName(Tr::tr("Share done"));
    m_percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_percent->setFixedWidth(fontMetrics().horizontalAdvance(formatPercent(1)));
    m_status->setAccessibleName(Tr::tr("Status"));
    setLayout(row({title, {m_bar, 1}, m_percent, {m_status, 1}, m_pauseOrResume, m_replace, m_cancel, m_open, m_show}));
    connect(m_open, &QPushButton::clicked, this,
            [this, &requests] { emit requests.openWanted(m_entry.written.front()); });
    connect(&queue, &JobQueue::changed, this, &JobLine::refresh);
    refresh();
}

// By the line's width alone, so that the bars of all lines are alike whatever their buttons.
void JobLine::resizeEvent(QResizeEvent* /*event*/) {
    m_bar->setMaximumWidth(width() / 4);
}

void JobLine::refresh() {
    const JobState state = m_entry.state;
    if (state == JobState::Done)
        showProgress(m_bar, 1, 1);
    else if (state == JobState::Cancelled || (m_entry.total == 0 && state != JobState::Running))
        showProgress(m_bar, 0, 1);
    else
        showProgress(m_bar, m_entry.done, m_entry.total);
    const bool hasShare = !m_entry.isFinished() && m_entry.total > 0 && m_entry.done <= m_entry.total;
    m_percent->setText(hasShare ? formatPercent(double(m_entry.done) / double(m_entry.total)) : QString());
    m_status->setText(statusOf(m_entry));

    // A button that hides passes the focus on, which could be to the next job's Cancel.
    if (m_entry.isFinished() && (m_pauseOrResume->hasFocus() || m_cancel->hasFocus()))
        setFocus();
    if (!hasMetExistingOutput(m_entry) && m_replace->hasFocus())
        m_pauseOrResume->setFocus();
    m_pauseOrResume->setText(verbFor(state));
    m_pauseOrResume->setVisible(!m_entry.isFinished());
    m_replace->setVisible(hasMetExistingOutput(m_entry));
    m_cancel->setVisible(!m_entry.isFinished());
    m_open->setVisible(!m_entry.written.isEmpty() && writesModel(m_entry.request));
    m_show->setVisible(!m_entry.written.isEmpty());
}

void JobLine::pauseOrResume() {
    if (canPause(m_entry.state)) {
        m_queue.pause(m_entry.id);
        return;
    }
    const QString link = m_queue.linkToAskFor(m_entry);
    if (link.isEmpty()) {
        m_queue.resume(m_entry.id);
        return;
    }
    // If another source needs its link too, the job fails on that one, and Retry asks for it.
    askForPrivateLink(this, link, [this](const QUrl& wholeLink) {
        m_queue.rememberLink(wholeLink);
        m_queue.resume(m_entry.id);
    });
}

void JobLine::askToCancel() {
    const auto cancel = [this] { m_queue.cancel(m_entry.id); };
    QStringList losses;
    // A running job has done more than was last seen.
    if (m_entry.done > 0 || m_entry.state == JobState::Running)
        losses << fillIn(Tr::tr("What is done so far will be deleted: %1."), amountOf(m_entry));
    const bool holdsUsersWork =
        std::holds_alternative<EditRequest>(m_entry.request) || std::holds_alternative<HybridRequest>(m_entry.request);
    if (holdsUsersWork)
        losses << Tr::tr("Its changes are lost, unless their tab is still open.");
    if (losses.isEmpty()) {
        cancel();
        return;
    }
    const Question question{.text = fillIn(Tr::tr("Cancel %1?"), m_entry.title()),
                            .details = losses.join('\n'),
                            .goAhead = Tr::tr("Cancel and delete"),
                            .keep = Tr::tr("Keep it")};
    askBeforeLosing(this, question, cancel);
}

void JobLine::askToReplace() {
    const Question question{.text = Tr::tr("Replace what is there?"),
                            .details = m_entry.error->describe(),
                            .goAhead = Tr::tr("Replace"),
                            .keep = Tr::tr("Keep it")};
    askBeforeLosing(this, question, [this] { m_queue.replaceOutput(m_entry.id); });
}

void JobLine::showInFolder() const {
    QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_entry.written.front()).absolutePath()));
}

} // namespace tensorscope::gui
