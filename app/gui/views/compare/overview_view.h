#pragma once

#include "gui/views/compare/comparison_tables.h"
#include "gui/widgets/heatmap/legend.h"

#include <QScrollArea>

namespace tensorscope::gui {

/// A picture of all compared models, under the key to their types.
class OverviewView : public QScrollArea {
public:
    OverviewView(const QString& name, OverviewDrawer draw);

    void setComparison(ComparisonPtr comparison, GridPtr grid);

    Drawing poster(const PosterStyle& style) const { return overviewPoster(*m_comparison, m_grid, m_draw, style); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Canvas;

    void redraw();

    const OverviewDrawer m_draw;
    ComparisonPtr m_comparison;
    GridPtr m_grid;
    LegendView* m_legend = new LegendView;
    Canvas* m_canvas;
};

} // namespace tensorscope::gui
