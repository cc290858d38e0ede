#pragma once

#include "gui/widgets/heatmap/colouring.h"

#include <QPainter>
#include <QWidget>

namespace tensorscope::gui {

/// Legends flowed into a width: a bar of the bytes by category, then a chip for each category or scale.
class LegendLayout {
public:
    LegendLayout(std::vector<Legend> legends, int width, const QFont& baseFont);

    int height() const { return m_height; }

    int chipCount() const { return int(m_chips.size()); }

    /// -1 for none.
    int chipAt(QPoint point) const;

    QRect chipRect(int chip) const { return m_chips[chip].rect; }

    /// Null for a scale.
    const Legend::Item* itemOf(int chip) const;
    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Chip {
        size_t legend;
        std::optional<size_t> item;
        QRect rect;
        QRectF segment;
    };

    std::vector<Legend> m_legends;
    QFont m_font;
    QFont m_bold;
    std::vector<Chip> m_chips;
    int m_height = 0;
};

class LegendView : public QWidget {
    Q_OBJECT

public:
    LegendView();
    void setLegends(std::vector<Legend> legends);
    /// Where the chip with this label is; null if there is none.
    QRect chipRect(const QString& label) const;

signals:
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

    std::vector<Legend> m_legends;
    LegendLayout m_layout;
    int m_focused = 0;
};

} // namespace tensorscope::gui
