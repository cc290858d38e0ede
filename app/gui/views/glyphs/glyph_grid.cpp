#include "gui/views/glyphs/glyph_grid.h"

#include "gui/views/glyphs/glyph_painting.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>
#include <cassert>

namespace tensorscope::gui {
namespace {

/// Cells grow wider than this to fill their row.
constexpr QSize cellSize(54, 62);

/// The code point without its "U+", or "#" and the id of a glyph without one.
QString captionOf(const FontFile::Entry& entry) {
    constexpr int prefixLength = 2;
    return entry.isMapped ? fromUtf8(entry.label()).mid(prefixLength) : '#' + QString::number(entry.id);
}

/// Centres the glyph's ink above the caption. All glyphs have one scale and baseline, so that they can be compared.
void paintGlyphInCell(QPainter& painter, const DrawnGlyph& glyph, const FontFile& font, const QRect& cell,
                      const Theme& theme) {
    constexpr int gapAbove = 5;
    constexpr int gapBelow = 3;
    constexpr int captionHeight = 15;
    const double roomForGlyph = cell.height() - gapAbove - gapBelow - captionHeight;
    const double scale = roomForGlyph / (font.ascender() - font.descender());

    const auto& [xMin, yMin, xMax, yMax] = glyph.box;
    const double middleOfInk = (double(xMin) + xMax) / 2 + glyph.shift;
    const QPointF origin(QRectF(cell).center().x() - middleOfInk * scale,
                         cell.top() + gapAbove + font.ascender() * scale);
    // A bitmap that stands in for an outline is paler.
    const QColor& ink = glyph.path.isEmpty() ? theme.muted : theme.text;
    paintGlyph(painter, glyph, font, origin, scale, ink);
}

} // namespace

GlyphGrid::GlyphGrid(GlyphStore& store) : m_store(store) {
    constexpr int leastWidthInCells = 3;
    setAccessibleName(Tr::tr("Glyphs"));
    setFrameShape(QFrame::NoFrame);
    // A scroll bar that came and went would change the number of columns, and with it the need for one.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumWidth(leastWidthInCells * cellSize.width());
    connect(&store, &GlyphStore::arrived, viewport(), qOverload<>(&QWidget::update));
}

int GlyphGrid::columns() const {
    return std::max(1, viewport()->width() / cellSize.width());
}

QRect GlyphGrid::cellOf(int position) const {
    assert(position >= 0);
    const int row = position / columns();
    const int column = position % columns();
    const int left = column * viewport()->width() / columns();
    const int right = (column + 1) * viewport()->width() / columns();
    const int top = row * cellSize.height() - verticalScrollBar()->value();
    return QRect(left, top, right - left, cellSize.height());
}

std::optional<int> GlyphGrid::currentPosition() const {
    const auto found = std::find(m_glyphs.begin(), m_glyphs.end(), m_current);
    if (found == m_glyphs.end())
        return std::nullopt;
    return int(found - m_glyphs.begin());
}

void GlyphGrid::updateRange() {
    const int rows = (int(m_glyphs.size()) + columns() - 1) / columns();
    const int heightOutOfView = std::max(0, rows * cellSize.height() - viewport()->height());
    verticalScrollBar()->setRange(0, heightOutOfView);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(cellSize.height() / 2);
    viewport()->update();
}

void GlyphGrid::setGlyphs(std::vector<size_t> glyphs) {
    m_glyphs = std::move(glyphs);
    verticalScrollBar()->setValue(0);
    updateRange();
}

void GlyphGrid::setCurrent(std::optional<size_t> glyph) {
    m_current = glyph;
    viewport()->update();
    const std::optional<int> position = currentPosition();
    if (!position)
        return;
    // Scrolls no further than it takes to show the cell's bottom, and never past its top.
    const QRect cell = cellOf(*position);
    const int hiddenBelow = std::max(0, cell.top() + cell.height() - viewport()->height());
    const int distance = std::min(hiddenBelow, cell.top());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + distance);
}

void GlyphGrid::resizeEvent(QResizeEvent* /*event*/) {
    updateRange();
}

void GlyphGrid::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.base);
    if (m_store.font() && m_glyphs.empty()) {
        painter.setPen(theme.muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("Nothing was found."));
    }

    painter.setFont(scaledFont(font(), textSize::small));
    const int firstRow = verticalScrollBar()->value() / cellSize.height();
    for (int position = firstRow * columns(); position < std::ssize(m_glyphs); ++position) {
        const QRect cell = cellOf(position);
        if (cell.top() >= viewport()->height())
            break;
        paintCell(painter, m_glyphs[position], cell, theme);
    }
}

void GlyphGrid::paintCell(QPainter& painter, size_t index, const QRect& cell, const Theme& theme) {
    assert(m_store.font() && index < m_store.font()->glyphCount());
    const FontFile& font = *m_store.font();
    const GlyphPtr glyph = m_store.glyph(index);
    const bool isCurrent = index == m_current;
    const bool isDamaged = glyph && !glyph->damage.isEmpty();

    painter.setClipRect(cell);
    if (isCurrent)
        painter.fillRect(cell, palette().highlight());
    else if (isDamaged)
        painter.fillRect(cell, blend(theme.base, theme.error, 0.2));

    // Only the current cell has a whole border. The others' top and left are clipped away, as neighbours share a line.
    const QRect border = isCurrent ? cell.adjusted(0, 0, -1, -1) : cell.translated(-1, -1);
    painter.setPen(isCurrent && hasFocus() ? theme.accent : blend(theme.base, theme.line, 0.6));
    painter.drawRect(border);

    constexpr int captionMargin = 2;
    painter.setPen(isDamaged ? theme.error : theme.muted);
    painter.drawText(cell.adjusted(0, 0, 0, -captionMargin), Qt::AlignHCenter | Qt::AlignBottom,
                     captionOf(font.entry(index)));
    if (glyph)
        paintGlyphInCell(painter, *glyph, font, cell, theme);
}

void GlyphGrid::mousePressEvent(QMouseEvent* event) {
    const int row = (event->pos().y() + verticalScrollBar()->value()) / cellSize.height();
    const int column = event->pos().x() * columns() / viewport()->width();
    const int position = row * columns() + column;
    if (position >= 0 && position < std::ssize(m_glyphs))
        emit picked(m_glyphs[position]);
}

std::optional<int> GlyphGrid::stepForKey(int key) const {
    const int rowsInPage = std::max(1, viewport()->height() / cellSize.height());
    const int page = rowsInPage * columns();
    const int all = int(m_glyphs.size());
    switch (key) {
    case Qt::Key_Left: return -1;
    case Qt::Key_Right: return 1;
    case Qt::Key_Up: return -columns();
    case Qt::Key_Down: return columns();
    case Qt::Key_PageUp: return -page;
    case Qt::Key_PageDown: return page;
    case Qt::Key_Home: return -all;
    case Qt::Key_End: return all;
    default: return std::nullopt;
    }
}

void GlyphGrid::keyPressEvent(QKeyEvent* event) {
    const std::optional<int> step = stepForKey(event->key());
    if (!step || m_glyphs.empty()) {
        event->ignore();
        return;
    }
    // With no current glyph, any step leads to the first.
    const std::optional<int> current = currentPosition();
    const int last = int(m_glyphs.size()) - 1;
    const int next = current ? std::clamp(*current + *step, 0, last) : 0;
    emit picked(m_glyphs[next]);
}

} // namespace tensorscope::gui
