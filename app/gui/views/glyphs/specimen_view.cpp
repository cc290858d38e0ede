#include "gui/views/glyphs/specimen_view.h"

#include "gui/views/glyphs/glyph_painting.h"

namespace tensorscope::gui {

SpecimenView::SpecimenView(GlyphStore& store) : m_store(store) {
    setAccessibleName(Tr::tr("Specimen"));
    setFixedHeight(136);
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
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    if (!m_store.font())
        return;
    painter.setFont(scaledFont(font(), 0.8));
    int top = 4;
    for (const int size : {12, 16, 24, 48}) {
        painter.setPen(theme.muted);
        painter.drawText(QPoint(12, top + size), QString::number(size));
        paintLine(painter, QPointF(38, top + size), size);
        top += size * 5 / 4;
    }
}

void SpecimenView::paintLine(QPainter& painter, QPointF start, int size) {
    const Theme theme(palette());
    const FontFile& font = *m_store.font();
    const double scale = double(size) / font.unitsPerEm();
    for (qsizetype i = 0; i < m_characters.size() && start.x() < width(); ++i) {
        const std::optional<size_t> index = font.find(m_characters[i]);
        const GlyphPtr glyph = index ? m_store.glyph(*index) : nullptr;
        if (glyph && glyph->damage.isEmpty()) {
            paintGlyph(painter, *glyph, font, m_fromBitmaps ? QPointF(start.toPoint()) : start, scale, theme.text,
                       m_fromBitmaps);
        } else if (glyph || !index) {
            const QRectF box(start.x() + 1, start.y() - size * 0.7, size * 0.6 - 3, size * 0.7);
            painter.setPen(theme.error);
            painter.drawRect(box);
            painter.drawLines({QLineF(box.topLeft(), box.bottomRight()), QLineF(box.bottomLeft(), box.topRight())});
        }
        start.rx() += glyph && glyph->damage.isEmpty() ? glyph->advance * scale : size * 0.6;
    }
}

} // namespace tensorscope::gui
