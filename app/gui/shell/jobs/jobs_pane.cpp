#include "gui/shell/jobs/jobs_pane.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QProgressBar>

namespace tensorscope::gui {
namespace {

using State = JobQueue::State;

QString statusOf(const JobQueue::Entry& entry) {
    const QString amount = entry.total >= entry.done && entry.total > 0
                               ? fillIn(Tr::tr("%1 of %2"), formatBytes(entry.done), formatBytes(entry.total))
                               : formatBytes(entry.done);
    switch (entry.state) {
    case State::Waiting: return Tr::tr("Waiting");
    case State::Pausing:
    case State::Cancelling: return Tr::tr("Stopping…");
    case State::Paused:
        return entry.total > 0 ? Tr::tr("Paused") + " · " + amount
                               : Tr::tr("Not finished. It resumes where it stopped.");
    case State::Failed: return printable(entry.error);
    case State::Done: return Tr::tr("Done");
    case State::Cancelled: return Tr::tr("Cancelled.");
    case State::Running: break;
    }
    if (entry.countdown)
        return amount + " · " + entry.countdown->describe() + ' ' + printable(entry.countdown->cause);
    if (entry.done + entry.total == 0)
        return Tr::tr("Starting…");
    QStringList parts = {entry.stage, amount, formatBytes(uint64_t(entry.bytesPerSecond)) + "/s"};
    if (entry.total > entry.done && entry.bytesPerSecond > 1)
        parts << fillIn(Tr::tr("%1 left"), formatDuration(double(entry.total - entry.done) / entry.bytesPerSecond));
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

class JobsPane::Line : public QWidget {
public:
    Line(JobQueue& queue, Workspace& workspace, size_t index) : m_entry(queue.at(index)) {
        QLabel* title = heading(m_entry.title());
        title->setFixedWidth(230);
        m_bar->setTextVisible(false);
        m_bar->setAccessibleName(Tr::tr("Progress"));
        m_bar->setFixedWidth(160);
        m_status->setAccessibleName(Tr::tr("Status"));
        m_pause = button(Tr::tr("Pause"), [&queue, index] { queue.pause(index); });
        m_resume = primary(button({}, [&queue, index] { queue.resume(index); }));
        m_cancel = button(Tr::tr("Cancel"), [&queue, index] { queue.cancel(index); });
        m_open = button(Tr::tr("Open"), [this, &workspace] { workspace.open(m_entry.files.front()); });
        m_show = button(Tr::tr("Show in folder"), [this] {
            QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_entry.files.front()).absolutePath()));
        });
        setLayout(row({title, m_bar, {m_status, 1}, m_pause, m_resume, m_cancel, m_open, m_show}));
    }

    void refresh() {
        constexpr int steps = 1000;
        const State state = m_entry.state;
        m_bar->setRange(0, state == State::Running && m_entry.total == 0 ? 0 : steps);
        m_bar->setValue(state == State::Done ? steps
                        : state == State::Cancelled || m_entry.total == 0
                            ? 0
                            : int(steps * std::min(1.0, double(m_entry.done) / double(m_entry.total))));
        m_status->setText(statusOf(m_entry));
        m_pause->setVisible(state <= State::Running);
        m_resume->setVisible(state == State::Paused || state == State::Failed);
        m_resume->setText(state == State::Failed ? Tr::tr("Retry") : Tr::tr("Resume"));
        m_cancel->setVisible(!m_entry.isFinished());
        const auto* get = std::get_if<GetRequest>(&m_entry.request);
        m_open->setVisible(!m_entry.files.isEmpty() &&
                           (!get || get->format == OutputFormat::Gguf || get->format == OutputFormat::Safetensors));
        m_show->setVisible(!m_entry.files.isEmpty());
    }

private:
    const JobQueue::Entry& m_entry;
    QProgressBar* m_bar = new QProgressBar;
    QLabel* m_status = muted(new ElidedLabel);
    QPushButton* m_pause;
    QPushButton* m_resume;
    QPushButton* m_cancel;
    QPushButton* m_open;
    QPushButton* m_show;
};

JobsPane::JobsPane(JobQueue& queue, Workspace& workspace) : m_queue(queue), m_workspace(workspace) {
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(46);
    connect(&queue, &JobQueue::listChanged, this, &JobsPane::rebuild);
    connect(&queue, &JobQueue::progressChanged, this, &JobsPane::refresh);
    rebuild();
}

void JobsPane::rebuild() {
    QBoxLayout* list = column({}, barMargins, 4);
    m_lines.clear();
    // The newest is on top, where a short pane shows it.
    for (size_t index = m_queue.size(); index-- > 0;)
        list->addWidget(m_lines.emplace_back(new Line(m_queue, m_workspace, index)));
    if (m_lines.empty())
        list->addWidget(muted(label(Tr::tr("Downloads and hybrids appear here."))));
    m_clear = button(Tr::tr("Clear finished"), [this] { m_queue.clearFinished(); });
    list->addWidget(m_clear, 0, Qt::AlignRight);
    list->addStretch();
    // The button that led here may be in the old list.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(panel(list));
    refresh();
}

void JobsPane::refresh() {
    bool anyFinished = false;
    for (size_t i = 0; i < m_lines.size(); ++i) {
        m_lines[i]->refresh();
        anyFinished |= m_queue.at(i).isFinished();
    }
    m_clear->setVisible(anyFinished && m_lines.size() > 1);
}

} // namespace tensorscope::gui
