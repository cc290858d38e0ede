#include "gui/widgets/fit_colours.h"

#include <QPainter>

namespace tensorscope::gui {

QColor deviceColour(std::optional<size_t> card, const Theme& theme) {
    constexpr std::array<QRgb, 6> colours = {0x2AAE8A, 0x2F86D6, 0xE8862C, 0xC8619F, 0xE3C93D, 0x8670D8};
    if (!card)
        return blend(theme.base, theme.muted, 0.5);
    // Further cards take the same colours again, darker.
    constexpr int darkerPercent = 45;
    return QColor(colours[*card % colours.size()]).darker(100 + darkerPercent * int(*card / colours.size()));
}

QIcon verdictIcon(Verdict verdict) {
    // They read on both palettes.
    constexpr std::array<QRgb, 3> colours = {0x2AAE8A, 0xE0A020, 0xD9544A};
    constexpr int side = 48;
    constexpr int quarterTurn = 90 * 16;
    const QColor colour(colours[size_t(verdict)]);
    const QRectF disc(9, 9, 30, 30);
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 5));
    painter.drawEllipse(disc);
    painter.setBrush(colour);
    if (verdict == Verdict::OnGpu)
        painter.drawEllipse(disc);
    else if (verdict == Verdict::WithRam)
        painter.drawChord(disc, quarterTurn, 2 * quarterTurn);
    else
        painter.drawLine(QPointF(14, 34), QPointF(34, 14));
    painter.end();
    return {picture};
}

} // namespace tensorscope::gui
