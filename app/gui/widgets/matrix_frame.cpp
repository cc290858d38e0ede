#include "gui/widgets/matrix_frame.h"

#include "gui/widgets/drawing.h"
#include "gui/widgets/type_colours.h"

#include <cmath>

namespace tensorscope::gui {
namespace {

constexpr int profileDepth = 28;
constexpr int scaleHeight = 6;
constexpr int tickLength = 3;

/// The round numbers in a span, at least `leastGap` pixels apart. Channels come in powers of two.
std::vector<uint64_t> ticksIn(double first, double count, int pixels, int leastGap) {
    uint64_t step = 1;
    while (double(step) * pixels / count < leastGap)
        step *= 2;
    std::vector<uint64_t> ticks;
    for (uint64_t tick = uint64_t(first) / step * step; double(tick) + 0.5 < first + count; tick += step)
        if (double(tick) + 0.5 >= first)
            ticks.push_back(tick);
    return ticks;
}

/// Along x from the origin, growing upwards. Each pixel shows its strongest channel, so that no outlier is lost.
void paintProfile(QPainter& painter, const ChannelProfile& profile, double first, double count, int pixels,
                  const Theme& theme) {
    if (profile.levels.empty())
        return;
    // Ordinary channels keep to the lower half, where an outlier towers over them.
    const float tallest = std::max(std::ranges::max(profile.levels), 2 * profile.median);
    const auto channelAt = [&](int pixel) {
        return std::min(size_t(first + count * pixel / pixels), profile.levels.size() - 1);
    };
    for (int pixel = 0; pixel < pixels && tallest > 0; ++pixel) {
        const auto from = profile.levels.begin() + ptrdiff_t(channelAt(pixel));
        const auto to = pixel + 1 == pixels && first + count >= double(profile.levels.size())
                            ? profile.levels.end()
                            : profile.levels.begin() + ptrdiff_t(channelAt(pixel + 1));
        const float level = *std::max_element(from, std::max(to, from + 1));
        const int height = std::max(1, qRound(level / tallest * (profileDepth - space::tiny)));
        if (profile.isOutlier(level))
            painter.fillRect(pixel - 1, -height, 2, height, theme.warning);
        else
            painter.fillRect(pixel, -height, 1, height, blend(theme.base, theme.muted, 0.55));
    }
}

} // namespace

MatrixFrame::MatrixFrame(QSize size, const QFont& baseFont, const MatrixRegion& whole)
    : m_font(scaledFont(baseFont, textSize::tiny)), m_line(QFontMetrics(m_font).height()) {
    constexpr double mostDistortion = 2;
    const int left = QFontMetrics(m_font).horizontalAdvance(QString::number(whole.rows)) + tickLength + space::tiny;
    const int below = tickLength + m_line + space::small + scaleHeight + m_line;
    QSize room = QSize(size.width() - left - profileDepth, size.height() - profileDepth - below).expandedTo({1, 1});
    if (whole.rows > 0) {
        const QSize trueShape =
            QSizeF(double(whole.columns), double(whole.rows)).scaled(room, Qt::KeepAspectRatio).toSize();
        if (mostDistortion * trueShape.width() >= room.width() && mostDistortion * trueShape.height() >= room.height())
            room = trueShape;
    }
    m_canvas = QRect(QPoint(left, profileDepth), room);
}

void MatrixFrame::paintAxes(QPainter& painter, const QRectF& view, const Theme& theme) const {
    painter.setFont(m_font);
    const int widest = painter.fontMetrics().horizontalAdvance(QString::number(uint64_t(view.right())));
    for (const uint64_t column : ticksIn(view.left(), view.width(), m_canvas.width(), widest + space::wide)) {
        const int x = m_canvas.left() + int((double(column) + 0.5 - view.left()) / view.width() * m_canvas.width());
        painter.fillRect(x, m_canvas.bottom() + 1, 1, tickLength, theme.muted);
        writeText(painter, QRect(x - widest, m_canvas.bottom() + 1 + tickLength, 2 * widest, m_line), Qt::AlignHCenter,
                  QString::number(column), theme.muted);
    }
    for (const uint64_t row : ticksIn(view.top(), view.height(), m_canvas.height(), m_line + space::medium)) {
        const int y = m_canvas.top() + int((double(row) + 0.5 - view.top()) / view.height() * m_canvas.height());
        painter.fillRect(m_canvas.left() - tickLength, y, tickLength, 1, theme.muted);
        writeText(painter, QRect(0, y - m_line / 2, m_canvas.left() - tickLength - space::tiny, m_line), Qt::AlignRight,
                  QString::number(row), theme.muted);
    }
}

void MatrixFrame::paintProfiles(QPainter& painter, const QRectF& view, const ChannelProfiles& profiles,
                                const Theme& theme) const {
    painter.save();
    painter.translate(m_canvas.left(), m_canvas.top() - 1);
    paintProfile(painter, profiles.columns, view.left(), view.width(), m_canvas.width(), theme);
    painter.translate(m_canvas.width() + 1, 1);
    painter.rotate(90);
    paintProfile(painter, profiles.rows, view.top(), view.height(), m_canvas.height(), theme);
    painter.restore();
    // In the corner between the two.
    painter.setFont(m_font);
    if (!profiles.rows.levels.empty())
        writeText(painter,
                  QRect(m_canvas.right() + space::small, profileDepth - m_line - space::tiny, profileDepth, m_line),
                  Qt::AlignLeft, "RMS", theme.muted);
}

void MatrixFrame::paintScale(QPainter& painter, float limit, const Theme& theme) const {
    const QRect bar(m_canvas.left(), m_canvas.bottom() + 1 + tickLength + m_line + space::small, m_canvas.width(),
                    scaleHeight);
    for (int x = 0; x < bar.width(); ++x)
        painter.fillRect(bar.left() + x, bar.top(), 1, bar.height(),
                         divergingColour(2.0 * x / std::max(1, bar.width() - 1) - 1, theme));

    const QRect labels(bar.left(), bar.bottom() + 1, bar.width(), m_line);
    // Negating a limit of zero would give a negative zero.
    const QString lowest = formatValue(0 - limit);
    const QString middle = Tr::tr("0 (root scale)");
    painter.setFont(m_font);
    const bool hasRoom = painter.fontMetrics().horizontalAdvance(lowest + middle + lowest) + space::wide < bar.width();
    writeText(painter, labels, Qt::AlignLeft, lowest, theme.muted);
    writeText(painter, labels, Qt::AlignHCenter, hasRoom ? middle : "0 (√)", theme.muted);
    writeText(painter, labels, Qt::AlignRight, formatValue(limit), theme.muted);
}

} // namespace tensorscope::gui
