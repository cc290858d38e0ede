#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/io/local_file.h>

namespace tensorscope {

struct FontEncoding {
    QString font;
    QString output;
    int pixelsPerEm = 32;
    int face = 0;
    /// Empty to take the licence from the font's name table.
    QString licenceFile;
    Existing existing = Existing::Refuse;
    /// Adds the glyphs without a code point and the font's tables, which makes it a file of format 3 rather than 2.
    bool keepsEverything = false;
    /// A variable font's named instance, as a position in `FontFace::instances`. Without one, its default is stored.
    std::optional<int> instance = {};

    static constexpr int largestSize = 512;
};

struct EncodedFont {
    /// One for each code point.
    uint64_t glyphs = 0;
    uint64_t tensors = 0;
    uint64_t bytes = 0;
    uint64_t unmappedGlyphs = 0;
};

/// Writes a font GGUF. Progress is in glyphs; a damaged glyph is left blank, with a notice.
Result<EncodedFont> encodeFont(const FontEncoding& encoding, Job& job);

/// An installed outline font to try the encoder on, a well-known one if there is any.
Result<QString> findSystemFont();

/// A font file's bytes.
Result<QByteArray> readFontFile(const QString& path);

} // namespace tensorscope
