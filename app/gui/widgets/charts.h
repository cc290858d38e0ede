#pragma once

#include <tensorscope/quant/statistics.h>

#include <QWidget>

namespace tensorscope::gui {

class HistogramView : public QWidget {
public:
    HistogramView();
    void setValues(const Histogram& histogram, const Moments& moments);
    void setLogarithmic(bool logarithmic);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<double> m_bins;
    double m_low = 0;
    double m_high = 0;
    bool m_logarithmic = false;
};

/// One bar for each expert. Clicking a bar picks its expert.
class ExpertStrip : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        double height;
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
    std::vector<Bar> m_bars;
    int m_current = 0;
};

} // namespace tensorscope::gui
