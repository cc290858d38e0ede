#include "gui/views/glyphs/glyph_canvas.h"

#include <tensorscope/font/source_font.h>

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace tensorscope::gui {

GlyphCanvas::GlyphCanvas() {
    setAccessibleName(Tr::tr("Glyph"));
    setAccessibleDescription(Tr::tr("Scroll or press + and - to zoom. Drag or use the arrow keys to pan."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 160);
}

void GlyphCanvas::setGlyph(FontPtr font, GlyphPtr glyph) {
    if (glyph == m_glyph)
        return;
    m_font = std::move(font);
    m_glyph = std::move(glyph);
    fit();
    preparePixels();
}

void GlyphCanvas::setOptions(const Options& options) {
    m_options = options;
    preparePixels();
}

void GlyphCanvas::preparePixels() {
    m_rendering.abandon();
    m_pixels = {};
    m_caption.clear();
    update();
    if (!m_glyph || m_options.pixels == Pixels::None)
        return;
    m_pixelsPerEm = m_options.pixels == Pixels::Rendered ? m_options.renderSize : m_font->bitmapSize();
    if (m_options.pixels == Pixels::Stored)
        m_pixels = m_glyph->bitmap;
    if (m_options.pixels == Pixels::Stored || m_glyph->path.isEmpty())
        return;
    const bool subtracts = m_options.pixels == Pixels::Difference;
    m_rendering.start(
        [glyph = m_glyph, em = m_font->unitsPerEm(), size = m_pixelsPerEm, subtracts](Job&) {
            return renderOutline(*glyph, em, size).and_then([&](const GlyphBitmap& rendered) {
                return subtracts ? differenceOf(glyph->bitmap, rendered) : rendered;
            });
        },
        [this, subtracts](const Result<GlyphBitmap>& bitmap) {
            m_pixels = bitmap.value_or(GlyphBitmap());
            float largest = 0;
            for (const float value : m_pixels.coverage)
                largest = std::max(largest, std::abs(value));
            m_caption = !bitmap     ? bitmap.error().message
                        : subtracts ? fillIn(Tr::tr("Stored minus rendered: at most %1"), formatDecimal(largest, 3))
                                    : QString();
            update();
        });
}

QTransform GlyphCanvas::view() const {
    const auto& box = m_glyph->box;
    const QRectF extent(
        QPointF(std::min<double>(0, double(box[0]) + m_glyph->shift), std::min(m_font->descender(), box[1])),
        QPointF(std::max<double>({1, double(m_glyph->advance), double(box[2]) + m_glyph->shift}),
                std::max(m_font->ascender(), box[3])));
    const double scale = m_zoom * std::min((width() - 70) / extent.width(), (height() - 50) / extent.height());
    return QTransform::fromTranslate(width() / 2.0 + m_pan.x(), height() / 2.0 - 4 + m_pan.y())
        .scale(scale, -scale)
        .translate(-extent.center().x(), -extent.center().y());
}

void GlyphCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    if (!m_glyph)
        return;
    painter.setFont(scaledFont(font(), 0.8));
    paintPixels(painter, theme);
    if (m_options.metrics)
        paintMetrics(painter, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPainterPath outline = view().translate(m_glyph->shift, 0).map(m_glyph->path);
    if (m_options.filled && m_options.pixels == Pixels::None)
        painter.fillPath(outline, m_options.points
                                      ? QColor(theme.accent.red(), theme.accent.green(), theme.accent.blue(), 42)
                                      : theme.text);
    painter.strokePath(outline, QPen(m_pixels.coverage.empty() ? theme.text : theme.accent, 1.3));
    for (size_t contour = 0; m_options.points && contour < m_glyph->outline.contourEnds.size(); ++contour)
        paintContour(painter, contour, theme);
    painter.setPen(theme.muted);
    painter.drawText(rect().adjusted(8, 4, -8, -4), Qt::AlignTop | Qt::AlignRight, m_caption);
    painter.setPen(theme.accent);
    painter.setBrush(Qt::NoBrush);
    if (hasFocus())
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void GlyphCanvas::paintPixels(QPainter& painter, const Theme& theme) const {
    // Without an outline, the stored bitmap is all there is to show.
    const bool standsIn = m_glyph->path.isEmpty();
    const GlyphBitmap& bitmap = standsIn ? m_glyph->bitmap : m_pixels;
    const double unit = double(m_font->unitsPerEm()) / (standsIn ? m_font->bitmapSize() : m_pixelsPerEm);
    const QRectF area = view().mapRect(
        QRectF(bitmap.left * unit, (bitmap.top - bitmap.height) * unit, bitmap.width * unit, bitmap.height * unit));
    const double size = area.width() / std::max(1, bitmap.width);
    if (size < 4)
        return painter.drawImage(area, imageOf(bitmap, theme.text));
    const QRect visible = QRect(QPoint(int(-area.left() / size), int(-area.top() / size)),
                                QSize(int(width() / size) + 2, int(height() / size) + 2)) &
                          QRect(0, 0, bitmap.width, bitmap.height);
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int x = visible.left(); x <= visible.right(); ++x) {
            const float value = bitmap.coverage[size_t(y) * bitmap.width + x];
            const QRectF cell(area.left() + x * size, area.top() + y * size, size, size);
            const QColor colour = blend(theme.base, value < 0 ? theme.error : theme.text,
                                        std::abs(value) <= 1 ? 0.8 * std::abs(value) : 0.8);
            painter.fillRect(cell, colour);
            painter.setPen(blend(colour, theme.muted, 0.25));
            painter.drawRect(cell);
            painter.setPen(inkOn(colour));
            if (size >= 26 && value != 0)
                painter.drawText(cell, Qt::AlignCenter, QString::number(value, 'f', 2));
        }
    }
}

void GlyphCanvas::paintMetrics(QPainter& painter, const Theme& theme) const {
    const QTransform toView = view();
    const QColor guide = blend(theme.base, theme.muted, 0.45);
    for (const auto& [y, name] : {std::pair(0, Tr::tr("baseline")),
                                  {m_font->ascender(), Tr::tr("ascender")},
                                  {m_font->descender(), Tr::tr("descender")}}) {
        if (y != 0 && !m_font->hasVerticalMetrics())
            continue;
        const double at = toView.map(QPointF(0, y)).y();
        painter.setPen(y == 0 ? theme.muted : guide);
        painter.drawLine(QPointF(0, at), QPointF(width(), at));
        painter.setPen(theme.muted);
        painter.drawText(QPointF(6, at - 4), y == 0 ? name : fillIn("%1 %2", name, y));
    }
    const QRectF box =
        toView.mapRect(QRectF(QPointF(m_glyph->box[0], m_glyph->box[1]), QPointF(m_glyph->box[2], m_glyph->box[3]))
                           .translated(m_glyph->shift, 0));
    const double origin = toView.map(QPointF()).x();
    const double advance = toView.map(QPointF(m_glyph->advance, 0)).x();
    painter.setPen(guide);
    for (const double x : {origin, advance})
        painter.drawLine(QPointF(x, 0), QPointF(x, height()));
    painter.setPen(QPen(guide, 1, Qt::DashLine));
    painter.drawRect(box);
    painter.setPen(theme.muted);
    const auto note = [&](double left, double right, Qt::Alignment side, const QString& text) {
        painter.drawText(QRectF(left, height() - 20, right - left, 18), int(side | Qt::AlignVCenter) | Qt::TextDontClip,
                         text);
    };
    note(origin - 5, origin - 4, Qt::AlignRight, fillIn("lsb %1", m_glyph->leftBearing));
    note(advance + 4, advance + 5, Qt::AlignLeft,
         fillIn("rsb %1", int64_t(m_glyph->advance) - m_glyph->box[2] - m_glyph->shift));
    if (advance - origin > 90)
        note(origin, advance, Qt::AlignHCenter, fillIn("%1 %2", Tr::tr("Advance"), m_glyph->advance));
}

void GlyphCanvas::paintContour(QPainter& painter, size_t contour, const Theme& theme) const {
    const QTransform toView = view().translate(m_glyph->shift, 0);
    const std::span<const OutlinePoint> points = m_glyph->outline.contour(contour);
    const auto at = [&](size_t i) {
        return toView.map(QPointF(points[i % points.size()].x, points[i % points.size()].y));
    };
    const auto isControl = [&](size_t i) { return points[i % points.size()].kind != PointKind::OnCurve; };
    painter.setPen(QPen(blend(theme.base, theme.warning, 0.6), 1));
    for (size_t i = 0; i < points.size(); ++i) {
        const bool touchesControl = isControl(i) || isControl(i + 1);
        const bool joinsCubicHandles = points[i].kind == PointKind::Cubic && isControl(i + 1);
        if (touchesControl && !joinsCubicHandles)
            painter.drawLine(at(i), at(i + 1));
    }

    // An arrowhead on the first point shows which way the contour runs.
    const QColor directed = isClockwise(points) ? theme.accent : theme.error;
    if (const QLineF start(at(0), at(1)); start.length() > 0) {
        const QPointF along = (start.p2() - start.p1()) / start.length();
        const QPointF across(-along.y(), along.x());
        painter.setPen(Qt::NoPen);
        painter.setBrush(directed);
        painter.drawPolygon(
            QPolygonF({at(0) + along * 16, at(0) + along * 5 + across * 5, at(0) + along * 5 - across * 5}));
    }
    for (size_t i = 0; i < points.size(); ++i) {
        painter.setPen(QPen(isControl(i) ? theme.warning : i == 0 ? directed : theme.accent, 1.3));
        painter.setBrush(isControl(i) ? theme.base : painter.pen().color());
        if (isControl(i))
            painter.drawEllipse(at(i), 2.8, 2.8);
        else
            painter.drawRect(QRectF(at(i) - QPointF(2.3, 2.3), QSizeF(4.6, 4.6)));
        painter.setPen(theme.text);
        if (m_options.numbers)
            painter.drawText(at(i) + QPointF(5, -5), QString::number(&points[i] - m_glyph->outline.points.data()));
    }
}

void GlyphCanvas::fit() {
    m_zoom = 1;
    m_pan = {};
    update();
}

void GlyphCanvas::zoom(double factor, QPointF around) {
    const double next = std::clamp(m_zoom * factor, 0.1, 60.0);
    const QPointF offset = around - QRectF(rect()).center();
    m_pan = offset - (offset - m_pan) * next / m_zoom;
    m_zoom = next;
    update();
}

void GlyphCanvas::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void GlyphCanvas::mousePressEvent(QMouseEvent* event) {
    m_dragFrom = event->position();
}

void GlyphCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_pan += event->position() - std::exchange(m_dragFrom, event->position());
    update();
}

void GlyphCanvas::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
}

void GlyphCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QHash<int, QPointF> pans = {
        {Qt::Key_Left, {40, 0}}, {Qt::Key_Right, {-40, 0}}, {Qt::Key_Up, {0, 40}}, {Qt::Key_Down, {0, -40}}};
    if (key == Qt::Key_0)
        fit();
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 1 / 1.5 : 1.5, QRectF(rect()).center());
    else if (pans.contains(key))
        m_pan += pans[key];
    else
        event->ignore();
    update();
}

} // namespace tensorscope::gui
