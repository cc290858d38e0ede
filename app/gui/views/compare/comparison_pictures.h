#pragma once

#include "gui/widgets/drawing.h"
#include "gui/widgets/heatmap/heatmap_layout.h"

#include <tensorscope/analysis/comparison.h>

#include <map>

namespace tensorscope::gui {

/// What the third map shows. All but the first need a numeric comparison.
enum class DifferenceMode { Bits, Rmse, RelativeError, LargestError, Cosine, WeightedError };

QStringList differenceModeTitles();
/// Whether they were measured with an imatrix.
bool isWeighted(const ValueDifferences& values);
/// A, B and their difference side by side, on one grid and one colour scale.
HeatmapScene comparisonScene(const Comparison& comparison, std::shared_ptr<const ModelGrid> grid, size_t a, size_t b,
                             DifferenceMode mode, const ValueDifferences& values, const Theme& theme);

/// A key to the types that any of the models use.
Legend typeKey(const Comparison& comparison, const std::vector<size_t>& models, const Theme& theme);
/// One row for each model, and the roles across. A cell is split among its types by their share of the weights.
Drawing overviewDrawing(const Comparison& comparison, int width, const QFont& font, const Theme& theme);
/// The key for all models.
Legend typeKey(const Comparison& comparison, const Theme& theme);
/// The overview with a title and its key.
Drawing overviewPoster(const Comparison& comparison, const QFont& font, const Theme& theme);
/// The maps of two models, or the overview of more.
Drawing comparisonPoster(const Comparison& comparison, const QFont& font, const Theme& theme);

} // namespace tensorscope::gui
