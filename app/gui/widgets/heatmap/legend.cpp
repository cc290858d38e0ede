#include "gui/widgets/heatmap/legend.h"

#include "gui/widgets/controls.h"

#include <QFontMetrics>
#include <QKeyEvent>

#include <algorithm>
#include <cassert>

namespace tensorscope::gui {
namespace {

constexpr int scaleBarHeight = 8;
constexpr int swatchSize = 11;
constexpr int scaleWidth = 140;
/// Between the parts of one chip.
constexpr int partGap = 5;
constexpr QPoint viewMargin(space::large, space::small);

/// Paints the parts of one chip, from left to right.
class ChipPainter {
public:
    ChipPainter(QPainter& painter, const QRect& chip) : m_painter(painter), m_rest(chip) {}

    void addText(const QString& text, const QFont& font, const QColor& colour) {
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(m_rest, Qt::AlignVCenter | Qt::TextDontClip, text);
        advance(QFontMetrics(font).horizontalAdvance(text));
    }

    void addSwatch(const Legend::Item& item, const Theme& theme) {
        const QRect swatch(m_rest.left(), swatchTop(), swatchSize, swatchSize);
        m_painter.fillRect(swatch, item.colour);
        if (item.swatch == Legend::Swatch::Hatched)
            paintHatching(m_painter, swatch, item.colour);
        else if (item.swatch == Legend::Swatch::Marked)
            paintMark(m_painter, swatch, theme);
        advance(swatchSize);
    }

    void addScale(const std::function<QColor(double)>& colourAt) {
        constexpr int stripeWidth = 2;
        constexpr int lastStripe = scaleWidth - stripeWidth;
        for (int x = 0; x <= lastStripe; x += stripeWidth) {
            const QColor colour = colourAt(double(x) / lastStripe);
            m_painter.fillRect(m_rest.left() + x, swatchTop(), stripeWidth, swatchSize, colour);
        }
        advance(scaleWidth);
    }

private:
    int swatchTop() const { return m_rest.top() + (m_rest.height() - swatchSize) / 2; }

    void advance(int width) { m_rest.setLeft(m_rest.left() + width + partGap); }

    QPainter& m_painter;
    /// What is still free of the chip.
    QRect m_rest;
};

void paintSegment(QPainter& painter, QRectF segment, const QColor& colour) {
    if (segment.width() <= 0)
        return;
    // A gap parts it from the next segment, unless it is too thin to spare the pixel.
    constexpr int widestWithoutGap = 3;
    if (segment.width() > widestWithoutGap)
        segment.adjust(0, 0, -1, 0);
    painter.fillRect(segment, colour);
}

double bytesOfAllItems(const std::vector<Legend>& legends) {
    double bytes = 0;
    for (const Legend& legend : legends)
        for (const Legend::Item& item : legend.items)
            bytes += double(item.bytes);
    return bytes;
}

} // namespace

void paintHatching(QPainter& painter, const QRect& area, const QColor& background) {
    painter.fillRect(area, QBrush(inkOn(background), Qt::DiagCrossPattern));
}

void paintMark(QPainter& painter, const QRect& area, const Theme& theme) {
    // In two tones, one of which shows on any colour.
    const int thickness = std::clamp(area.height() / 6, 2, 4);
    painter.fillRect(area.left(), area.top(), area.width(), thickness + 1, theme.base);
    painter.fillRect(area.left(), area.top(), area.width(), thickness, theme.text);
}

LegendLayout::LegendLayout(std::vector<Legend> legends, int width, const QFont& baseFont)
    : m_legends(std::move(legends)), m_font(scaledFont(baseFont, textSize::small)),
      m_bold(scaledFont(baseFont, textSize::small, QFont::DemiBold)) {
    for (size_t legend = 0; legend < m_legends.size(); ++legend) {
        for (size_t item = 0; item < m_legends[legend].items.size(); ++item)
            m_chips.push_back({.legend = legend, .item = item});
        if (m_legends[legend].scale)
            m_chips.push_back({.legend = legend, .item = std::nullopt});
    }

    constexpr int gapBelowBar = 5;
    const double bytes = bytesOfAllItems(m_legends);
    const bool hasBar = bytes > 0;
    if (hasBar)
        placeSegments(width, bytes);
    placeChips(width, hasBar ? scaleBarHeight + gapBelowBar : 0);
}

void LegendLayout::placeSegments(int width, double allBytes) {
    assert(allBytes > 0);
    double left = 0;
    for (int chip = 0; chip < chipCount(); ++chip) {
        const Legend::Item* item = itemOf(chip);
        if (!item)
            continue;
        const double share = double(item->bytes) / allBytes;
        const double segmentWidth = share * width;
        m_chips[chip].segment = QRectF(left, 0, segmentWidth, scaleBarHeight);
        left += segmentWidth;
    }
}

void LegendLayout::placeChips(int width, int top) {
    constexpr int lineSpacing = 3;
    constexpr int chipGap = 14;
    const int lineHeight = QFontMetrics(m_font).height() + lineSpacing;
    int x = 0;
    int y = top;
    for (Chip& chip : m_chips) {
        const int chipWidth = widthOf(chip);
        // A chip that is too wide even for a line of its own stays where it is.
        if (x > 0 && x + chipWidth > width) {
            x = 0;
            y += lineHeight;
        }
        chip.rect = QRect(x, y, chipWidth, lineHeight);
        x += chipWidth + chipGap;
        m_height = y + lineHeight;
    }
}

int LegendLayout::widthOf(const Chip& chip) const {
    const QFontMetrics regular(m_font);
    const QFontMetrics bold(m_bold);
    const Legend& legend = m_legends[chip.legend];
    if (chip.item) {
        const Legend::Item& item = legend.items[*chip.item];
        return swatchSize + bold.horizontalAdvance(item.label) + regular.horizontalAdvance(item.detail) + 2 * partGap;
    }
    const int bothEnds = regular.horizontalAdvance(legend.low) + regular.horizontalAdvance(legend.high);
    return bold.horizontalAdvance(legend.scaleTitle) + bothEnds + scaleWidth + 4 * partGap;
}

int LegendLayout::chipAt(QPoint point) const {
    for (int chip = 0; chip < chipCount(); ++chip)
        if (m_chips[chip].rect.contains(point) || m_chips[chip].segment.contains(point))
            return chip;
    return -1;
}

const Legend::Item* LegendLayout::itemOf(int chip) const {
    if (chip < 0 || chip >= chipCount())
        return nullptr;
    const Chip& found = m_chips[chip];
    if (!found.item)
        return nullptr;
    return &m_legends[found.legend].items[*found.item];
}

void LegendLayout::paint(QPainter& painter, const Theme& theme) const {
    for (const Chip& chip : m_chips) {
        const Legend& legend = m_legends[chip.legend];
        ChipPainter parts(painter, chip.rect);
        if (chip.item) {
            const Legend::Item& item = legend.items[*chip.item];
            paintSegment(painter, chip.segment, item.colour);
            parts.addSwatch(item, theme);
            parts.addText(item.label, m_bold, theme.text);
            parts.addText(item.detail, m_font, theme.muted);
        } else {
            parts.addText(legend.scaleTitle, m_bold, theme.text);
            parts.addText(legend.low, m_font, theme.muted);
            parts.addScale(legend.scale);
            parts.addText(legend.high, m_font, theme.muted);
        }
    }
}

LegendView::LegendView() : m_layout({}, 0, font()) {
    setAccessibleName(Tr::tr("Legend"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void LegendView::setLegends(std::vector<Legend> legends) {
    m_legends = std::move(legends);
    // The chips are only painted, so a screen reader needs them as text.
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
    for (int chip = 0; chip < m_layout.chipCount(); ++chip) {
        const Legend::Item* item = m_layout.itemOf(chip);
        if (item && item->label == label)
            return m_layout.chipRect(chip).translated(viewMargin);
    }
    return {};
}

void LegendView::setHeld(bool isHeld) {
    m_isHeld = isHeld;
    if (!isHeld)
        arrange();
}

void LegendView::resizeEvent(QResizeEvent* /*event*/) {
    if (!m_isHeld)
        arrange();
}

void LegendView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    painter.translate(viewMargin);
    m_layout.paint(painter, theme);
    if (hasFocus() && m_focused < m_layout.chipCount()) {
        constexpr int padding = 3;
        painter.setPen(theme.accent);
        painter.drawRect(m_layout.chipRect(m_focused).adjusted(-padding, 0, padding, -1));
    }
}

void LegendView::pick(int chip, Qt::KeyboardModifiers modifiers) {
    const Legend::Item* item = m_layout.itemOf(chip);
    if (!item)
        return;
    const bool toggles = modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    // A copy, because a receiver may replace the legends, and the item with them.
    emit picked(TensorIndices(item->tensors), toggles);
}

void LegendView::moveFocus(int step) {
    const int lastChip = std::max(0, m_layout.chipCount() - 1);
    m_focused = std::clamp(m_focused + step, 0, lastChip);
    update();
}

void LegendView::mousePressEvent(QMouseEvent* event) {
    const int chip = m_layout.chipAt(event->pos() - viewMargin);
    pick(chip, event->modifiers());
}

void LegendView::mouseMoveEvent(QMouseEvent* event) {
    const int chip = m_layout.chipAt(event->pos() - viewMargin);
    const Legend::Item* item = m_layout.itemOf(chip);
    setCursor(item ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const bool hasFigures = item && item->bytes > 0;
    const QString count = hasFigures ? Tr::tr("%Ln tensor(s)", nullptr, pluralCount(item->tensors.size())) : QString();
    setToolTip(hasFigures ? plainTip(item->label + '\n' + count + " · " + formatBytes(item->bytes)) : QString());
}

void LegendView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Space:
    case Qt::Key_Return: pick(m_focused, event->modifiers()); break;
    case Qt::Key_Left: moveFocus(-1); break;
    case Qt::Key_Right: moveFocus(1); break;
    default: QWidget::keyPressEvent(event); break;
    }
}

} // namespace tensorscope::gui
