#include "gui/widgets/charts.h"

#include <tensorscope/analysis/channel_profile.h>

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace tensorscope::gui {
namespace {

constexpr int histogramHeight = 64;
constexpr int barsHeight = 26;
/// Below the bars, for the mark of the current expert.
constexpr int markHeight = 4;

QColor colourOfBar(const ExpertStrip::Bar& bar, bool isOdd, const Theme& theme) {
    if (bar.isFaulty)
        return theme.error;
    return isOdd ? theme.warning : blend(theme.base, theme.muted, 0.45);
}

} // namespace

HistogramView::HistogramView() {
    setAccessibleName(Tr::tr("Histogram"));
    setFixedHeight(histogramHeight);
}

void HistogramView::setValues(const Histogram& histogram, const Moments& moments) {
    // An odd number, so that zero is in the middle of a bin when the range is symmetric.
    constexpr size_t binCount = 81;
    m_low = moments.minimum;
    m_high = moments.maximum;
    if (moments.finite() > 0)
        m_bins = histogram.resample(m_low, m_high, binCount);
    else
        m_bins.clear();
    update();
}

void HistogramView::setLogarithmic(bool logarithmic) {
    m_logarithmic = logarithmic;
    update();
}

void HistogramView::paintEvent(QPaintEvent* /*event*/) {
    if (m_bins.empty())
        return;
    const Theme theme(palette());
    QPainter painter(this);
    painter.setFont(scaledFont(font(), textSize::tiny));
    const int axisY = height() - painter.fontMetrics().height() - 1;
    paintBars(painter, axisY, theme);
    paintAxis(painter, axisY, theme);
}

void HistogramView::paintBars(QPainter& painter, int axisY, const Theme& theme) const {
    assert(!m_bins.empty());
    const auto scaled = [&](double count) { return m_logarithmic ? std::log1p(count) : count; };
    const double tallest = scaled(*std::max_element(m_bins.begin(), m_bins.end()));
    const double step = double(width()) / double(m_bins.size());
    const QColor colour = blend(theme.base, theme.accent, 0.85);
    for (int i = 0; i < std::ssize(m_bins); ++i) {
        const int left = int(i * step);
        const int right = int((i + 1) * step);
        // A lone outlier still gets a pixel.
        const int barHeight = m_bins[i] > 0 ? std::max(1, int(axisY * scaled(m_bins[i]) / tallest)) : 0;
        painter.fillRect(left, axisY - barHeight, std::max(1, right - left), barHeight, colour);
    }
}

void HistogramView::paintAxis(QPainter& painter, int axisY, const Theme& theme) const {
    painter.fillRect(0, axisY, width(), 1, theme.line);
    painter.setPen(theme.muted);
    const QRect labels(0, axisY + 1, width(), height() - axisY);
    painter.drawText(labels, Qt::AlignLeft, formatValue(m_low));
    painter.drawText(labels, Qt::AlignRight, formatValue(m_high));

    // Zero is marked only where it cannot run into the labels of the ends.
    constexpr double shareOfEndLabel = 0.25;
    const double zeroPosition = -m_low / (m_high - m_low);
    if (zeroPosition > shareOfEndLabel && zeroPosition < 1 - shareOfEndLabel) {
        const int fromMiddle = int((zeroPosition - 0.5) * width());
        painter.drawText(labels.translated(fromMiddle, 0), Qt::AlignHCenter, "0");
    }
}

ExpertStrip::ExpertStrip(const QString& description) {
    setAccessibleName(description);
    setToolTip(Tr::tr("Amber is far from the others. Red is all zero, or not finite."));
    setCursor(Qt::PointingHandCursor);
    setFont(scaledFont(font(), textSize::tiny));
    setFixedHeight(fontMetrics().height() + barsHeight + markHeight);
}

void ExpertStrip::setBars(std::vector<Bar> bars) {
    m_bars = std::move(bars);
    std::vector<double> heights;
    heights.reserve(m_bars.size());
    for (const Bar& bar : m_bars)
        heights.push_back(std::isfinite(bar.height) ? bar.height : 0);
    m_isOdd.assign(m_bars.size(), false);
    for (const size_t expert : oddOnesAmong(heights))
        m_isOdd[expert] = true;
    update();
}

void ExpertStrip::setCurrent(int expert) {
    m_current = expert;
    update();
}

bool ExpertStrip::standsOut(int expert) const {
    return m_bars[expert].isFaulty || m_isOdd[expert];
}

QRectF ExpertStrip::areaOfBar(int expert, double tallest) const {
    assert(expert >= 0 && expert < std::ssize(m_bars));
    constexpr double widestWithoutGap = 4;
    const double step = double(width()) / double(m_bars.size());
    const double ownWidth = step > widestWithoutGap ? step - 1 : step;
    // What stands out must be wide enough to see among hundreds of bars.
    const double leastWidth = standsOut(expert) ? 2.0 : 1.0;

    const Bar& bar = m_bars[expert];
    const double barHeight = std::max(standsOut(expert) ? 3.0 : 1.0, barsHeight * bar.height / tallest);
    return QRectF(expert * step, height() - markHeight - barHeight, std::max(leastWidth, ownWidth), barHeight);
}

void ExpertStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    if (m_bars.empty())
        return;
    painter.setPen(theme.muted);
    painter.drawText(rect(), Qt::AlignTop, fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
    // Never zero, as the heights are divided by it.
    double tallest = 1e-30;
    for (const Bar& bar : m_bars)
        tallest = std::max(tallest, bar.height);
    const auto paintBar = [&](int expert) {
        const QRectF bar = areaOfBar(expert, tallest);
        const QColor colour = colourOfBar(m_bars[expert], m_isOdd[expert], theme);
        // A low bar that stands out would be lost without a tint above it.
        if (standsOut(expert))
            painter.fillRect(QRectF(bar.left(), bar.bottom() - barsHeight, bar.width(), barsHeight),
                             blend(theme.base, colour, 0.25));
        painter.fillRect(bar, colour);
    };

    // Narrow bars overlap, so those that stand out are drawn last.
    for (int expert = 0; expert < std::ssize(m_bars); ++expert)
        if (!standsOut(expert))
            paintBar(expert);
    for (int expert = 0; expert < std::ssize(m_bars); ++expert)
        if (standsOut(expert))
            paintBar(expert);
    if (m_current < std::ssize(m_bars)) {
        const QRectF bar = areaOfBar(m_current, tallest);
        const double markWidth = std::max<double>(bar.width(), space::medium);
        painter.fillRect(QRectF(bar.center().x() - markWidth / 2, bar.bottom() + 1, markWidth, markHeight - 1),
                         theme.accent);
    }
}

void ExpertStrip::mousePressEvent(QMouseEvent* event) {
    if (m_bars.empty())
        return;
    const int count = int(m_bars.size());
    const int expert = int(event->position().x() / width() * count);
    emit picked(std::clamp(expert, 0, count - 1));
}

} // namespace tensorscope::gui
