#include "gui/widgets/charts.h"

#include "gui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace tensorscope::gui {

HistogramView::HistogramView() {
    setAccessibleName(Tr::tr("Histogram"));
    setFixedHeight(78);
}

void HistogramView::setValues(const Histogram& histogram, const Moments& moments) {
    constexpr size_t bins = 81;
    m_low = moments.minimum;
    m_high = moments.maximum;
    m_bins = moments.finite() > 0 ? histogram.resample(m_low, m_high, bins) : std::vector<double>();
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
    painter.setFont(scaledFont(font(), 0.85));
    const int axis = height() - painter.fontMetrics().height() - 1;
    const auto scaled = [&](double count) { return m_logarithmic ? std::log1p(count) : count; };
    const double tallest = scaled(*std::max_element(m_bins.begin(), m_bins.end()));
    const double step = double(width()) / double(m_bins.size());
    for (int i = 0; i < std::ssize(m_bins); ++i) {
        // A lone outlier still gets a pixel.
        const int bar = m_bins[i] > 0 ? std::max(1, int(axis * scaled(m_bins[i]) / tallest)) : 0;
        painter.fillRect(int(i * step), axis - bar, std::max(1, int((i + 1) * step) - int(i * step)), bar,
                         blend(theme.base, theme.accent, 0.85));
    }
    painter.fillRect(0, axis, width(), 1, theme.line);
    painter.setPen(theme.muted);
    const QRect labels(0, axis + 1, width(), height() - axis);
    painter.drawText(labels, Qt::AlignLeft, formatValue(m_low));
    painter.drawText(labels, Qt::AlignRight, formatValue(m_high));
    if (const double zero = -m_low / (m_high - m_low); zero > 0.25 && zero < 0.75)
        painter.drawText(labels.translated(int((zero - 0.5) * width()), 0), Qt::AlignHCenter, "0");
}

ExpertStrip::ExpertStrip(const QString& description) {
    setAccessibleName(description);
    setToolTip(description);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(26);
}

void ExpertStrip::setBars(std::vector<Bar> bars) {
    m_bars = std::move(bars);
    update();
}

void ExpertStrip::setCurrent(int expert) {
    m_current = expert;
    update();
}

void ExpertStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    double tallest = 1e-30;
    for (const Bar& bar : m_bars)
        tallest = std::max(tallest, bar.height);
    const double step = double(width()) / double(std::max<size_t>(1, m_bars.size()));
    // What matters is drawn last and wide enough to see among hundreds of bars.
    for (const bool matters : {false, true}) {
        for (int i = 0; i < std::ssize(m_bars); ++i) {
            const Bar& bar = m_bars[i];
            if (matters != (bar.isFaulty || i == m_current))
                continue;
            const double tall = bar.isFaulty ? height() : std::max(1.0, height() * bar.height / tallest);
            painter.fillRect(
                QRectF(i * step, height() - tall, std::max(matters ? 2.0 : 1.0, step > 4 ? step - 1 : step), tall),
                bar.isFaulty ? theme.error
                : matters    ? theme.accent
                             : blend(theme.base, theme.muted, 0.45));
        }
    }
}

void ExpertStrip::mousePressEvent(QMouseEvent* event) {
    if (!m_bars.empty())
        emit picked(
            std::clamp(int(event->position().x() / width() * double(m_bars.size())), 0, int(m_bars.size()) - 1));
}

} // namespace tensorscope::gui
