#pragma once

#include "gui/widgets/charts.h"
#include "gui/widgets/controls.h"

#include <QGridLayout>

namespace tensorscope::gui {

/// A tensor's statistics as numbers and as a histogram.
class ValueFigures : public QWidget {
public:
    ValueFigures();

    /// Moments of no values show as dashes.
    void showValues(const Tensor& tensor, const Moments& moments, const Histogram& histogram);

private:
    QLabel* addFigure(const QString& title, int gridRow, int titleColumn);

    QGridLayout* m_grid = new QGridLayout;
    QLabel* m_minimum;
    QLabel* m_maximum;
    QLabel* m_mean;
    QLabel* m_deviation;
    QLabel* m_zeros;
    QLabel* m_nans;
    QLabel* m_infinities;
    QLabel* m_trits = muted(paragraph());
    HistogramView* m_histogram = new HistogramView;
};

/// "-0.36 … 0.56 · μ 0.01 · σ 0.05 · NaNs 1".
QString describeMoments(const Moments& moments);

} // namespace tensorscope::gui
