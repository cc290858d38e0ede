#pragma once

#include <QGridLayout>
#include <QWidget>

namespace tensorscope::gui {

/// Figures in lines, each under its title, so that none can be read as part of its neighbour.
class FigureGrid : public QWidget {
public:
    struct Figure {
        QString title;
        QString value;
        /// It stands out as an error.
        bool isAlarming = false;
    };

    FigureGrid();

    /// A line's caption stands before it, unless it is empty.
    struct Line {
        QString caption;
        std::vector<Figure> figures;
    };

    void setLines(const std::vector<Line>& lines);

private:
    QGridLayout* m_grid = new QGridLayout;
};

} // namespace tensorscope::gui
