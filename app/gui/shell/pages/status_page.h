#pragma once

#include "gui/document/preferences.h"
#include "gui/shell/window_requests.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/progress_strip.h"

// What a tab shows while it has nothing open.
namespace tensorscope::gui {

QWidget* welcomePage(WindowRequests& requests);
QWidget* loadingPage(const QString& address, ProgressStrip* progress);
QWidget* failurePage(const QString& address, const Error& error, const Action& retry, Preferences& preferences,
                     WindowRequests& requests);

} // namespace tensorscope::gui
