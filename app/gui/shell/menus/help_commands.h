#pragma once

#include "gui/shell/window_requests.h"

#include <tensorscope/io/storage.h>

#include <QWidget>

namespace tensorscope::gui {

/// Gathers them off the GUI thread, and announces when they are on the clipboard.
void copyDiagnostics(const Storage& storage, WindowRequests& requests);
void showAbout(QWidget* parent);

} // namespace tensorscope::gui
