#pragma once

#include "gui/widgets/theme.h"

#include <tensorscope/planning/memory/fit.h>

namespace tensorscope::gui {

/// Cards have strong colours, and the host, which is no card, recedes.
QColor deviceColour(std::optional<size_t> card, const Theme& theme);
/// A full disc, half a disc or a struck ring, so that it reads without its colour too.
QIcon verdictIcon(Verdict verdict);

} // namespace tensorscope::gui
