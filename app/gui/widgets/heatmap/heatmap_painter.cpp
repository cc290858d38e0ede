#include "gui/widgets/heatmap/heatmap_painter.h"

#include "gui/widgets/heatmap/legend.h"

namespace tensorscope::gui {
namespace {

/// Between the labels and the cells, and between the cells and the shares.
constexpr int gridGap = 8;
/// Narrower cells get no line between them.
constexpr int narrowestSeamed = 6;

struct CellState {
    CellLook look;
    bool isSelected = false;
    bool recedes = false;
    bool isDamaged = false;

    bool operator==(const CellState&) const = default;
};

/// Neighbouring cells that look the same are drawn as one bar.
struct Run {
    uint32_t first = 0;
    uint32_t end = 0;
    CellState state;
};

/// The smallest of 1, 2, 5, 10, 20, 50… that is at least `least`.
uint32_t roundStep(double least) {
    for (uint32_t power = 1;; power *= 10)
        for (const uint32_t digit : {1U, 2U, 5U})
            if (digit * power >= least)
                return digit * power;
}

/// Whether the axis shows this column's layer, if it has room for one in `step`.
bool isNumbered(const ModelGrid::Band& band, uint32_t column, uint32_t step) {
    if (band.sections.empty())
        return column % step == 0;
    // Each section counts its own layers, and a number needs room before the next section's first.
    const uint32_t last = column + step - 1;
    const bool hasRoom = last >= band.columns || band.layers[last] == band.layers[column] + step - 1;
    return band.layers[column] % step == 0 && hasRoom;
}

class HeatmapPainter {
public:
    QPainter& painter;
    const HeatmapScene& scene;
    const HeatmapLayout& layout;
    const Checkpoint& model;
    const QRect& visible;
    const Theme& theme;
    const Emphasis& emphasis;
    QFontMetrics metrics{layout.font};

    void paint() {
        paintPanelTitles();
        painter.setFont(layout.font);
        for (const HeatmapLayout::Band& band : layout.bands) {
            const bool isInView = band.top <= visible.bottom() && band.top + band.axisHeight >= visible.top();
            if (band.axisHeight > 0 && isInView)
                paintAxis(band);
        }
        // A label may hang below its row.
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

    void paintPanelTitles() {
        painter.setFont(scaledFont(layout.font, 1.05, QFont::DemiBold));
        for (size_t panel = 0; panel < scene.panels.size(); ++panel) {
            const QRect area(layout.panelLeft(panel), 4, layout.panelWidth, layout.lineHeight + 4);
            const QString title =
                painter.fontMetrics().elidedText(scene.panels[panel].title, Qt::ElideMiddle, area.width());
            text(area, Qt::AlignLeft, title, theme.text);
        }
    }

    /// Only the first band can be something else, so the first three tell.
    bool hasSeveralStacks() const {
        const auto end = layout.bands.begin() + std::min<ptrdiff_t>(3, std::ssize(layout.bands));
        return std::count_if(layout.bands.begin(), end, [](const auto& band) { return band.axisHeight > 0; }) > 1;
    }

    void paintSections(const HeatmapLayout::Band& band, size_t panel) {
        constexpr int padding = 3;
        const std::vector<ModelGrid::Section>& sections = band.band->sections;
        for (size_t i = 0; i < sections.size(); ++i) {
            const uint32_t end = i + 1 < sections.size() ? sections[i + 1].firstColumn : band.band->columns;
            const int left = layout.columnLeft(band, panel, sections[i].firstColumn);
            const int width = layout.columnLeft(band, panel, end) - left - 2 * padding;
            if (left > visible.right() || left + width < visible.left() || width <= 0)
                continue;
            painter.fillRect(left, band.top + padding, 1, band.axisHeight - padding,
                             blend(theme.base, theme.muted, 0.5));
            // The end of the name tells it from its neighbours.
            const QString title = metrics.elidedText(sections[i].title, Qt::ElideLeft, width);
            if (title.size() > 1)
                text({left + padding, band.top + padding, width, layout.lineHeight}, Qt::AlignLeft, title, theme.muted);
        }
    }

    void paintAxis(HeatmapLayout::Band band) {
        const bool hasSections = !band.band->sections.empty();
        if (hasSections) {
            for (size_t panel = 0; panel < scene.panels.size(); ++panel)
                paintSections(band, panel);
            band.top += layout.lineHeight;
            band.axisHeight -= layout.lineHeight;
        }
        const QString title = hasSeveralStacks() || hasSections ? band.band->title : Tr::tr("layer");
        text({0, band.top, layout.gridLeft - gridGap, band.axisHeight}, Qt::AlignRight,
             metrics.elidedText(title, Qt::ElideLeft, layout.gridLeft - HeatmapLayout::margin), theme.muted);
        if (layout.shareWidth > 0) {
            const int left = layout.size.width() - HeatmapLayout::margin - layout.shareWidth;
            text({left, band.top, layout.shareWidth, band.axisHeight}, Qt::AlignRight, Tr::tr("of bytes"), theme.muted);
        }

        constexpr int numberGap = 12;
        // A number is wider than its column, so one whose column is just out of view may still show.
        constexpr int overhang = 30;
        const int widestNumber = metrics.horizontalAdvance(QString::number(std::ranges::max(band.band->layers)));
        const uint32_t step = roundStep((widestNumber + numberGap) / band.columnWidth);
        for (size_t panel = 0; panel < scene.panels.size(); ++panel) {
            const auto [first, end] =
                layout.columnsBetween(band, panel, visible.left() - overhang, visible.right() + overhang);
            for (uint32_t column = first; column < end; ++column) {
                if (!isNumbered(*band.band, column, step))
                    continue;
                const QRect area(layout.columnLeft(band, panel, column), band.top, int(band.columnWidth),
                                 band.axisHeight);
                text(area, Qt::AlignHCenter, QString::number(band.band->layers[column]), theme.muted);
            }
        }
    }

    void paintLabels(const HeatmapLayout::Row& row) {
        if (row.height < layout.font.pixelSize())
            return;
        if (row.startsGroup && layout.groupWidth > 0)
            text({HeatmapLayout::margin, row.top, layout.groupWidth, row.height - 1}, Qt::AlignLeft,
                 groupTitle(row.row->group), theme.muted);
        const int left = HeatmapLayout::margin + layout.groupWidth;
        const QRect area(left, row.top, layout.gridLeft - gridGap - left, row.height - 1);
        text(area, Qt::AlignRight, metrics.elidedText(row.row->label, Qt::ElideMiddle, area.width()),
             row.row->group == RoleGroup::Norms ? theme.muted : theme.text);
        if (layout.shareWidth > 0)
            paintShare(row);
    }

    QColor inkForShare(double share) const {
        if (share >= 0.05)
            return theme.text;
        if (share >= 0.0005)
            return theme.muted;
        return blend(theme.base, theme.muted, 0.6);
    }

    void paintShare(const HeatmapLayout::Row& row) {
        constexpr int barWidth = 30;
        constexpr int barHeight = 6;
        // No row of a model has much more than a third of its bytes, so the bar is full at two fifths.
        constexpr double magnification = 2.5;
        constexpr double smallestWithBar = 0.005;
        const double share = double(row.row->bytes) / double(std::max<uint64_t>(1, scene.grid->bytes));
        const QRect cell(layout.panelLeft(0) + layout.panelWidth + gridGap, row.top, layout.shareWidth - gridGap,
                         row.height - 1);
        if (share >= smallestWithBar) {
            const double width = std::min(1.0, magnification * share) * barWidth;
            painter.fillRect(QRectF(cell.left(), cell.center().y() - 2, width, barHeight),
                             blend(theme.base, theme.muted, 0.7));
        }
        text(cell, Qt::AlignRight, formatPercent(share), inkForShare(share));
    }

    CellState stateOf(const ModelGrid::Cell& cell, size_t panel) const {
        CellState state{.look = scene.panels[panel].colouring.look(cell.tensors)};
        bool matches = false;
        for (const TensorIndex tensor : cell.tensors) {
            state.isSelected |= emphasis.selection && emphasis.selection->contains(tensor);
            state.isDamaged |= model.tensors[tensor].integrity != Integrity::Whole;
            matches |= emphasis.matches && (*emphasis.matches)[tensor];
        }
        // One selected tensor is being looked at, and should not fade all the rest.
        const bool selectsSeveral = emphasis.selection && emphasis.selection->tensors().size() > 1;
        state.recedes = !state.isSelected && (emphasis.matches ? !matches : selectsSeveral);
        return state;
    }

    void paintCells(const HeatmapLayout::Row& row, size_t panel) {
        constexpr uint32_t mostNamedColumns = 4;
        constexpr int namePadding = 10;
        const HeatmapLayout::Band& band = layout.bands[row.band];
        const auto [first, end] = layout.columnsBetween(band, panel, visible.left(), visible.right());
        // Outside a stack the row's label says nothing, so each cell carries its tensor's name.
        const bool isNamed = !band.band->isStack() && band.band->columns <= mostNamedColumns;
        std::optional<Run> run;
        for (const ModelGrid::Cell& cell : row.row->cellsBetween(first, end)) {
            CellState state = stateOf(cell, panel);
            if (isNamed)
                state.look.label =
                    nameCell(cell.tensors.front(), state.look.label, int(band.columnWidth) - namePadding);
            if (run && !isNamed && run->end == cell.column && run->state == state) {
                ++run->end;
                continue;
            }
            if (run)
                paintRun(row, panel, *run);
            run = Run{.first = cell.column, .end = cell.column + 1, .state = std::move(state)};
        }
        if (run)
            paintRun(row, panel, *run);
    }

    QString nameCell(TensorIndex tensor, const QString& value, int width) const {
        const QString name = printable(placeOf(model.tensors[tensor].name).role);
        const QString both = value.isEmpty() ? name : name + "  " + value;
        return metrics.horizontalAdvance(both) <= width ? both : metrics.elidedText(name, Qt::ElideRight, width);
    }

    /// Empty if the label does not fit the bar.
    std::optional<int> labelWidthIn(const QRect& bar, int rowHeight, const QString& label) const {
        constexpr int narrowestLabelled = 16;
        constexpr int padding = 6;
        // Measuring is slow, so what is plainly too small is not measured.
        if (label.isEmpty() || rowHeight <= layout.font.pixelSize() || bar.width() <= narrowestLabelled)
            return std::nullopt;
        const int width = metrics.horizontalAdvance(label) + padding;
        return width <= bar.width() ? std::optional(width) : std::nullopt;
    }

    void paintSeams(const HeatmapLayout::Band& band, size_t panel, const Run& run, const QRect& bar,
                    const QColor& colour, std::optional<int> labelWidth) {
        for (uint32_t column = run.first + 1; column < run.end; ++column) {
            const int x = layout.columnLeft(band, panel, column) - 1;
            const bool crossesLabel = labelWidth && std::abs(x - bar.center().x()) <= *labelWidth / 2;
            if (!crossesLabel)
                painter.fillRect(x, bar.top(), 1, bar.height(), colour);
        }
    }

    void paintRun(const HeatmapLayout::Row& row, size_t panel, const Run& run) {
        const CellState& state = run.state;
        if (!state.look.colour.isValid())
            return;
        const HeatmapLayout::Band& band = layout.bands[row.band];
        const bool hasSeams = band.columnWidth >= narrowestSeamed;
        const QRect bar = layout.cellsRect(row, panel, run.first, run.end).adjusted(0, 0, hasSeams ? -1 : 0, -1);
        const QColor colour = state.recedes ? blend(theme.base, state.look.colour, 0.4) : state.look.colour;
        painter.fillRect(bar, colour);
        if (state.isDamaged)
            painter.fillRect(bar, QBrush(theme.text, Qt::BDiagPattern));

        const std::optional<int> labelWidth = labelWidthIn(bar, row.height, state.look.label);
        if (hasSeams)
            paintSeams(band, panel, run, bar, blend(colour, theme.base, 0.3), labelWidth);
        if (labelWidth) {
            // Type names have no descenders but the underscore, which a tight row would cut off.
            const int lift = bar.height() < layout.lineHeight ? 1 : 0;
            const QColor ink = blend(colour, inkOn(colour), state.recedes ? 0.6 : 0.9);
            text(bar.translated(0, -lift), Qt::AlignHCenter, state.look.label, ink);
        }
        if (state.isSelected) {
            painter.setPen(theme.text);
            painter.drawRect(bar.adjusted(-1, -1, 0, 0));
        }
    }
};

void writeLine(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignTop, QFontMetrics(font).elidedText(text, Qt::ElideRight, area.width()));
}

} // namespace

void paintHeatmap(QPainter& painter, const HeatmapScene& scene, const HeatmapLayout& layout, const Checkpoint& model,
                  const QRect& visible, const Theme& theme, const Emphasis& emphasis) {
    HeatmapPainter{painter, scene, layout, model, visible, theme, emphasis}.paint();
}

Drawing poster(const QString& title, const QString& subtitle, const std::vector<Legend>& legends, const Drawing& body,
               const QFont& font, const Theme& theme) {
    constexpr int border = 14;
    // The body has a margin of its own, with which the texts line up.
    constexpr int inset = border + HeatmapLayout::margin;
    const int line = QFontMetrics(font).height();
    const int width = body.size.width() - 2 * HeatmapLayout::margin;
    const LegendLayout legend(legends, width, font);
    const QRect titleArea(inset, inset - 4, width, 2 * line);
    const QRect subtitleArea = titleArea.translated(0, titleArea.height());
    const int legendTop = inset + 3 * line + 10;
    const int bodyTop = legendTop + legend.height() + 8;
    const QSize size(body.size.width() + 2 * border, bodyTop + body.size.height() + border);
    const auto paint = [=](QPainter& painter) {
        painter.fillRect(QRect({}, size), theme.base);
        writeLine(painter, titleArea, title, scaledFont(font, 1.7, QFont::DemiBold), theme.text);
        writeLine(painter, subtitleArea, subtitle, scaledFont(font, 1.05), theme.muted);
        painter.translate(inset, legendTop);
        legend.paint(painter, theme);
        painter.translate(border - inset, bodyTop - legendTop);
        body.paint(painter);
    };
    return {.size = size, .paint = paint};
}

Drawing heatmapPoster(const HeatmapScene& scene, const CheckpointPtr& model, const QString& title,
                      const QString& subtitle, const QFont& font, const Theme& theme) {
    constexpr QSize roomForOne(1300, 600);
    constexpr QSize roomForSeveral(1700, 600);
    const HeatmapLayout layout(scene, scene.panels.size() > 1 ? roomForSeveral : roomForOne, font);
    const auto paint = [=](QPainter& painter) {
        paintHeatmap(painter, scene, layout, *model, QRect({}, layout.size), theme, {});
    };
    return poster(title, subtitle, scene.legends, {.size = layout.size, .paint = paint}, font, theme);
}

} // namespace tensorscope::gui
