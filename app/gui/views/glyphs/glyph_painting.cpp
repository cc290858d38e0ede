#include "gui/views/glyphs/glyph_painting.h"

namespace tensorscope::gui {

void paintGlyph(QPainter& painter, const DrawnGlyph& glyph, const FontFile& font, QPointF origin, double scale,
                const QColor& ink, bool fromBitmap) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(origin);
    if ((fromBitmap && glyph.isMapped) || glyph.path.isEmpty()) {
        // A bitmap's place already includes the glyph's shift. Its top is counted upwards.
        const GlyphBitmap& bitmap = glyph.bitmap;
        const double pixelSize = scale * font.unitsPerEm() / font.bitmapSize();
        const QPointF topLeft(bitmap.left * pixelSize, -bitmap.top * pixelSize);
        const QSizeF size(bitmap.width * pixelSize, bitmap.height * pixelSize);
        painter.drawImage(QRectF(topLeft, size), imageOf(bitmap, ink));
    } else {
        // A font's y runs up, and a painter's down.
        painter.scale(scale, -scale);
        painter.translate(glyph.shift, 0);
        painter.fillPath(glyph.path, ink);
    }
    painter.restore();
}

} // namespace tensorscope::gui
