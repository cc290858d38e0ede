#include "gui/views/glyphs/specimen_view.h"

#include "gui/views/glyphs/glyph_painting.h"

#include <cassert>

namespace tensorscope::gui {
namespace {

/// In pixels per em.
constexpr int lineSizes[] = {12, 16, 24, 48};
/// Has room for all the lines.
constexpr int viewHeight = 136;
/// In ems, for a character that has no glyph to give its advance.
constexpr double fallbackAdvance = 0.6;

/// A crossed box on the baseline, about as tall as a capital.
void paintMissing(QPainter& painter, QPointF origin, int size, const QColor& colour) {
    constexpr double heightInEms = 0.7;
    constexpr int gapBefore = 1;
    constexpr int gapAfter = 2;
    const double width = size * fallbackAdvance - (gapBefore + gapAfter);
    const double height = size * heightInEms;
    const QRectF box(origin.x() + gapBefore, origin.y() - height, width, height);
    painter.setPen(colour);
    painter.drawRect(box);
    painter.drawLines({QLineF(box.topLeft(), box.bottomRight()), QLineF(box.bottomLeft(), box.topRight())});
}

} // namespace

SpecimenView::SpecimenView(GlyphStore& store) : m_store(store) {
    setAccessibleName(Tr::tr("Specimen"));
    setFixedHeight(viewHeight);
    connect(&store, &GlyphStore::arrived, this, qOverload<>(&QWidget::update));
}

void SpecimenView::setText(const QString& text) {
    m_characters = text.toUcs4();
    update();
}

void SpecimenView::setFromBitmaps(bool fromBitmaps) {
    m_fromBitmaps = fromBitmaps;
    update();
}

void SpecimenView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int topMargin = 4;
    constexpr int labelLeft = 12;
    constexpr int textLeft = 38;
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    if (!m_store.font())
        return;
    painter.setFont(scaledFont(font(), textSize::small));
    int top = topMargin;
    for (const int size : lineSizes) {
        const int baseline = top + size;
        const int roomForDescenders = size / 4;
        painter.setPen(theme.muted);
        painter.drawText(QPoint(labelLeft, baseline), QString::number(size));
        paintLine(painter, QPointF(textLeft, baseline), size);
        top = baseline + roomForDescenders;
    }
}

void SpecimenView::paintLine(QPainter& painter, QPointF start, int size) {
    assert(m_store.font());
    const Theme theme(palette());
    const FontFile& font = *m_store.font();
    const double scale = double(size) / font.unitsPerEm();
    QPointF origin = start;
    for (qsizetype i = 0; i < m_characters.size() && origin.x() < width(); ++i) {
        const std::optional<size_t> index = font.find(m_characters[i]);
        const GlyphPtr glyph = index ? m_store.glyph(*index) : nullptr;
        if (glyph && glyph->damage.isEmpty()) {
            // A bitmap that starts between two pixels would be blurred.
            const QPointF place = m_fromBitmaps ? QPointF(origin.toPoint()) : origin;
            paintGlyph(painter, *glyph, font, place, scale, theme.text, m_fromBitmaps);
            origin.rx() += glyph->advance * scale;
        } else {
            const bool isOnItsWay = index && !glyph;
            if (!isOnItsWay)
                paintMissing(painter, origin, size, theme.error);
            origin.rx() += size * fallbackAdvance;
        }
    }
}

} // namespace tensorscope::gui
