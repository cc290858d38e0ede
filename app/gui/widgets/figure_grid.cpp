#include "gui/widgets/figure_grid.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/theme.h"

namespace tensorscope::gui {

FigureGrid::FigureGrid() {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(space::large);
    m_grid->setVerticalSpacing(0);
    setLayout(m_grid);
}

void FigureGrid::setLines(const std::vector<Line>& lines) {
    qDeleteAll(findChildren<QLabel*>());
    const bool hasCaptions = std::ranges::any_of(lines, [](const Line& line) { return !line.caption.isEmpty(); });
    int top = 0;
    for (const Line& line : lines) {
        int column = 0;
        if (hasCaptions)
            m_grid->addWidget(muted(label(line.caption)), top + 1, column++);
        // Lines with captions have the same figures, and share the titles.
        const bool hasTitles = !hasCaptions || top == 0;
        for (const Figure& figure : line.figures) {
            if (hasTitles) {
                QLabel* title = muted(label(figure.title));
                title->setFont(scaledFont(font(), textSize::small));
                title->setContentsMargins(0, top > 0 ? space::small : 0, 0, 0);
                m_grid->addWidget(title, top, column);
            }
            QLabel* value = label(figure.value);
            value->setAccessibleName(figure.title);
            value->setTextInteractionFlags(Qt::TextSelectableByMouse);
            markInvalid(value, figure.isAlarming);
            if (figure.isAlarming)
                value->setFont(scaledFont(font(), textSize::body, QFont::Bold));
            m_grid->setColumnStretch(column, 1);
            m_grid->addWidget(value, top + 1, column++);
        }
        top += 2;
    }
}

} // namespace tensorscope::gui
