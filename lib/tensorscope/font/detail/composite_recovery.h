#pragma once

#include <tensorscope/font/glyph.h>

namespace tensorscope {

/// Format 1 names a composite's parts by glyph ids, and says of no glyph which id it has. Unicode suggests the parts of
/// an accented letter, and they are taken if they fill exactly the stored box. Returns how many got their outline.
size_t recoverComposites(std::vector<Glyph>& glyphs);

} // namespace tensorscope
