#pragma once

#include <tensorscope/font/detail/glyph_set.h>
#include <tensorscope/font/detail/sfnt_writer.h>
#include <tensorscope/font/font_tables.h>

// The tables of a font that has to be built from a font GGUF's outlines, metrics and keys. The OpenType specification
// has their fields.
namespace tensorscope::sfnt {

/// `glyf` and `loca`, with long offsets.
Tables quadraticOutlineTables(const GlyphSet& set);
/// `CFF `.
Result<Tables> cubicOutlineTables(const GlyphSet& set, const FontFile& font);
/// `head`, `hhea`, `hmtx` and `maxp`.
Tables metricTables(const GlyphSet& set, const FontFile& font);
QByteArray os2Table(const GlyphSet& set, const FontFile& font);
QByteArray postTable(const GlyphSet& set, const FontFile& font);
/// Gives an `OS/2` the weight of the font's key, and for an instance the style too.
void restyle(QByteArray& os2, const FontFile& font, bool isInstance);

/// The key's name without what PostScript forbids, or else one made of the family and the style.
std::string postScriptNameOf(const FontFile& font);
/// `table`, which may be empty, with these names in place of all their translations. An empty name is just removed.
/// A name table holds 64 kB, so the ids of the names that had to be cut go to `shortened`.
QByteArray withNames(const QByteArray& table, const std::map<int, QString>& names, std::vector<int>& shortened);

/// The `GDEF`, `GPOS` and `GSUB` of a variable font's instance. Empty if HarfBuzz cannot make them.
std::optional<Tables> staticLayoutTables(const Tables& variable, const std::vector<AxisValue>& variation);

} // namespace tensorscope::sfnt
