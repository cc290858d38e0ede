#pragma once

#include "gui/views/glyphs/glyph_store.h"
#include "gui/widgets/theme.h"

#include <QWidget>

namespace tensorscope::gui {

/// One glyph under a magnifier. The wheel and + and - zoom; dragging and the arrow keys pan; 0 fits it again.
class GlyphCanvas : public QWidget {
public:
    enum class Pixels { None, Stored, Rendered, Difference };

    struct Options {
        bool filled = true;
        bool points = true;
        bool numbers = false;
        bool metrics = true;
        Pixels pixels = Pixels::None;
        /// Pixels per em of FreeType's rendering.
        int renderSize = 32;
    };

    GlyphCanvas();
    void setGlyph(FontPtr font, GlyphPtr glyph);
    void setOptions(const Options& options);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// From font units, with the glyph's origin at zero, to the widget.
    QTransform view() const;
    void zoom(double factor, QPointF around);
    void fit();
    void preparePixels();
    void paintPixels(QPainter& painter, const Theme& theme) const;
    void paintMetrics(QPainter& painter, const Theme& theme) const;
    void paintContour(QPainter& painter, size_t contour, const Theme& theme) const;

    FontPtr m_font;
    GlyphPtr m_glyph;
    Options m_options;
    /// What the options ask for. A difference has negative coverage too.
    GlyphBitmap m_pixels;
    int m_pixelsPerEm = 32;
    QString m_caption;
    double m_zoom = 1;
    QPointF m_pan;
    QPointF m_dragFrom;
    Task m_rendering;
};

} // namespace tensorscope::gui
