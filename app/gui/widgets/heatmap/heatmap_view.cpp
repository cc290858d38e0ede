#include "gui/widgets/heatmap/heatmap_view.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/heatmap/heatmap_painter.h"
#include "gui/widgets/heatmap/legend.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace tensorscope::gui {

HeatmapView::HeatmapView(TensorSelection& selection) : m_selection(selection), m_legend(new LegendView) {
    setAccessibleName(Tr::tr("Heatmap"));
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(90);
    viewport()->setBackgroundRole(QPalette::Base);
    m_legend->setParent(this);
    connect(&selection, &TensorSelection::changed, viewport(), qOverload<>(&QWidget::update));
    connect(m_legend, &LegendView::picked, this, [this](const TensorIndices& tensors, bool toggles) {
        m_selection.toggle(toggles ? m_selection.tensors() : TensorIndices(), tensors);
        emit gestureFinished();
    });
}

QWidget* HeatmapView::withLegend() {
    return panel(column({m_legend, {this, 1}}, {}, 0));
}

void HeatmapView::setScene(HeatmapScene scene, CheckpointPtr model) {
    if (!scene.grid || m_layout.rows.empty() || scene.grid->bands.size() != m_scene.grid->bands.size() ||
        model->tensors.size() != m_model->tensors.size() || model->address != m_model->address) {
        m_cursor.reset();
    }
    m_scene = std::move(scene);
    m_model = std::move(model);
    m_layout = {};
    m_legend->setLegends(m_scene.legends);
    arrange();
}

void HeatmapView::arrange() {
    // The anchor is a place in the old layout, and the cursor is the same cell in any.
    const QRect oldCursor = m_cursor && !m_layout.rows.empty() ? m_layout.extentOf(*m_cursor) : QRect();
    // Measured without scroll bars, so that one appearing cannot change the layout that called for it.
    QSize room = maximumViewportSize();
    m_layout = HeatmapLayout(m_scene, room, font());
    const int barWidth = verticalScrollBar()->sizeHint().width();
    if (m_layout.size.height() > room.height())
        m_layout = HeatmapLayout(m_scene, room -= QSize(barWidth, 0), font());
    if (m_layout.size.width() > room.width())
        room -= QSize(0, barWidth);
    if (m_cursor && (*m_cursor->row >= m_layout.rows.size() || m_layout.rows[*m_cursor->row].band != m_cursor->band))
        m_cursor.reset();
    if (const QRect cursor = m_cursor ? m_layout.extentOf(*m_cursor) : QRect(); cursor != oldCursor || cursor.isNull())
        m_anchor = cursor;
    for (const auto& [bar, content, shown] : {std::tuple(horizontalScrollBar(), m_layout.size.width(), room.width()),
                                              {verticalScrollBar(), m_layout.size.height(), room.height()}}) {
        bar->setRange(0, std::max(0, content - shown));
        bar->setPageStep(shown);
        bar->setSingleStep(20);
    }
    viewport()->update();
}

QPoint HeatmapView::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QRect HeatmapView::cellRect(TensorIndex tensor) const {
    for (const HeatmapLayout::Row& row : m_layout.rows)
        for (const ModelGrid::Cell& cell : row.row->cells)
            if (std::find(cell.tensors.begin(), cell.tensors.end(), tensor) != cell.tensors.end())
                return m_layout.cellsRect(row, 0, cell.column, cell.column + 1).translated(-scrolled());
    return {};
}

void HeatmapView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void HeatmapView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        emit themeChanged();
    QAbstractScrollArea::changeEvent(event);
}

void HeatmapView::paintEvent(QPaintEvent* event) {
    const Theme theme(palette());
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.base);
    if (m_layout.rows.empty()) {
        painter.setPen(theme.muted);
        if (m_model)
            painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("This file has no tensors."));
        return;
    }
    painter.translate(-scrolled());
    paintHeatmap(painter, m_scene, m_layout, *m_model, viewport()->rect().translated(scrolled()), theme, &m_selection);
    if (!hasFocus() || !m_cursor)
        return;
    painter.setPen(QPen(theme.accent, 2));
    painter.drawRect(m_layout.extentOf(*m_cursor).adjusted(-1, -1, 0, 0));
}

QRect HeatmapView::extentAt(QPoint point) const {
    const auto hit = m_layout.hitAt(point);
    return hit ? m_layout.extentOf(*hit) : QRect(point, QSize(1, 1));
}

void HeatmapView::selectUpTo(const QRect& extent) {
    const TensorIndices tensors = m_layout.tensorsIn(m_anchor | extent);
    const TensorIndices atAnchor = m_layout.tensorsIn(m_anchor);
    if (m_before)
        m_selection.toggle(*m_before, tensors);
    else
        m_selection.set(tensors, atAnchor.empty() ? std::nullopt : std::optional(atAnchor.front()));
}

void HeatmapView::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->pos() + scrolled();
    const TensorIndices under = m_layout.tensorsIn(extentAt(point));
    // A context menu is for the selection, unless the click is outside it.
    if (event->button() != Qt::LeftButton && (under.empty() || m_selection.contains(under.front())))
        return;
    if (!event->modifiers().testFlag(Qt::ShiftModifier) || m_anchor.isNull())
        m_anchor = extentAt(point);
    m_before = event->modifiers().testFlag(Qt::ControlModifier) ? std::optional(m_selection.tensors()) : std::nullopt;
    m_dragging = event->button() == Qt::LeftButton;
    const auto hit = m_layout.hitAt(point);
    m_cursor = hit && hit->row && hit->column ? hit : std::nullopt;
    selectUpTo(extentAt(point));
    viewport()->update();
}

void HeatmapView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_dragging)
        return;
    const QPoint point = event->pos() + scrolled();
    // Passing over a label while dragging cells must not take its whole row or layer.
    const auto hit = m_layout.hitAt(point);
    selectUpTo(m_cursor && hit && !(hit->row && hit->column) ? QRect(point, QSize(1, 1)) : extentAt(point));
    reveal({point, QSize(1, 1)});
}

void HeatmapView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_dragging, false))
        emit gestureFinished();
}

void HeatmapView::reveal(const QRect& area) {
    const QSize room = viewport()->size();
    horizontalScrollBar()->setValue(
        std::min(std::max(scrolled().x(), area.right() + 4 - room.width()), area.left() - 4));
    verticalScrollBar()->setValue(
        std::min(std::max(scrolled().y(), area.bottom() + 4 - room.height()), area.top() - 4));
}

void HeatmapView::moveCursor(int key, Qt::KeyboardModifiers modifiers) {
    const int page = key == Qt::Key_PageUp ? -10 : key == Qt::Key_PageDown ? 10 : 0;
    const int down = !m_cursor ? 0 : key == Qt::Key_Up ? -1 : key == Qt::Key_Down ? 1 : page;
    const int right = !m_cursor ? 0 : key == Qt::Key_Left ? -1 : key == Qt::Key_Right ? 1 : 0;
    const HeatmapLayout::Hit from = m_cursor.value_or(HeatmapLayout::Hit{0, 0, 0});
    const size_t row = std::clamp<int64_t>(int64_t(*from.row) + down, 0, std::ssize(m_layout.rows) - 1);
    const int64_t last = m_layout.bands[m_layout.rows[row].band].band->columns - 1;
    const int64_t column = key == Qt::Key_Home  ? 0
                           : key == Qt::Key_End ? last
                                                : std::clamp<int64_t>(int64_t(*from.column) + right, 0, last);
    m_cursor = {m_layout.rows[row].band, row, uint32_t(column), from.panel};

    const QRect extent = m_layout.extentOf(*m_cursor);
    if (!modifiers.testFlag(Qt::ShiftModifier) || m_anchor.isNull())
        m_anchor = extent;
    m_before.reset();
    if (!modifiers.testFlag(Qt::ControlModifier))
        selectUpTo(extent);
    reveal(extent);
    viewport()->update();
    setAccessibleDescription(tipAt(extent.center()));
}

void HeatmapView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_layout.rows.empty())
        return event->ignore();
    if (key >= Qt::Key_Home && key <= Qt::Key_PageDown)
        moveCursor(key, event->modifiers());
    else if (key == Qt::Key_Space && m_cursor)
        m_selection.toggle(m_selection.tensors(), m_layout.tensorsIn(m_layout.extentOf(*m_cursor)));
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit gestureFinished();
    else if (event->matches(QKeySequence::SelectAll))
        m_selection.set(m_model->allTensors());
    else if (key == Qt::Key_Escape)
        m_selection.set({});
    else
        event->ignore();
}

QString HeatmapView::tipAt(QPoint point) const {
    const auto hit = m_layout.hitAt(point);
    const TensorIndices tensors = hit ? m_layout.tensorsIn(m_layout.extentOf(*hit)) : TensorIndices();
    if (tensors.empty())
        return {};
    const Tensor& first = m_model->tensors[tensors.front()];
    if (tensors.size() > 1) {
        const Totals totals = totalsOf(*m_model, tensors);
        const QString subject = hit->row
                                    ? m_layout.rows[*hit->row].row->label
                                    : fillIn(Tr::tr("Layer %1"), m_layout.bands[hit->band].band->layers[*hit->column]);
        return fillIn("%1\n%2 · %3 · %4 bpw", subject, Tr::tr("%Ln tensor(s)", nullptr, pluralCount(totals.tensors)),
                      formatBytes(totals.bytes), formatDecimal(totals.bitsPerWeight(), 2));
    }
    QString facts = describe ? describe(tensors.front())
                             : fillIn("%1 · %2 bpw · %3", first.typeLabel(), formatDecimal(first.bitsPerWeight(), 2),
                                      formatBytes(first.extent));
    if (const Colouring& colouring = m_scene.panels[hit->panel].colouring;
        colouring.legend.scale && !colouring.look(tensors).label.isEmpty())
        facts += '\n' + colouring.legend.scaleTitle + ": " + colouring.look(tensors).label;
    return fillIn("%1\n%2\n%3", first.name, formatShape(first.dims), facts);
}

bool HeatmapView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPoint point = help->pos() + scrolled();
    QToolTip::showText(help->globalPos(), plainTip(tipAt(point)), viewport(), extentAt(point).translated(-scrolled()));
    return true;
}

} // namespace tensorscope::gui
