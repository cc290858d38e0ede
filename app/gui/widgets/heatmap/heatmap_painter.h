#pragma once

#include "gui/widgets/drawing.h"
#include "gui/widgets/heatmap/heatmap_layout.h"
#include "gui/widgets/tensor_selection.h"

namespace tensorscope::gui {

/// Which cells stand out. The others recede.
struct Emphasis {
    const TensorSelection* selection = nullptr;
    /// For each tensor, whether it passes a filter. Null without a filter.
    const std::vector<bool>* matches = nullptr;
};

/// Paints what reaches into `visible`.
void paintHeatmap(QPainter& painter, const HeatmapScene& scene, const HeatmapLayout& layout, const Checkpoint& model,
                  const QRect& visible, const Theme& theme, const Emphasis& emphasis);

/// A title, legends and a body, as a picture to post.
Drawing poster(const QString& title, const QString& subtitle, const std::vector<Legend>& legends, const Drawing& body,
               const QFont& font, const Theme& theme);
Drawing heatmapPoster(const HeatmapScene& scene, const CheckpointPtr& model, const QString& title,
                      const QString& subtitle, const QFont& font, const Theme& theme);

} // namespace tensorscope::gui
