#pragma once

#include <tensorscope/core/problem.h>

namespace tensorscope::gui {

/// The remedy in terms of menus and controls. Empty for `None`.
QString adviceFor(Remedy remedy);

/// The message, followed by that advice.
QString explain(const Problem& problem);
QString explain(const Error& error);
/// The same, after the file or link concerned, for a place that does not show which that is.
QString explainWithSource(const Error& error);

/// False where the request itself is wrong, so that Retry could only fail again.
bool isWorthRetrying(const Error& error);

} // namespace tensorscope::gui
