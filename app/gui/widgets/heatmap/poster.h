#pragma once

#include "gui/widgets/drawing.h"
#include "gui/widgets/heatmap/heatmap_scene.h"

#include <tensorscope/analysis/model_card.h>

namespace tensorscope::gui {

struct PosterStyle {
    /// A model card shows a picture about this wide.
    static constexpr int cardWidth = 800;
    static constexpr int wideWidth = 1400;

    Theme theme;
    int width = cardWidth;

    /// The same on every system, whatever size the user reads the window in.
    static QFont font();

    /// What is left for the body, which has margins of its own.
    int bodyWidth() const;
};

/// What stands above a picture.
struct PosterHeading {
    QString title;
    /// Where the model is from, or what else the picture needs said.
    QString subtitle = {};
    std::vector<Fact> facts = {};
};

/// With the model's source and its headline facts.
PosterHeading headingOf(const Checkpoint& model, const QString& title);

/// A heading, legends and a body, as a picture to post.
Drawing poster(const PosterHeading& heading, const std::vector<Legend>& legends, const Drawing& body,
               const PosterStyle& style);
Drawing heatmapPoster(const PosterHeading& heading, const HeatmapScene& scene, const PosterStyle& style);

} // namespace tensorscope::gui
