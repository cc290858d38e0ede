// A heatmap's cells and the outline of its selection.
#include "gui/widgets/heatmap/heatmap_painter.h"

#include "gui/widgets/heatmap/heatmap_frame.h"
#include "gui/widgets/heatmap/legend.h"

namespace tensorscope::gui {
namespace {

using Row = HeatmapLayout::Row;

/// Narrower cells get no line between them.
constexpr int narrowestSeamed = 5;

/// Neighbouring cells that look the same are drawn as one bar.
struct Run {
    uint32_t first = 0;
    uint32_t end = 0;
    const CellLooks::Cell* cell = nullptr;
    bool recedes = false;
    /// The outline must not cross a label.
    bool isSelected = false;
};

/// From a first column up to an end.
using Span = std::pair<uint32_t, uint32_t>;

class CellPainter {
public:
    CellPainter(const HeatmapCanvas& canvas, CellLooks& looks, size_t panel)
        : m_canvas(canvas), m_painter(canvas.painter), m_layout(canvas.layout), m_looks(looks), m_panel(panel) {}

    void paint() {
        const Row* previous = nullptr;
        std::vector<Span> selectedAbove;
        for (const Row& row : m_layout.rowsBetween(m_canvas.visible.top(), m_canvas.visible.bottom())) {
            std::vector<Span> selected = paintRow(row);
            const bool isJoined = previous && previous->band == row.band && !row.hasHeading;
            if (previous)
                outlineBetween(previous, selectedAbove, isJoined ? &row : nullptr, selected);
            if (!isJoined)
                outlineBetween(nullptr, {}, &row, selected);
            previous = &row;
            selectedAbove = std::move(selected);
        }
        if (previous)
            outlineBetween(previous, selectedAbove, nullptr, {});
        paintOutline();
    }

private:
    /// Returns the selected columns.
    std::vector<Span> paintRow(const Row& row) {
        const Emphasis& emphasis = m_canvas.emphasis;
        const size_t selectedCount = emphasis.selection ? emphasis.selection->tensors().size() : 0;
        const auto isSelectedTensor = [&](TensorIndex tensor) { return emphasis.selection->contains(tensor); };
        const auto matches = [&](TensorIndex tensor) { return (*emphasis.matches)[tensor]; };
        const auto [first, end] =
            m_layout.columnsBetween(m_layout.bands[row.band], m_panel, m_canvas.cellsLeft(), m_canvas.cellsRight());
        std::vector<Span> selected;
        std::optional<Run> run;
        for (const ModelGrid::Cell& cell : row.cellsBetween(first, end)) {
            const CellLooks::Cell& look = m_looks.of(m_canvas.scene, m_panel, *row.row, cell);
            const bool isSelected = selectedCount > 0 && std::ranges::any_of(cell.tensors, isSelectedTensor);
            // One selected tensor is being looked at, and should not fade all the rest.
            const bool isPassedOver =
                emphasis.matches ? std::ranges::none_of(cell.tensors, matches) : selectedCount > 1;
            const bool recedes = !isSelected && (isPassedOver || look.look.recedes);
            if (isSelected && !selected.empty() && selected.back().second == cell.column)
                ++selected.back().second;
            else if (isSelected)
                selected.emplace_back(cell.column, cell.column + 1);

            if (run && run->end == cell.column && run->recedes == recedes && run->isSelected == isSelected &&
                run->cell->look == look.look && run->cell->isDamaged == look.isDamaged) {
                ++run->end;
                continue;
            }
            if (run)
                paintRun(row, *run);
            run = Run{.first = cell.column,
                      .end = cell.column + 1,
                      .cell = &look,
                      .recedes = recedes,
                      .isSelected = isSelected};
        }
        if (run)
            paintRun(row, *run);
        return selected;
    }

    void paintRun(const Row& row, const Run& run) {
        constexpr double strengthOfReceding = 0.3;
        const CellLook& look = run.cell->look;
        if (!look.colour.isValid())
            return;
        const auto shaded = [&](const QColor& colour) {
            return run.recedes ? blend(m_canvas.theme.base, colour, strengthOfReceding) : colour;
        };
        const HeatmapLayout::Band& band = m_layout.bands[row.band];
        const bool hasSeams = band.columnWidth >= narrowestSeamed;
        const QRect bar = m_layout.cellsRect(row, m_panel, run.first, run.end).adjusted(0, 0, hasSeams ? -1 : 0, -1);
        const QColor colour = shaded(look.colour);
        m_painter.fillRect(bar, colour);
        const int secondHeight = look.secondShare > 0 ? std::max(1, qRound(look.secondShare * bar.height())) : 0;
        if (secondHeight > 0)
            m_painter.fillRect(bar.left(), bar.bottom() + 1 - secondHeight, bar.width(), secondHeight,
                               shaded(look.secondColour));
        const QColor seam = blend(colour, m_canvas.theme.base, 0.16);
        for (uint32_t column = run.first + 1; hasSeams && column < run.end; ++column)
            m_painter.fillRect(m_layout.columnLeft(band, m_panel, column) - 1, bar.top(), 1,
                               bar.height() - secondHeight, seam);
        if (run.cell->isDamaged)
            paintHatching(m_painter, bar, colour);
        const QColor ink = run.recedes ? m_canvas.theme.muted : inkOn(colour);
        // The fold should stay quiet, however its types alternate.
        if (row.kind == Row::Kind::Plain || (secondHeight == 0 && 2 * (run.end - run.first) > band.band->columns))
            paintLabel(bar.adjusted(0, 0, 0, -secondHeight), look.label, colour, ink);
        if (look.isMarked)
            paintMark(m_painter, bar, m_canvas.theme);
    }

    /// Across if it fits, or else upwards. It lies on a patch of the bar's colour, so that no seam runs through it.
    void paintLabel(QRect bar, const QString& label, const QColor& colour, const QColor& ink) {
        bar.setLeft(std::max(bar.left(), m_canvas.cellsLeft()));
        bar.setRight(std::min(bar.right(), m_canvas.cellsRight()));
        const int shortSide = std::min(bar.width(), bar.height());
        // Measuring is slow, so what is plainly too small is not measured.
        if (label.isEmpty() || shortSide < m_layout.smallFont.pixelSize() - 1 ||
            std::max(bar.width(), bar.height()) < space::huge)
            return;
        const bool isRoomy =
            shortSide >= m_layout.lineHeight && m_metrics.horizontalAdvance(label) + space::small <= bar.width();
        m_painter.setFont(isRoomy ? m_layout.font : m_layout.smallFont);
        const QFontMetrics metrics = m_painter.fontMetrics();
        const int length = metrics.horizontalAdvance(label);
        const bool fitsAcross = length + space::small <= bar.width();
        if (!fitsAcross && (length + space::medium > bar.height() || bar.width() <= metrics.height()))
            return;
        // Of what hangs below the line, type names have only the underscore.
        const int baseline = (metrics.capHeight() - (isRoomy ? 0 : 2)) / 2;
        const int thickness = std::min(shortSide, metrics.height());
        const QPoint centre(bar.left() + bar.width() / 2, bar.top() + bar.height() / 2);
        QRect patch(0, 0, length + space::small, thickness);
        if (!fitsAcross)
            patch = patch.transposed();
        patch.moveCenter(bar.center());
        m_painter.fillRect(patch & bar, colour);
        m_painter.setPen(ink);
        if (fitsAcross) {
            m_painter.drawText(centre.x() - length / 2, centre.y() + baseline, label);
            return;
        }
        m_painter.save();
        m_painter.translate(centre);
        m_painter.rotate(-90);
        m_painter.drawText(-length / 2, baseline, label);
        m_painter.restore();
    }

    /// The edges where one of two rows is selected and the other is not, and the sides of the upper. Either may be
    /// null.
    void outlineBetween(const Row* upper, const std::vector<Span>& above, const Row* lower,
                        const std::vector<Span>& below) {
        const HeatmapLayout::Band& band = m_layout.bands[(upper ? upper : lower)->band];
        const auto xOf = [&](uint32_t column) { return m_layout.columnLeft(band, m_panel, column) - 1; };
        const int y = (lower ? lower->top : upper->top + upper->height) - 1;
        std::vector<uint32_t> ends;
        for (const auto& [first, end] : above) {
            ends.insert(ends.end(), {first, end});
            for (const uint32_t side : {first, end})
                m_outline << QLine(xOf(side), upper->top - 1, xOf(side), y);
        }
        for (const auto& [first, end] : lower ? below : std::vector<Span>())
            ends.insert(ends.end(), {first, end});
        // Between each two of the sorted ends, exactly one of the rows is selected.
        std::ranges::sort(ends);
        for (size_t i = 0; i + 1 < ends.size(); i += 2)
            if (ends[i] != ends[i + 1])
                m_outline << QLine(xOf(ends[i]), y, xOf(ends[i + 1]), y);
    }

    /// In two tones, one of which shows on any colour.
    void paintOutline() {
        // Scattered cells would be all outline, and the fading of the rest shows them well enough.
        constexpr qsizetype mostLines = 1500;
        if (m_outline.size() > mostLines)
            return;
        for (const auto& [colour, reach] : {std::pair(m_canvas.theme.base, 1), {m_canvas.theme.text, 0}})
            for (const QLine& line : std::as_const(m_outline))
                m_painter.fillRect(QRect(line.p1(), line.p2()).adjusted(-1 - reach, -1 - reach, reach, reach), colour);
    }

    const HeatmapCanvas& m_canvas;
    QPainter& m_painter;
    const HeatmapLayout& m_layout;
    CellLooks& m_looks;
    size_t m_panel;
    const QFontMetrics m_metrics{m_layout.font};
    QList<QLine> m_outline;
};

} // namespace

const CellLooks::Cell& CellLooks::of(const HeatmapScene& scene, size_t panel, const ModelGrid::Row& row,
                                     const ModelGrid::Cell& cell) {
    if (!m_lastRow || m_lastKey != std::pair(&row, panel)) {
        m_lastKey = {&row, panel};
        m_lastRow = &m_rows[m_lastKey];
        m_lastRow->resize(row.cells.size());
    }
    std::optional<Cell>& known = (*m_lastRow)[&cell - row.cells.data()];
    if (!known) {
        const auto isDamaged = [&](TensorIndex tensor) {
            return scene.model->tensors[tensor].integrity != Integrity::Whole;
        };
        known = Cell{.look = scene.panels[panel].colouring.look(cell.tensors),
                     .isDamaged = std::ranges::any_of(cell.tensors, isDamaged)};
    }
    return *known;
}

void paintHeatmap(const HeatmapCanvas& canvas, CellLooks& looks) {
    for (size_t panel = 0; panel < canvas.scene.panels.size(); ++panel)
        if (canvas.scene.panels[panel].colouring.look)
            CellPainter(canvas, looks, panel).paint();
    paintHeatmapFrame(canvas);
}

Drawing heatmapDrawing(const HeatmapScene& scene, QSize room, const QFont& font, const Theme& theme) {
    const HeatmapFigures figures(scene);
    const HeatmapLayout layout(scene, figures, room, font);
    const auto paint = [=](QPainter& painter) {
        CellLooks looks;
        paintHeatmap({.painter = painter,
                      .scene = scene,
                      .figures = figures,
                      .layout = layout,
                      .visible = QRect({}, layout.size),
                      .theme = theme},
                     looks);
    };
    return {.size = layout.size, .paint = paint};
}

} // namespace tensorscope::gui
