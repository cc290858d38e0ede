#include "gui/views/compare/comparison_pictures.h"

#include "gui/widgets/heatmap/heatmap_painter.h"
#include "gui/widgets/type_colours.h"

#include <QFontMetrics>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>

namespace tensorscope::gui {
namespace {

/// Where each tensor of `Comparison::all` is in one model.
using Positions = std::vector<std::optional<TensorIndex>>;

/// Leaves out those that the model lacks.
TensorIndices tensorsInModel(const TensorIndices& ofAll, const Positions& positions) {
    TensorIndices present;
    for (const TensorIndex tensor : ofAll)
        if (const std::optional<TensorIndex> position = positions[tensor])
            present.push_back(*position);
    return present;
}

/// One model's types on the grid of all models. It has no legend, as the models share one.
Colouring typesOf(const Comparison& comparison, size_t model, const Theme& theme) {
    const auto ownLook = colourByType(*comparison.models[model], theme).look;
    const auto positions = std::make_shared<const Positions>(comparison.positions[model]);
    const auto look = [ownLook, positions](const TensorIndices& cell) {
        return ownLook(tensorsInModel(cell, *positions));
    };
    return {.look = look};
}

HeatmapScene::Panel panelOf(const Comparison& comparison, size_t model, const char* letter, const Theme& theme) {
    const Totals totals = totalsOf(*comparison.models[model]);
    const QString title = fillIn("%1: %2 · %3 · %4 bpw", letter, comparison.labels[qsizetype(model)],
                                 formatBytes(totals.bytes), formatDecimal(totals.bitsPerWeight(), 2));
    return {.title = title, .colouring = typesOf(comparison, model, theme)};
}

QString formatChangeInBits(double bits) {
    const QString number = formatDecimal(bits, 2);
    return bits > 0 ? '+' + number : number;
}

Measure changeInBits(const Comparison& comparison, size_t a, size_t b) {
    Measure measure{.title = differenceModeTitles()[int(DifferenceMode::Bits)],
                    .values = std::vector<double>(comparison.all->tensors.size(), NAN),
                    .format = formatChangeInBits,
                    .scale = Measure::Scale::Diverging};
    for (TensorIndex i = 0; i < measure.values.size(); ++i) {
        const Tensor* inA = comparison.tensorIn(a, i);
        const Tensor* inB = comparison.tensorIn(b, i);
        if (inA && inB)
            measure.values[i] = inB->bitsPerWeight() - inA->bitsPerWeight();
    }
    return measure;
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
                    .format = formatValue};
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

/// What the overview shows, without any geometry.
struct Overview {
    /// One type's share of a role's weights.
    struct Part {
        QColor colour;
        double share;
    };

    struct Cell {
        /// Empty if the model lacks the role.
        std::vector<Part> parts;
        QColor mainColour;
        QString mainType;
        QString bits;
    };

    QStringList roles;
    QStringList models;
    /// For each model.
    QStringList sizes;
    /// By model, then by role.
    std::vector<std::vector<Cell>> cells;
};

bool isQuantizedAnywhere(const Comparison::Role& role) {
    constexpr double bitsOfF32 = 32;
    return std::any_of(role.totals.begin(), role.totals.end(),
                       [](const Totals& totals) { return totals.tensors > 0 && totals.bitsPerWeight() < bitsOfF32; });
}

Overview::Cell cellOf(const Comparison::Role& role, size_t model, const Theme& theme) {
    const Totals& totals = role.totals[model];
    const TensorType* mainType = role.mainType(model);
    Overview::Cell cell{.mainColour = typeColour(mainType, theme),
                        .mainType = mainType ? fromUtf8(mainType->name) : "?",
                        .bits = formatDecimal(totals.bitsPerWeight(), 2)};
    const auto allWeights = double(std::max<uint64_t>(1, totals.parameters));
    for (const auto& [type, weights] : role.weightsByType[model])
        cell.parts.push_back({.colour = typeColour(type, theme), .share = double(weights) / allWeights});
    return cell;
}

Overview overviewOf(const Comparison& comparison, const Theme& theme) {
    assert(comparison.labels.size() == std::ssize(comparison.models));
    Overview overview{.models = comparison.labels};
    overview.cells.resize(comparison.models.size());
    for (const CheckpointPtr& model : comparison.models) {
        const Totals totals = totalsOf(*model);
        overview.sizes << fillIn("%1 · %2 bpw", formatBytes(totals.bytes), formatDecimal(totals.bitsPerWeight(), 2));
    }

    constexpr qsizetype mostRoles = 200;
    const bool hasQuantized = std::any_of(comparison.roles.begin(), comparison.roles.end(), isQuantizedAnywhere);
    for (const Comparison::Role& role : comparison.roles) {
        if (overview.roles.size() == mostRoles)
            break;
        // What is F32 everywhere says nothing about a quantization, unless that is all there is.
        if (hasQuantized && !isQuantizedAnywhere(role))
            continue;
        overview.roles << role.name;
        for (size_t model = 0; model < comparison.models.size(); ++model)
            overview.cells[model].push_back(cellOf(role, model, theme));
    }
    return overview;
}

/// The room for the widest of some labels. Very long ones are elided instead.
int widthOfLabels(const QStringList& labels, const QFont& font) {
    constexpr int widestAllowed = 240;
    constexpr int padding = 2;
    const QFontMetrics metrics(font);
    int widest = 0;
    for (const QString& label : labels)
        widest = std::max(widest, metrics.horizontalAdvance(label) + padding);
    return std::min(widest, widestAllowed);
}

void paintParts(QPainter& painter, const QRect& bar, const std::vector<Overview::Part>& parts) {
    double left = bar.left();
    for (const Overview::Part& part : parts) {
        const double width = part.share * bar.width();
        painter.fillRect(QRectF(left, bar.top(), width, bar.height()), part.colour);
        left += width;
    }
}

/// A face in the main type's colour and, if there are several types, a bar of their shares below it.
void paintCell(QPainter& painter, const QRect& area, const Overview::Cell& cell, const QFont& font) {
    constexpr int barHeight = 7;
    constexpr int textInset = 3;
    constexpr double bitsFontScale = 0.95;
    constexpr double typeFontScale = 0.75;
    if (cell.parts.empty())
        return;

    const QRect aboveBar = area.adjusted(0, 0, 0, -barHeight - 1);
    if (cell.parts.size() > 1) {
        const QRect bar(area.left(), area.top() + area.height() - barHeight, area.width(), barHeight);
        painter.fillRect(aboveBar, cell.mainColour);
        paintParts(painter, bar, cell.parts);
    } else {
        painter.fillRect(area, cell.mainColour);
    }

    // The text leaves room for a bar even where there is none, so that it lines up along the row.
    const QRect lines = aboveBar.adjusted(0, textInset, 0, 0);
    painter.setPen(inkOn(cell.mainColour));
    painter.setFont(scaledFont(font, bitsFontScale, QFont::DemiBold));
    painter.drawText(lines, Qt::AlignHCenter | Qt::AlignTop, cell.bits);
    painter.setFont(scaledFont(font, typeFontScale));
    if (painter.fontMetrics().horizontalAdvance(cell.mainType) <= area.width())
        painter.drawText(lines, Qt::AlignHCenter | Qt::AlignBottom, cell.mainType);
}

/// An overview laid out in a width: the models' labels on the left, the roles' slanted above, and the cells.
class OverviewPicture {
public:
    OverviewPicture(Overview overview, int width, const QFont& font, const Theme& theme);

    QSize size() const { return m_size; }

    void paint(QPainter& painter) const;

private:
    static constexpr int margin = HeatmapLayout::margin;
    static constexpr double smallFontScale = 0.9;

    void paintRoleLabels(QPainter& painter) const;
    void paintModelLabel(QPainter& painter, int model) const;

    Overview m_overview;
    Theme m_theme;
    QFont m_font;
    QFont m_small;
    QFont m_bold;
    int m_roleWidth;
    /// Of the first cell.
    QPoint m_origin;
    /// With the gaps to the next cells.
    QSize m_cell;
    QSize m_size;
};

OverviewPicture::OverviewPicture(Overview overview, int width, const QFont& font, const Theme& theme)
    : m_overview(std::move(overview)), m_theme(theme), m_font(font), m_small(scaledFont(font, smallFontScale)),
      m_bold(scaledFont(font, 1, QFont::DemiBold)), m_roleWidth(widthOfLabels(m_overview.roles, m_small)) {
    constexpr int modelLabelGap = 14;
    constexpr int roleLabelPadding = 24;
    constexpr int narrowestCell = 38;
    constexpr int widestCell = 110;
    constexpr int cellPadding = 14;

    const int modelWidth = std::max(widthOfLabels(m_overview.models, m_bold), widthOfLabels(m_overview.sizes, m_small));
    // At 45 degrees a label rises by seven tenths of its length, and the last ones reach beyond their cells.
    const int roleHeight = m_roleWidth * 7 / 10;
    const int overhang = m_roleWidth / 2;
    m_origin = QPoint(margin + modelWidth + modelLabelGap, roleHeight + roleLabelPadding);

    const int columns = std::max(1, int(m_overview.roles.size()));
    const int besideCells = m_origin.x() + overhang + margin;
    m_cell.setWidth(std::clamp((width - besideCells) / columns, narrowestCell, widestCell));
    m_cell.setHeight(2 * QFontMetrics(m_small).height() + cellPadding);

    m_size.setWidth(std::max(width, besideCells + columns * m_cell.width()));
    m_size.setHeight(m_origin.y() + int(m_overview.models.size()) * m_cell.height() + margin);
}

void OverviewPicture::paint(QPainter& painter) const {
    constexpr QSize cellGap(2, 3);
    paintRoleLabels(painter);
    for (int model = 0; model < m_overview.models.size(); ++model) {
        paintModelLabel(painter, model);
        for (int role = 0; role < m_overview.roles.size(); ++role) {
            const QPoint topLeft = m_origin + QPoint(role * m_cell.width(), model * m_cell.height());
            paintCell(painter, QRect(topLeft, m_cell - cellGap), m_overview.cells[model][role], m_font);
        }
    }
}

void OverviewPicture::paintRoleLabels(QPainter& painter) const {
    constexpr int gapAboveCells = 7;
    constexpr int slantInDegrees = -45;
    constexpr int baseline = 2;
    painter.setFont(m_small);
    painter.setPen(m_theme.text);
    for (int role = 0; role < m_overview.roles.size(); ++role) {
        const double middleOfColumn = m_origin.x() + (role + 0.5) * m_cell.width();
        painter.save();
        painter.translate(middleOfColumn, m_origin.y() - gapAboveCells);
        painter.rotate(slantInDegrees);
        const QString label = painter.fontMetrics().elidedText(m_overview.roles[role], Qt::ElideMiddle, m_roleWidth);
        painter.drawText(0, baseline, label);
        painter.restore();
    }
}

void OverviewPicture::paintModelLabel(QPainter& painter, int model) const {
    constexpr QMargins padding(margin, 3, 10, 7);
    const QRect beforeCells(0, m_origin.y() + model * m_cell.height(), m_origin.x(), m_cell.height());
    const QRect area = beforeCells.marginsRemoved(padding);

    painter.setFont(m_bold);
    painter.setPen(m_theme.text);
    const QString name = painter.fontMetrics().elidedText(m_overview.models[model], Qt::ElideMiddle, area.width());
    painter.drawText(area, Qt::AlignTop, name);

    painter.setFont(m_small);
    painter.setPen(m_theme.muted);
    painter.drawText(area, Qt::AlignBottom, m_overview.sizes[model]);
}

} // namespace

QStringList differenceModeTitles() {
    return {Tr::tr("Bits per weight, B − A"), Tr::tr("RMSE"),       Tr::tr("Relative error"),
            Tr::tr("Largest error"),          Tr::tr("1 − cosine"), Tr::tr("Error weighted by importance")};
}

bool isWeighted(const ValueDifferences& values) {
    return std::ranges::any_of(values, [](const auto& entry) { return entry.second.whole.weightedA > 0; });
}

Legend typeKey(const Comparison& comparison, const std::vector<size_t>& models, const Theme& theme) {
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

Legend typeKey(const Comparison& comparison, const Theme& theme) {
    std::vector<size_t> allModels(comparison.models.size());
    std::iota(allModels.begin(), allModels.end(), 0);
    return typeKey(comparison, allModels, theme);
}

Drawing overviewPoster(const Comparison& comparison, const QFont& font, const Theme& theme) {
    constexpr int width = 1400;
    const QString title = printable(comparison.all->name());
    const QString subtitle = Tr::tr("Bits per weight and the main type of each role");
    const Drawing body = overviewDrawing(comparison, width, font, theme);
    return poster(title, subtitle, {typeKey(comparison, theme)}, body, font, theme);
}

Drawing comparisonPoster(const Comparison& comparison, const QFont& font, const Theme& theme) {
    assert(comparison.models.size() >= 2);
    if (comparison.models.size() > 2)
        return overviewPoster(comparison, font, theme);
    constexpr size_t a = 0;
    constexpr size_t b = 1;
    const auto grid = std::make_shared<const ModelGrid>(gridOf(*comparison.all));
    const HeatmapScene scene = comparisonScene(comparison, grid, a, b, DifferenceMode::Bits, ValueDifferences(), theme);
    const QString title = printable(comparison.all->name());
    const QString subtitle = comparison.labels.join("  →  ");
    return heatmapPoster(scene, comparison.all, title, subtitle, font, theme);
}

HeatmapScene comparisonScene(const Comparison& comparison, std::shared_ptr<const ModelGrid> grid, size_t a, size_t b,
                             DifferenceMode mode, const ValueDifferences& values, const Theme& theme) {
    assert(a < comparison.models.size() && b < comparison.models.size());
    Measure measure =
        mode == DifferenceMode::Bits ? changeInBits(comparison, a, b) : changeInValues(comparison, mode, values);
    const Colouring difference = colourByMeasure(std::move(measure), theme);

    HeatmapScene scene{.grid = std::move(grid)};
    scene.panels.push_back(panelOf(comparison, a, "A", theme));
    scene.panels.push_back(panelOf(comparison, b, "B", theme));
    scene.panels.push_back({.title = difference.legend.scaleTitle, .colouring = difference});
    scene.legends.push_back(typeKey(comparison, {a, b}, theme));
    scene.legends.push_back(difference.legend);
    return scene;
}

Drawing overviewDrawing(const Comparison& comparison, int width, const QFont& font, const Theme& theme) {
    const OverviewPicture picture(overviewOf(comparison, theme), width, font, theme);
    return {.size = picture.size(), .paint = [picture](QPainter& painter) { picture.paint(painter); }};
}

} // namespace tensorscope::gui
