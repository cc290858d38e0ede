#pragma once

#include "gui/widgets/theme.h"

#include <tensorscope/analysis/channel_profile.h>

#include <QPainter>

namespace tensorscope::gui {

/// What stands around the picture of a matrix: row numbers on the left, column numbers and the colour scale below, and
/// the profiles of the columns above and of the rows on the right.
class MatrixFrame {
public:
    /// For a widget of that size and font. A matrix whose shape is close to that of the room keeps it.
    MatrixFrame(QSize size, const QFont& baseFont, const MatrixRegion& whole);

    /// Where the values go.
    const QRect& canvas() const { return m_canvas; }

    /// `view` is the part of the matrix that fills the canvas.
    void paintAxes(QPainter& painter, const QRectF& view, const Theme& theme) const;
    /// The profiles are those of the whole matrix.
    void paintProfiles(QPainter& painter, const QRectF& view, const ChannelProfiles& profiles,
                       const Theme& theme) const;
    /// `limit` is the magnitude at its ends.
    void paintScale(QPainter& painter, float limit, const Theme& theme) const;

private:
    QFont m_font;
    int m_line;
    QRect m_canvas;
};

} // namespace tensorscope::gui
