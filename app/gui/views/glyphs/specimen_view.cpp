#include "gui/views/glyphs/specimen_view.h"

#include "gui/views/glyphs/glyph_painting.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace tensorscope::gui {
namespace {

/// In pixels per em.
constexpr std::array lineSizes = {12, 16, 24, 36, 48, 72};
/// For the sizes' labels.
constexpr int gutter = 38;

/// A crossed box on the baseline, about as tall as a capital.
void paintMissing(QPainter& painter, QPointF origin, int size, const QColor& colour) {
    constexpr double heightInEms = 0.7;
    constexpr int gapBefore = 1;
    constexpr int gapAfter = 2;
    const double width = size / 2.0 - (gapBefore + gapAfter);
    const double height = size * heightInEms;
    const QRectF box(origin.x() + gapBefore, origin.y() - height, width, height);
    painter.setPen(colour);
    painter.drawRect(box);
    painter.drawLines({QLineF(box.topLeft(), box.bottomRight()), QLineF(box.bottomLeft(), box.topRight())});
}

} // namespace

SpecimenView::SpecimenView(GlyphStore& store) : m_store(store) {
    setAccessibleName(Tr::tr("Specimen"));
    setAccessibleDescription(Tr::tr("Click a glyph, or use the arrow keys, to open it."));
    setFrameShape(QFrame::NoFrame);
    viewport()->setCursor(Qt::PointingHandCursor);
    verticalScrollBar()->setSingleStep(space::huge);
    horizontalScrollBar()->setSingleStep(space::huge);
    connect(&store, &GlyphStore::arrived, viewport(), qOverload<>(&QWidget::update));
}

void SpecimenView::setLine(std::vector<ShapedGlyph> glyphs, bool isRightToLeft) {
    m_glyphs = std::move(glyphs);
    m_pens = {0};
    for (const ShapedGlyph& glyph : m_glyphs)
        m_pens.push_back(m_pens.back() + glyph.xAdvance);
    m_isRightToLeft = isRightToLeft;
    m_cursor.reset();
    // The bar's start is then that of the text.
    horizontalScrollBar()->setLayoutDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    updateRanges();
    viewport()->update();
}

void SpecimenView::setFromBitmaps(bool fromBitmaps) {
    m_fromBitmaps = fromBitmaps;
    viewport()->update();
}

void SpecimenView::markGlyph(std::optional<uint32_t> id) {
    m_marked = id;
    viewport()->update();
}

std::vector<SpecimenView::Row> SpecimenView::rows() const {
    // A font may claim any height, for its rarest glyph.
    constexpr double mostAbove = 1.3;
    constexpr double mostBelow = 0.7;
    if (!m_store.font())
        return {};
    const FontFile& font = *m_store.font();
    const int scrolled = horizontalScrollBar()->value();
    std::vector<Row> rows;
    double top = space::small - verticalScrollBar()->value();
    for (const int size : lineSizes) {
        const double scale = double(size) / font.unitsPerEm();
        const double baseline = std::round(top + std::min(font.ascender() * scale, mostAbove * size));
        const double bottom = baseline + std::min(-font.descender() * scale, mostBelow * size) + space::tiny;
        const double left =
            m_isRightToLeft ? viewport()->width() - space::large - m_pens.back() * scale + scrolled : gutter - scrolled;
        rows.push_back({.size = size, .scale = scale, .start = {left, baseline}, .top = top, .bottom = bottom});
        top = bottom;
    }
    return rows;
}

void SpecimenView::updateRanges() {
    constexpr double longestLine = 1e6;
    const std::vector<Row> all = rows();
    if (all.empty())
        return;
    const double height = all.back().bottom + verticalScrollBar()->value();
    const double width = gutter + std::min(m_pens.back() * all.back().scale, longestLine) + space::large;
    verticalScrollBar()->setRange(0, std::max(0, int(height) - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    horizontalScrollBar()->setRange(0, int(std::max(0.0, width - viewport()->width())));
    horizontalScrollBar()->setPageStep(viewport()->width());
}

void SpecimenView::resizeEvent(QResizeEvent* /*event*/) {
    updateRanges();
}

QPointF SpecimenView::originOf(const Row& row, size_t position) const {
    const ShapedGlyph& glyph = m_glyphs[position];
    return row.start + QPointF(m_pens[position] + glyph.xOffset, -double(glyph.yOffset)) * row.scale;
}

std::optional<size_t> SpecimenView::indexOf(size_t position) const {
    return m_store.font()->findId(m_glyphs[position].glyph);
}

/// Null for a glyph that is blank, or on its way.
QRectF SpecimenView::inkOf(const Row& row, size_t position) {
    const std::optional<size_t> index = indexOf(position);
    const GlyphPtr glyph = index ? m_store.glyph(*index) : nullptr;
    if (!glyph)
        return {};
    const auto [left, bottom, right, top] = glyph->box;
    const QRectF box(QPointF(left, -double(top)) * row.scale, QPointF(right, -double(bottom)) * row.scale);
    return box.translated(originOf(row, position) + QPointF(glyph->shift * row.scale, 0));
}

QRectF SpecimenView::placeOf(size_t position) {
    return inkOf(rows().front(), position);
}

void SpecimenView::paintRow(QPainter& painter, const Row& row) {
    const Theme theme(palette());
    // A glyph may reach this far from its origin.
    const double reach = 4.0 * row.size;
    for (size_t position = 0; position < m_glyphs.size(); ++position) {
        const QPointF origin = originOf(row, position);
        if (origin.x() < -reach || origin.x() > viewport()->width() + reach)
            continue;
        const uint32_t id = m_glyphs[position].glyph;
        const std::optional<size_t> index = id == 0 ? std::nullopt : indexOf(position);
        const GlyphPtr glyph = index ? m_store.glyph(*index) : nullptr;
        if (glyph && glyph->damage.isEmpty()) {
            // A bitmap that starts between two pixels would be blurred.
            const QPointF place = m_fromBitmaps ? QPointF(origin.toPoint()) : origin;
            paintGlyph(painter, *glyph, *m_store.font(), place, row.scale, id == m_marked ? theme.accent : theme.text,
                       m_fromBitmaps);
        } else if (glyph || !index) {
            paintMissing(painter, origin, row.size, theme.error);
        }
    }
}

void SpecimenView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.base);
    const std::vector<Row> all = rows();
    for (const Row& row : all)
        if (row.bottom > 0 && row.top < viewport()->height())
            paintRow(painter, row);
    painter.fillRect(0, 0, gutter - space::medium, viewport()->height(), theme.base);
    painter.setFont(scaledFont(font(), textSize::small));
    painter.setPen(theme.muted);
    for (const Row& row : all)
        painter.drawText(QPointF(space::large, row.start.y()), QString::number(row.size));
}

void SpecimenView::pick(size_t position) {
    m_cursor = position;
    if (const std::optional<size_t> index = indexOf(position))
        emit picked(*index);
}

/// A mark lies within its letter's advance, so the smallest glyph whose ink is hit comes first.
void SpecimenView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    std::optional<size_t> best;
    double leastArea = INFINITY;
    for (const Row& row : rows()) {
        if (point.y() < row.top || point.y() >= row.bottom)
            continue;
        const double pen = (point.x() - row.start.x()) / row.scale;
        for (size_t position = 0; position < m_glyphs.size(); ++position) {
            const QRectF ink = inkOf(row, position);
            if (ink.contains(point) && ink.width() * ink.height() < leastArea) {
                best = position;
                leastArea = ink.width() * ink.height();
            } else if (!best && pen >= m_pens[position] && pen < m_pens[position + 1]) {
                best = position;
            }
        }
    }
    if (best)
        pick(*best);
}

void SpecimenView::keyPressEvent(QKeyEvent* event) {
    const bool isLeft = event->key() == Qt::Key_Left;
    if (m_glyphs.empty() || (!isLeft && event->key() != Qt::Key_Right)) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const size_t last = m_glyphs.size() - 1;
    if (!m_cursor)
        pick(m_isRightToLeft ? last : 0);
    else
        pick(isLeft ? std::max<size_t>(*m_cursor, 1) - 1 : std::min(*m_cursor + 1, last));
}

} // namespace tensorscope::gui
