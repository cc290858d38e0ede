#include "cli/console.h"

#include <tensorscope/core/thread.h>

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <ostream>

namespace tensorscope::cli {
namespace {

/// Back to the start of the line, and erase to its end.
constexpr const char* clearLine = "\r\x1b[K";

QString amountOf(uint64_t units, ProgressUnit unit) {
    return unit == ProgressUnit::Bytes ? formatBytes(units) : formatCount(units);
}

/// `seconds` is how long the job's stage has run.
QString progressLine(const Job& job, ProgressUnit unit, double seconds) {
    const uint64_t done = job.done();
    const uint64_t total = job.total();
    QString progress = amountOf(done, unit);
    if (total > 0 && done <= total)
        progress = fillIn(Tr::tr("%1 of %2"), progress, amountOf(total, unit));
    if (const std::optional<Countdown> countdown = job.countdown())
        return progress + "  " + countdown->describe();

    const uint64_t doneInThisRun = done - std::min(done, job.resumed());
    const double speed = double(doneInThisRun) / seconds;
    QStringList parts = {job.stage(), progress, amountOf(uint64_t(speed), unit) + "/s"};
    if (done < total && speed > 0)
        parts << fillIn(Tr::tr("%1 left"), formatDuration(double(total - done) / speed));
    return parts.join("  ").trimmed();
}

} // namespace

QString labelled(Severity severity, const QString& message) {
    return severityTitle(severity).toLower() + ": " + printableLines(message.toStdString());
}

void Console::report(Severity severity, const QString& message) {
    const std::lock_guard lock(m_mutex);
    if (m_showsProgress)
        m_stream << clearLine;
    m_stream << labelled(severity, message).toStdString() << '\n' << std::flush;
}

void Console::watch(ProgressUnit unit, const std::function<void(Job&)>& work) {
    Job job;
    {
        const Thread follower([&](const std::stop_token& stop) { follow(job, unit, stop); });
        work(job);
    }
    showProgress({});
    reportNotices(job);
}

void Console::follow(Job& job, ProgressUnit unit, const std::stop_token& stop) {
    constexpr std::chrono::milliseconds refreshInterval(200);
    // The cause of a wait is said once in a while, so that a log shows it too. A terminal also counts it down.
    constexpr std::chrono::minutes reminderInterval(1);

    QDeadlineTimer nextReminder;
    QString stage;
    QElapsedTimer stageClock;
    stageClock.start();
    while (sleepFor(refreshInterval, stop)) {
        reportNotices(job);
        const std::optional<Countdown> countdown = job.countdown();
        if (countdown && nextReminder.hasExpired()) {
            report(Severity::Warning, countdown->cause + ' ' + countdown->describe());
            nextReminder.setRemainingTime(reminderInterval);
        }
        if (job.stage() != stage) {
            stage = job.stage();
            stageClock.start();
        }
        const qint64 milliseconds = std::max<qint64>(1, stageClock.elapsed());
        showProgress(progressLine(job, unit, double(milliseconds) / 1000));
    }
}

void Console::reportNotices(Job& job) {
    for (const QString& notice : job.takeNotices())
        report(Severity::Warning, notice);
}

void Console::showProgress(const QString& line) {
    if (!m_showsProgress)
        return;
    const std::lock_guard lock(m_mutex);
    m_stream << clearLine << line.toStdString() << std::flush;
}

} // namespace tensorscope::cli
