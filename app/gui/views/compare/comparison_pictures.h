#pragma once

#include "gui/widgets/heatmap/poster.h"

#include <tensorscope/analysis/comparison.h>

// Two models side by side, and many.

namespace tensorscope::gui {

using GridPtr = std::shared_ptr<const ModelGrid>;

/// What the maps show. All but the first need a numeric comparison.
enum class DifferenceMode { Bits, Rmse, RelativeError, LargestError, Cosine, WeightedError };

QStringList differenceModeTitles();
/// Whether they were measured with an imatrix.
bool isWeighted(const ValueDifferences& values);

/// A and B on one grid, which is that of `Comparison::all`. What they share recedes, and each row has the bytes that it
/// gains or loses. A numeric mode adds a third map.
HeatmapScene comparisonScene(const Comparison& comparison, GridPtr grid, size_t a, size_t b, DifferenceMode mode,
                             const ValueDifferences& values, const Theme& theme);
PosterHeading headingOfPair(const Comparison& comparison, size_t a, size_t b);

/// A key to the types that any of the models use.
Legend typeKey(const Comparison& comparison, const Theme& theme);
/// From the smallest model to the largest.
std::vector<size_t> modelsBySize(const Comparison& comparison);

/// A small heatmap of each model. All have the same rows and colours.
Drawing smallMapsDrawing(const Comparison& comparison, const GridPtr& grid, int width, const QFont& font,
                         const Theme& theme);

/// A picture of all models, such as `smallMapsDrawing`.
using OverviewDrawer = std::function<Drawing(const Comparison&, const GridPtr&, int width, const QFont&, const Theme&)>;

Drawing overviewPoster(const Comparison& comparison, const GridPtr& grid, const OverviewDrawer& draw,
                       const PosterStyle& style);

} // namespace tensorscope::gui
