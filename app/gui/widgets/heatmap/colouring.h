#pragma once

#include "gui/widgets/theme.h"

#include <tensorscope/analysis/scan.h>

#include <functional>

namespace tensorscope::gui {

struct CellLook {
    QColor colour;
    /// Shown where there is room. Neighbouring cells that look the same share one label.
    QString label;
    /// Where a cell's tensors differ: the next most common colour, and its share.
    QColor secondColour = {};
    double secondShare = 0;
    /// It is only there for comparison.
    bool recedes = false;
    /// It has a line along its top, which the legend explains.
    bool isMarked = false;

    bool operator==(const CellLook&) const = default;
};

/// Either a list of categories or a continuous scale.
struct Legend {
    enum class Swatch { Plain, Hatched, Marked };

    struct Item {
        QColor colour;
        QString label;
        /// Follows the label, in a quieter colour.
        QString detail;
        /// Its share of the bar above the items. There is no bar if all have none.
        uint64_t bytes = 0;
        /// What a click on it selects.
        TensorIndices tensors;
        Swatch swatch = Swatch::Plain;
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
Colouring colourByType(const CheckpointPtr& model, const Theme& theme);

/// With two digits, so that the cells' labels are alike in length.
QString formatBriefly(double value);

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
    /// By value. Empty for the scale's usual colours.
    std::function<QColor(double)> colourOf = {};
};

/// The tiny tensors of `model` do not stretch the scale, and take the colour of its nearer end.
Colouring colourByMeasure(Measure measure, const Checkpoint& model, const Theme& theme);

/// The choices of the Colour list, in its order. Deviation, Magnitude and Zeros need a scan.
enum class ColourMode { Type, BitsPerWeight, Bytes, Problems, Deviation, Magnitude, Zeros, Importance };
bool needsScan(ColourMode mode);

QStringList colourModeTitles();
/// `statistics` has an entry for each tensor, or is null before a scan. For Importance, see `colourByImportance`.
Colouring colouringFor(ColourMode mode, const CheckpointPtr& checkpoint,
                       const std::vector<TensorStatistics>* statistics, const std::vector<Problem>& problems,
                       const Theme& theme);

} // namespace tensorscope::gui
