#pragma once

#include <QUrl>
#include <QWidget>

#include <functional>

namespace tensorscope::gui {

/// Asks for the link `address` again with its password or signature, without blocking. Takes no link to another file.
void askForPrivateLink(QWidget* parent, const QString& address, const std::function<void(const QUrl&)>& given);

} // namespace tensorscope::gui
