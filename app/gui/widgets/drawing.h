#pragma once

#include <tensorscope/io/local_file.h>

#include <QPainter>

namespace tensorscope::gui {

/// A picture that can be painted on any device and any thread.
struct Drawing {
    QSize size;
    std::function<void(QPainter&)> paint;
};

/// SVG, or PNG at twice the size, by the path's extension.
Status saveDrawing(const Drawing& drawing, const QString& path, Existing existing);
/// The file dialog's filter for both.
QString pictureFilter();

} // namespace tensorscope::gui
