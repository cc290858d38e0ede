#pragma once

#include <tensorscope/font/font_file.h>

namespace tensorscope {

/// Stands for a Unicode block, and holds the glyphs without a code point.
constexpr int unmappedBlock = -2;

/// The glyphs that `text` names: by "U+00E9", by a part of their name, or as characters. An empty text names all.
/// An exact hit comes first. The others keep the font's order, and are all in `block` if that is given.
std::vector<size_t> searchGlyphs(const FontFile& font, const QString& text, std::optional<int> block = {});

} // namespace tensorscope
