#include "gui/widgets/heatmap/heatmap_view.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/heatmap/legend.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace tensorscope::gui {
namespace {

void fitScrollBar(QScrollBar* bar, int content, int room) {
    constexpr int wheelStep = 20;
    bar->setRange(0, std::max(0, content - room));
    bar->setPageStep(room);
    bar->setSingleStep(wheelStep);
}

/// Scrolls as little as it takes. Of a span that is longer than the room, the start shows.
void revealSpan(QScrollBar* bar, int first, int last, int room) {
    const int showingLast = std::max(bar->value(), last + 1 - room);
    bar->setValue(std::min(showingLast, first));
}

bool isCell(const std::optional<HeatmapLayout::Hit>& hit) {
    return hit && hit->row && hit->column;
}

QRect pixelAt(QPoint point) {
    return {point, QSize(1, 1)};
}

} // namespace

HeatmapView::HeatmapView(TensorSelection& selection) : m_selection(selection), m_legend(new LegendView) {
    setAccessibleName(Tr::tr("Heatmap"));
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(90);
    viewport()->setBackgroundRole(QPalette::Base);
    viewport()->setMouseTracking(true);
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

int HeatmapView::comfortableHeight() const {
    return m_legend->height() + m_layout.comfortableHeight;
}

bool HeatmapView::showsSameGrid(const HeatmapScene& scene) const {
    return !m_layout.rows.empty() && scene.grid->bands.size() == m_scene.grid->bands.size() &&
           scene.model->tensors.size() == m_scene.model->tensors.size() &&
           scene.model->address == m_scene.model->address;
}

void HeatmapView::setScene(HeatmapScene scene) {
    if (!scene.grid || !showsSameGrid(scene)) {
        m_cursor.reset();
        m_matches.clear();
    }
    m_scene = std::move(scene);
    // These point into the old grid.
    m_layout = {};
    m_looks = {};
    m_figures = HeatmapFigures(m_scene);
    m_legend->setLegends(m_scene.legends);
    arrange();
}

void HeatmapView::setHeld(bool isHeld) {
    const bool isReleased = m_isHeld && !isHeld;
    m_isHeld = isHeld;
    m_heldIn = window()->size();
    m_legend->setHeld(isHeld);
    if (isReleased)
        arrange();
}

/// The fold in the band of the pointer or the cursor comes into view, or else the first.
void HeatmapView::toggleMinorRows() {
    const size_t band = m_pointed ? m_pointed->band : m_cursor.value_or(HeatmapLayout::Hit{.band = 0}).band;
    m_minorRows = showsMinorRows() ? HeatmapLayout::MinorRows::Folded : HeatmapLayout::MinorRows::Open;
    arrange();
    const auto opened = std::ranges::find_if(m_layout.rows, [band](const HeatmapLayout::Row& row) {
        return row.band >= band && row.kind != HeatmapLayout::Row::Kind::Plain;
    });
    if (opened != m_layout.rows.end())
        revealSpan(verticalScrollBar(), opened->top - m_layout.bands[opened->band].axisHeight,
                   m_layout.bands[opened->band].bottom, viewport()->height());
}

bool HeatmapView::isOnFold(const std::optional<HeatmapLayout::Hit>& hit) const {
    return hit && hit->row && m_layout.rows[*hit->row].kind != HeatmapLayout::Row::Kind::Plain;
}

void HeatmapView::setMatches(const std::optional<TensorIndices>& tensors) {
    m_matches.clear();
    if (tensors) {
        m_matches.resize(m_scene.model->tensors.size());
        for (const TensorIndex tensor : *tensors)
            m_matches[tensor] = true;
        revealFirstMatch();
    }
    viewport()->update();
}

void HeatmapView::revealFirstMatch() {
    const auto matches = [this](TensorIndex tensor) { return m_matches[tensor]; };
    for (const HeatmapLayout::Row& row : m_layout.rows) {
        for (const ModelGrid::Cell& cell : row.cellsBetween(0, UINT32_MAX)) {
            if (std::ranges::any_of(cell.tensors, matches)) {
                reveal(m_layout.cellsRect(row, 0, cell.column, cell.column + 1));
                return;
            }
        }
    }
}

void HeatmapView::arrange() {
    const QRect cursorBefore = m_cursor && !m_layout.rows.empty() ? m_layout.extentOf(*m_cursor) : QRect();
    // Measured without scroll bars, so that one appearing cannot change the layout that called for it.
    QSize room = maximumViewportSize();
    const int barWidth = verticalScrollBar()->sizeHint().width();
    m_layout = HeatmapLayout(m_scene, m_figures, room, font(), m_minorRows);
    if (m_layout.size.height() > room.height()) {
        room.rwidth() -= barWidth;
        m_layout = HeatmapLayout(m_scene, m_figures, room, font(), m_minorRows);
    }
    if (m_layout.size.width() > room.width())
        room.rheight() -= barWidth;
    m_pointed.reset();
    keepCursor(cursorBefore);
    fitScrollBar(horizontalScrollBar(), m_layout.size.width(), room.width());
    fitScrollBar(verticalScrollBar(), m_layout.size.height(), room.height());
    viewport()->update();
}

/// The cursor is the same cell in any layout, but the anchor is a place in the old one.
void HeatmapView::keepCursor(const QRect& extentBefore) {
    if (m_cursor &&
        (*m_cursor->row >= m_layout.rows.size() || m_layout.rows[*m_cursor->row].band != m_cursor->band ||
         m_cursor->panel >= m_layout.panelCount || *m_cursor->column >= m_layout.bands[m_cursor->band].band->columns))
        m_cursor.reset();
    const QRect extent = m_cursor ? m_layout.extentOf(*m_cursor) : QRect();
    if (extent != extentBefore || extent.isNull())
        m_anchor = extent;
}

QPoint HeatmapView::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QPoint HeatmapView::inScene(QPoint inViewport) const {
    QPoint point = inViewport + scrolled();
    if (inViewport.x() < m_layout.gridLeft)
        point.setX(inViewport.x());
    else if (inViewport.x() >= viewport()->width() - m_layout.marginWidth && horizontalScrollBar()->maximum() > 0)
        point.setX(m_layout.size.width() - 1);
    const HeatmapLayout::Band* stack = m_layout.stackScrolledInto(scrolled().y());
    if (stack && inViewport.y() < stack->axisHeight)
        point.setY(stack->top);
    return point;
}

QRect HeatmapView::cellRect(TensorIndex tensor) const {
    for (const HeatmapLayout::Row& row : m_layout.rows)
        for (const ModelGrid::Cell& cell : row.cellsBetween(0, UINT32_MAX))
            if (std::find(cell.tensors.begin(), cell.tensors.end(), tensor) != cell.tensors.end())
                return m_layout.cellsRect(row, 0, cell.column, cell.column + 1).translated(-scrolled());
    return {};
}

void HeatmapView::resizeEvent(QResizeEvent* event) {
    const bool hasLostRoom =
        event->size().width() < event->oldSize().width() || event->size().width() < m_layout.size.width();
    if (!m_isHeld || !hasLostRoom || window()->size() != m_heldIn)
        setHeld(false);
    if (!m_isHeld)
        arrange();
}

void HeatmapView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
    setHeld(false);
}

void HeatmapView::focusInEvent(QFocusEvent* event) {
    const Qt::FocusReason reason = event->reason();
    m_wasReachedByKey =
        reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::ShortcutFocusReason;
    QAbstractScrollArea::focusInEvent(event);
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
        if (m_scene.model)
            painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("This file has no tensors."));
        return;
    }
    painter.translate(-scrolled());
    const QRect inView = viewport()->rect().translated(scrolled());
    // While it is held, the margin goes under the inspector rather than over the cells.
    const bool isCovered = m_isHeld && horizontalScrollBar()->maximum() == 0;
    const QRect visible = isCovered ? inView | QRect(inView.topLeft(), QSize(m_layout.size.width(), 1)) : inView;
    const Emphasis emphasis{.selection = &m_selection,
                            .matches = m_matches.empty() ? nullptr : &m_matches,
                            .pointed = m_pointed || !hasFocus() ? m_pointed : m_cursor};
    const HeatmapCanvas canvas{.painter = painter,
                               .scene = m_scene,
                               .figures = m_figures,
                               .layout = m_layout,
                               .visible = visible,
                               .theme = theme,
                               .emphasis = emphasis};
    paintHeatmap(canvas, m_looks);
    if (hasFocus() && m_wasReachedByKey) {
        painter.setPen(QPen(theme.accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(inView.adjusted(1, 1, -1, -1));
    }
    painter.setClipRect(QRect(QPoint(canvas.cellsLeft() - space::tiny, inView.top()),
                              QPoint(canvas.cellsRight() + space::tiny, inView.bottom())));
    if (isCell(m_pointed) && !m_dragging && !m_layout.tensorsIn(m_layout.extentOf(*m_pointed)).empty())
        paintFrameAround(painter, *m_pointed, QPen(theme.text));
    if (hasFocus() && m_cursor && m_showsCursor)
        paintFrameAround(painter, *m_cursor, QPen(theme.accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

void HeatmapView::paintFrameAround(QPainter& painter, const HeatmapLayout::Hit& cell, const QPen& pen) const {
    painter.setPen(pen);
    painter.drawRect(m_layout.extentOf(cell).adjusted(-1, -1, -1, -1));
}

void HeatmapView::pointAt(const std::optional<HeatmapLayout::Hit>& hit) {
    if (hit == m_pointed)
        return;
    m_pointed = hit;
    viewport()->setCursor(isOnFold(hit) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

QRect HeatmapView::extentAt(QPoint point) const {
    const auto hit = m_layout.hitAt(point);
    return hit ? m_layout.extentOf(*hit) : pixelAt(point);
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
    const QPoint point = inScene(event->pos());
    const TensorIndices under = m_layout.tensorsIn(extentAt(point));
    // A context menu is for the selection, unless the click is outside it.
    if (event->button() != Qt::LeftButton && (under.empty() || m_selection.contains(under.front())))
        return;
    if (!event->modifiers().testFlag(Qt::ShiftModifier) || m_anchor.isNull())
        m_anchor = extentAt(point);
    m_before = event->modifiers().testFlag(Qt::ControlModifier) ? std::optional(m_selection.tensors()) : std::nullopt;
    m_dragging = event->button() == Qt::LeftButton;
    const auto hit = m_layout.hitAt(point);
    m_cursor = isCell(hit) ? hit : std::nullopt;
    m_wasReachedByKey = false;
    m_showsCursor = false;
    m_isOpening = m_dragging && isOnFold(hit) && event->modifiers() == Qt::NoModifier;
    setHeld(true);
    if (!m_isOpening)
        selectUpTo(extentAt(point));
    viewport()->update();
}

void HeatmapView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(m_layout.hitAt(inScene(event->pos())));
    // Dragging past an edge scrolls, so there the pointer is not on a label.
    const QPoint point = m_cursor ? event->pos() + scrolled() : inScene(event->pos());
    if (!m_dragging || (m_isOpening && extentAt(point) == m_anchor))
        return;
    m_isOpening = false;
    // Passing over a label while dragging cells must not take its whole row or layer.
    const auto hit = m_layout.hitAt(point);
    const bool startedOnCell = m_cursor.has_value();
    selectUpTo(startedOnCell && !isCell(hit) ? pixelAt(point) : extentAt(point));
    if (startedOnCell)
        reveal(pixelAt(point));
}

void HeatmapView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!m_dragging)
        return;
    m_dragging = false;
    if (m_isOpening)
        toggleMinorRows();
    else
        emit gestureFinished();
}

void HeatmapView::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<HeatmapLayout::Hit> hit = m_layout.hitAt(inScene(event->pos()));
    if (isCell(hit) && !isOnFold(hit) && event->modifiers() == Qt::NoModifier)
        emit activated();
    else
        mousePressEvent(event);
}

void HeatmapView::reveal(const QRect& area) {
    const HeatmapLayout::Band* stack = m_layout.stackScrolledInto(area.top() - 2 * m_layout.lineHeight);
    const int above = stack ? stack->axisHeight : area.top();
    revealSpan(horizontalScrollBar(), area.left() - m_layout.gridLeft, area.right() + m_layout.marginWidth,
               viewport()->width());
    revealSpan(verticalScrollBar(), area.top() - std::min(above, 2 * m_layout.lineHeight), area.bottom(),
               viewport()->height());
}

HeatmapLayout::Hit HeatmapView::cellAfterKey(int key) const {
    constexpr int rowsInPage = 10;
    const HeatmapLayout::Hit from = m_cursor.value_or(HeatmapLayout::Hit{.band = 0, .row = 0, .column = 0});
    // The first arrow only brings up the cursor.
    const int step = m_cursor ? 1 : 0;
    auto row = int64_t(*from.row);
    auto column = int64_t(*from.column);
    switch (key) {
    case Qt::Key_Up: row -= step; break;
    case Qt::Key_Down: row += step; break;
    case Qt::Key_PageUp: row -= step * rowsInPage; break;
    case Qt::Key_PageDown: row += step * rowsInPage; break;
    case Qt::Key_Left: column -= step; break;
    case Qt::Key_Right: column += step; break;
    case Qt::Key_Home: column = 0; break;
    case Qt::Key_End: column = INT64_MAX; break;
    default: break;
    }
    row = std::clamp<int64_t>(row, 0, std::ssize(m_layout.rows) - 1);
    const size_t band = m_layout.rows[row].band;
    column = std::clamp<int64_t>(column, 0, m_layout.bands[band].band->columns - 1);
    return {.band = band, .row = size_t(row), .column = uint32_t(column), .panel = from.panel};
}

void HeatmapView::moveCursor(int key, Qt::KeyboardModifiers modifiers) {
    setHeld(false);
    m_cursor = cellAfterKey(key);
    m_showsCursor = true;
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
    if (m_layout.rows.empty()) {
        event->ignore();
        return;
    }
    const bool movesCursor = key >= Qt::Key_Home && key <= Qt::Key_PageDown;
    if (movesCursor)
        moveCursor(key, event->modifiers());
    else if (key == Qt::Key_Space && m_cursor)
        m_selection.toggle(m_selection.tensors(), m_layout.tensorsIn(m_layout.extentOf(*m_cursor)));
    else if (key == (showsMinorRows() ? Qt::Key_Minus : Qt::Key_Plus))
        toggleMinorRows();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit gestureFinished();
    else if (event->matches(QKeySequence::SelectAll))
        m_selection.set(m_scene.model->allTensors());
    else
        event->ignore();
}

QString HeatmapView::describeGroup(const HeatmapLayout::Hit& hit, const TensorIndices& tensors) const {
    const Totals totals = totalsOf(*m_scene.model, tensors);
    const ModelGrid::Band& band = *m_layout.bands[hit.band].band;
    QStringList subject;
    if (hit.row)
        subject << m_layout.rows[*hit.row].row->label;
    if (hit.column && band.isStack())
        subject << fillIn(Tr::tr("Layer %1"), band.layers[*hit.column]);
    return fillIn("%1\n%2 · %3 · %4 bpw", subject.join(" · "),
                  Tr::tr("%Ln tensor(s)", nullptr, pluralCount(totals.tensors)), formatBytes(totals.bytes),
                  formatDecimal(totals.bitsPerWeight(), 2));
}

QString HeatmapView::describeTensor(const HeatmapLayout::Hit& hit, TensorIndex tensor) const {
    const Tensor& facts = m_scene.model->tensors[tensor];
    QStringList lines = {fillIn("%1", facts.name), formatShape(facts.dims)};
    if (describe)
        lines << describe(tensor);
    else
        lines << fillIn("%1 · %2 bpw · %3", facts.typeLabel(), formatDecimal(facts.bitsPerWeight(), 2),
                        formatBytes(facts.extent));
    const Colouring& colouring = m_scene.panels[hit.panel].colouring;
    const QString measured = colouring.look({tensor}).label;
    if (colouring.legend.scale && !measured.isEmpty())
        lines << colouring.legend.scaleTitle + ": " + measured;
    return lines.join('\n');
}

QString HeatmapView::tipAt(QPoint point) const {
    const std::optional<HeatmapLayout::Hit> hit = m_layout.hitAt(point);
    if (!hit)
        return {};
    const TensorIndices tensors = m_layout.tensorsIn(m_layout.extentOf(*hit));
    if (tensors.empty())
        return {};
    return tensors.size() > 1 ? describeGroup(*hit, tensors) : describeTensor(*hit, tensors.front());
}

bool HeatmapView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPoint point = inScene(help->pos());
    QToolTip::showText(
        help->globalPos(), plainTip(tipAt(point)), viewport(),
        QRect(help->pos(), QSize(1, 1)).adjusted(-space::small, -space::small, space::small, space::small));
    return true;
}

} // namespace tensorscope::gui
