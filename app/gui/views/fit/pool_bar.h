#pragma once

#include "gui/widgets/theme.h"

#include <tensorscope/planning/memory/fit.h>

#include <QWidget>

namespace tensorscope::gui {

/// One card or the RAM: a stacked bar of what is in it, over the figures of its parts.
class PoolBar : public QWidget {
public:
    PoolBar();

    /// Without `hasCapacity` it shows a device of a machine that is not described.
    void setPool(const MemoryPool& pool, bool hasCapacity);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Part {
        QString title;
        uint64_t bytes;
        QString figure;
        QColor colour;
        /// An estimate is drawn hatched.
        bool isEstimate = false;
    };

    std::vector<Part> partsIn(const Theme& theme) const;
    QString usage() const;
    void paintBar(QPainter& painter, const QRectF& bar, const Theme& theme) const;
    void paintKey(QPainter& painter, int top, const Theme& theme) const;
    static void fill(QPainter& painter, const QRectF& area, const Part& part, const Theme& theme);

    MemoryPool m_pool;
    bool m_hasCapacity = false;
};

} // namespace tensorscope::gui
