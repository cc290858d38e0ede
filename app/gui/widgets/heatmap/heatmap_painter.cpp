#include "gui/widgets/heatmap/heatmap_painter.h"

#include "gui/widgets/heatmap/legend.h"

namespace tensorscope::gui {
namespace {

/// Neighbouring cells that look the same are drawn as one bar.
struct Run {
    uint32_t first;
    uint32_t end;
    CellLook look;
    bool selected;
    bool damaged;
};

class HeatmapPainter {
public:
    QPainter& painter;
    const HeatmapScene& scene;
    const HeatmapLayout& layout;
    const Checkpoint& model;
    const QRect& visible;
    const Theme& theme;
    const TensorSelection* selection;
    QFontMetrics metrics{layout.font};

    void paint() {
        painter.setFont(scaledFont(layout.font, 1.05, QFont::DemiBold));
        for (size_t panel = 0; panel < scene.panels.size(); ++panel)
            text({layout.panelLeft(panel), 4, layout.panelWidth, layout.lineHeight + 4}, Qt::AlignLeft,
                 painter.fontMetrics().elidedText(scene.panels[panel].title, Qt::ElideMiddle, layout.panelWidth),
                 theme.text);
        painter.setFont(layout.font);
        for (const HeatmapLayout::Band& band : layout.bands)
            if (band.axisHeight > 0 && band.top <= visible.bottom() && band.top + band.axisHeight >= visible.top())
                paintAxis(band);
        for (const HeatmapLayout::Row& row : layout.rowsBetween(visible.top() - layout.lineHeight, visible.bottom())) {
            paintLabels(row);
            for (size_t panel = 0; panel < scene.panels.size(); ++panel)
                paintCells(row, panel);
        }
    }

private:
    void text(const QRect& rect, Qt::Alignment alignment, const QString& content, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip, content);
    }

    void paintAxis(const HeatmapLayout::Band& band) {
        const bool hasSeveral =
            std::count_if(layout.bands.begin(), layout.bands.begin() + std::min<ptrdiff_t>(3, std::ssize(layout.bands)),
                          [](const auto& other) { return other.axisHeight > 0; }) > 1;
        const QString title = hasSeveral ? band.band->title : Tr::tr("layer");
        text({0, band.top, layout.gridLeft - 8, band.axisHeight}, Qt::AlignRight,
             metrics.elidedText(title, Qt::ElideLeft, layout.gridLeft - 12), theme.muted);
        if (layout.shareWidth > 0)
            text({layout.size.width() - HeatmapLayout::margin - layout.shareWidth, band.top, layout.shareWidth,
                  band.axisHeight},
                 Qt::AlignRight, Tr::tr("of bytes"), theme.muted);
        const double needed = metrics.horizontalAdvance(QString::number(band.band->layers.back())) + 12;
        uint32_t step = 1;
        for (int i = 0; step * band.columnWidth < needed; ++i)
            step = i % 3 == 1 ? step / 2 * 5 : step * 2;
        for (size_t panel = 0; panel < scene.panels.size(); ++panel) {
            const auto [first, end] = layout.columnsBetween(band, panel, visible.left() - 30, visible.right() + 30);
            for (uint32_t column = first; column < end; ++column)
                if (column % step == 0)
                    text({layout.columnLeft(band, panel, column), band.top, int(band.columnWidth), band.axisHeight},
                         Qt::AlignHCenter, QString::number(band.band->layers[column]), theme.muted);
        }
    }

    void paintLabels(const HeatmapLayout::Row& row) {
        const int left = HeatmapLayout::margin + layout.groupWidth;
        const QRect area(left, row.top, layout.gridLeft - 8 - left, row.height - 1);
        if (row.height < layout.font.pixelSize())
            return;
        if (row.startsGroup && layout.groupWidth > 0)
            text({HeatmapLayout::margin, row.top, layout.groupWidth, row.height - 1}, Qt::AlignLeft,
                 groupTitle(row.row->group), theme.muted);
        text(area, Qt::AlignRight, metrics.elidedText(row.row->label, Qt::ElideMiddle, area.width()),
             row.row->group == RoleGroup::Norms ? theme.muted : theme.text);
        if (layout.shareWidth == 0)
            return;

        constexpr int barWidth = 30;
        const double share = double(row.row->bytes) / double(std::max<uint64_t>(1, scene.grid->bytes));
        const QRect cell(layout.panelLeft(0) + layout.panelWidth + 8, row.top, layout.shareWidth - 8, row.height - 1);
        if (share >= 0.005)
            painter.fillRect(QRectF(cell.left(), cell.center().y() - 2, std::min(1.0, 2.5 * share) * barWidth, 6),
                             blend(theme.base, theme.muted, 0.7));
        text(cell, Qt::AlignRight, formatPercent(share),
             share >= 0.05     ? theme.text
             : share >= 0.0005 ? theme.muted
                               : blend(theme.base, theme.muted, 0.6));
    }

    void paintCells(const HeatmapLayout::Row& row, size_t panel) {
        const HeatmapLayout::Band& band = layout.bands[row.band];
        const auto [first, end] = layout.columnsBetween(band, panel, visible.left(), visible.right());
        const bool isNamed = !band.band->isStack() && band.band->columns <= 4;
        std::optional<Run> run;
        for (const ModelGrid::Cell& cell : row.row->cellsBetween(first, end)) {
            const auto any = [&](const auto& test) {
                return std::any_of(cell.tensors.begin(), cell.tensors.end(), test);
            };
            Run next{cell.column, cell.column + 1, scene.panels[panel].colouring.look(cell.tensors),
                     selection && any([&](TensorIndex tensor) { return selection->contains(tensor); }),
                     any([&](TensorIndex tensor) { return model.tensors[tensor].integrity != Integrity::Whole; })};
            if (isNamed)
                next.look.label = nameCell(cell.tensors.front(), next.look.label, int(band.columnWidth) - 10);
            if (run && !isNamed && run->end == next.first &&
                std::tie(run->look, run->selected, run->damaged) == std::tie(next.look, next.selected, next.damaged)) {
                ++run->end;
                continue;
            }
            if (run)
                paintRun(row, panel, *run);
            run = std::move(next);
        }
        if (run)
            paintRun(row, panel, *run);
    }

    QString nameCell(TensorIndex tensor, const QString& value, int width) const {
        const QString name = printable(placeOf(model.tensors[tensor].name).role);
        const QString both = value.isEmpty() ? name : name + "  " + value;
        return metrics.horizontalAdvance(both) <= width ? both : metrics.elidedText(name, Qt::ElideRight, width);
    }

    void paintRun(const HeatmapLayout::Row& row, size_t panel, const Run& run) {
        if (!run.look.colour.isValid())
            return;
        const HeatmapLayout::Band& band = layout.bands[row.band];
        const bool isRoomy = band.columnWidth >= 6;
        const QRect bar = layout.cellsRect(row, panel, run.first, run.end).adjusted(0, 0, isRoomy ? -1 : 0, -1);
        const bool recedes = selection && selection->tensors().size() > 1 && !run.selected;
        const QColor colour = recedes ? blend(theme.base, run.look.colour, 0.4) : run.look.colour;
        painter.fillRect(bar, colour);
        if (run.damaged)
            painter.fillRect(bar, QBrush(theme.text, Qt::BDiagPattern));

        const int labelWidth = row.height > layout.font.pixelSize() && bar.width() > 16 && !run.look.label.isEmpty()
                                   ? metrics.horizontalAdvance(run.look.label) + 6
                                   : INT_MAX;
        const bool isLabelled = labelWidth <= bar.width();
        const QColor seam = blend(colour, theme.base, 0.3);
        for (uint32_t column = run.first + 1; isRoomy && column < run.end; ++column)
            if (const int x = layout.columnLeft(band, panel, column) - 1;
                !isLabelled || std::abs(x - bar.center().x()) > labelWidth / 2)
                painter.fillRect(x, bar.top(), 1, bar.height(), seam);
        // Type names have no descenders but the underscore, which a tight row would cut off.
        if (isLabelled)
            text(bar.translated(0, bar.height() < layout.lineHeight ? -1 : 0), Qt::AlignHCenter, run.look.label,
                 blend(colour, inkOn(colour), recedes ? 0.6 : 0.9));
        if (!run.selected)
            return;
        painter.setPen(theme.text);
        painter.drawRect(bar.adjusted(-1, -1, 0, 0));
    }
};

} // namespace

void paintHeatmap(QPainter& painter, const HeatmapScene& scene, const HeatmapLayout& layout, const Checkpoint& model,
                  const QRect& visible, const Theme& theme, const TensorSelection* selection) {
    HeatmapPainter{painter, scene, layout, model, visible, theme, selection}.paint();
}

Drawing poster(const QString& title, const QString& subtitle, const std::vector<Legend>& legends, const Drawing& body,
               const QFont& font, const Theme& theme) {
    constexpr int border = 14;
    constexpr int inset = border + HeatmapLayout::margin;
    const int line = QFontMetrics(font).height();
    const int width = body.size.width() - 2 * HeatmapLayout::margin;
    const LegendLayout legend(legends, width, font);
    const int legendTop = inset + 3 * line + 10;
    const int bodyTop = legendTop + legend.height() + 8;
    const QSize size(body.size.width() + 2 * border, bodyTop + body.size.height() + border);
    return {size, [=](QPainter& painter) {
                painter.fillRect(QRect({}, size), theme.base);
                const auto write = [&](int top, const QString& text, const QFont& style, const QColor& colour) {
                    painter.setFont(style);
                    painter.setPen(colour);
                    painter.drawText(QRect(inset, top, width, 2 * line), Qt::AlignTop,
                                     QFontMetrics(style).elidedText(text, Qt::ElideRight, width));
                };
                write(inset - 4, title, scaledFont(font, 1.7, QFont::DemiBold), theme.text);
                write(inset + 2 * line - 4, subtitle, scaledFont(font, 1.05), theme.muted);
                painter.translate(inset, legendTop);
                legend.paint(painter, theme);
                painter.translate(border - inset, bodyTop - legendTop);
                body.paint(painter);
            }};
}

Drawing heatmapPoster(const HeatmapScene& scene, const CheckpointPtr& model, const QString& title,
                      const QString& subtitle, const QFont& font, const Theme& theme) {
    const HeatmapLayout layout(scene, {scene.panels.size() > 1 ? 1700 : 1300, 600}, font);
    const Drawing body{layout.size, [=](QPainter& painter) {
                           paintHeatmap(painter, scene, layout, *model, QRect({}, layout.size), theme, nullptr);
                       }};
    return poster(title, subtitle, scene.legends, body, font, theme);
}

} // namespace tensorscope::gui
