#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/font/font_file.h>

namespace tensorscope {

struct DecodedFont {
    /// The font file.
    QByteArray bytes;
    uint64_t glyphs = 0;
    /// Such a font is usually named .otf, and the others .ttf.
    bool hasCubicOutlines = false;
    /// What the original had and this one lacks, a sentence each.
    QStringList missing;
    /// Some of that is missing because the file is damaged.
    bool isOfDamagedFile = false;
    /// The characters that the file lists, but has no usable outline for. They are left to other fonts.
    std::vector<char32_t> missingCharacters;
    /// Composites of format 1 whose parts were told from Unicode's decompositions and from their boxes.
    uint64_t recoveredComposites = 0;
};

/// An installable font: the original's tables where the file has them, and otherwise tables that are built from its
/// outlines and metrics. Names and the licence follow the file's keys. Progress is in glyphs.
Result<DecodedFont> decodeFont(const FontPtr& font, Job& job);

} // namespace tensorscope
