#include "gui/views/glyphs/glyph_painting.h"

namespace tensorscope::gui {

void paintGlyph(QPainter& painter, const DrawnGlyph& glyph, const FontFile& font, QPointF origin, double scale,
                const QColor& ink, bool fromBitmap) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(origin);
    if (fromBitmap || glyph.path.isEmpty()) {
        const GlyphBitmap& bitmap = glyph.bitmap;
        const double pixel = scale * font.unitsPerEm() / font.bitmapSize();
        painter.drawImage(QRectF(bitmap.left * pixel, -bitmap.top * pixel, bitmap.width * pixel, bitmap.height * pixel),
                          imageOf(bitmap, ink));
    } else {
        painter.scale(scale, -scale);
        painter.translate(glyph.shift, 0);
        painter.fillPath(glyph.path, ink);
    }
    painter.restore();
}

} // namespace tensorscope::gui
