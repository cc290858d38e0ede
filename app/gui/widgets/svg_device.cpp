#include "gui/widgets/svg_device.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <cassert>
#include <span>
#include <utility>

namespace tensorscope::gui {
namespace {

constexpr int svgDotsPerInch = 96;

QString svgNumber(double value) {
    constexpr int digits = 7;
    return QString::number(value, 'g', digits);
}

QString svgNumbers(const QList<double>& values) {
    QStringList texts;
    for (const double value : values)
        texts << svgNumber(value);
    return texts.join(' ');
}

QString svgPathData(const QPainterPath& path) {
    QString data;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        switch (element.type) {
        case QPainterPath::MoveToElement:
            data += 'M';
            start = element;
            break;
        case QPainterPath::LineToElement: data += 'L'; break;
        case QPainterPath::CurveToElement: data += 'C'; break;
        case QPainterPath::CurveToDataElement: data += ' '; break;
        }
        data += svgNumbers({element.x, element.y});
        // Qt joins the ends of an outline that returns to its start.
        const bool endsOutline = i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo();
        if (endsOutline && !element.isMoveTo() && QPointF(element) == start)
            data += 'Z';
    }
    return data;
}

/// XML has no way to write these, not even escaped.
QString withoutForbiddenCharacters(QString text) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.replace(forbidden, QChar(QChar::ReplacementCharacter));
}

} // namespace

/// Writes one element for each call, with all of the painter's state that it needs.
class SvgEngine : public QPaintEngine {
public:
    SvgEngine(QSize size, const QString& title) : QPaintEngine(AllFeatures), m_xml(&m_document) {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(0);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("svg");
        m_xml.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
        m_xml.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        m_xml.writeAttribute("width", svgNumber(size.width()));
        m_xml.writeAttribute("height", svgNumber(size.height()));
        m_xml.writeAttribute("viewBox", svgNumbers({0, 0, double(size.width()), double(size.height())}));
        // A system's own name for its font means nothing to a browser.
        m_xml.writeAttribute("font-family", "'DejaVu Sans', Verdana, sans-serif");
        m_xml.writeTextElement("title", withoutForbiddenCharacters(title));
        m_xml.writeTextElement("desc", "Tensorscope");
    }

    const QByteArray& document() const { return m_document; }

    Type type() const override { return User; }

    bool begin(QPaintDevice* /*device*/) override { return true; }

    bool end() override {
        m_xml.writeEndDocument();
        return true;
    }

    void updateState(const QPaintEngineState& changed) override {
        if ((changed.state() & (DirtyClipPath | DirtyClipRegion | DirtyClipEnabled)) != 0)
            m_hasClipChanged = true;
    }

    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

    void drawRects(const QRectF* rectangles, int count) override {
        for (const QRectF& rectangle : std::span(rectangles, count)) {
            startShape("rect", painter()->brush());
            writeArea(rectangle.normalized());
        }
    }

    void drawPath(const QPainterPath& path) override { writePath(path, painter()->brush()); }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        writePath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        constexpr double pointsPerInch = 72;
        const QFont font = item.font();
        const double pixels =
            font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * svgDotsPerInch / pointsPerInch;
        followClip();
        m_xml.writeStartElement("text");
        m_xml.writeAttribute("x", svgNumber(baseline.x()));
        m_xml.writeAttribute("y", svgNumber(baseline.y()));
        m_xml.writeAttribute("font-size", svgNumber(pixels));
        if (font.weight() != QFont::Normal)
            m_xml.writeAttribute("font-weight", svgNumber(font.weight()));
        if (font.italic())
            m_xml.writeAttribute("font-style", "italic");
        m_xml.writeAttribute("xml:space", "preserve");
        writeColour("fill", painter()->pen().color());
        writePlacement();
        m_xml.writeCharacters(withoutForbiddenCharacters(item.text()));
        m_xml.writeEndElement();
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& part) override {
        drawImage(area, pixmap.toImage(), part, Qt::AutoColor);
    }

    void drawImage(const QRectF& area, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags /*flags*/) override {
        QBuffer png;
        image.copy(part.toAlignedRect()).save(&png, "PNG");
        followClip();
        m_xml.writeEmptyElement("image");
        writeArea(area);
        m_xml.writeAttribute("preserveAspectRatio", "none");
        // The attribute is for renderers of SVG 1.1, and the style for browsers.
        if (!painter()->testRenderHint(QPainter::SmoothPixmapTransform)) {
            m_xml.writeAttribute("image-rendering", "optimizeSpeed");
            m_xml.writeAttribute("style", "image-rendering:pixelated");
        }
        writePlacement();
        m_xml.writeAttribute("xlink:href", "data:image/png;base64," + QString::fromLatin1(png.data().toBase64()));
    }

private:
    void writePath(const QPainterPath& path, const QBrush& brush) {
        startShape("path", brush);
        if (brush.style() != Qt::NoBrush && path.fillRule() == Qt::OddEvenFill)
            m_xml.writeAttribute("fill-rule", "evenodd");
        m_xml.writeAttribute("d", svgPathData(path));
    }

    /// The element's geometry has to follow.
    void startShape(const QString& element, const QBrush& brush) {
        assert(brush.style() == Qt::NoBrush || brush.style() == Qt::SolidPattern ||
               brush.style() == Qt::DiagCrossPattern);
        followClip();
        const QString hatching = brush.style() == Qt::DiagCrossPattern ? defineHatching(brush.color()) : QString();
        m_xml.writeEmptyElement(element);
        if (brush.style() == Qt::NoBrush)
            m_xml.writeAttribute("fill", "none");
        else if (hatching.isEmpty())
            writeColour("fill", brush.color());
        else
            m_xml.writeAttribute("fill", "url(#" + hatching + ')');
        writeStroke(painter()->pen());
        writePlacement();
    }

    void writeStroke(const QPen& pen) {
        if (pen.style() == Qt::NoPen)
            return;
        writeColour("stroke", pen.color());
        // Qt's width of zero is one pixel.
        const double width = pen.widthF() > 0 ? pen.widthF() : 1;
        m_xml.writeAttribute("stroke-width", svgNumber(width));
        if (pen.isCosmetic())
            m_xml.writeAttribute("vector-effect", "non-scaling-stroke");
        if (pen.capStyle() != Qt::FlatCap)
            m_xml.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            m_xml.writeAttribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        QList<double> dashes = pen.dashPattern();
        for (double& length : dashes)
            length *= width;
        if (!dashes.isEmpty())
            m_xml.writeAttribute("stroke-dasharray", svgNumbers(dashes));
    }

    void writeColour(const QString& attribute, const QColor& colour) {
        m_xml.writeAttribute(attribute, colour.name());
        if (colour.alphaF() < 1)
            m_xml.writeAttribute(attribute + "-opacity", svgNumber(colour.alphaF()));
    }

    void writeArea(const QRectF& area) {
        m_xml.writeAttribute("x", svgNumber(area.x()));
        m_xml.writeAttribute("y", svgNumber(area.y()));
        m_xml.writeAttribute("width", svgNumber(area.width()));
        m_xml.writeAttribute("height", svgNumber(area.height()));
    }

    void writePlacement() {
        if (painter()->opacity() < 1)
            m_xml.writeAttribute("opacity", svgNumber(painter()->opacity()));
        const QTransform matrix = painter()->combinedTransform();
        if (matrix.isIdentity())
            return;
        const QString values =
            svgNumbers({matrix.m11(), matrix.m12(), matrix.m21(), matrix.m22(), matrix.dx(), matrix.dy()});
        m_xml.writeAttribute("transform", "matrix(" + values + ')');
    }

    /// Gives the pattern's id.
    QString defineHatching(const QColor& colour) {
        QString id = "hatching-" + QString::number(colour.rgba(), 16);
        if (m_hatchings.contains(id))
            return id;
        m_hatchings << id;
        // Qt's tile has eight pixels.
        m_xml.writeStartElement("pattern");
        m_xml.writeAttribute("id", id);
        m_xml.writeAttribute("patternUnits", "userSpaceOnUse");
        writeArea({0, 0, 8, 8});
        m_xml.writeEmptyElement("path");
        writeColour("stroke", colour);
        m_xml.writeAttribute("stroke-width", "0.7");
        m_xml.writeAttribute("d", "M0 0L8 8M8 0L0 8");
        m_xml.writeEndElement();
        return id;
    }

    /// The elements under one clip share a group.
    void followClip() {
        if (!std::exchange(m_hasClipChanged, false))
            return;
        if (std::exchange(m_isClipped, painter()->hasClipping()))
            m_xml.writeEndElement();
        if (!m_isClipped)
            return;
        const QString id = "clip-" + QString::number(++m_clips);
        m_xml.writeStartElement("clipPath");
        m_xml.writeAttribute("id", id);
        m_xml.writeEmptyElement("path");
        m_xml.writeAttribute("d", svgPathData(painter()->combinedTransform().map(painter()->clipPath())));
        m_xml.writeEndElement();
        m_xml.writeStartElement("g");
        m_xml.writeAttribute("clip-path", "url(#" + id + ')');
    }

    QByteArray m_document;
    QXmlStreamWriter m_xml;
    QStringList m_hatchings;
    int m_clips = 0;
    bool m_hasClipChanged = false;
    bool m_isClipped = false;
};

SvgDevice::SvgDevice(QSize size, const QString& title)
    : m_size(size), m_engine(std::make_unique<SvgEngine>(size, title)) {}

SvgDevice::~SvgDevice() = default;

QByteArray SvgDevice::document() const {
    assert(!paintingActive());
    return m_engine->document();
}

QPaintEngine* SvgDevice::paintEngine() const {
    return m_engine.get();
}

int SvgDevice::metric(PaintDeviceMetric which) const {
    constexpr double millimetresPerPixel = 25.4 / svgDotsPerInch;
    switch (which) {
    case PdmWidth: return m_size.width();
    case PdmHeight: return m_size.height();
    case PdmWidthMM: return qRound(m_size.width() * millimetresPerPixel);
    case PdmHeightMM: return qRound(m_size.height() * millimetresPerPixel);
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return svgDotsPerInch;
    case PdmDepth: return 32;
    case PdmNumColors: return INT_MAX;
    case PdmDevicePixelRatio: return 1;
    default: return QPaintDevice::metric(which);
    }
}

} // namespace tensorscope::gui
