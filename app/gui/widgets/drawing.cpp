#include "gui/widgets/drawing.h"

#include <QBuffer>
#include <QImage>
#include <QSvgGenerator>

#include <cmath>

namespace tensorscope::gui {

Status saveDrawing(const Drawing& drawing, const QString& path, Existing existing) {
    QBuffer buffer;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(drawing.size);
        svg.setViewBox(QRect({}, drawing.size));
        svg.setTitle("Tensorscope");
        QPainter painter(&svg);
        drawing.paint(painter);
    } else if (path.endsWith(".png", Qt::CaseInsensitive)) {
        // A model with thousands of layers or roles is drawn smaller rather than not at all.
        const double pixels = double(drawing.size.width()) * drawing.size.height();
        const double scale =
            std::min({2.0, std::sqrt(64e6 / pixels), 32000.0 / std::max(drawing.size.width(), drawing.size.height())});
        QImage image((drawing.size * scale).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.scale(scale, scale);
        drawing.paint(painter);
        painter.end();
        if (!image.save(&buffer, "PNG"))
            return fail(ErrorCode::OverLimit, Tr::tr("There is not enough memory for this."));
    } else {
        return fail(ErrorCode::Usage, Tr::tr("A picture's name must end in .png or .svg."), path);
    }
    return writeWholeFile(path, viewOf(buffer.data()), existing);
}

QString pictureFilter() {
    return Tr::tr("Pictures") + " (*.png *.svg)";
}

} // namespace tensorscope::gui
