#pragma once

#include <QPaintDevice>
#include <QSize>
#include <QString>

#include <memory>

namespace tensorscope::gui {

class SvgEngine;

/// Turns what is painted on it into SVG, with text as text. It knows the plain colours, the cross hatching and the
/// images that our drawings use. Qt's own module for this is not to be had for every system.
class SvgDevice : public QPaintDevice {
public:
    SvgDevice(QSize size, const QString& title);
    ~SvgDevice() override;

    /// The whole document, once the painter has ended.
    QByteArray document() const;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    QSize m_size;
    std::unique_ptr<SvgEngine> m_engine;
};

} // namespace tensorscope::gui
