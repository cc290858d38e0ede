#pragma once

#include <tensorscope/io/local_file.h>

#include <QPainter>

namespace tensorscope::gui {

/// A picture that can be painted on any device and any thread.
struct Drawing {
    QSize size;
    std::function<void(QPainter&)> paint;
    /// For a reader that cannot see it.
    QString title = {};
};

/// At twice its size, or less if that would be huge.
QImage imageOf(const Drawing& drawing);
/// SVG or PNG, by the path's extension.
Status saveDrawing(const Drawing& drawing, const QString& path, Existing existing);

/// One below the other.
Drawing stacked(const std::vector<Drawing>& drawings, int gap);

/// One line, which is not clipped. `alignment` is the horizontal one.
void writeText(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& text,
               const QColor& colour);

} // namespace tensorscope::gui
