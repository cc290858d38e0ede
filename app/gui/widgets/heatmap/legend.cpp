#include "gui/widgets/heatmap/legend.h"

#include <QKeyEvent>

namespace tensorscope::gui {
namespace {

constexpr int barHeight = 8;
constexpr int swatch = 10;
constexpr int scaleWidth = 140;
constexpr QPoint viewMargin(12, 8);

} // namespace

LegendLayout::LegendLayout(std::vector<Legend> legends, int width, const QFont& baseFont)
    : m_legends(std::move(legends)), m_font(scaledFont(baseFont, 0.9)),
      m_bold(scaledFont(baseFont, 0.9, QFont::DemiBold)) {
    const auto regular = [&](const QString& text) { return QFontMetrics(m_font).horizontalAdvance(text); };
    const auto bold = [&](const QString& text) { return QFontMetrics(m_bold).horizontalAdvance(text); };
    double bytes = 0;
    for (const Legend& legend : m_legends)
        for (const Legend::Item& item : legend.items)
            bytes += double(item.bytes);

    const int lineHeight = QFontMetrics(m_font).height() + 3;
    QPoint next(0, bytes > 0 ? barHeight + 5 : 0);
    double filled = 0;
    const auto place = [&](size_t legend, std::optional<size_t> item, int chipWidth, double share) {
        if (next.x() > 0 && next.x() + chipWidth > width)
            next = {0, next.y() + lineHeight};
        m_chips.push_back({legend,
                           item,
                           {next, QSize(chipWidth, lineHeight)},
                           {std::exchange(filled, filled + share * width), 0, share * width, barHeight}});
        next.rx() += chipWidth + 14;
        m_height = next.y() + lineHeight;
    };
    for (size_t i = 0; i < m_legends.size(); ++i) {
        const Legend& legend = m_legends[i];
        for (size_t item = 0; item < legend.items.size(); ++item)
            place(i, item, swatch + 10 + bold(legend.items[item].label) + regular(legend.items[item].detail),
                  bytes > 0 ? double(legend.items[item].bytes) / bytes : 0);
        if (legend.scale)
            place(i, std::nullopt,
                  bold(legend.scaleTitle) + regular(legend.low) + scaleWidth + regular(legend.high) + 20, 0);
    }
}

int LegendLayout::chipAt(QPoint point) const {
    const auto found = std::find_if(m_chips.begin(), m_chips.end(), [&](const Chip& chip) {
        return chip.rect.contains(point) || chip.segment.contains(point);
    });
    return found == m_chips.end() ? -1 : int(found - m_chips.begin());
}

const Legend::Item* LegendLayout::itemOf(int chip) const {
    return chip >= 0 && chip < chipCount() && m_chips[chip].item
               ? &m_legends[m_chips[chip].legend].items[*m_chips[chip].item]
               : nullptr;
}

void LegendLayout::paint(QPainter& painter, const Theme& theme) const {
    for (int i = 0; i < chipCount(); ++i) {
        QRect rest = m_chips[i].rect;
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(rest, Qt::AlignVCenter | Qt::TextDontClip, text);
            rest.setLeft(rest.left() + QFontMetrics(font).horizontalAdvance(text) + 5);
        };
        const int top = rest.top() + (rest.height() - swatch) / 2;
        if (const Legend::Item* item = itemOf(i)) {
            const QRectF& segment = m_chips[i].segment;
            if (segment.width() > 0)
                painter.fillRect(segment.adjusted(0, 0, segment.width() > 3 ? -1 : 0, 0), item->colour);
            painter.fillRect(rest.left(), top, swatch, swatch, item->colour);
            rest.setLeft(rest.left() + swatch + 5);
            write(item->label, m_bold, theme.text);
            write(item->detail, m_font, theme.muted);
            continue;
        }
        const Legend& legend = m_legends[m_chips[i].legend];
        write(legend.scaleTitle, m_bold, theme.text);
        write(legend.low, m_font, theme.muted);
        for (int x = 0; x < scaleWidth; x += 2)
            painter.fillRect(rest.left() + x, top, 2, swatch, legend.scale(double(x) / (scaleWidth - 2)));
        rest.setLeft(rest.left() + scaleWidth + 5);
        write(legend.high, m_font, theme.muted);
    }
}

LegendView::LegendView() : m_layout({}, 0, font()) {
    setAccessibleName(Tr::tr("Legend"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void LegendView::setLegends(std::vector<Legend> legends) {
    m_legends = std::move(legends);
    QStringList labels;
    for (const Legend& legend : m_legends)
        for (const Legend::Item& item : legend.items)
            labels << item.label + ' ' + item.detail;
    setAccessibleDescription(labels.join(", "));
    m_focused = 0;
    arrange();
}

void LegendView::arrange() {
    m_layout = LegendLayout(m_legends, width() - 2 * viewMargin.x(), font());
    setFixedHeight(m_layout.height() + viewMargin.y());
    update();
}

QRect LegendView::chipRect(const QString& label) const {
    for (int chip = 0; chip < m_layout.chipCount(); ++chip)
        if (m_layout.itemOf(chip) && m_layout.itemOf(chip)->label == label)
            return m_layout.chipRect(chip).translated(viewMargin);
    return {};
}

void LegendView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void LegendView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    painter.translate(viewMargin);
    m_layout.paint(painter, theme);
    painter.setPen(theme.accent);
    if (hasFocus() && m_focused < m_layout.chipCount())
        painter.drawRect(m_layout.chipRect(m_focused).adjusted(-3, 0, 3, -1));
}

void LegendView::pick(int chip, Qt::KeyboardModifiers modifiers) {
    if (const Legend::Item* item = m_layout.itemOf(chip))
        emit picked(TensorIndices(item->tensors), modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
}

void LegendView::mousePressEvent(QMouseEvent* event) {
    pick(m_layout.chipAt(event->pos() - viewMargin), event->modifiers());
}

void LegendView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(m_layout.itemOf(m_layout.chipAt(event->pos() - viewMargin)) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void LegendView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return)
        return pick(m_focused, event->modifiers());
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return QWidget::keyPressEvent(event);
    m_focused =
        std::clamp(m_focused + (event->key() == Qt::Key_Left ? -1 : 1), 0, std::max(0, m_layout.chipCount() - 1));
    update();
}

} // namespace tensorscope::gui
