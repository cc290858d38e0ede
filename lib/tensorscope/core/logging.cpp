#include <tensorscope/core/logging.h>
#include <tensorscope/core/text.h>

#include <QDateTime>

#include <mutex>

namespace tensorscope {

// Only warnings are on by default, and the library logs none.
Q_LOGGING_CATEGORY(httpLog, "tensorscope.http", QtWarningMsg)
Q_LOGGING_CATEGORY(openLog, "tensorscope.open", QtWarningMsg)
Q_LOGGING_CATEGORY(transferLog, "tensorscope.transfer", QtWarningMsg)

namespace {

std::mutex eventsMutex;
QStringList events;

} // namespace

void logEvent(const QLoggingCategory& category, const QString& text) {
    // A name from a file or a server must not be able to forge a line.
    const QString line = printable(text);
    if (category.isDebugEnabled())
        QMessageLogger().debug(category).noquote() << line;

    const QString time = QDateTime::currentDateTimeUtc().time().toString(Qt::ISODateWithMs);
    const std::lock_guard lock(eventsMutex);
    events << time + ' ' + category.categoryName() + ": " + line;
    if (events.size() > mostRecentEvents)
        events.removeFirst();
}

QStringList recentEvents() {
    const std::lock_guard lock(eventsMutex);
    return events;
}

} // namespace tensorscope
