#include "gui/views/glyphs/glyph_grid.h"

#include "gui/views/glyphs/glyph_painting.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace tensorscope::gui {
namespace {

constexpr QSize cellSize(54, 62);
constexpr int captionHeight = 14;

} // namespace

GlyphGrid::GlyphGrid(GlyphStore& store) : m_store(store) {
    setAccessibleName(Tr::tr("Glyphs"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumWidth(3 * cellSize.width());
    connect(&store, &GlyphStore::arrived, viewport(), qOverload<>(&QWidget::update));
}

int GlyphGrid::columns() const {
    return std::max(1, viewport()->width() / cellSize.width());
}

QRect GlyphGrid::cellOf(int position) const {
    const auto left = [&](int column) { return column * viewport()->width() / columns(); };
    const int column = position % columns();
    return {left(column), position / columns() * cellSize.height() - verticalScrollBar()->value(),
            left(column + 1) - left(column), cellSize.height()};
}

int GlyphGrid::currentPosition() const {
    const auto found = std::find(m_glyphs.begin(), m_glyphs.end(), m_current);
    return found == m_glyphs.end() ? -1 : int(found - m_glyphs.begin());
}

void GlyphGrid::updateRange() {
    const int rows = (int(m_glyphs.size()) + columns() - 1) / columns();
    verticalScrollBar()->setRange(0, std::max(0, rows * cellSize.height() - viewport()->height()));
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
    if (currentPosition() < 0)
        return;
    const QRect cell = cellOf(currentPosition());
    verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                  std::min(cell.top(), std::max(0, cell.bottom() + 1 - viewport()->height())));
}

void GlyphGrid::resizeEvent(QResizeEvent* /*event*/) {
    updateRange();
}

void GlyphGrid::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.base);
    painter.setPen(theme.muted);
    if (m_store.font() && m_glyphs.empty())
        painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("Nothing was found."));
    painter.setFont(scaledFont(font(), 0.72));
    for (int position = verticalScrollBar()->value() / cellSize.height() * columns();
         position < std::ssize(m_glyphs) && cellOf(position).top() < viewport()->height(); ++position) {
        const FontFile& font = *m_store.font();
        const QRect cell = cellOf(position);
        const GlyphPtr glyph = m_store.glyph(m_glyphs[position]);
        const bool isDamaged = glyph && !glyph->damage.isEmpty();
        painter.setClipRect(cell);
        if (m_glyphs[position] == m_current)
            painter.fillRect(cell, palette().highlight());
        else if (isDamaged)
            painter.fillRect(cell, blend(theme.base, theme.error, 0.2));
        painter.setPen(hasFocus() && m_glyphs[position] == m_current ? theme.accent
                                                                     : blend(theme.base, theme.line, 0.6));
        painter.drawRect(m_glyphs[position] == m_current ? cell.adjusted(0, 0, -1, -1) : cell.adjusted(-1, -1, -1, -1));
        painter.setPen(isDamaged ? theme.error : theme.muted);
        painter.drawText(cell.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                         fromUtf8(codepointLabel(font.entries()[m_glyphs[position]].codepoint)).mid(2));
        if (!glyph)
            continue;
        const double scale = (cell.height() - captionHeight - 8.0) / (font.ascender() - font.descender());
        const double middle = (double(glyph->box[0]) + glyph->box[2]) / 2 + glyph->shift;
        paintGlyph(painter, *glyph, font,
                   {QRectF(cell).center().x() - middle * scale, cell.top() + 5 + font.ascender() * scale}, scale,
                   glyph->path.isEmpty() ? theme.muted : theme.text);
    }
}

void GlyphGrid::mousePressEvent(QMouseEvent* event) {
    const int position = (event->pos().y() + verticalScrollBar()->value()) / cellSize.height() * columns() +
                         event->pos().x() * columns() / viewport()->width();
    if (position >= 0 && position < std::ssize(m_glyphs))
        emit picked(m_glyphs[position]);
}

void GlyphGrid::keyPressEvent(QKeyEvent* event) {
    const int page = std::max(1, viewport()->height() / cellSize.height()) * columns();
    const int count = int(m_glyphs.size());
    const QHash<int, int> steps = {{Qt::Key_Left, -1},        {Qt::Key_Right, 1},      {Qt::Key_Up, -columns()},
                                   {Qt::Key_Down, columns()}, {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page},
                                   {Qt::Key_Home, -count},    {Qt::Key_End, count}};
    if (count == 0 || !steps.contains(event->key()))
        return event->ignore();
    emit picked(
        m_glyphs[currentPosition() < 0 ? 0 : std::clamp(currentPosition() + steps[event->key()], 0, count - 1)]);
}

} // namespace tensorscope::gui
