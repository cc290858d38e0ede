#pragma once

#include "gui/views/glyphs/glyph_store.h"
#include "gui/widgets/theme.h"

#include <QAbstractScrollArea>

#include <optional>
#include <vector>

namespace tensorscope::gui {

/// All glyphs in rows. Only what is in view is read and drawn, so the font's size costs nothing.
class GlyphGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit GlyphGrid(GlyphStore& store);

    /// Positions in the font, in the order to show them.
    void setGlyphs(std::vector<size_t> glyphs);

    const std::vector<size_t>& glyphs() const { return m_glyphs; }

    /// Marks a glyph, and scrolls to it if it is among those shown.
    void setCurrent(std::optional<size_t> glyph);

signals:
    void picked(size_t glyph);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columns() const;
    /// In the viewport. A position counts the glyphs that are shown, so it indexes m_glyphs and not the font.
    QRect cellOf(int position) const;
    /// None if the current glyph is not among those shown.
    std::optional<int> currentPosition() const;
    /// How many positions a key moves by; none if it is not a key that moves.
    std::optional<int> stepForKey(int key) const;
    void updateRange();
    /// `index` is the glyph's place in the font.
    void paintCell(QPainter& painter, size_t index, const QRect& cell, const Theme& theme);

    GlyphStore& m_store;
    std::vector<size_t> m_glyphs;
    std::optional<size_t> m_current;
};

} // namespace tensorscope::gui
