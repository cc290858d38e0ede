#include "gui/widgets/heatmap/colouring.h"

#include "gui/widgets/type_colours.h"

#include <tensorscope/analysis/flow_grid.h>

#include <QLocale>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <memory>

namespace tensorscope::gui {
namespace {

constexpr int noCategory = -1;

/// The categories of the Problems colouring. The worst is last, so that it wins in a cell of several tensors.
enum Health { Unchecked, Sound, Warned, Broken };

/// The values at the two ends of a colour scale.
struct ValueRange {
    double low = 0;
    double high = 0;
};

Legend legendOf(const Checkpoint& model, const std::vector<Category>& categories, const std::vector<int>& categoryOf) {
    Legend legend;
    for (const Category& category : categories)
        legend.items.push_back({.colour = category.colour, .label = category.label});
    for (TensorIndex tensor = 0; tensor < categoryOf.size(); ++tensor) {
        const int category = categoryOf[tensor];
        assert(category < std::ssize(categories));
        if (category > noCategory)
            legend.items[category].tensors.push_back(tensor);
    }
    std::erase_if(legend.items, [](const Legend::Item& item) { return item.tensors.empty(); });
    const auto allBytes = double(std::max<uint64_t>(1, totalsOf(model).bytes));
    for (Legend::Item& item : legend.items) {
        item.bytes = totalsOf(model, item.tensors).bytes;
        item.detail = formatPercent(double(item.bytes) / allBytes);
    }
    return legend;
}

CellLook lookByCategory(const TensorIndices& cell, const std::vector<Category>& categories,
                        const std::vector<int>& categoryOf) {
    int last = noCategory;
    for (const TensorIndex tensor : cell)
        last = std::max(last, categoryOf[tensor]);
    if (last == noCategory)
        return {};
    return {.colour = categories[last].colour, .label = categories[last].label};
}

/// The type that has most of the cell's values, and the next if it has more than a trace.
CellLook lookByType(const Checkpoint& model, const TensorIndices& cell,
                    const std::map<const TensorType*, Category>& types) {
    constexpr double leastSecondShare = 0.05;
    if (cell.empty())
        return {};
    const std::vector<TypeShare> shares = typeSharesOf(model, cell);
    const Category& main = types.at(shares.front().type);
    CellLook look{.colour = main.colour, .label = main.label};
    if (shares.size() > 1 && shares[1].share >= leastSecondShare) {
        look.secondColour = types.at(shares[1].type).colour;
        look.secondShare = 1 - shares.front().share;
    }
    return look;
}

/// A Health for each tensor.
std::vector<int> healthOfTensors(const Checkpoint& model, const std::vector<TensorStatistics>* statistics,
                                 const std::vector<Problem>& problems) {
    std::vector<int> health(model.tensors.size(), Unchecked);
    for (size_t i = 0; i < health.size(); ++i) {
        const bool wasScanned = statistics && !(*statistics)[i].failure;
        if (model.tensors[i].integrity != Integrity::Whole)
            health[i] = Broken;
        else if (wasScanned)
            health[i] = Sound;
    }
    for (const Problem& problem : problems) {
        if (!problem.tensor || problem.severity == Severity::Note)
            continue;
        const int found = problem.severity == Severity::Error ? Broken : Warned;
        health[*problem.tensor] = std::max(health[*problem.tensor], found);
    }
    return health;
}

Colouring colourByProblems(const Checkpoint& model, const std::vector<TensorStatistics>* statistics,
                           const std::vector<Problem>& problems, const Theme& theme) {
    constexpr QRgb teal = 0x2E9E8F;
    constexpr QRgb amber = 0xF2B23E;
    constexpr QRgb red = 0xD92D20;
    // In the order of Health. What needs no attention fades into the background.
    const std::vector<Category> categories = {
        {.colour = blend(theme.base, theme.muted, 0.2), .label = Tr::tr("Values not checked")},
        {.colour = blend(theme.base, QColor(teal), 0.35), .label = Tr::tr("Sound")},
        {.colour = QColor(amber), .label = Tr::tr("Warning")},
        {.colour = QColor(red), .label = Tr::tr("Error")},
    };
    Colouring colouring = colourByCategory(model, categories, healthOfTensors(model, statistics, problems));
    // Only what needs attention is written into the cells.
    colouring.look = [look = colouring.look, categories](const TensorIndices& cell) {
        CellLook found = look(cell);
        if (found.label == categories[Unchecked].label || found.label == categories[Sound].label)
            found.label.clear();
        return found;
    };
    return colouring;
}

ValueRange rangeOf(const Measure& measure, const Checkpoint& model, uint64_t fewestElements) {
    const bool isLogarithmic = measure.scale == Measure::Scale::Logarithmic;
    ValueRange range{.low = INFINITY, .high = -INFINITY};
    for (size_t i = 0; i < measure.values.size(); ++i) {
        const double value = measure.values[i];
        const bool fitsOnScale = std::isfinite(value) && (!isLogarithmic || value > 0);
        if (!fitsOnScale || model.tensors[i].elements < fewestElements)
            continue;
        range.low = std::min(range.low, value);
        range.high = std::max(range.high, value);
    }
    const bool isEmpty = range.low > range.high;
    if ((isEmpty || (range.low == 0 && range.high == 0)) && fewestElements > 0)
        return rangeOf(measure, model, 0);
    if (isEmpty)
        range = {.low = 0, .high = 0};
    // No error at all must not look like the least that there is.
    if (measure.scale == Measure::Scale::Linear)
        range.low = std::min(range.low, 0.0);
    // Zero must be in the middle, where the neutral colour is.
    if (measure.scale == Measure::Scale::Diverging) {
        range.high = std::max(-range.low, range.high);
        range.low = -range.high;
    }
    return range;
}

/// NaN if none of the cell's tensors has a value.
double valueOfCell(const TensorIndices& cell, const Measure& measure) {
    double combined = NAN;
    for (const TensorIndex tensor : cell) {
        const double value = measure.values[tensor];
        if (std::isnan(value))
            continue;
        const bool isFirst = std::isnan(combined);
        if (measure.adds && !isFirst)
            combined += value;
        else if (isFirst || std::abs(value) > std::abs(combined))
            combined = value;
    }
    return combined;
}

/// 0 at the low end of the range, and 1 at the high end.
double positionIn(const ValueRange& range, double value, Measure::Scale scale) {
    constexpr double middle = 0.5;
    if (range.high == range.low)
        return middle;
    if (scale == Measure::Scale::Logarithmic)
        return std::log(value / range.low) / std::log(range.high / range.low);
    return (value - range.low) / (range.high - range.low);
}

double valueAt(const ValueRange& range, double position, Measure::Scale scale) {
    if (scale == Measure::Scale::Logarithmic && range.low > 0)
        return range.low * std::pow(range.high / range.low, position);
    return range.low + position * (range.high - range.low);
}

/// A Colouring's `look` for a measure.
struct LookByMeasure {
    /// Shared, because a Colouring is copied freely and there is a value for each tensor.
    std::shared_ptr<const Measure> measure;
    ValueRange range;
    std::function<QColor(double)> colourAt;
    QColor withoutValue;

    CellLook operator()(const TensorIndices& cell) const {
        const double value = valueOfCell(cell, *measure);
        if (std::isnan(value))
            return {.colour = withoutValue};
        const QColor colour =
            measure->colourOf ? measure->colourOf(value) : colourAt(positionIn(range, value, measure->scale));
        // Among differences, only what has changed is worth a label.
        if (measure->scale == Measure::Scale::Diverging && value == 0)
            return {.colour = colour};
        return {.colour = colour, .label = measure->format(value)};
    }
};

Measure bitsPerWeightMeasure(const Checkpoint& model) {
    Measure measure{.format = [](double bits) { return formatDecimal(bits, 2); },
                    .scale = Measure::Scale::Logarithmic,
                    .colourOf = bitsColour};
    measure.values.reserve(model.tensors.size());
    for (const Tensor& tensor : model.tensors)
        measure.values.push_back(tensor.bitsPerWeight());
    return measure;
}

QString formatSumOfBytes(double bytes) {
    // The sizes in a damaged file can add up to more than 64 bits hold.
    constexpr double mostBytes = 1e19;
    return formatBytes(uint64_t(std::min(bytes, mostBytes)));
}

Measure bytesMeasure(const Checkpoint& model) {
    Measure measure{.format = formatSumOfBytes, .scale = Measure::Scale::Logarithmic, .adds = true};
    measure.values.reserve(model.tensors.size());
    for (const Tensor& tensor : model.tensors)
        measure.values.push_back(double(tensor.extent));
    return measure;
}

double scannedValue(ColourMode mode, const Moments& moments) {
    if (mode == ColourMode::Deviation)
        return moments.deviation();
    if (mode == ColourMode::Magnitude)
        return moments.largestMagnitude();
    assert(mode == ColourMode::Zeros);
    return double(moments.zeros) / double(moments.count);
}

/// Has no values until there has been a scan.
Measure scannedMeasure(ColourMode mode, const Checkpoint& model, const std::vector<TensorStatistics>* statistics) {
    Measure measure{.values = std::vector<double>(model.tensors.size(), NAN),
                    .format = formatBriefly,
                    .scale = Measure::Scale::Logarithmic};
    if (mode == ColourMode::Zeros) {
        measure.format = formatPercent;
        measure.scale = Measure::Scale::Linear;
    }
    if (!statistics)
        return measure;
    for (size_t i = 0; i < model.tensors.size(); ++i) {
        const Moments& moments = (*statistics)[i].whole;
        if (moments.count > 0)
            measure.values[i] = scannedValue(mode, moments);
    }
    return measure;
}

} // namespace

Colouring colourByCategory(const Checkpoint& model, const std::vector<Category>& categories,
                           std::vector<int> categoryOf) {
    Legend legend = legendOf(model, categories, categoryOf);
    // Shared, because a Colouring is copied freely and there is an entry for each tensor.
    const auto shared = std::make_shared<const std::vector<int>>(std::move(categoryOf));
    const auto look = [categories, shared](const TensorIndices& cell) {
        return lookByCategory(cell, categories, *shared);
    };
    return {.look = look, .legend = std::move(legend)};
}

Colouring colourByType(const CheckpointPtr& model, const Theme& theme) {
    std::vector<Category> categories;
    std::map<const TensorType*, Category> types;
    std::map<const TensorType*, int> positions;
    for (const TypeTotals& totals : totalsByType(*model)) {
        const QString name = totals.type ? fromUtf8(totals.type->name) : Tr::tr("Unknown");
        positions[totals.type] = int(categories.size());
        types[totals.type] = categories.emplace_back(Category{.colour = typeColour(totals.type, theme), .label = name});
    }
    std::vector<int> categoryOf;
    categoryOf.reserve(model->tensors.size());
    for (const Tensor& tensor : model->tensors)
        categoryOf.push_back(positions[tensor.type]);
    return {.look = [model, types](const TensorIndices& cell) { return lookByType(*model, cell, types); },
            .legend = legendOf(*model, categories, categoryOf)};
}

QString formatBriefly(double value) {
    constexpr int digits = 2;
    constexpr int mostDecimals = 5;
    // 0.996 is written as 1.0.
    constexpr double roundingUp = 1 / 0.995;
    if (value == 0 || !std::isfinite(value))
        return formatValue(value);
    const int decimals = digits - 1 - int(std::floor(std::log10(std::abs(value) * roundingUp)));
    const bool isOrdinary = decimals <= mostDecimals && decimals >= -mostDecimals;
    return isOrdinary ? formatDecimal(value, std::max(0, decimals)) : QLocale().toString(value, 'e', 1).toLower();
}

Colouring colourByMeasure(Measure measure, const Checkpoint& model, const Theme& theme) {
    constexpr uint64_t tinyRatio = 50;
    assert(measure.values.size() == model.tensors.size());
    assert(measure.format);
    const uint64_t meanElements = totalsOf(model).parameters / std::max<size_t>(1, model.tensors.size());
    const ValueRange range = rangeOf(measure, model, meanElements / tinyRatio);
    std::function<QColor(double)> colourAt = sequentialColour;
    if (measure.scale == Measure::Scale::Diverging) {
        // More bits are blue and fewer are red, as with the types' own colours.
        colourAt = [theme](double position) { return divergingColour(1 - 2 * position, theme); };
    }
    if (measure.colourOf)
        colourAt = [range, scale = measure.scale, colourOf = measure.colourOf](double position) {
            return colourOf(valueAt(range, position, scale));
        };
    const bool hasValues = std::ranges::any_of(measure.values, [](double value) { return !std::isnan(value); });
    const bool isLogarithmic = measure.scale == Measure::Scale::Logarithmic;
    Legend legend{.scaleTitle = isLogarithmic ? fillIn(Tr::tr("%1 (log scale)"), measure.title) : measure.title,
                  .low = measure.format(range.low),
                  .high = measure.format(range.high),
                  .scale = colourAt};
    const QColor withoutValue = blend(theme.base, theme.muted, 0.1);
    const auto lacksValue = [&](TensorIndex tensor) { return std::isnan(measure.values[tensor]); };
    if (std::ranges::any_of(model.allTensors(), lacksValue))
        legend.items.push_back({.colour = withoutValue, .label = Tr::tr("No data")});
    const LookByMeasure look{.measure = std::make_shared<const Measure>(std::move(measure)),
                             .range = range,
                             .colourAt = colourAt,
                             .withoutValue = withoutValue};
    return {.look = look, .legend = hasValues ? std::move(legend) : Legend()};
}

QStringList colourModeTitles() {
    return {Tr::tr("Type"),      Tr::tr("Bits per weight"),   Tr::tr("Bytes"),          Tr::tr("Problems"),
            Tr::tr("Deviation"), Tr::tr("Largest magnitude"), Tr::tr("Share of zeros"), Tr::tr("Importance")};
}

bool needsScan(ColourMode mode) {
    return mode == ColourMode::Deviation || mode == ColourMode::Magnitude || mode == ColourMode::Zeros;
}

Colouring colouringFor(ColourMode mode, const CheckpointPtr& checkpoint,
                       const std::vector<TensorStatistics>* statistics, const std::vector<Problem>& problems,
                       const Theme& theme) {
    const Checkpoint& model = *checkpoint;
    assert(!statistics || statistics->size() == model.tensors.size());
    assert(mode != ColourMode::Importance);
    Measure measure;
    switch (mode) {
    case ColourMode::Importance:
    case ColourMode::Type: return colourByType(checkpoint, theme);
    case ColourMode::Problems: return colourByProblems(model, statistics, problems, theme);
    case ColourMode::BitsPerWeight: measure = bitsPerWeightMeasure(model); break;
    case ColourMode::Bytes: measure = bytesMeasure(model); break;
    case ColourMode::Deviation:
    case ColourMode::Magnitude:
    case ColourMode::Zeros: measure = scannedMeasure(mode, model, statistics); break;
    }
    measure.title = colourModeTitles()[int(mode)];
    return colourByMeasure(std::move(measure), model, theme);
}

} // namespace tensorscope::gui
