#include "gui/views/compare/comparison_pictures.h"

#include "gui/widgets/heatmap/heatmap_painter.h"
#include "gui/widgets/type_colours.h"

#include <tensorscope/analysis/model_summary.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <memory>

namespace tensorscope::gui {
namespace {

/// One model's types on the grid of all models. It has no legend, as the models share one.
Colouring typesOf(const std::shared_ptr<const Comparison>& comparison, size_t model, const Theme& theme) {
    const auto look = [comparison, model, ownLook = colourByType(comparison->models[model], theme).look](
                          const TensorIndices& cell) { return ownLook(comparison->tensorsIn(model, cell)); };
    return {.look = look};
}

HeatmapScene::Panel panelOf(const std::shared_ptr<const Comparison>& comparison, size_t model, const Theme& theme) {
    const Totals totals = totalsOf(*comparison->models[model]);
    return {.title = comparison->labels[qsizetype(model)],
            .figures = fillIn("%1 · %2 bpw", formatBytes(listedSizeOf(*comparison->models[model])),
                              formatDecimal(totals.bitsPerWeight(), 2)),
            .colouring = typesOf(comparison, model, theme)};
}

/// Lets the cells recede in which no tensor has changed.
void fadeUnchanged(Colouring& colouring, const std::vector<bool>& isChanged) {
    colouring.look = [look = colouring.look, isChanged](const TensorIndices& cell) {
        CellLook found = look(cell);
        found.recedes = std::ranges::none_of(cell, [&](TensorIndex tensor) { return isChanged[tensor]; });
        return found;
    };
}

double bytesIn(const Comparison& comparison, size_t model, TensorIndex index) {
    const Tensor* tensor = comparison.tensorIn(model, index);
    return tensor ? double(tensor->extent) : 0;
}

double differenceOf(const Differences& found, DifferenceMode mode) {
    if (mode == DifferenceMode::Rmse)
        return found.rmse();
    if (mode == DifferenceMode::RelativeError)
        return found.relativeError();
    if (mode == DifferenceMode::LargestError)
        return found.largestError;
    if (mode == DifferenceMode::WeightedError)
        return found.weightedRelativeError().value_or(NAN);
    assert(mode == DifferenceMode::Cosine);
    // Turned round, so that zero means no difference, as in the other modes.
    return 1 - found.cosine();
}

Measure changeInValues(const Comparison& comparison, DifferenceMode mode, const ValueDifferences& values) {
    Measure measure{.title = differenceModeTitles()[int(mode)],
                    .values = std::vector<double>(comparison.all->tensors.size(), NAN),
                    .format = formatBriefly};
    bool isSample = false;
    for (const auto& [tensor, found] : values) {
        assert(tensor < measure.values.size());
        measure.values[tensor] = differenceOf(found.whole, mode);
        if (found.sampled)
            isSample = true;
    }
    if (isSample)
        measure.title = fillIn(Tr::tr("%1 (sample)"), measure.title);
    return measure;
}

/// Sorts a key from the fewest bits to the most, with the unknown type last.
std::pair<double, const TensorType*> placeInKey(const TensorType* type) {
    constexpr double moreThanAnyType = 1e9;
    return {type ? type->bitsPerWeight() : moreThanAnyType, type};
}

Legend typeKeyOf(const Comparison& comparison, const std::vector<size_t>& models, const Theme& theme) {
    std::map<std::pair<double, const TensorType*>, TensorIndices> tensorsByType;
    for (const size_t model : models)
        for (TensorIndex i = 0; i < comparison.all->tensors.size(); ++i)
            if (const Tensor* tensor = comparison.tensorIn(model, i))
                tensorsByType[placeInKey(tensor->type)].push_back(i);

    Legend legend;
    for (auto& [place, tensors] : tensorsByType) {
        const TensorType* type = place.second;
        legend.items.push_back({.colour = typeColour(type, theme),
                                .label = type ? fromUtf8(type->name) : Tr::tr("Unknown"),
                                .tensors = std::move(tensors)});
    }
    return legend;
}

QString sourcesOf(const Comparison& comparison, const std::vector<size_t>& models) {
    QStringList sources;
    for (const size_t model : models)
        sources << publicSourceOf(*comparison.models[model]);
    sources.removeDuplicates();
    return formatSome(sources);
}

} // namespace

QStringList differenceModeTitles() {
    return {Tr::tr("Types and bytes"), Tr::tr("RMSE"),       Tr::tr("Relative error"),
            Tr::tr("Largest error"),   Tr::tr("1 − cosine"), Tr::tr("Error weighted by importance")};
}

bool isWeighted(const ValueDifferences& values) {
    return std::ranges::any_of(values, [](const auto& entry) { return entry.second.whole.weightedA > 0; });
}

std::vector<size_t> modelsBySize(const Comparison& comparison) {
    std::multimap<uint64_t, size_t> bySize;
    for (size_t model = 0; model < comparison.models.size(); ++model)
        bySize.emplace(totalsOf(*comparison.models[model]).bytes, model);
    std::vector<size_t> models;
    for (const auto& [bytes, model] : bySize)
        models.push_back(model);
    return models;
}

Legend typeKey(const Comparison& comparison, const Theme& theme) {
    return typeKeyOf(comparison, modelsBySize(comparison), theme);
}

HeatmapScene comparisonScene(const Comparison& comparison, GridPtr grid, size_t a, size_t b, DifferenceMode mode,
                             const ValueDifferences& values, const Theme& theme) {
    assert(a < comparison.models.size() && b < comparison.models.size());
    const auto kept = std::make_shared<const Comparison>(comparison);
    HeatmapScene scene{.model = comparison.all,
                       .grid = std::move(grid),
                       .panels = {panelOf(kept, a, theme), panelOf(kept, b, theme)},
                       .legends = {typeKeyOf(comparison, {a, b}, theme)},
                       .margin = HeatmapScene::Margin::Changes,
                       .hasChangingTypes = true};
    scene.panels[0].title.prepend("A: ");
    scene.panels[1].title.prepend("B: ");
    std::vector<bool> isChanged(comparison.all->tensors.size());
    for (const TensorChange& change : tensorChanges(comparison, a, b))
        isChanged[change.tensor] = true;
    for (HeatmapScene::Panel& panel : scene.panels)
        fadeUnchanged(panel.colouring, isChanged);
    if (std::ranges::count(isChanged, false) > 0)
        scene.legends.push_back({.items = {{.colour = theme.base, .label = Tr::tr("Faded: the same in both")}}});
    for (TensorIndex tensor = 0; tensor < isChanged.size(); ++tensor)
        scene.byteChanges.push_back(bytesIn(comparison, b, tensor) - bytesIn(comparison, a, tensor));
    if (mode == DifferenceMode::Bits)
        return scene;

    const Colouring difference = colourByMeasure(changeInValues(comparison, mode, values), *comparison.all, theme);
    scene.panels.push_back({.title = differenceModeTitles()[int(mode)], .colouring = difference});
    scene.legends.push_back(difference.legend);
    return scene;
}

PosterHeading headingOfPair(const Comparison& comparison, size_t a, size_t b) {
    double gained = 0;
    double lost = 0;
    for (TensorIndex tensor = 0; tensor < comparison.all->tensors.size(); ++tensor) {
        const double change = bytesIn(comparison, b, tensor) - bytesIn(comparison, a, tensor);
        (change > 0 ? gained : lost) += change;
    }
    const QString changed = fillIn(Tr::tr("%1 of %2"), formatCount(tensorChanges(comparison, a, b).size()),
                                   formatCount(comparison.all->tensors.size()));
    PosterHeading heading{.title = printable(comparison.all->name()),
                          .subtitle = sourcesOf(comparison, {a, b}),
                          .facts = {{Tr::tr("Changed tensors"), changed},
                                    {Tr::tr("Bytes gained"), formatByteChange(gained)},
                                    {Tr::tr("Bytes lost"), formatByteChange(lost)}}};
    std::ranges::copy(programFactsOf(comparison, {a, b}), std::back_inserter(heading.facts));
    return heading;
}

Drawing smallMapsDrawing(const Comparison& comparison, const GridPtr& grid, int width, const QFont& font,
                         const Theme& theme) {
    constexpr int roomForLabels = 150;
    constexpr int narrowestMap = 180;
    const auto kept = std::make_shared<const Comparison>(comparison);
    const std::vector<size_t> models = modelsBySize(comparison);
    const size_t lines = (models.size() - 1) / std::max(1, (width - roomForLabels) / narrowestMap) + 1;
    const size_t inLine = (models.size() - 1) / lines + 1;
    const int height = lines == 1 ? 440 : 300;
    std::vector<Drawing> drawings;
    for (size_t first = 0; first < models.size(); first += inLine) {
        HeatmapScene scene{.model = comparison.all,
                           .grid = grid,
                           .panels = {},
                           .legends = {},
                           .margin = HeatmapScene::Margin::None,
                           .hasChangingTypes = true};
        // A blank panel keeps the maps of a short last line as wide as the others.
        for (size_t place = first; place < first + inLine; ++place)
            scene.panels.push_back(place < models.size() ? panelOf(kept, models[place], theme) : HeatmapScene::Panel());
        drawings.push_back(heatmapDrawing(scene, {width, height}, font, theme));
    }
    return stacked(drawings, space::wide);
}

Drawing overviewPoster(const Comparison& comparison, const GridPtr& grid, const OverviewDrawer& draw,
                       const PosterStyle& style) {
    const PosterHeading heading{.title = printable(comparison.all->name()),
                                .subtitle = sourcesOf(comparison, modelsBySize(comparison)),
                                .facts = programFactsOf(comparison, modelsBySize(comparison))};
    const Drawing body = draw(comparison, grid, style.bodyWidth(), PosterStyle::font(), style.theme);
    return poster(heading, {typeKey(comparison, style.theme)}, body, style);
}

} // namespace tensorscope::gui
