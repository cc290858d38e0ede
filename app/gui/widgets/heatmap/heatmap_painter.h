#pragma once

#include "gui/widgets/drawing.h"
#include "gui/widgets/heatmap/heatmap_layout.h"
#include "gui/widgets/tensor_selection.h"

namespace tensorscope::gui {

/// Paints what reaches into `visible`. `selection` may be null.
void paintHeatmap(QPainter& painter, const HeatmapScene& scene, const HeatmapLayout& layout, const Checkpoint& model,
                  const QRect& visible, const Theme& theme, const TensorSelection* selection);

/// A title, legends and a body, as a picture to post.
Drawing poster(const QString& title, const QString& subtitle, const std::vector<Legend>& legends, const Drawing& body,
               const QFont& font, const Theme& theme);
Drawing heatmapPoster(const HeatmapScene& scene, const CheckpointPtr& model, const QString& title,
                      const QString& subtitle, const QFont& font, const Theme& theme);

} // namespace tensorscope::gui
