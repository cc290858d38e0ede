#include "gui/widgets/heatmap/importance_colouring.h"

#include <cmath>

namespace tensorscope::gui {
namespace {

/// The worst is last, so that it wins in a cell of several tensors.
enum Coverage { Covered, PartlyCovered, WithoutData };

Colouring colourByCoverage(const Checkpoint& model, const std::vector<const WeightImportance*>& weights,
                           const Theme& theme) {
    const std::vector<Category> categories = {
        {.colour = blend(theme.base, theme.accent, 0.3), .label = Tr::tr("Covered")},
        {.colour = theme.warning, .label = Tr::tr("Some experts never ran")},
        {.colour = theme.error, .label = Tr::tr("No data")},
    };
    std::vector<int> coverage;
    coverage.reserve(weights.size());
    for (const WeightImportance* weight : weights) {
        if (!weight)
            coverage.push_back(-1);
        else if (weight->isBroken || !weight->hasData())
            coverage.push_back(WithoutData);
        else
            coverage.push_back(weight->uncovered.empty() ? Covered : PartlyCovered);
    }
    return colourByCategory(model, categories, std::move(coverage));
}

} // namespace

QStringList importanceModeTitles() {
    return {Tr::tr("Importance"), Tr::tr("Largest column"), Tr::tr("Coverage")};
}

Colouring colourByImportance(ImportanceMode mode, const Checkpoint& model,
                             const std::vector<const WeightImportance*>& weights, const Theme& theme) {
    if (mode == ImportanceMode::Coverage)
        return colourByCoverage(model, weights, theme);
    const bool showsMean = mode == ImportanceMode::Mean;
    Measure measure{.title = showsMean ? Tr::tr("Importance: mean square of the input")
                                       : Tr::tr("Share of the largest column"),
                    .format = showsMean ? formatBriefly : formatPercent,
                    .scale = Measure::Scale::Logarithmic};
    for (const WeightImportance* weight : weights)
        measure.values.push_back(weight ? (showsMean ? weight->mean : weight->peakShare).value_or(NAN) : NAN);
    return colourByMeasure(std::move(measure), model, theme);
}

Colouring colourByImportance(const Checkpoint& model, const Importance* importance, const Theme& theme) {
    std::vector<const WeightImportance*> weights;
    weights.reserve(model.tensors.size());
    for (const Tensor& tensor : model.tensors)
        weights.push_back(importance ? importance->of(tensor) : nullptr);
    return colourByImportance(ImportanceMode::Mean, model, weights, theme);
}

QString describeImportance(const WeightImportance* weight) {
    if (!weight || weight->isBroken || !weight->hasData())
        return Tr::tr("No data");
    QStringList parts;
    if (weight->mean && weight->peakShare)
        parts << Tr::tr("Importance") + ' ' + formatValue(*weight->mean)
              << Tr::tr("Largest column") + ' ' + formatPercent(*weight->peakShare);
    if (!weight->uncovered.empty())
        parts << fillIn(Tr::tr("Experts that never ran: %1"), formatCount(weight->uncovered.size()));
    return parts.isEmpty() ? Tr::tr("Covered") : parts.join(" · ");
}

} // namespace tensorscope::gui
