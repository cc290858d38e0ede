#pragma once

#include <tensorscope/font/font_decoder.h>

#include <map>

namespace tensorscope {

/// A font's glyphs as a font file holds them.
struct GlyphSet {
    /// By id, from .notdef on. Their names differ, and their numbers fit a font's fields. They have no bitmaps.
    std::vector<Glyph> glyphs;
    std::map<char32_t, uint32_t> glyphIds;
    bool isCubic = false;

    /// Round all outlines, as `Glyph::box`.
    std::array<int32_t, 4> box() const;
};

/// Reads all glyphs, and tells `report` of those that are lost or recovered. A file that has all the original's glyphs
/// keeps their ids.
Result<GlyphSet> readGlyphSet(const FontFile& font, DecodedFont& report, Job& job);

} // namespace tensorscope
