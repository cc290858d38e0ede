#pragma once

#include "gui/widgets/theme.h"

#include <tensorscope/quant/statistics.h>

#include <QWidget>

#include <vector>

namespace tensorscope::gui {

/// How a tensor's finite values are spread between the least and the greatest.
class HistogramView : public QWidget {
public:
    HistogramView();
    void setValues(const Histogram& histogram, const Moments& moments);
    /// Of the counts. The values stay on a linear axis.
    void setLogarithmic(bool logarithmic);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBars(QPainter& painter, int axisY, const Theme& theme) const;
    void paintAxis(QPainter& painter, int axisY, const Theme& theme) const;

    /// Counts, in equal steps from m_low to m_high.
    std::vector<double> m_bins;
    double m_low = 0;
    double m_high = 0;
    bool m_logarithmic = false;
};

/// One bar for each expert, under its description. Those far from the rest are amber. Clicking a bar picks its expert.
class ExpertStrip : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        /// In any unit: the tallest bar fills the strip.
        double height;
        /// Drawn at full height, in the colour of errors.
        bool isFaulty;
    };

    explicit ExpertStrip(const QString& description);
    void setBars(std::vector<Bar> bars);
    void setCurrent(int expert);

signals:
    void picked(int expert);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool standsOut(int expert) const;
    QRectF areaOfBar(int expert, double tallest) const;

    std::vector<Bar> m_bars;
    std::vector<bool> m_isOdd;
    int m_current = 0;
};

} // namespace tensorscope::gui
