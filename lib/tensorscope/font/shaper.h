#pragma once

#include <tensorscope/font/font_features.h>
#include <tensorscope/font/font_file.h>
#include <tensorscope/font/font_tables.h>
#include <tensorscope/io/storage.h>

namespace tensorscope {

/// In font units, with y up.
struct ShapedGlyph {
    /// As `FontFile::Entry::id`. Zero for a character that the font lacks.
    uint32_t glyph = 0;
    int32_t xAdvance = 0;
    int32_t xOffset = 0;
    int32_t yOffset = 0;
    /// The first character of the text that it stands for, counted in code points.
    uint32_t cluster = 0;

    bool operator==(const ShapedGlyph&) const = default;
};

struct ShapingOptions {
    /// As `hb-shape` takes them: "smcp", "-liga" or "salt=2".
    QStringList features;
    /// Without one, the text's first letter tells.
    std::optional<bool> isRightToLeft;
    /// As in "sr" or "zh-Hant". Empty for the system's.
    QString language;
    /// Cuts the line into runs of one direction and script, as a text editor does. `hb-shape` takes it as one run.
    bool splitsRuns = false;
};

/// Sets text in a font GGUF, with HarfBuzz and the stored tables. Threads may share it.
class Shaper {
public:
    static Result<std::shared_ptr<const Shaper>> open(const FontPtr& font, const std::stop_token& stop = {});
    /// Reads only the keys and the tables that shaping needs, where the file allows that.
    static Result<std::shared_ptr<const Shaper>> open(const Storage& storage, const QString& address,
                                                      const std::stop_token& stop = {});

    /// From left to right.
    Result<std::vector<ShapedGlyph>> shape(const QString& text, const ShapingOptions& options = {},
                                           const std::stop_token& stop = {}) const;

    /// Why each character just gets its own glyph and advance. Empty if text is shaped.
    const QString& whyPlain() const { return m_whyPlain; }

    /// Its glyphs' numbers are not the original's ids.
    bool numbersByPosition() const { return !m_whyPlain.isEmpty() && !m_font->hasGlyphIds(); }

    /// Of the tables that were needed so far. A damaged one is left out.
    std::vector<Problem> problems() const { return m_tables->problems(); }

    /// By tag.
    const std::vector<FontFeature>& features() const { return m_features; }

private:
    explicit Shaper(const CheckpointPtr& checkpoint);
    Status readTables(const std::stop_token& stop);
    std::vector<ShapedGlyph> setPlainly(const QString& text, const ShapingOptions& options) const;

    std::shared_ptr<const FontTables> m_tables;
    std::vector<AxisValue> m_variation;
    std::vector<FontFeature> m_features;
    QString m_whyPlain;
    /// Never null if text is set plainly.
    FontPtr m_font;
};

using ShaperPtr = std::shared_ptr<const Shaper>;

} // namespace tensorscope
