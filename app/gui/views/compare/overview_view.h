#pragma once

#include "gui/views/compare/comparison_tables.h"
#include "gui/widgets/heatmap/legend.h"

#include <QScrollArea>

namespace tensorscope::gui {

/// All compared models at a glance: a row for each, and the roles across.
class OverviewView : public QScrollArea {
public:
    OverviewView();
    void setComparison(ComparisonPtr comparison);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Canvas;

    void redraw();

    ComparisonPtr m_comparison;
    LegendView* m_legend = new LegendView;
    Canvas* m_canvas;
};

} // namespace tensorscope::gui
