#pragma once

#include "gui/views/glyphs/glyph_store.h"

#include <QWidget>

namespace tensorscope::gui {

/// A line of text at several sizes, set from the file's outlines or bitmaps. A missing character is a crossed box.
class SpecimenView : public QWidget {
public:
    explicit SpecimenView(GlyphStore& store);
    void setText(const QString& text);
    void setFromBitmaps(bool fromBitmaps);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// `start` is on the baseline, and `size` is in pixels per em.
    void paintLine(QPainter& painter, QPointF start, int size);

    GlyphStore& m_store;
    /// Code points.
    QList<uint> m_characters;
    bool m_fromBitmaps = false;
};

} // namespace tensorscope::gui
