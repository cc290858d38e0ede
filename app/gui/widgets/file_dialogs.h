#pragma once

#include <QWidget>

#include <functional>

// The dialogs do not block. `chosen` is called only if the user picks something, and `parent` is still there.
namespace tensorscope::gui {

using PathHandler = std::function<void(const QString&)>;

void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                 const PathHandler& chosen);
void askOpenPath(QWidget* parent, const QString& title, const QString& filter, const PathHandler& chosen);
void askFolder(QWidget* parent, const QString& title, const QString& start, const PathHandler& chosen);

QString fontFilter();

} // namespace tensorscope::gui
