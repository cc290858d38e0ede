#include "gui/widgets/heatmap/heatmap_frame.h"

#include "gui/widgets/heatmap/layer_axis.h"
#include "gui/widgets/type_colours.h"

namespace tensorscope::gui {
namespace {

using Row = HeatmapLayout::Row;
using Margin = HeatmapScene::Margin;

class FramePainter {
public:
    explicit FramePainter(const HeatmapCanvas& canvas)
        : m_canvas(canvas), m_painter(canvas.painter), m_layout(canvas.layout), m_theme(canvas.theme),
          m_metrics(canvas.layout.font) {}

    void paint() {
        const QRect& visible = m_canvas.visible;
        paintPanelTitles();
        for (const HeatmapLayout::Band& band : m_layout.bands) {
            if (band.top > visible.bottom() || band.bottom + band.bitsHeight < visible.top())
                continue;
            paintLayerNumbers(m_canvas, band, band.top);
            paintLayerBits(m_canvas, band);
        }
        coverSides(visible.top(), visible.height());
        for (const HeatmapLayout::Band& band : m_layout.bands) {
            if (band.top > visible.bottom() || band.bottom + band.bitsHeight < visible.top())
                continue;
            paintAxisTitle(band, band.top);
            if (band.bitsHeight > 0)
                writeLabel(band.bottom, band.bitsHeight, Tr::tr("bits per layer"), m_theme.muted);
        }
        paintMarginHeadings();
        const std::span<const Row> rows = m_layout.rowsBetween(visible.top(), visible.bottom() + m_layout.lineHeight);
        for (const Row& row : rows)
            paintRow(row);

        if (const HeatmapLayout::Band* band = m_layout.stackScrolledInto(visible.top())) {
            m_painter.fillRect(visible.left(), visible.top(), visible.width(), band->axisHeight, m_theme.base);
            paintLayerNumbers(m_canvas, *band, visible.top());
            coverSides(visible.top(), band->axisHeight);
            paintAxisTitle(*band, visible.top());
        }
    }

private:
    void coverSides(int top, int height) {
        const QRect& visible = m_canvas.visible;
        if (visible.left() > 0)
            m_painter.fillRect(visible.left(), top, m_layout.gridLeft, height, m_theme.base);
        if (visible.right() + 1 < m_layout.size.width())
            m_painter.fillRect(m_canvas.cellsRight() + 1, top, m_layout.marginWidth, height, m_theme.base);
    }

    QRect labelArea(int top, int height) const {
        const int width = m_layout.gridLeft - HeatmapLayout::gridGap - HeatmapLayout::margin;
        return {m_canvas.visible.left() + HeatmapLayout::margin, top, width, height - 1};
    }

    QRect marginArea(int top, int height) const {
        const int width = m_layout.marginWidth - HeatmapLayout::gridGap - HeatmapLayout::margin;
        return {m_canvas.cellsRight() + 1 + HeatmapLayout::gridGap, top, width, height - 1};
    }

    /// The margin without its last column, that of the bits.
    QRect withoutBits(const QRect& margin) const {
        return margin.adjusted(0, 0, -m_metrics.horizontalAdvance("32.00") - space::large, 0);
    }

    void useFont(QFont::Weight weight = QFont::Normal) {
        QFont font = m_layout.font;
        font.setWeight(weight);
        m_painter.setFont(font);
    }

    /// Returns its width.
    int writeLabel(int top, int height, const QString& text, const QColor& colour) {
        const QRect area = labelArea(top, height);
        const QString fitting = m_metrics.elidedText(text, Qt::ElideMiddle, area.width());
        useFont();
        writeText(m_painter, area, Qt::AlignRight, fitting, colour);
        return m_metrics.horizontalAdvance(fitting);
    }

    void paintPanelTitles() {
        const int line = m_layout.lineHeight + space::tiny;
        for (size_t panel = 0; panel < m_canvas.scene.panels.size(); ++panel) {
            const HeatmapScene::Panel& shown = m_canvas.scene.panels[panel];
            const QRect area(m_layout.panelLeft(panel), space::tiny, m_layout.panelWidth, line);
            m_painter.setFont(scaledFont(m_layout.smallFont, textSize::body / textSize::tiny, QFont::DemiBold));
            const QString title = m_painter.fontMetrics().elidedText(shown.title, Qt::ElideMiddle, area.width());
            writeText(m_painter, area, Qt::AlignLeft, title, m_theme.text);
            // Figures are never cut, since half a number is another number.
            useFont();
            writeText(m_painter, area.translated(0, line), Qt::AlignLeft, shown.figures, m_theme.muted);
        }
    }

    void paintAxisTitle(const HeatmapLayout::Band& band, int top) {
        if (band.axisHeight == 0)
            return;
        const bool needsName = !band.band->sections.empty() ||
                               std::ranges::count_if(m_canvas.scene.grid->bands, &ModelGrid::Band::isStack) > 1;
        const int line = band.band->sections.empty() ? band.axisHeight : band.axisHeight / 2;
        writeLabel(top + band.axisHeight - line, line, needsName ? band.band->title : Tr::tr("layer"), m_theme.muted);
    }

    void paintMarginHeadings() {
        const QRect area = marginArea(m_layout.headerHeight - m_layout.lineHeight - 1, m_layout.lineHeight);
        useFont();
        if (m_canvas.scene.margin == Margin::Shares) {
            writeText(m_painter, withoutBits(area), Qt::AlignRight, Tr::tr("of bytes"), m_theme.muted);
            if (m_canvas.figures.hasWeights())
                writeText(m_painter, area, Qt::AlignRight, Tr::tr("bits"), m_theme.muted);
        } else if (m_canvas.scene.margin == Margin::Changes) {
            const int line = m_layout.lineHeight + space::tiny;
            writeText(m_painter, marginArea(space::tiny, line), Qt::AlignRight, "B − A", m_theme.muted);
            useFont(QFont::DemiBold);
            writeText(m_painter, marginArea(space::tiny + line, line), Qt::AlignRight,
                      formatByteChange(m_canvas.figures.whole().byteChange), m_theme.text);
        }
    }

    double shareOf(const HeatmapFigures::Sum& sum) const {
        return sum.bytes / std::max(1.0, m_canvas.figures.whole().bytes);
    }

    void writeFigures(const QRect& area, const HeatmapFigures::Sum& sum, const QColor& ink) {
        if (m_canvas.scene.margin == Margin::Shares) {
            writeText(m_painter, withoutBits(area), Qt::AlignRight, formatPercent(shareOf(sum)), ink);
            if (sum.parameters > 0 && m_canvas.figures.hasWeights())
                writeText(m_painter, area, Qt::AlignRight, formatDecimal(sum.bitsPerWeight(), 2), ink);
        } else if (m_canvas.scene.margin == Margin::Changes && sum.byteChange != 0) {
            writeText(m_painter, area, Qt::AlignRight, formatByteChange(sum.byteChange), ink);
        }
    }

    void paintBar(const QRect& area, const HeatmapFigures::Sum& sum) {
        constexpr int thickness = 6;
        // No row of a model has much more than a third of its bytes.
        constexpr double shareOfFullBar = 0.4;
        const double top = area.top() + (area.height() - thickness) / 2.0;
        if (m_canvas.scene.margin == Margin::Shares) {
            const int room = withoutBits(area).width() - m_metrics.horizontalAdvance("100.0%");
            const double length = std::min(1.0, shareOf(sum) / shareOfFullBar) * room;
            if (length >= 1)
                m_painter.fillRect(QRectF(area.left(), top, length, thickness),
                                   blend(m_theme.base, m_theme.muted, 0.7));
        } else if (m_canvas.scene.margin == Margin::Changes && sum.byteChange != 0) {
            const int room = area.width() - m_metrics.horizontalAdvance("+99.9 MB") - space::small;
            const double length = std::max(1.0, std::abs(sum.byteChange) / m_canvas.figures.largestChange() * room);
            m_painter.fillRect(QRectF(area.left(), top, length, thickness),
                               divergingColour(sum.byteChange > 0 ? -0.7 : 0.7, m_theme));
        }
    }

    void paintHeading(const Row& row) {
        const int top = row.top - m_layout.lineHeight - space::tiny;
        const int height = m_layout.lineHeight + space::tiny;
        const QRect label = labelArea(top, height);
        useFont(QFont::DemiBold);
        const QString title =
            m_painter.fontMetrics().elidedText(groupTitle(row.row->group), Qt::ElideRight, label.width());
        writeText(m_painter, label, Qt::AlignRight, title, m_theme.text);
        m_painter.fillRect(m_canvas.cellsLeft(), top + height / 2, m_canvas.cellsRight() - m_canvas.cellsLeft(), 1,
                           m_theme.line);
        writeFigures(marginArea(top, height), m_canvas.figures.of(*m_layout.bands[row.band].band, row.row->group),
                     m_theme.text);
    }

    void paintArrow(QPointF centre, bool isOpen) {
        const QPolygonF pointingRight = {{-2, -3.5}, {2.5, 0}, {-2, 3.5}};
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.muted);
        m_painter.drawPolygon(
            QTransform::fromTranslate(centre.x(), centre.y()).rotate(isOpen ? 90 : 0).map(pointingRight));
        m_painter.restore();
    }

    /// Of a tall row that is partly scrolled away, the part in view.
    Row visiblePartOf(Row row) const {
        const HeatmapLayout::Band* stack = m_layout.stackScrolledInto(m_canvas.visible.top());
        const int top = std::max(row.top, m_canvas.visible.top() + (stack ? stack->axisHeight : 0));
        const int bottom = std::min(row.top + row.height, m_canvas.visible.bottom() + 1);
        if (bottom - top > m_layout.lineHeight) {
            row.top = top;
            row.height = bottom - top;
        }
        return row;
    }

    void paintRow(const Row& whole) {
        constexpr double leastNotableShare = 0.02;
        if (whole.hasHeading)
            paintHeading(whole);
        const Row row = visiblePartOf(whole);
        const std::optional<HeatmapLayout::Hit>& pointed = m_canvas.emphasis.pointed;
        const bool isPointedAt = pointed && pointed->row && &m_layout.rows[*pointed->row] == &whole;
        const QColor usual = row.row->isMinor ? m_theme.muted : m_theme.text;
        const int width = writeLabel(row.top, row.height, row.row->label, isPointedAt ? m_theme.accent : usual);
        // In a saved picture there is nothing to open.
        if (row.kind != Row::Kind::Plain && m_canvas.emphasis.selection) {
            const QRect label = labelArea(row.top, row.height);
            paintArrow(QPointF(label.right() - width - space::medium + 1, QRectF(label).center().y()),
                       row.kind == Row::Kind::Opened);
        }
        if (row.kind == Row::Kind::Opened)
            return;
        const HeatmapFigures::Sum& sum = m_canvas.figures.of(*row.row);
        const QRect margin = marginArea(row.top, row.height);
        paintBar(margin, sum);
        writeFigures(margin, sum, shareOf(sum) >= leastNotableShare ? m_theme.text : m_theme.muted);
    }

    const HeatmapCanvas& m_canvas;
    QPainter& m_painter;
    const HeatmapLayout& m_layout;
    const Theme& m_theme;
    const QFontMetrics m_metrics;
};

} // namespace

void paintHeatmapFrame(const HeatmapCanvas& canvas) {
    FramePainter(canvas).paint();
}

} // namespace tensorscope::gui
