// What the SVG device writes. The conformance test `svg_pictures` has a real renderer draw it.
#include "gui/widgets/svg_device.h"
#include "support/suite.h"

#include <QPainter>
#include <QXmlStreamReader>

using namespace tensorscope;

class SvgTest : public QObject {
    Q_OBJECT

    struct Element {
        /// The names from below the root down to it, parted by slashes.
        QString path;
        QXmlStreamAttributes attributes;
        QString text;

        QString operator[](const char* name) const { return attributes.value(name).toString(); }
    };

    /// Without the root, its title and its description.
    static QList<Element> elementsOf(const std::function<void(QPainter&)>& paint) {
        gui::SvgDevice device({100, 50}, "A <title> \x01");
        QPainter painter(&device);
        paint(painter);
        painter.end();

        QList<Element> elements;
        QStringList open;
        QXmlStreamReader reader(device.document());
        while (!reader.atEnd()) {
            reader.readNext();
            if (reader.isStartElement()) {
                open << reader.name().toString();
                elements << Element{.path = open.mid(1).join('/'), .attributes = reader.attributes()};
            } else if (reader.isEndElement()) {
                open.removeLast();
            } else if (reader.isCharacters() && !reader.isWhitespace()) {
                elements.back().text += reader.text();
            }
        }
        if (reader.hasError())
            qFatal("%s", qPrintable(reader.errorString()));
        return elements.mid(3);
    }

private slots:

    void aFilledRectangleKeepsItsPlaceAndOpacity() {
        const QList<Element> elements = elementsOf([](QPainter& painter) {
            painter.translate(10, 20);
            painter.fillRect(QRectF(1, 2, 3.5, 4), QColor(255, 0, 0, 51));
        });
        QCOMPARE(elements.size(), 1);
        const Element& rectangle = elements.front();
        QCOMPARE(rectangle["width"], "3.5");
        QCOMPARE(rectangle["fill"] + ' ' + rectangle["fill-opacity"], "#ff0000 0.2");
        QCOMPARE(rectangle["transform"], "matrix(1 0 0 1 10 20)");
        QCOMPARE(rectangle["stroke"], "");
    }

    void aDashedLineIsNotFilled() {
        const Element line = elementsOf([](QPainter& painter) {
                                 painter.setBrush(Qt::red);
                                 painter.setPen(QPen(Qt::blue, 2, Qt::DashLine));
                                 painter.drawPolyline(QPolygonF({{0, 0}, {5, 5}, {9, 0}}));
                             }).front();
        QCOMPARE(line["d"], "M0 0L5 5L9 0");
        QCOMPARE(line["fill"], "none");
        QCOMPARE(line["stroke-dasharray"], "8 4");
    }

    void aClipEndsWithItsState() {
        const QList<Element> elements = elementsOf([](QPainter& painter) {
            painter.save();
            painter.translate(5, 0);
            painter.setClipRect(0, 0, 10, 10);
            painter.fillRect(0, 0, 20, 20, Qt::red);
            painter.restore();
            painter.fillRect(0, 0, 30, 30, Qt::blue);
        });
        QStringList paths;
        for (const Element& element : elements)
            paths << element.path;
        QCOMPARE(paths.join(' '), "clipPath clipPath/path g g/rect rect");
        QCOMPARE(elements[1]["d"], "M5 0L15 0L15 10L5 10L5 0Z");
    }

    void textStaysWholeAndText() {
        const QString typed = "a <b> & 模型 \"c\"";
        QString written;
        for (const Element& element : elementsOf([&](QPainter& painter) { painter.drawText(0, 20, typed); }))
            written += element.text;
        QCOMPARE(written.remove(' '), QString(typed).remove(' '));
    }

    void anImageIsEmbeddedPixelForPixel() {
        QImage image(2, 1, QImage::Format_RGB32);
        image.setPixelColor(0, 0, Qt::red);
        image.setPixelColor(1, 0, Qt::green);
        const Element embedded =
            elementsOf([&](QPainter& painter) { painter.drawImage(QRectF(0, 0, 40, 20), image); }).front();
        const QByteArray png = QByteArray::fromBase64(embedded["xlink:href"].section(',', 1).toLatin1());
        QCOMPARE(QImage::fromData(png).convertToFormat(image.format()), image);
        QCOMPARE(embedded["width"], "40");
    }
};

TS_SUITE("svg", SvgTest);

#include "svg_test.moc"
