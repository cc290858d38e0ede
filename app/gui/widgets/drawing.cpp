#include "gui/widgets/drawing.h"

#include <QBuffer>
#include <QImage>
#include <QSvgGenerator>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace tensorscope::gui {
namespace {

void writeSvg(const Drawing& drawing, QIODevice& output) {
    constexpr int dotsPerInch = 96;
    QSvgGenerator svg;
    svg.setOutputDevice(&output);
    svg.setResolution(dotsPerInch);
    svg.setSize(drawing.size);
    svg.setViewBox(QRect(QPoint(0, 0), drawing.size));
    svg.setTitle("Tensorscope");
    QPainter painter(&svg);
    drawing.paint(painter);
}

/// A model with thousands of layers or roles is drawn smaller rather than not at all.
double pngScaleFor(QSize size) {
    constexpr double usualScale = 2;
    constexpr double mostPixels = 64e6;
    // QPainter's coordinates on an image end at 32,767.
    constexpr double longestSide = 32000;
    const double pixels = double(size.width()) * size.height();
    const double scaleForArea = std::sqrt(mostPixels / pixels);
    const double scaleForSides = longestSide / std::max(size.width(), size.height());
    return std::min({usualScale, scaleForArea, scaleForSides});
}

Status writePng(const Drawing& drawing, QIODevice& output) {
    const double scale = pngScaleFor(drawing.size);
    const QSize imageSize = (drawing.size * scale).expandedTo(QSize(1, 1));
    QImage image(imageSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    drawing.paint(painter);
    painter.end();
    // The output is in memory, so nothing else can go wrong.
    if (!image.save(&output, "PNG"))
        return fail(ErrorCode::OverLimit, Tr::tr("There is not enough memory for this."));
    return {};
}

} // namespace

Status saveDrawing(const Drawing& drawing, const QString& path, Existing existing) {
    assert(drawing.paint);
    QBuffer buffer;
    if (path.endsWith(".svg", Qt::CaseInsensitive))
        writeSvg(drawing, buffer);
    else if (path.endsWith(".png", Qt::CaseInsensitive))
        TS_TRY(writePng(drawing, buffer));
    else
        return fail(ErrorCode::Usage, Tr::tr("A picture's name must end in .png or .svg."), path);
    return writeWholeFile(path, viewOf(buffer.data()), existing);
}

QString pictureFilter() {
    return Tr::tr("Pictures") + " (*.png *.svg)";
}

} // namespace tensorscope::gui
