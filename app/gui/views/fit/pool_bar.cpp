#include "gui/views/fit/pool_bar.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/fit_colours.h"

#include <QPainter>
#include <QPainterPath>

namespace tensorscope::gui {
namespace {

constexpr int barHeight = 14;
constexpr int gap = 4;
constexpr int keyColumns = 2;
constexpr int keyRows = 2;
constexpr double keyScale = 0.9;

} // namespace

PoolBar::PoolBar() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void PoolBar::setPool(const MemoryPool& pool, bool hasCapacity) {
    m_pool = pool;
    m_hasCapacity = hasCapacity;
    QStringList lines = {usage()};
    for (const Part& part : partsIn(Theme(palette())))
        lines << fillIn("%1: %2", part.title, part.figure);
    setAccessibleName(pool.used.name);
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainTip(lines.join('\n') + '\n' + Tr::tr("Compute buffers are estimates.")));
    update();
}

QSize PoolBar::sizeHint() const {
    const int keyLine = QFontMetrics(scaledFont(font(), keyScale)).height();
    return {0, fontMetrics().height() + 2 * gap + barHeight + keyRows * keyLine};
}

QString PoolBar::usage() const {
    const QString used = formatMemory(m_pool.used.total());
    return m_hasCapacity ? fillIn(Tr::tr("%1 of %2"), used, formatMemory(m_pool.capacity)) : used;
}

std::vector<PoolBar::Part> PoolBar::partsIn(const Theme& theme) const {
    const DeviceMemory& used = m_pool.used;
    const QColor colour = deviceColour(used.card, theme);
    std::vector<Part> parts = {
        {.title = Tr::tr("Weights"), .bytes = used.weights, .figure = formatMemory(used.weights), .colour = colour},
        {.title = Tr::tr("Context"),
         .bytes = used.context,
         .figure = formatMemory(used.context),
         .colour = blend(colour, theme.text, 0.45)},
        {.title = Tr::tr("Compute"),
         .bytes = used.compute,
         .figure = "≈ " + formatMemory(used.compute),
         .colour = colour,
         .isEstimate = true},
    };
    if (m_hasCapacity)
        parts.push_back({.title = Tr::tr("Kept free"),
                         .bytes = m_pool.reserve,
                         .figure = formatMemory(m_pool.reserve),
                         .colour = blend(theme.base, colour, 0.3)});
    return parts;
}

void PoolBar::fill(QPainter& painter, const QRectF& area, const Part& part, const Theme& theme) {
    painter.fillRect(area, part.colour);
    if (!part.isEstimate)
        return;
    constexpr int pitch = 5;
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setPen(QPen(blend(part.colour, theme.base, 0.7), 1.6));
    for (int x = -int(area.height()); x < area.width(); x += pitch)
        painter.drawLine(QLineF(area.left() + x, area.bottom(), area.left() + x + area.height(), area.top()));
    painter.restore();
}

void PoolBar::paintBar(QPainter& painter, const QRectF& bar, const Theme& theme) const {
    const double scale = bar.width() / double(std::max({m_pool.capacity, m_pool.needed(), uint64_t(1)}));
    QPainterPath outline;
    outline.addRoundedRect(bar, 3, 3);
    painter.save();
    painter.setClipPath(outline);
    painter.fillRect(bar, blend(theme.base, theme.muted, 0.12));
    double left = bar.left();
    for (const Part& part : partsIn(theme)) {
        const double width = double(part.bytes) * scale;
        fill(painter, QRectF(left, bar.top(), width, bar.height()), part, theme);
        left += width;
    }
    painter.restore();
    if (!m_hasCapacity || m_pool.shortfall() == 0)
        return;

    // What lies beyond the capacity is washed in the colour of errors.
    const double end = std::min(bar.left() + double(m_pool.capacity) * scale, bar.right() - 2);
    QColor wash = theme.error;
    wash.setAlphaF(0.55F);
    painter.fillRect(QRectF(end, bar.top(), bar.right() - end, bar.height()), wash);
    painter.fillRect(QRectF(end, bar.top() - 2, 2, bar.height() + 4), theme.error);
}

void PoolBar::paintKey(QPainter& painter, int top, const Theme& theme) const {
    constexpr int swatch = 8;
    constexpr int columnGap = 14;
    painter.setFont(scaledFont(font(), keyScale));
    const QFontMetrics metrics = painter.fontMetrics();
    const int columnWidth = (width() - columnGap) / keyColumns;
    int position = 0;
    for (const Part& part : partsIn(theme)) {
        const int left = position % keyColumns * (columnWidth + columnGap);
        const int row = position / keyColumns;
        const QRect cell(left, top + row * metrics.height(), columnWidth, metrics.height());
        ++position;
        fill(painter, QRect(left, cell.center().y() - swatch / 2 + 1, swatch, swatch), part, theme);
        const QRect text = cell.adjusted(swatch + gap + 1, 0, 0, 0);
        const int titleRoom = text.width() - metrics.horizontalAdvance(part.figure) - gap;
        painter.setPen(theme.muted);
        painter.drawText(text, Qt::AlignVCenter, metrics.elidedText(part.title, Qt::ElideRight, titleRoom));
        painter.setPen(theme.text);
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, part.figure);
    }
}

void PoolBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect title(0, 0, width(), fontMetrics().height());
    painter.setPen(m_hasCapacity && m_pool.shortfall() > 0 ? theme.error : theme.text);
    painter.drawText(title, Qt::AlignVCenter | Qt::AlignRight, usage());
    painter.setPen(theme.text);
    painter.setFont(scaledFont(font(), textSize::body, QFont::DemiBold));
    const int nameRoom = width() - fontMetrics().horizontalAdvance(usage()) - 2 * gap;
    painter.drawText(title, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_pool.used.name, Qt::ElideRight, nameRoom));
    paintBar(painter, QRectF(0, title.height() + gap, width(), barHeight), theme);
    paintKey(painter, title.height() + 2 * gap + barHeight, theme);
}

} // namespace tensorscope::gui
