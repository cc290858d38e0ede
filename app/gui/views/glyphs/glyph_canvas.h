#pragma once

#include "gui/views/glyphs/glyph_store.h"
#include "gui/widgets/theme.h"

#include <QWidget>

namespace tensorscope::gui {

/// One glyph under a magnifier. The wheel and + and - zoom; dragging and the arrow keys pan; 0 fits it again.
class GlyphCanvas : public QWidget {
public:
    /// The bitmap behind the outline: the file's, FreeType's rendering, or the first minus the second.
    enum class Pixels { None, Stored, Rendered, Difference };

    struct Options {
        bool filled = true;
        bool points = true;
        /// Of the points.
        bool numbers = false;
        bool metrics = true;
        Pixels pixels = Pixels::None;
        /// Pixels per em of FreeType's rendering.
        int renderSize = 32;
    };

    GlyphCanvas();
    /// A null glyph empties the canvas.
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
    /// As `view`, for the stored coordinates of the outline, which is drawn shifted.
    QTransform outlineView() const;
    void zoom(double factor, QPointF around);
    void fit();

    /// Brings m_pixels in line with the glyph and the options, and abandons a rendering for earlier ones.
    void preparePixels();
    void startRendering();
    void showRendering(const Result<GlyphBitmap>& bitmap);

    void paintPixels(QPainter& painter, const Theme& theme) const;
    /// The baseline, the ascender and the descender.
    void paintHeights(QPainter& painter, const Theme& theme) const;
    void paintHeight(QPainter& painter, int fontUnits, const QString& name, const Theme& theme) const;
    /// The origin, the advance, the box and the side bearings.
    void paintWidths(QPainter& painter, const Theme& theme) const;
    /// Text along the bottom edge. It is aligned between `left` and `right`, and may run beyond them.
    void paintFootnote(QPainter& painter, double left, double right, Qt::Alignment side, const QString& text) const;
    void paintOutline(QPainter& painter, const Theme& theme) const;
    /// Its points, handles and direction.
    void paintContour(QPainter& painter, size_t contour, const Theme& theme) const;

    FontPtr m_font;
    GlyphPtr m_glyph;
    Options m_options;
    /// What the options ask for. A difference has negative coverage too.
    GlyphBitmap m_pixels;
    int m_pixelsPerEm = 32;
    QString m_caption;
    /// At 1 the glyph fits the widget.
    double m_zoom = 1;
    /// In the widget's pixels.
    QPointF m_pan;
    QPointF m_dragFrom;
    Task m_rendering;
};

} // namespace tensorscope::gui
