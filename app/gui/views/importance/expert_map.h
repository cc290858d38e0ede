#pragma once

#include "gui/widgets/heatmap/poster.h"

#include <tensorscope/analysis/expert_activity.h>

#include <QWidget>

namespace tensorscope::gui {

class LegendView;

/// A picture of how often each expert ran: layers down, and experts across.
class ExpertMap : public QWidget {
public:
    ExpertMap();

    void setActivity(ExpertActivity activity);
    /// This picture under its legend. Call it once, and put the result in a layout.
    QWidget* withLegend();
    Drawing posterWith(const QString& title, const PosterStyle& style) const;

    /// Empty beside the cells.
    QString describeAt(QPoint point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    std::vector<Legend> legends(const Theme& theme) const;

    ExpertActivity m_activity;
    LegendView* m_legend;
};

/// "3 of the 512 experts never ran."
QString describeIdleExperts(const ExpertActivity& activity);

} // namespace tensorscope::gui
