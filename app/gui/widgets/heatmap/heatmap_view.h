#pragma once

#include "gui/widgets/heatmap/heatmap_painter.h"

#include <QAbstractScrollArea>

namespace tensorscope::gui {

class LegendView;

/// A scene with its legend above it, in which the mouse and the keyboard select.
class HeatmapView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit HeatmapView(TensorSelection& selection);

    void setScene(HeatmapScene scene);

    /// Lets all other tensors recede. Empty for no filter.
    void setMatches(const std::optional<TensorIndices>& tensors);

    const HeatmapScene& scene() const { return m_scene; }

    bool isDragging() const { return m_dragging; }

    bool showsMinorRows() const { return m_minorRows == HeatmapLayout::MinorRows::Open; }

    /// The height, with the legend, from which nothing is cramped.
    int comfortableHeight() const;

    /// This view under its legend. Call it once, and put the result in a layout.
    QWidget* withLegend();
    /// Where a tensor's cell is in the viewport; null if it has none.
    QRect cellRect(TensorIndex tensor) const;

    /// Replaces the tooltip's last line, which by default gives the type and size.
    std::function<QString(TensorIndex)> describe;

signals:
    /// A drag, click or key press has ended.
    void gestureFinished();
    /// A double click on a cell.
    void activated();
    void themeChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    bool showsSameGrid(const HeatmapScene& scene) const;
    void setHeld(bool isHeld);
    void toggleMinorRows();
    bool isOnFold(const std::optional<HeatmapLayout::Hit>& hit) const;
    /// The labels and the layer numbers do not scroll with the cells.
    QPoint inScene(QPoint inViewport) const;
    void pointAt(const std::optional<HeatmapLayout::Hit>& hit);
    void paintFrameAround(QPainter& painter, const HeatmapLayout::Hit& cell, const QPen& pen) const;
    void arrange();
    void keepCursor(const QRect& extentBefore);
    QPoint scrolled() const;
    QRect extentAt(QPoint point) const;
    void selectUpTo(const QRect& extent);
    HeatmapLayout::Hit cellAfterKey(int key) const;
    void moveCursor(int key, Qt::KeyboardModifiers modifiers);
    void revealFirstMatch();
    void reveal(const QRect& area);
    QString describeGroup(const HeatmapLayout::Hit& hit, const TensorIndices& tensors) const;
    QString describeTensor(const HeatmapLayout::Hit& hit, TensorIndex tensor) const;
    QString tipAt(QPoint point) const;

    TensorSelection& m_selection;
    LegendView* m_legend;
    HeatmapScene m_scene;
    HeatmapFigures m_figures;
    HeatmapLayout m_layout;
    CellLooks m_looks;
    HeatmapLayout::MinorRows m_minorRows = HeatmapLayout::MinorRows::Folded;
    /// What the pointer is over.
    std::optional<HeatmapLayout::Hit> m_pointed;
    /// From a click until the pointer leaves, the cells keep their places, though the inspector takes some of the room.
    bool m_isHeld = false;
    /// The size of the window at that click.
    QSize m_heldIn;
    /// The button went down on the fold, and the pointer has not left it.
    bool m_isOpening = false;
    /// Where the selection's rectangle starts, in the scene.
    QRect m_anchor;
    /// Always a cell, never a label.
    std::optional<HeatmapLayout::Hit> m_cursor;
    /// Set during a gesture with Ctrl: what was selected before it.
    std::optional<TensorIndices> m_before;
    bool m_dragging = false;
    /// For each tensor. Empty without a filter.
    std::vector<bool> m_matches;
    bool m_wasReachedByKey = false;
    /// Only the keyboard needs to see it.
    bool m_showsCursor = false;
};

} // namespace tensorscope::gui
