#include "gui/views/glyphs/glyph_canvas.h"

#include <tensorscope/font/source_font.h>

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace tensorscope::gui {
namespace {

constexpr double strokeWidth = 1.3;

/// Round the glyph's advance, its box and the baseline. In font units, with the origin at zero.
QRectF extentOf(const Glyph& glyph, const FontFile& font) {
    const auto& [xMin, yMin, xMax, yMax] = glyph.box;
    const double left = std::min(0.0, double(xMin) + glyph.shift);
    // At least one, so that a glyph without ink or advance still has a width to fit.
    const double right = std::max({1.0, double(glyph.advance), double(xMax) + glyph.shift});
    const double lowest = std::min(0, yMin);
    // A full stop should not fill the view.
    const double highest = std::max({1, font.unitsPerEm() / 2, yMax});
    return QRectF(QPointF(left, lowest), QPointF(right, highest));
}

Result<GlyphBitmap> storedMinusRendered(const Glyph& glyph, int unitsPerEm, int pixelsPerEm) {
    TS_ASSIGN(const GlyphBitmap rendered, renderOutline(glyph, unitsPerEm, pixelsPerEm));
    return differenceOf(glyph.bitmap, rendered);
}

float largestMagnitudeOf(const GlyphBitmap& bitmap) {
    float largest = 0;
    for (const float coverage : bitmap.coverage)
        largest = std::max(largest, std::abs(coverage));
    return largest;
}

/// One magnified pixel, with its number if there is room.
void paintPixel(QPainter& painter, const QRectF& cell, float coverage, const Theme& theme) {
    constexpr double smallestWithNumber = 26;
    // Short of full ink, so that the outline and the numbers show on top.
    constexpr double strongestInk = 0.42;
    // A file may hold any number. This way round, a NaN counts as full too.
    const double magnitude = std::abs(coverage) <= 1 ? std::abs(coverage) : 1;
    const QColor& ink = coverage < 0 ? theme.error : theme.text;
    const QColor colour = blend(theme.base, ink, strongestInk * magnitude);
    painter.fillRect(cell, colour);
    painter.setPen(blend(colour, theme.muted, 0.25));
    painter.drawRect(cell);
    if (cell.width() >= smallestWithNumber && coverage != 0) {
        painter.setPen(inkOn(colour));
        painter.drawText(cell, Qt::AlignCenter, formatDecimal(coverage, 2));
    }
}

QColor guideColour(const Theme& theme) {
    return blend(theme.base, theme.muted, 0.45);
}

bool isControl(const OutlinePoint& point) {
    return point.kind != PointKind::OnCurve;
}

QPointF placeOf(const OutlinePoint& point, const QTransform& toWidget) {
    return toWidget.map(QPointF(point.x, point.y));
}

/// The lines that tie control points to their neighbours.
void paintHandles(QPainter& painter, std::span<const OutlinePoint> contour, const QTransform& toWidget,
                  const Theme& theme) {
    painter.setPen(QPen(blend(theme.base, theme.warning, 0.6), 1));
    for (size_t i = 0; i < contour.size(); ++i) {
        const OutlinePoint& point = contour[i];
        const OutlinePoint& next = contour[(i + 1) % contour.size()];
        const bool touchesControl = isControl(point) || isControl(next);
        // Each control point of a cubic curve belongs to its own end, so the two are not joined.
        const bool joinsCubicHandles = point.kind == PointKind::Cubic && isControl(next);
        if (touchesControl && !joinsCubicHandles)
            painter.drawLine(placeOf(point, toWidget), placeOf(next, toWidget));
    }
}

/// Just after `from`, pointing at `to`.
void paintArrowhead(QPainter& painter, QPointF from, QPointF to, const QColor& colour) {
    constexpr double distanceToBase = 5;
    constexpr double distanceToTip = 16;
    constexpr double halfWidth = 5;
    const double length = QLineF(from, to).length();
    if (length == 0)
        return;
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const QPointF tip = from + along * distanceToTip;
    const QPointF base = from + along * distanceToBase;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, base + across * halfWidth, base - across * halfWidth}));
}

void paintControlPoint(QPainter& painter, QPointF centre, const Theme& theme) {
    constexpr double radius = 2.8;
    painter.setPen(QPen(theme.warning, strokeWidth));
    painter.setBrush(theme.base);
    painter.drawEllipse(centre, radius, radius);
}

void paintCurvePoint(QPainter& painter, QPointF centre, const QColor& colour) {
    constexpr double side = 4.6;
    painter.setPen(QPen(colour, strokeWidth));
    painter.setBrush(colour);
    painter.drawRect(QRectF(centre - QPointF(side / 2, side / 2), QSizeF(side, side)));
}

} // namespace

GlyphCanvas::GlyphCanvas() {
    constexpr QSize smallestSize(200, 90);
    setAccessibleName(Tr::tr("Glyph"));
    setAccessibleDescription(Tr::tr("Scroll or press + and - to zoom. Drag or use the arrow keys to pan."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(smallestSize);
}

void GlyphCanvas::setGlyph(FontPtr font, GlyphPtr glyph) {
    assert(font || !glyph);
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
    if (!m_glyph)
        return;
    if (m_glyph->path.isEmpty() && !m_glyph->bitmap.coverage.empty())
        m_caption = Tr::tr("Stored bitmap");
    switch (m_options.pixels) {
    case Pixels::None: break;
    case Pixels::Stored:
        m_pixelsPerEm = m_font->bitmapSize();
        m_pixels = m_glyph->bitmap;
        break;
    case Pixels::Rendered:
        m_pixelsPerEm = m_options.renderSize;
        startRendering();
        break;
    case Pixels::Difference:
        // Only a rendering at the stored bitmap's size can be subtracted from it.
        m_pixelsPerEm = m_font->bitmapSize();
        startRendering();
        break;
    }
}

void GlyphCanvas::startRendering() {
    if (m_glyph->path.isEmpty())
        return;
    const bool subtracts = m_options.pixels == Pixels::Difference;
    const auto render = [glyph = m_glyph, unitsPerEm = m_font->unitsPerEm(), size = m_pixelsPerEm, subtracts](Job&) {
        return subtracts ? storedMinusRendered(*glyph, unitsPerEm, size) : renderOutline(*glyph, unitsPerEm, size);
    };
    m_rendering.start(render, [this](const Result<GlyphBitmap>& bitmap) { showRendering(bitmap); });
}

void GlyphCanvas::showRendering(const Result<GlyphBitmap>& bitmap) {
    update();
    if (!bitmap) {
        m_caption = bitmap.error().message;
        return;
    }
    m_pixels = *bitmap;
    if (m_options.pixels == Pixels::Difference) {
        const QString largest = formatDecimal(largestMagnitudeOf(m_pixels), 3);
        m_caption = fillIn(Tr::tr("Stored minus rendered: at most %1"), largest);
    }
}

QTransform GlyphCanvas::view() const {
    // The labels of the metrics need room around the glyph, and most of it below.
    constexpr QSize roomForLabels(70, 50);
    constexpr int raisedBy = 4;
    assert(m_glyph && m_font);
    const QRectF extent = extentOf(*m_glyph, *m_font);
    const QSize room = size() - roomForLabels;
    const double scaleToFit = std::min(room.width() / extent.width(), room.height() / extent.height());
    const double scale = m_zoom * scaleToFit;
    const QPointF centre = QPointF(width() / 2.0, height() / 2.0 - raisedBy) + m_pan;

    QTransform transform = QTransform::fromTranslate(centre.x(), centre.y());
    // A font's y runs up, and a widget's down.
    transform.scale(scale, -scale);
    transform.translate(-extent.center().x(), -extent.center().y());
    return transform;
}

QTransform GlyphCanvas::outlineView() const {
    return view().translate(m_glyph->shift, 0);
}

void GlyphCanvas::paintEvent(QPaintEvent* /*event*/) {
    constexpr QMargins captionMargins(8, 4, 8, 4);
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    if (!m_glyph)
        return;
    painter.setFont(scaledFont(font(), textSize::small));
    paintPixels(painter, theme);
    if (m_options.metrics) {
        paintHeights(painter, theme);
        paintWidths(painter, theme);
    }

    // Only from here on, as it would blur the pixels' edges and the guides.
    painter.setRenderHint(QPainter::Antialiasing);
    paintOutline(painter, theme);
    if (m_options.points)
        for (size_t contour = 0; contour < m_glyph->outline.contourEnds.size(); ++contour)
            paintContour(painter, contour, theme);

    painter.setPen(theme.muted);
    painter.drawText(rect().marginsRemoved(captionMargins), Qt::AlignTop | Qt::AlignRight, m_caption);
    if (hasFocus()) {
        painter.setPen(theme.accent);
        painter.setBrush(Qt::NoBrush);
        // A smoothed line is sharp only if it runs through the middles of pixels.
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void GlyphCanvas::paintPixels(QPainter& painter, const Theme& theme) const {
    // Without an outline, the stored bitmap is all there is to show.
    const bool standsIn = m_glyph->path.isEmpty();
    const GlyphBitmap& bitmap = standsIn ? m_glyph->bitmap : m_pixels;
    const int pixelsPerEm = standsIn ? m_font->bitmapSize() : m_pixelsPerEm;
    const double unitsPerPixel = double(m_font->unitsPerEm()) / pixelsPerEm;
    const int bottom = bitmap.top - bitmap.height;
    const QRectF inFontUnits(bitmap.left * unitsPerPixel, bottom * unitsPerPixel, bitmap.width * unitsPerPixel,
                             bitmap.height * unitsPerPixel);
    const QRectF area = view().mapRect(inFontUnits);

    constexpr double smallestWithBorder = 4;
    const double cellSize = area.width() / std::max(1, bitmap.width);
    if (cellSize < smallestWithBorder) {
        painter.drawImage(area, imageOf(bitmap, theme.text));
        return;
    }

    // Only the pixels in view are painted. Up to two more than fit are partly there, one at each edge.
    const QPoint firstInView(int(-area.left() / cellSize), int(-area.top() / cellSize));
    const QSize countInView(int(width() / cellSize) + 2, int(height() / cellSize) + 2);
    const QRect visible = QRect(firstInView, countInView).intersected(QRect(0, 0, bitmap.width, bitmap.height));
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int x = visible.left(); x <= visible.right(); ++x) {
            const QRectF cell(area.left() + x * cellSize, area.top() + y * cellSize, cellSize, cellSize);
            paintPixel(painter, cell, bitmap.coverage[size_t(y) * bitmap.width + x], theme);
        }
    }
}

void GlyphCanvas::paintHeights(QPainter& painter, const Theme& theme) const {
    paintHeight(painter, 0, Tr::tr("baseline"), theme);
    paintHeight(painter, m_font->ascender(), Tr::tr("ascender"), theme);
    paintHeight(painter, m_font->descender(), Tr::tr("descender"), theme);
}

void GlyphCanvas::paintHeight(QPainter& painter, int fontUnits, const QString& name, const Theme& theme) const {
    constexpr int labelIndent = 6;
    constexpr int labelGap = 4;
    const bool isOnBaseline = fontUnits == 0;
    // Where the file stores no heights they are only estimates, and not worth a line.
    if (!isOnBaseline && !m_font->hasVerticalMetrics())
        return;
    const double y = view().map(QPointF(0, fontUnits)).y();
    // At the very top and bottom, its label would be cut or lie on those of the widths.
    if (!isOnBaseline && (y < space::wide || y > height() - space::wide))
        return;
    painter.setPen(isOnBaseline ? theme.muted : guideColour(theme));
    painter.drawLine(QPointF(0, y), QPointF(width(), y));
    painter.setPen(theme.muted);
    painter.drawText(QPointF(labelIndent, y - labelGap), isOnBaseline ? name : fillIn("%1 %2", name, fontUnits));
}

void GlyphCanvas::paintWidths(QPainter& painter, const Theme& theme) const {
    const QTransform toWidget = view();
    const double originX = toWidget.map(QPointF(0, 0)).x();
    const double advanceX = toWidget.map(QPointF(m_glyph->advance, 0)).x();
    painter.setPen(guideColour(theme));
    for (const double x : {originX, advanceX})
        painter.drawLine(QPointF(x, 0), QPointF(x, height()));

    const auto& [xMin, yMin, xMax, yMax] = m_glyph->box;
    const QRectF box = QRectF(QPointF(xMin, yMin), QPointF(xMax, yMax)).translated(m_glyph->shift, 0);
    painter.setPen(QPen(guideColour(theme), 1, Qt::DashLine));
    painter.drawRect(toWidget.mapRect(box));

    // The side bearings are written outside the two guides, and the advance between them.
    constexpr int gap = 4;
    constexpr int narrowestWithLabel = 90;
    const int64_t rightBearing = int64_t(m_glyph->advance) - xMax - m_glyph->shift;
    painter.setPen(theme.muted);
    paintFootnote(painter, originX - (gap + 1), originX - gap, Qt::AlignRight, fillIn("lsb %1", m_glyph->leftBearing));
    paintFootnote(painter, advanceX + gap, advanceX + (gap + 1), Qt::AlignLeft, fillIn("rsb %1", rightBearing));
    if (advanceX - originX > narrowestWithLabel) {
        const QString text = fillIn("%1 %2", Tr::tr("Advance"), m_glyph->advance);
        paintFootnote(painter, originX, advanceX, Qt::AlignHCenter, text);
    }
}

void GlyphCanvas::paintFootnote(QPainter& painter, double left, double right, Qt::Alignment side,
                                const QString& text) const {
    constexpr int lineHeight = 18;
    constexpr int bottomMargin = 2;
    const QRectF line(left, height() - bottomMargin - lineHeight, right - left, lineHeight);
    painter.drawText(line, int(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
}

void GlyphCanvas::paintOutline(QPainter& painter, const Theme& theme) const {
    const QPainterPath outline = outlineView().map(m_glyph->path);
    // A fill would hide the pixels, and a solid one the points.
    if (m_options.filled && m_options.pixels == Pixels::None) {
        constexpr int faintAlpha = 42;
        const QColor faint(theme.accent.red(), theme.accent.green(), theme.accent.blue(), faintAlpha);
        painter.fillPath(outline, m_options.points ? faint : theme.text);
    }
    const bool liesOnPixels = !m_pixels.coverage.empty();
    painter.strokePath(outline, QPen(liesOnPixels ? theme.accent : theme.text, strokeWidth));
}

void GlyphCanvas::paintContour(QPainter& painter, size_t contour, const Theme& theme) const {
    constexpr QPointF numberOffset(5, -5);
    const QTransform toWidget = outlineView();
    const std::span<const OutlinePoint> points = m_glyph->outline.contour(contour);
    paintHandles(painter, points, toWidget, theme);

    // An arrowhead on the first point shows which way the contour runs, and so does the colour of both.
    const QColor directionColour = isClockwise(points) ? theme.accent : theme.error;
    if (points.size() > 1)
        paintArrowhead(painter, placeOf(points[0], toWidget), placeOf(points[1], toWidget), directionColour);

    // Points are numbered through the whole outline.
    const auto firstNumber = size_t(points.data() - m_glyph->outline.points.data());
    for (size_t i = 0; i < points.size(); ++i) {
        const QPointF place = placeOf(points[i], toWidget);
        if (isControl(points[i]))
            paintControlPoint(painter, place, theme);
        else
            paintCurvePoint(painter, place, i == 0 ? directionColour : theme.accent);
        if (m_options.numbers) {
            painter.setPen(theme.text);
            painter.drawText(place + numberOffset, QString::number(firstNumber + i));
        }
    }
}

void GlyphCanvas::fit() {
    m_zoom = 1;
    m_pan = {};
    update();
}

void GlyphCanvas::zoom(double factor, QPointF around) {
    constexpr double leastZoom = 0.1;
    constexpr double mostZoom = 60;
    const double newZoom = std::clamp(m_zoom * factor, leastZoom, mostZoom);
    // What is under `around` stays there.
    const QPointF fromWidgetCentre = around - QRectF(rect()).center();
    const QPointF fromGlyphCentre = fromWidgetCentre - m_pan;
    m_pan = fromWidgetCentre - fromGlyphCentre * newZoom / m_zoom;
    m_zoom = newZoom;
    update();
}

void GlyphCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.25;
    const double notches = double(event->angleDelta().y()) / int(QWheelEvent::DefaultDeltasPerStep);
    zoom(std::pow(zoomPerNotch, notches), event->position());
}

void GlyphCanvas::mousePressEvent(QMouseEvent* event) {
    m_dragFrom = event->position();
}

void GlyphCanvas::mouseMoveEvent(QMouseEvent* event) {
    // The mouse is not tracked, so this comes only during a drag.
    m_pan += event->position() - m_dragFrom;
    m_dragFrom = event->position();
    update();
}

void GlyphCanvas::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
}

void GlyphCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr double zoomPerKey = 1.5;
    // An arrow moves the view, so the glyph goes the other way.
    constexpr double panPerKey = 40;
    const QPointF centre = QRectF(rect()).center();
    switch (event->key()) {
    case Qt::Key_0: fit(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(zoomPerKey, centre); break;
    case Qt::Key_Minus: zoom(1 / zoomPerKey, centre); break;
    case Qt::Key_Left: m_pan += QPointF(panPerKey, 0); break;
    case Qt::Key_Right: m_pan -= QPointF(panPerKey, 0); break;
    case Qt::Key_Up: m_pan += QPointF(0, panPerKey); break;
    case Qt::Key_Down: m_pan -= QPointF(0, panPerKey); break;
    default: event->ignore(); break;
    }
    update();
}

} // namespace tensorscope::gui
