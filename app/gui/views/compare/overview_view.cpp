#include "gui/views/compare/overview_view.h"

#include <QEvent>

namespace tensorscope::gui {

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

OverviewView::OverviewView() : m_canvas(new Canvas) {
    setAccessibleName(Tr::tr("Overview"));
    setWidgetResizable(true);
    m_legend->setFocusPolicy(Qt::NoFocus);
    setWidget(panel(column({m_legend, {m_canvas, 1}}, {}, 0)));
}

void OverviewView::setComparison(ComparisonPtr comparison) {
    m_comparison = std::move(comparison);
    if (m_comparison)
        m_legend->setLegends({typeKey(*m_comparison, Theme(palette()))});
    redraw();
}

void OverviewView::redraw() {
    if (!m_comparison)
        return;
    constexpr int scrollBar = 12;
    m_canvas->drawing = overviewDrawing(*m_comparison, width() - scrollBar, font(), Theme(palette()));
    m_canvas->setMinimumSize(m_canvas->drawing.size);
    m_canvas->update();
}

void OverviewView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        redraw();
    QScrollArea::resizeEvent(event);
}

void OverviewView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        setComparison(m_comparison);
    QScrollArea::changeEvent(event);
}

} // namespace tensorscope::gui
