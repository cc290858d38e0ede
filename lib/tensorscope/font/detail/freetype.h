#pragma once

#include <tensorscope/core/result.h>
#include <tensorscope/font/font_tables.h>
#include <tensorscope/font/glyph.h>

#include <ft2build.h>

#include <memory>
#include FT_FREETYPE_H

namespace tensorscope {

using LibraryPtr = std::shared_ptr<FT_LibraryRec_>;
using FacePtr = std::shared_ptr<FT_FaceRec_>;

Result<LibraryPtr> startFreeType();
/// The face reads from `file`, which has to outlive it. `instance` is a position in `instancesOf`.
Result<FacePtr> openFace(const LibraryPtr& library, const QByteArray& file, int index,
                         std::optional<int> instance = {});

/// The first record of that id.
std::optional<std::string> entryOfNameTable(FT_Face face, int id);
/// That, or what else the font tells of it. Empty if nothing.
std::string nameOf(FT_Face face, int id);
/// From 100 to 900, by the word that such a font has for it.
std::optional<int> weightOfPostScriptFont(FT_Face face);

struct NamedInstance {
    std::string name;
    std::vector<AxisValue> place;
};

std::vector<NamedInstance> instancesOf(FT_Face face);
/// `place` has all the axes, in their order.
void moveTo(FT_Face face, const std::vector<AxisValue>& place);

/// Of each of FreeType's levels of grey. Looking it up is faster than dividing.
const std::array<float, 256>& coverageByLevel();
/// An 8-bit bitmap whose top left is at `left`, `top`, without its blank border.
GlyphBitmap croppedToInk(const FT_Bitmap& bitmap, int left, int top);

} // namespace tensorscope
