#pragma once

#include "gui/widgets/matrix_frame.h"
#include "gui/widgets/task.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace tensorscope::gui {

/// One matrix as a picture with its axes, profiles and colour scale. The wheel and + and - zoom down to single numbers;
/// dragging and the arrow keys pan; 0 shows the whole.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    MatrixView();

    /// With `subtracted`, shows the difference.
    void showMatrix(const Excerpt& excerpt, uint64_t matrix, const std::optional<Excerpt>& subtracted = {});
    /// Keeps the zoom.
    void showForm(ValueForm form);
    void clear();

    /// What is drawn, once it has been read.
    const Picture& picture() const { return m_detail.picture; }

    const ChannelProfiles& profiles() const { return m_profiles; }

    /// About the centre.
    void zoomBy(double factor);
    void showWhole();
    /// Zooms in on that value, and points at it.
    void goTo(uint64_t row, uint64_t column);
    /// Takes the view of another picture of the same shape.
    void follow(const QRectF& view);
    /// Makes the colour scale reach at least that magnitude.
    void widenScale(float limit);

signals:
    /// By the user.
    void moved(const QRectF& view);
    /// The matrix has been read, and this is its largest magnitude.
    void scaled(float limit);
    void profiled();
    /// The value under the pointer or, from the keyboard, at the centre.
    void pointedAt(uint64_t element, uint64_t row, uint64_t column);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Layer {
        Picture picture;
        QImage image;
    };

    bool hasMatrix() const { return m_whole.columns > 0; }

    MatrixFrame frame() const { return {size(), font(), m_whole}; }

    QRect canvas() const { return frame().canvas(); }

    /// How many columns and rows lie before a point of the canvas, in a view of that size.
    QPointF offsetInView(QPointF point, QSizeF viewSize) const;
    /// The column and row at a point of the canvas, with their fractions.
    QPointF valueAt(QPointF point) const;
    /// Where a picture lies on the canvas. It may reach far beyond it.
    QRectF areaOf(const Picture& picture) const;
    /// The view, rounded outwards to whole values.
    MatrixRegion regionInView() const;

    /// Moves `view` inside the matrix, which it must not be larger than.
    void setView(QRectF view);
    void zoom(double factor, QPointF around);
    void pan(int stepsRight, int stepsDown);
    void pointAt(QPointF point);

    void load();
    void showPicture(Result<Picture> picture);
    /// Makes the layer's image from its picture.
    void colour(Layer& layer) const;

    void paintLayer(QPainter& painter, const Layer& layer) const;
    void paintValues(QPainter& painter) const;

    Excerpt m_excerpt;
    std::optional<Excerpt> m_subtracted;
    MatrixRegion m_whole;
    /// The part of the matrix that fills the canvas, in values.
    QRectF m_view;
    /// The whole matrix. It shows wherever the view has moved off the detail.
    Layer m_overview;
    /// What was read last.
    Layer m_detail;
    /// The magnitude at the ends of the colour scale. It is the whole matrix's, so that zooming changes no colour.
    float m_limit = 0;
    QString m_message;
    QPointF m_dragFrom;
    /// Puts off reading until the view has stopped moving.
    QTimer m_settle;
    ChannelProfiles m_profiles;
    Task m_task;
    Task m_profiling;
};

} // namespace tensorscope::gui
