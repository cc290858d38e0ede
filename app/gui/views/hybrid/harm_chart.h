#pragma once

#include "gui/widgets/theme.h"

#include <tensorscope/planning/mixing/mixer.h>

#include <QWidget>

namespace tensorscope::gui {

/// The sizes that are worth choosing among, on a logarithmic scale.
struct SizeScale {
    uint64_t least = 1;
    uint64_t most = 2;

    static SizeScale of(const Mixer& mixer, uint64_t chosenBytes);

    /// From 0 to 1 within the scale.
    double positionOf(uint64_t bytes) const;
    /// Rounded to the digits that a size is shown with.
    uint64_t bytesAt(double position) const;
};

/// The estimated harm of the best mix of each size, with the published files as points. A click or drag picks a size.
class HarmChart : public QWidget {
    Q_OBJECT

public:
    HarmChart();

    void setMix(const Mixer& mixer, const SizeScale& scale, const MixPoint& mix);

signals:
    void picked(uint64_t fileBytes);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    QFont labelFont() const;
    QRectF plotArea() const;
    QPointF placeOf(const MixPoint& point) const;
    /// Null if none is near.
    const Mixer::Published* fileAt(QPointF point) const;
    void pickAt(double x);

    void paintHarmAxis(QPainter& painter, const Theme& theme) const;
    void paintSizeAxis(QPainter& painter, const Theme& theme) const;
    void paintCurve(QPainter& painter, const Theme& theme) const;
    void paintFiles(QPainter& painter, const Theme& theme) const;

    std::vector<MixPoint> m_curve;
    /// Those within the scale.
    std::vector<Mixer::Published> m_files;
    MixPoint m_mix;
    SizeScale m_scale;
    double m_leastHarm = 0;
    double m_mostHarm = 0;
};

} // namespace tensorscope::gui
