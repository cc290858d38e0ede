#pragma once

#include "gui/views/glyphs/glyph_store.h"
#include "gui/widgets/theme.h"

#include <QPainter>

namespace tensorscope::gui {

/// Draws a glyph with its origin at `origin`, at `scale` pixels a font unit. Where it has no outline, or if
/// `fromBitmap` is set, its stored bitmap stands in.
void paintGlyph(QPainter& painter, const DrawnGlyph& glyph, const FontFile& font, QPointF origin, double scale,
                const QColor& ink, bool fromBitmap = false);

} // namespace tensorscope::gui
