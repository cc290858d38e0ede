#pragma once

#include <tensorscope/core/result.h>
#include <tensorscope/font/font_tables.h>
#include <tensorscope/font/glyph.h>

#include <memory>

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace tensorscope {

/// One face of a TTF, OTF, TTC, WOFF, WOFF2 or Type 1 file, through FreeType. For one thread at a time.
class SourceFont {
public:
    struct Mapping {
        char32_t codepoint;
        uint32_t glyphId;
    };

    /// Refuses a font without outlines, and says what kind it is.
    static Result<SourceFont> open(const QByteArray& file, int faceIndex);
    /// `instance` is a position in `FontFace::instances`.
    static Result<SourceFont> open(const QByteArray& file, int faceIndex, std::optional<int> instance);

    /// By code point. A charmap in another encoding is converted to Unicode.
    std::vector<Mapping> mappings() const;
    /// Whether the mappings are those of its own `cmap`, as a shaper would read that.
    bool hasUnicodeTable() const;
    /// False if its codes could not be converted, and stand where those of a symbol font do.
    bool hasKnownEncoding() const;
    uint32_t glyphCount() const;
    /// As `glyph`, for one that no character maps to.
    Result<Glyph> unmappedGlyph(uint32_t glyphId) const;
    /// Metrics, components and the flattened outline in the font's own coordinates. No bitmap.
    Result<Glyph> glyph(const Mapping& mapping) const;
    /// Unhinted and cropped to the ink.
    Result<GlyphBitmap> render(uint32_t glyphId, int pixelsPerEm) const;
    /// The outline of a composite that was stored without one, if this is the font that it came from.
    Result<Outline> resolve(const Glyph& composite) const;

    /// An entry of the name table; empty if there is none.
    std::string name(int id) const;
    int unitsPerEm() const;
    int ascender() const;
    int descender() const;
    int lineGap() const;
    int weight() const;
    bool isMonospace() const;

    struct PostScriptFacts {
        int italicAngle;
        int underlinePosition;
        int underlineThickness;
    };

    /// Those of a Type 1 font, which has no table for them.
    PostScriptFacts postScriptFacts() const;

    bool hasCubicOutlines() const { return m_glyf.isEmpty(); }

    /// Empty unless it was opened as an instance.
    const std::vector<AxisValue>& variation() const { return m_variation; }

    /// None in a Type 1 font.
    std::vector<std::string> tableTags() const;
    /// Empty if the font has no such table.
    QByteArray table(const char* tag) const;

private:
    SourceFont() = default;
    Result<Glyph> load(uint32_t glyphId) const;
    std::optional<std::array<int32_t, 4>> storedBox(uint32_t glyphId) const;
    std::optional<std::pair<int32_t, int32_t>> storedMetrics(uint32_t glyphId) const;

    struct Flattened;
    Status flatten(uint32_t glyphId, int depth, Flattened& into, std::vector<Component>* components) const;

    QByteArray m_file;
    std::shared_ptr<FT_LibraryRec_> m_library;
    std::shared_ptr<FT_FaceRec_> m_face;
    QByteArray m_glyf;
    QByteArray m_loca;
    QByteArray m_hmtx;
    std::string m_instanceName;
    std::string m_instancePostScriptName;
    std::vector<AxisValue> m_variation;
    bool m_longOffsets = false;
    uint32_t m_longMetrics = 0;
};

/// FreeType's unhinted rendering of a stored outline, cropped to the ink.
Result<GlyphBitmap> renderOutline(const Glyph& glyph, int unitsPerEm, int pixelsPerEm);
/// `a` minus `b`, lined up by their origins, so coverage runs from -1 to 1.
Result<GlyphBitmap> differenceOf(const GlyphBitmap& a, const GlyphBitmap& b);

} // namespace tensorscope
