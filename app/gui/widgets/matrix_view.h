#pragma once

#include "gui/widgets/task.h"

#include <tensorscope/analysis/picture.h>

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace tensorscope::gui {

/// One matrix as a picture with its colour scale. The wheel and + and - zoom down to single numbers; dragging and the
/// arrow keys pan; 0 shows the whole.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    MatrixView();

    /// With `subtracted`, shows the difference.
    void showMatrix(const Excerpt& excerpt, uint64_t matrix, const std::optional<Excerpt>& subtracted = {});
    void clear();

    /// What is drawn, once it has been read.
    const Picture& picture() const { return m_detail.picture; }

signals:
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

    QRect canvas() const;
    QPointF valueAt(QPointF point) const;
    QRectF areaOf(const Picture& picture) const;
    void setView(QRectF view);
    void zoom(double factor, QPointF around);
    void point(QPointF at);
    void load();
    void colour(Layer& layer) const;
    void paintValues(QPainter& painter) const;
    void paintScale(QPainter& painter) const;

    Excerpt m_excerpt;
    std::optional<Excerpt> m_subtracted;
    MatrixRegion m_whole;
    /// In values.
    QRectF m_view;
    Layer m_overview;
    Layer m_detail;
    float m_limit = 0;
    QString m_message;
    QPointF m_dragFrom;
    QTimer m_settle;
    Task m_task;
};

} // namespace tensorscope::gui
