#pragma once

#include "gui/widgets/heatmap/colouring.h"

#include <QPainter>
#include <QWidget>

namespace tensorscope::gui {

/// How a damaged tensor looks, and a marked one, in a cell and in its swatch.
void paintHatching(QPainter& painter, const QRect& area, const QColor& background);
void paintMark(QPainter& painter, const QRect& area, const Theme& theme);

/// Legends flowed into a width: a bar of the bytes by category, then a chip for each category or scale.
class LegendLayout {
public:
    LegendLayout(std::vector<Legend> legends, int width, const QFont& baseFont);

    int height() const { return m_height; }

    int chipCount() const { return int(m_chips.size()); }

    /// -1 for none.
    int chipAt(QPoint point) const;

    QRect chipRect(int chip) const { return m_chips[chip].rect; }

    /// Null for a scale, and for a chip that does not exist.
    const Legend::Item* itemOf(int chip) const;
    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Chip {
        size_t legend;
        /// None for the legend's scale.
        std::optional<size_t> item;
        QRect rect;
        /// Its part of the bar. Null if it has none.
        QRectF segment;
    };

    void placeSegments(int width, double allBytes);
    void placeChips(int width, int top);
    int widthOf(const Chip& chip) const;

    std::vector<Legend> m_legends;
    QFont m_font;
    QFont m_bold;
    std::vector<Chip> m_chips;
    int m_height = 0;
};

/// Legends as a widget that is as tall as they need. Clicking a chip picks its tensors.
class LegendView : public QWidget {
    Q_OBJECT

public:
    LegendView();
    void setLegends(std::vector<Legend> legends);
    /// While it is held, it keeps its lines at any width.
    void setHeld(bool isHeld);
    /// Where the chip with this label is; null if there is none.
    QRect chipRect(const QString& label) const;

signals:
    /// `toggles` is set if Ctrl or Shift was held.
    void picked(const tensorscope::TensorIndices& tensors, bool toggles);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    void pick(int chip, Qt::KeyboardModifiers modifiers);
    void moveFocus(int step);

    std::vector<Legend> m_legends;
    LegendLayout m_layout;
    /// The chip that the keyboard is on.
    int m_focused = 0;
    bool m_isHeld = false;
};

} // namespace tensorscope::gui
