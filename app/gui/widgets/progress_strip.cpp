#include "gui/widgets/progress_strip.h"

namespace tensorscope::gui {
namespace {

QString describeStage(const Job& job, const QString& usual) {
    if (const std::optional<Countdown> countdown = job.countdown())
        return countdown->cause + ' ' + countdown->describe();
    QString stage = job.stage().isEmpty() ? usual : job.stage();
    if (job.total() == 0)
        return stage;
    return stage + " · " +
           fillIn(Tr::tr("%1 of %2"), formatBytes(std::min(job.done(), job.total())), formatBytes(job.total()));
}

} // namespace

QProgressBar* progressBar() {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(Tr::tr("Progress"));
    bar->setMinimumWidth(40);
    return bar;
}

void showProgress(QProgressBar* bar, uint64_t done, uint64_t total) {
    // The bar counts in an int, which bytes would overflow.
    constexpr int steps = 1000;
    bar->setRange(0, total > 0 ? steps : 0);
    if (total > 0)
        bar->setValue(int(steps * std::min(1.0, double(done) / double(total))));
}

ProgressStrip::ProgressStrip(Task& task, const QString& text) : m_task(task), m_text(text) {
    m_title->setText(text);
    QPushButton* cancel = button(Tr::tr("Cancel"), [this] { m_task.stop(); });
    m_retry->setAccessibleName(Tr::tr("Why it waits"));
    setLayout(column({row({m_title, {m_bar, 1}, cancel}), m_retry}, toolMargins, space::tiny));
    m_timer.setInterval(200);
    connect(&m_timer, &QTimer::timeout, this, &ProgressStrip::refresh);
    connect(&task, &Task::runningChanged, this, &ProgressStrip::followTask);
    hide();
    followTask(task.isRunning());
}

void ProgressStrip::showRetry(const QString& cause) {
    if (!m_task.isRunning())
        return;
    m_doneAtRetry = m_task.job()->done();
    m_retry->setText(fillIn(Tr::tr("Trying again. %1"), printable(cause)));
    m_retry->show();
}

void ProgressStrip::followTask(bool isRunning) {
    m_retry->hide();
    if (isRunning) {
        m_timer.start();
        return;
    }
    m_timer.stop();
    hide();
}

void ProgressStrip::refresh() {
    const Job& job = *m_task.job();
    showProgress(m_bar, job.done(), job.total());
    if (m_showsStages)
        m_title->setText(describeStage(job, m_text));
    if (job.done() != m_doneAtRetry)
        m_retry->hide();
    show();
}

} // namespace tensorscope::gui
