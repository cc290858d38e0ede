#pragma once

#include "gui/widgets/heatmap/colouring.h"

#include <tensorscope/analysis/importance.h>

namespace tensorscope::gui {

enum class ImportanceMode { Mean, PeakShare, Coverage };
QStringList importanceModeTitles();

/// `weights` has an entry for each tensor of `model`, which is null where the imatrix has none.
Colouring colourByImportance(ImportanceMode mode, const Checkpoint& model,
                             const std::vector<const WeightImportance*>& weights, const Theme& theme);

/// For the weights of a model. `importance` may be null.
Colouring colourByImportance(const Checkpoint& model, const Importance* importance, const Theme& theme);

/// A line for a tooltip. `weight` may be null.
QString describeImportance(const WeightImportance* weight);

} // namespace tensorscope::gui
