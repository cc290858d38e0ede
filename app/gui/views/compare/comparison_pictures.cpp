#include "gui/views/compare/comparison_pictures.h"

#include "gui/widgets/heatmap/heatmap_painter.h"
#include "gui/widgets/type_colours.h"

#include <cmath>
#include <numeric>

namespace tensorscope::gui {
namespace {

Colouring typesOf(const Comparison& comparison, size_t model, const Theme& theme) {
    const auto look = [own = colourByType(*comparison.models[model], theme).look,
                       positions = std::make_shared<const std::vector<std::optional<TensorIndex>>>(
                           comparison.positions[model])](const TensorIndices& cell) {
        TensorIndices present;
        for (const TensorIndex tensor : cell)
            if ((*positions)[tensor])
                present.push_back(*(*positions)[tensor]);
        return own(present);
    };
    return {look};
}

double differenceOf(const Differences& found, DifferenceMode mode) {
    if (mode == DifferenceMode::Rmse)
        return found.rmse();
    return mode == DifferenceMode::RelativeError  ? found.relativeError()
           : mode == DifferenceMode::LargestError ? found.largestError
                                                  : 1 - found.cosine();
}

struct Overview {
    struct Cell {
        /// Colours and their shares.
        std::vector<std::pair<QColor, double>> parts;
        QColor main;
        QString type;
        QString bits;
    };

    QStringList roles;
    QStringList models;
    QStringList sizes;
    std::vector<std::vector<Cell>> cells;
};

Overview overviewOf(const Comparison& comparison, const Theme& theme) {
    Overview overview{{}, comparison.labels, {}, std::vector<std::vector<Overview::Cell>>(comparison.models.size())};
    for (const CheckpointPtr& model : comparison.models) {
        const Totals totals = totalsOf(*model);
        overview.sizes << fillIn("%1 · %2 bpw", formatBytes(totals.bytes), formatDecimal(totals.bitsPerWeight(), 2));
    }
    // What is F32 everywhere says nothing about a quantization, unless that is all there is.
    const auto isQuantized = [](const Comparison::Role& role) {
        return std::any_of(role.totals.begin(), role.totals.end(),
                           [](const Totals& totals) { return totals.tensors > 0 && totals.bitsPerWeight() < 32; });
    };
    const bool anyQuantized = std::any_of(comparison.roles.begin(), comparison.roles.end(), isQuantized);
    constexpr qsizetype mostRoles = 200;
    for (const Comparison::Role& role : comparison.roles) {
        if ((anyQuantized && !isQuantized(role)) || overview.roles.size() == mostRoles)
            continue;
        overview.roles << role.name;
        for (size_t model = 0; model < comparison.models.size(); ++model) {
            Overview::Cell& cell = overview.cells[model].emplace_back();
            for (const auto& [type, weights] : role.weightsByType[model])
                cell.parts.emplace_back(typeColour(type, theme),
                                        double(weights) / double(std::max<uint64_t>(1, role.totals[model].parameters)));
            const TensorType* main = role.mainType(model);
            cell.main = typeColour(main, theme);
            cell.type = main ? fromUtf8(main->name) : "?";
            cell.bits = formatDecimal(role.totals[model].bitsPerWeight(), 2);
        }
    }
    return overview;
}

void paintCell(QPainter& painter, const QRect& area, const Overview::Cell& cell, const QFont& font) {
    if (cell.parts.empty())
        return;
    constexpr int mixHeight = 7;
    const QRect face = area.adjusted(0, 0, 0, cell.parts.size() > 1 ? -mixHeight - 1 : 0);
    painter.fillRect(face, cell.main);
    double left = area.left();
    for (size_t i = 0; i < cell.parts.size() && cell.parts.size() > 1; ++i) {
        const double width = cell.parts[i].second * area.width();
        painter.fillRect(QRectF(std::exchange(left, left + width), area.bottom() + 1 - mixHeight, width, mixHeight),
                         cell.parts[i].first);
    }
    painter.setPen(inkOn(cell.main));
    const QRect lines = area.adjusted(0, 3, 0, -mixHeight - 1);
    painter.setFont(scaledFont(font, 0.95, QFont::DemiBold));
    painter.drawText(lines, Qt::AlignHCenter | Qt::AlignTop, cell.bits);
    painter.setFont(scaledFont(font, 0.75));
    if (painter.fontMetrics().horizontalAdvance(cell.type) <= area.width())
        painter.drawText(lines, Qt::AlignHCenter | Qt::AlignBottom, cell.type);
}

} // namespace

QStringList differenceModeTitles() {
    return {Tr::tr("Bits per weight, B − A"), Tr::tr("RMSE"), Tr::tr("Relative error"), Tr::tr("Largest error"),
            Tr::tr("1 − cosine")};
}

Legend typeKey(const Comparison& comparison, const std::vector<size_t>& models, const Theme& theme) {
    std::map<std::pair<double, const TensorType*>, TensorIndices> users;
    for (const size_t model : models)
        for (TensorIndex i = 0; i < comparison.all->tensors.size(); ++i)
            if (const Tensor* tensor = comparison.tensorIn(model, i))
                users[{tensor->type ? tensor->type->bitsPerWeight() : 1e9, tensor->type}].push_back(i);
    Legend legend;
    for (auto& [key, tensors] : users)
        legend.items.push_back({typeColour(key.second, theme),
                                key.second ? fromUtf8(key.second->name) : Tr::tr("Unknown"),
                                {},
                                0,
                                std::move(tensors)});
    return legend;
}

Legend typeKey(const Comparison& comparison, const Theme& theme) {
    std::vector<size_t> models(comparison.models.size());
    std::iota(models.begin(), models.end(), 0);
    return typeKey(comparison, models, theme);
}

Drawing overviewPoster(const Comparison& comparison, const QFont& font, const Theme& theme) {
    return poster(printable(comparison.all->name()), Tr::tr("Bits per weight and the main type of each role"),
                  {typeKey(comparison, theme)}, overviewDrawing(comparison, 1400, font, theme), font, theme);
}

Drawing comparisonPoster(const Comparison& comparison, const QFont& font, const Theme& theme) {
    if (comparison.models.size() > 2)
        return overviewPoster(comparison, font, theme);
    const HeatmapScene scene = comparisonScene(comparison, std::make_shared<const ModelGrid>(gridOf(*comparison.all)),
                                               0, 1, DifferenceMode::Bits, {}, theme);
    return heatmapPoster(scene, comparison.all, printable(comparison.all->name()), comparison.labels.join("  →  "),
                         font, theme);
}

HeatmapScene comparisonScene(const Comparison& comparison, std::shared_ptr<const ModelGrid> grid, size_t a, size_t b,
                             DifferenceMode mode, const ValueDifferences& values, const Theme& theme) {
    Measure measure{differenceModeTitles()[int(mode)], std::vector<double>(comparison.all->tensors.size(), NAN),
                    formatValue};
    if (mode == DifferenceMode::Bits) {
        measure.scale = Measure::Scale::Diverging;
        measure.format = [](double bits) { return (bits > 0 ? "+" : "") + formatDecimal(bits, 2); };
        for (TensorIndex i = 0; i < measure.values.size(); ++i)
            if (comparison.tensorIn(a, i) && comparison.tensorIn(b, i))
                measure.values[i] =
                    comparison.tensorIn(b, i)->bitsPerWeight() - comparison.tensorIn(a, i)->bitsPerWeight();
    } else {
        for (const auto& [tensor, found] : values)
            measure.values[tensor] = differenceOf(found.whole, mode);
        if (std::any_of(values.begin(), values.end(), [](const auto& entry) { return entry.second.sampled; }))
            measure.title = fillIn(Tr::tr("%1 (sample)"), measure.title);
    }
    const auto title = [&](const char* letter, size_t model) {
        const Totals totals = totalsOf(*comparison.models[model]);
        return fillIn("%1: %2 · %3 · %4 bpw", letter, comparison.labels[qsizetype(model)], formatBytes(totals.bytes),
                      formatDecimal(totals.bitsPerWeight(), 2));
    };
    const Colouring difference = colourByMeasure(std::move(measure), theme);
    return {std::move(grid),
            {{title("A", a), typesOf(comparison, a, theme)},
             {title("B", b), typesOf(comparison, b, theme)},
             {difference.legend.scaleTitle, difference}},
            {typeKey(comparison, {a, b}, theme), difference.legend}};
}

Drawing overviewDrawing(const Comparison& comparison, int width, const QFont& font, const Theme& theme) {
    const Overview overview = overviewOf(comparison, theme);
    const QFont small = scaledFont(font, 0.9);
    const QFont bold = scaledFont(font, 1, QFont::DemiBold);
    const auto widest = [](const QStringList& texts, const QFont& style) {
        int most = 0;
        for (const QString& text : texts)
            most = std::clamp(QFontMetrics(style).horizontalAdvance(text) + 2, most, 240);
        return most;
    };
    constexpr int margin = HeatmapLayout::margin;
    const int left = margin + std::max(widest(overview.models, bold), widest(overview.sizes, small)) + 14;
    const int roleWidth = widest(overview.roles, small);
    const int top = roleWidth * 7 / 10 + 24;
    const int columns = std::max(1, int(overview.roles.size()));
    const int overhang = roleWidth / 2;
    const QSize cell(std::clamp((width - left - overhang - margin) / columns, 38, 110),
                     2 * QFontMetrics(small).height() + 14);
    return {{std::max(width, left + columns * cell.width() + overhang + margin),
             top + int(overview.models.size()) * cell.height() + margin},
            [=](QPainter& painter) {
                painter.setFont(small);
                painter.setPen(theme.text);
                for (int role = 0; role < overview.roles.size(); ++role) {
                    painter.save();
                    painter.translate(left + (role + 0.5) * cell.width(), top - 7);
                    painter.rotate(-45);
                    painter.drawText(
                        0, 2, painter.fontMetrics().elidedText(overview.roles[role], Qt::ElideMiddle, roleWidth));
                    painter.restore();
                }
                for (int model = 0; model < overview.models.size(); ++model) {
                    const QRect label(margin, top + model * cell.height() + 3, left - margin - 10, cell.height() - 10);
                    painter.setFont(bold);
                    painter.setPen(theme.text);
                    painter.drawText(
                        label, Qt::AlignTop,
                        painter.fontMetrics().elidedText(overview.models[model], Qt::ElideMiddle, label.width()));
                    painter.setFont(small);
                    painter.setPen(theme.muted);
                    painter.drawText(label, Qt::AlignBottom, overview.sizes[model]);
                    for (int role = 0; role < overview.roles.size(); ++role)
                        paintCell(painter,
                                  {QPoint(left + role * cell.width(), top + model * cell.height()), cell - QSize(2, 3)},
                                  overview.cells[model][role], font);
                }
            }};
}

} // namespace tensorscope::gui
