#pragma once

#include "gui/widgets/task.h"

#include <tensorscope/font/font_file.h>

#include <QCache>
#include <QImage>
#include <QPainterPath>
#include <QTimer>

namespace tensorscope::gui {

/// A glyph with its outline ready to draw, in font units with y up.
struct DrawnGlyph : Glyph {
    QPainterPath path;
};

using GlyphPtr = std::shared_ptr<const DrawnGlyph>;

QPainterPath pathOf(const Outline& outline);
/// The coverage as the opacity of `ink`.
QImage imageOf(const GlyphBitmap& bitmap, const QColor& ink);

/// Reads glyphs as they are asked for, the latest wishes first, and keeps the last few thousand.
class GlyphStore : public QObject {
    Q_OBJECT

public:
    GlyphStore();

    void setFont(FontPtr font);

    const FontPtr& font() const { return m_font; }

    /// The original font's file, to resolve composites that were stored without an outline.
    void setSourceFont(const QByteArray& file);
    /// Null while it is on its way.
    GlyphPtr glyph(size_t index);
    /// After a failure, nothing more is read until this is called.
    void retry();

signals:
    /// Whoever was given a null glyph should ask again.
    void arrived();
    void failed(const tensorscope::Error& error);

private:
    static constexpr qsizetype mostKept = 6000;

    /// Empties m_wanted, and gives those of them that are worth reading, in the font's order.
    std::vector<size_t> takeWanted();
    void readWanted();
    void keep(const std::vector<size_t>& indices, const Result<std::vector<GlyphPtr>>& glyphs);

    FontPtr m_font;
    QByteArray m_sourceFont;
    QCache<size_t, GlyphPtr> m_glyphs{mostKept};
    /// In the order of asking, with repeats.
    std::vector<size_t> m_wanted;
    bool m_hasFailed = false;
    QTimer m_gather;
    Task m_task;
};

} // namespace tensorscope::gui
