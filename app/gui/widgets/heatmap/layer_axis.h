#pragma once

#include "gui/widgets/heatmap/heatmap_painter.h"

// What stands above and below the columns of a stack.

namespace tensorscope::gui {

/// `top` is the band's own, or that of the view when the band has scrolled.
void paintLayerNumbers(const HeatmapCanvas& canvas, const HeatmapLayout::Band& band, int top);
/// A bar for each layer's mean bits, and the figures of as many as have room.
void paintLayerBits(const HeatmapCanvas& canvas, const HeatmapLayout::Band& band);

} // namespace tensorscope::gui
