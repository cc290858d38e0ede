#pragma once

#include <QLoggingCategory>
#include <QStringList>

// The categories are silent unless a rule turns them on, as in QT_LOGGING_RULES="tensorscope.*=true".

namespace tensorscope {

/// `tensorscope.http`: each request, and each wait before a retry.
Q_DECLARE_LOGGING_CATEGORY(httpLog)
/// `tensorscope.open`: each model that is opened.
Q_DECLARE_LOGGING_CATEGORY(openLog)
/// `tensorscope.transfer`: the start and the end of each download, hybrid and edit.
Q_DECLARE_LOGGING_CATEGORY(transferLog)

/// Logs one line, which must hold no token and no link that could be signed. Any thread may call it.
/// The newest lines are kept in memory even while their category is silent, so that a report can follow a fault.
void logEvent(const QLoggingCategory& category, const QString& text);

constexpr qsizetype mostRecentEvents = 200;

/// The oldest first, each with its time and category.
QStringList recentEvents();

} // namespace tensorscope
