#pragma once

#include "gui/views/glyphs/glyph_store.h"

#include <tensorscope/font/shaper.h>

#include <QAbstractScrollArea>

namespace tensorscope::gui {

/// A shaped line at rising sizes, drawn from the file's outlines or bitmaps. A missing character is a crossed box.
class SpecimenView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit SpecimenView(GlyphStore& store);

    /// A line that is right to left starts at the right edge.
    void setLine(std::vector<ShapedGlyph> glyphs, bool isRightToLeft);
    void setFromBitmaps(bool fromBitmaps);
    /// Wherever the line has the glyph of this id, it is in the accent's colour.
    void markGlyph(std::optional<uint32_t> id);

    const std::vector<ShapedGlyph>& line() const { return m_glyphs; }

    /// Where the line's glyph at this position is in the viewport, at the smallest size.
    QRectF placeOf(size_t position);

signals:
    /// A position in the font.
    void picked(size_t glyph);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The line at one size.
    struct Row {
        /// In pixels per em.
        int size;
        /// Pixels per font unit.
        double scale;
        /// Of the first glyph, on the baseline, in the viewport.
        QPointF start;
        double top;
        double bottom;
    };

    std::vector<Row> rows() const;
    QPointF originOf(const Row& row, size_t position) const;
    QRectF inkOf(const Row& row, size_t position);
    std::optional<size_t> indexOf(size_t position) const;
    void paintRow(QPainter& painter, const Row& row);
    void pick(size_t position);
    void updateRanges();

    GlyphStore& m_store;
    std::vector<ShapedGlyph> m_glyphs;
    /// Where the pen is before each glyph and after the last, in font units.
    std::vector<double> m_pens = {0};
    bool m_isRightToLeft = false;
    bool m_fromBitmaps = false;
    std::optional<uint32_t> m_marked;
    /// The position that was picked last.
    std::optional<size_t> m_cursor;
};

} // namespace tensorscope::gui
