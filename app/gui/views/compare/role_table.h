#pragma once

#include "gui/views/compare/comparison_pictures.h"

namespace tensorscope::gui {

/// Roles down and models across, with each role's main type and mean bits. Columns that do not fit the width go into
/// further tables below.
Drawing roleTableDrawing(const Comparison& comparison, const GridPtr& grid, int width, const QFont& font,
                         const Theme& theme);

} // namespace tensorscope::gui
