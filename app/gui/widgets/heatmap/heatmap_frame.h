#pragma once

#include "gui/widgets/heatmap/heatmap_painter.h"

namespace tensorscope::gui {

/// All that stands around the cells: titles, labels, layer numbers and figures. It covers the cells that have scrolled
/// beneath it.
void paintHeatmapFrame(const HeatmapCanvas& canvas);

} // namespace tensorscope::gui
