#include "gui/widgets/heatmap/colouring.h"

#include "gui/widgets/type_colours.h"

#include <cmath>
#include <map>

namespace tensorscope::gui {
namespace {

Colouring colourByProblems(const Checkpoint& model, const std::vector<TensorStatistics>* statistics,
                           const std::vector<Problem>& problems, const Theme& theme) {
    enum { Unchecked, Sound, Warned, Broken };

    std::vector<int> states(model.tensors.size());
    for (size_t i = 0; i < states.size(); ++i)
        states[i] = model.tensors[i].integrity != Integrity::Whole ? Broken
                    : statistics && !(*statistics)[i].failure      ? Sound
                                                                   : Unchecked;
    for (const Problem& problem : problems)
        if (problem.tensor && problem.severity != Severity::Note)
            states[*problem.tensor] =
                std::max<int>(states[*problem.tensor], problem.severity == Severity::Error ? Broken : Warned);
    return colourByCategory(model,
                            {{blend(theme.base, theme.muted, 0.2), Tr::tr("Values not checked")},
                             {blend(theme.base, QColor(0x2E9E8F), 0.35), Tr::tr("Sound")},
                             {QColor(0xF2B23E), Tr::tr("Warning")},
                             {QColor(0xD92D20), Tr::tr("Error")}},
                            std::move(states));
}

} // namespace

Colouring colourByCategory(const Checkpoint& model, const std::vector<Category>& categories,
                           std::vector<int> categoryOf) {
    Legend legend;
    for (const Category& category : categories)
        legend.items.push_back({category.colour, category.label});
    for (TensorIndex i = 0; i < categoryOf.size(); ++i)
        if (categoryOf[i] >= 0)
            legend.items[categoryOf[i]].tensors.push_back(i);
    std::erase_if(legend.items, [](const Legend::Item& item) { return item.tensors.empty(); });
    for (Legend::Item& item : legend.items) {
        item.bytes = totalsOf(model, item.tensors).bytes;
        item.detail = formatCount(item.tensors.size()) + " · " + formatBytes(item.bytes);
    }
    const auto look =
        [categories, of = std::make_shared<const std::vector<int>>(std::move(categoryOf))](const TensorIndices& cell) {
            int shown = -1;
            for (const TensorIndex tensor : cell)
                shown = std::max(shown, (*of)[tensor]);
            return shown < 0 ? CellLook() : CellLook{categories[shown].colour, categories[shown].label};
        };
    return {look, std::move(legend)};
}

Colouring colourByType(const Checkpoint& model, const Theme& theme) {
    std::vector<Category> categories;
    std::map<const TensorType*, int> positions;
    for (const TypeTotals& totals : totalsByType(model)) {
        positions[totals.type] = int(categories.size());
        categories.push_back(
            {typeColour(totals.type, theme), totals.type ? fromUtf8(totals.type->name) : Tr::tr("Unknown")});
    }
    std::vector<int> categoryOf(model.tensors.size());
    std::transform(model.tensors.begin(), model.tensors.end(), categoryOf.begin(),
                   [&](const Tensor& tensor) { return positions[tensor.type]; });
    return colourByCategory(model, categories, std::move(categoryOf));
}

Colouring colourByMeasure(Measure measure, const Theme& theme) {
    const bool isLog = measure.scale == Measure::Scale::Logarithmic;
    double low = INFINITY;
    double high = -INFINITY;
    for (const double value : measure.values)
        if (std::isfinite(value) && (!isLog || value > 0))
            std::tie(low, high) = std::pair(std::min(low, value), std::max(high, value));
    if (low > high)
        low = high = 0;
    std::function<QColor(double)> scale = sequentialColour;
    if (measure.scale == Measure::Scale::Diverging) {
        high = std::max(-low, high);
        low = -high;
        // More bits are blue and fewer are red, as with the types' own colours.
        scale = [theme](double position) { return divergingColour(1 - 2 * position, theme); };
    }
    Legend legend{{}, measure.title, measure.format(low), measure.format(high), scale};
    const auto look = [=, of = std::make_shared<const Measure>(std::move(measure))](const TensorIndices& cell) {
        double value = NAN;
        for (const TensorIndex tensor : cell)
            if (const double next = of->values[tensor]; !std::isnan(next))
                value = std::isnan(value)                  ? next
                        : of->adds                         ? value + next
                        : std::abs(next) > std::abs(value) ? next
                                                           : value;
        if (std::isnan(value))
            return CellLook{blend(theme.base, theme.muted, 0.1)};
        const double position = high == low ? 0.5
                                : isLog     ? std::log(value / low) / std::log(high / low)
                                            : (value - low) / (high - low);
        return CellLook{scale(position),
                        of->scale == Measure::Scale::Diverging && value == 0 ? QString() : of->format(value)};
    };
    return {look, std::move(legend)};
}

QStringList colourModeTitles() {
    return {Tr::tr("Type"),      Tr::tr("Bits per weight"),   Tr::tr("Bytes"),         Tr::tr("Problems"),
            Tr::tr("Deviation"), Tr::tr("Largest magnitude"), Tr::tr("Share of zeros")};
}

Colouring colouringFor(ColourMode mode, const Checkpoint& model, const std::vector<TensorStatistics>* statistics,
                       const std::vector<Problem>& problems, const Theme& theme) {
    if (mode == ColourMode::Type)
        return colourByType(model, theme);
    if (mode == ColourMode::Problems)
        return colourByProblems(model, statistics, problems, theme);
    Measure measure{colourModeTitles()[int(mode)], std::vector<double>(model.tensors.size(), NAN), formatValue,
                    Measure::Scale::Logarithmic, mode == ColourMode::Bytes};
    if (mode == ColourMode::BitsPerWeight)
        measure.format = [](double bits) { return formatDecimal(bits, 2); };
    if (mode == ColourMode::Bytes)
        measure.format = [](double bytes) { return formatBytes(uint64_t(std::min(bytes, 1e19))); };
    if (mode == ColourMode::Zeros)
        std::tie(measure.format, measure.scale) = std::pair(&formatPercent, Measure::Scale::Linear);
    // F32 norms would stretch the scale until all quantized types looked alike, so they are left grey.
    const bool hasQuantized = std::any_of(model.tensors.begin(), model.tensors.end(),
                                          [](const Tensor& tensor) { return tensor.bitsPerWeight() < 32; });
    for (size_t i = 0; i < model.tensors.size(); ++i) {
        const Tensor& tensor = model.tensors[i];
        const Moments* moments = statistics && (*statistics)[i].whole.count > 0 ? &(*statistics)[i].whole : nullptr;
        if (mode == ColourMode::Bytes)
            measure.values[i] = double(tensor.extent);
        else if (mode == ColourMode::BitsPerWeight)
            measure.values[i] = hasQuantized && tensor.bitsPerWeight() >= 32 ? NAN : tensor.bitsPerWeight();
        else if (moments)
            measure.values[i] = mode == ColourMode::Deviation   ? moments->deviation()
                                : mode == ColourMode::Magnitude ? moments->largestMagnitude()
                                                                : double(moments->zeros) / double(moments->count);
    }
    return colourByMeasure(std::move(measure), theme);
}

} // namespace tensorscope::gui
