#pragma once

#include "gui/widgets/charts.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/figure_grid.h"

namespace tensorscope::gui {

/// A tensor's statistics as numbers and as a histogram.
class ValueFigures : public QWidget {
public:
    ValueFigures();

    /// Moments of no values show as dashes.
    void showValues(const Tensor& tensor, const Moments& moments, const Histogram& histogram);

private:
    FigureGrid* m_figures = new FigureGrid;
    QLabel* m_trits = muted(paragraph());
    HistogramView* m_histogram = new HistogramView;
};

/// "Min -0.36 · Max 0.56 · Deviation 0.05 · NaNs 1".
QString describeMoments(const Moments& moments);

} // namespace tensorscope::gui
