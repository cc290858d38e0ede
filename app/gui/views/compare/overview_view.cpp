#include "gui/views/compare/overview_view.h"

#include <QEvent>
#include <QResizeEvent>

namespace tensorscope::gui {

/// Shows a drawing, which is empty until there is a comparison.
class OverviewView::Canvas : public QWidget {
public:
    Drawing drawing;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), Theme(palette()).base);
        if (drawing.paint)
            drawing.paint(painter);
    }
};

OverviewView::OverviewView(const QString& name, OverviewDrawer draw) : m_draw(std::move(draw)), m_canvas(new Canvas) {
    setAccessibleName(name);
    setWidgetResizable(true);
    // Here the legend is only a key, with nothing to pick.
    m_legend->setFocusPolicy(Qt::NoFocus);
    setWidget(panel(column({m_legend, {m_canvas, 1}})));
    widget()->setAutoFillBackground(true);
    widget()->setBackgroundRole(QPalette::Base);
}

void OverviewView::setComparison(ComparisonPtr comparison, GridPtr grid) {
    m_grid = std::move(grid);
    m_comparison = std::move(comparison);
    if (m_comparison)
        m_legend->setLegends({typeKey(*m_comparison, Theme(palette()))});
    redraw();
}

void OverviewView::redraw() {
    if (!m_comparison)
        return;
    // Always left free, so that a vertical scroll bar does not bring a horizontal one with it.
    constexpr int roomForScrollBar = 12;
    m_canvas->drawing = m_draw(*m_comparison, m_grid, width() - roomForScrollBar, font(), Theme(palette()));
    m_canvas->setMinimumSize(m_canvas->drawing.size);
    m_canvas->update();
}

void OverviewView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        redraw();
    QScrollArea::resizeEvent(event);
}

void OverviewView::changeEvent(QEvent* event) {
    // The drawing and the legend both hold the old theme's colours.
    if (event->type() == QEvent::PaletteChange)
        setComparison(m_comparison, m_grid);
    QScrollArea::changeEvent(event);
}

} // namespace tensorscope::gui
