#include "gui/widgets/drawing.h"

#include "gui/widgets/svg_device.h"

#include <QBuffer>
#include <QImage>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace tensorscope::gui {
namespace {

QByteArray svgOf(const Drawing& drawing) {
    SvgDevice svg(drawing.size, drawing.title);
    QPainter painter(&svg);
    drawing.paint(painter);
    painter.end();
    return svg.document();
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

} // namespace

QImage imageOf(const Drawing& drawing) {
    const double scale = pngScaleFor(drawing.size);
    QImage image((drawing.size * scale).expandedTo(QSize(1, 1)), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    drawing.paint(painter);
    return image;
}

Status saveDrawing(const Drawing& drawing, const QString& path, Existing existing) {
    assert(drawing.paint);
    if (path.endsWith(".svg", Qt::CaseInsensitive))
        return writeWholeFile(path, viewOf(svgOf(drawing)), existing);
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        return fail(ErrorCode::Usage, Tr::tr("A picture's name must end in .png or .svg."), path);
    // The output is in memory, so nothing else can go wrong.
    QBuffer png;
    if (!imageOf(drawing).save(&png, "PNG"))
        return fail(ErrorCode::OverLimit, Tr::tr("There is not enough memory for this."));
    return writeWholeFile(path, viewOf(png.data()), existing);
}

Drawing stacked(const std::vector<Drawing>& drawings, int gap) {
    QSize size(0, drawings.empty() ? 0 : -gap);
    for (const Drawing& drawing : drawings)
        size = QSize(std::max(size.width(), drawing.size.width()), size.height() + gap + drawing.size.height());
    const auto paint = [drawings, gap](QPainter& painter) {
        int top = 0;
        for (const Drawing& drawing : drawings) {
            painter.save();
            painter.translate(0, top);
            drawing.paint(painter);
            painter.restore();
            top += drawing.size.height() + gap;
        }
    };
    return {.size = size, .paint = paint};
}

void writeText(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& text,
               const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(area, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine, text);
}

} // namespace tensorscope::gui
