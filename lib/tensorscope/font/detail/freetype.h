#pragma once

#include <tensorscope/core/result.h>
#include <tensorscope/font/glyph.h>

#include <ft2build.h>

#include <memory>
#include FT_FREETYPE_H

namespace tensorscope {

Result<std::shared_ptr<FT_LibraryRec_>> startFreeType();
/// An 8-bit bitmap whose top left is at `left`, `top`, without its blank border.
GlyphBitmap croppedToInk(const FT_Bitmap& bitmap, int left, int top);

} // namespace tensorscope
