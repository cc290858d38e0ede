#pragma once

#include "gui/widgets/theme.h"

#include <tensorscope/analysis/scan.h>

#include <functional>

namespace tensorscope::gui {

struct CellLook {
    QColor colour;
    /// Shown where there is room. Neighbouring cells that look the same share one label.
    QString label;

    bool operator==(const CellLook&) const = default;
};

/// Either a list of categories or a continuous scale.
struct Legend {
    struct Item {
        QColor colour;
        QString label;
        /// Follows the label, in a quieter colour.
        QString detail;
        /// Its share of the bar above the items. There is no bar if all have none.
        uint64_t bytes = 0;
        /// What a click on it selects.
        TensorIndices tensors;
    };

    std::vector<Item> items;
    QString scaleTitle;
    /// The values at the scale's two ends, as text.
    QString low;
    QString high;
    /// The colour at a position from 0 to 1. Empty for a list of categories.
    std::function<QColor(double)> scale;
};

/// How a heatmap's cells look. Holds all that it needs, so that it can be painted on any thread.
struct Colouring {
    /// An invalid colour leaves the cell empty.
    std::function<CellLook(const TensorIndices&)> look;
    Legend legend;
};

struct Category {
    QColor colour;
    QString label;
};

/// `categoryOf` gives each tensor's position in `categories`, or -1 for none. The last category in a cell wins.
Colouring colourByCategory(const Checkpoint& model, const std::vector<Category>& categories,
                           std::vector<int> categoryOf);
Colouring colourByType(const Checkpoint& model, const Theme& theme);

/// A number for each tensor, to be shown on a continuous scale.
struct Measure {
    /// A diverging scale is linear, with zero in its middle.
    enum class Scale { Linear, Logarithmic, Diverging };

    QString title;
    /// For each tensor; NaN where there is none.
    std::vector<double> values;
    std::function<QString(double)> format;
    Scale scale = Scale::Linear;
    /// A cell of several tensors shows their sum, rather than the largest.
    bool adds = false;
};

Colouring colourByMeasure(Measure measure, const Theme& theme);

/// The choices of the Colour list, in its order. Deviation, Magnitude and Zeros need a scan.
enum class ColourMode { Type, BitsPerWeight, Bytes, Problems, Deviation, Magnitude, Zeros, Importance };
bool needsScan(ColourMode mode);

QStringList colourModeTitles();
/// `statistics` has an entry for each tensor, or is null before a scan. For Importance, see `colourByImportance`.
Colouring colouringFor(ColourMode mode, const Checkpoint& model, const std::vector<TensorStatistics>* statistics,
                       const std::vector<Problem>& problems, const Theme& theme);

} // namespace tensorscope::gui
