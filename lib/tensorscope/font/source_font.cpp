// Opens a face and reads what holds for all of it. Its glyphs are in source_glyphs.cpp.
#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/detail/sfnt.h>
#include <tensorscope/font/source_font.h>

#include <QStringDecoder>

#include FT_SFNT_NAMES_H
#include FT_TRUETYPE_TABLES_H

namespace tensorscope {

namespace {

using LibraryPtr = std::shared_ptr<FT_LibraryRec_>;
using FacePtr = std::shared_ptr<FT_FaceRec_>;

/// Null if FreeType refuses. The face reads from `file`, which has to outlive it.
FacePtr loadFace(const LibraryPtr& library, const QByteArray& file, long index) {
    FT_Face face = nullptr;
    FT_New_Memory_Face(library.get(), bytesOf(viewOf(file)).data(), file.size(), index, &face);
    // The deleter keeps the library alive for as long as the face.
    const auto release = [library](FT_Face done) { FT_Done_Face(done); };
    return {face, release};
}

Result<FacePtr> openFace(const LibraryPtr& library, const QByteArray& file, int index) {
    // Only a face tells how many the file has.
    FacePtr first = loadFace(library, file, 0);
    if (!first)
        return fail(ErrorCode::NotAModel,
                    Tr::tr("This is not a font that FreeType can read. TTF, OTF, TTC, WOFF and WOFF2 work."));
    if (index == 0)
        return first;
    const long faces = first->num_faces;
    if (index > 0 && index < faces) {
        if (FacePtr face = loadFace(library, file, index))
            return face;
    }
    return fail(ErrorCode::NotFound,
                fillIn(Tr::tr("There is no face %1: the file has faces 0 to %2."), index, faces - 1));
}

bool hasAnyOutline(FT_Face face, const std::vector<SourceFont::Mapping>& mappings) {
    if (!FT_IS_SCALABLE(face) || face->units_per_EM == 0)
        return false;
    for (const SourceFont::Mapping& mapping : mappings) {
        const FT_Error error = FT_Load_Glyph(face, mapping.glyphId, FT_LOAD_NO_SCALE);
        if (error == 0 && face->glyph->outline.n_points > 0)
            return true;
    }
    return false;
}

QString whyNoOutlines(FT_Face face) {
    if (FT_HAS_COLOR(face))
        return Tr::tr("This is a colour-only font: its characters are colour bitmaps or layers, "
                      "with no outlines of their own to store.");
    if (!FT_IS_SCALABLE(face) || FT_HAS_FIXED_SIZES(face))
        return Tr::tr("This is a bitmap-only font: it has no outlines to store.");
    return Tr::tr("The font maps no Unicode character to an outline.");
}

/// What FreeType knows of a name that is not in the name table. May be null.
const char* fallbackName(FT_Face face, int id) {
    switch (id) {
    case sfnt::Family:
    case sfnt::FullName: return face->family_name;
    case sfnt::Style: return face->style_name;
    default: return nullptr;
    }
}

} // namespace

Result<SourceFont> SourceFont::open(const QByteArray& file, int faceIndex) {
    // The offsets of `head`'s indexToLocFormat and `hhea`'s numberOfHMetrics.
    constexpr uint64_t offsetFormatAt = 50;
    constexpr uint64_t longMetricsAt = 34;

    SourceFont font;
    font.m_file = file;
    TS_ASSIGN(font.m_library, startFreeType());
    TS_ASSIGN(font.m_face, openFace(font.m_library, font.m_file, faceIndex));
    font.m_glyf = font.table("glyf");
    font.m_loca = font.table("loca");
    font.m_hmtx = font.table("hmtx");
    font.m_longOffsets = sfnt::fieldAt<int16_t>(font.table("head"), offsetFormatAt).value_or(0) != 0;
    font.m_longMetrics = sfnt::fieldAt<uint16_t>(font.table("hhea"), longMetricsAt).value_or(0);
    if (!hasAnyOutline(font.m_face.get(), font.mappings()))
        return fail(ErrorCode::Unsupported, whyNoOutlines(font.m_face.get()));
    return font;
}

/// Empty if the font has no such table.
QByteArray SourceFont::table(const char* tag) const {
    const auto id = loadBig<uint32_t>(tag);
    // A length of zero asks for the length.
    FT_ULong length = 0;
    if (FT_Load_Sfnt_Table(m_face.get(), id, 0, nullptr, &length) != 0 || length == 0)
        return {};
    QByteArray bytes(qsizetype(length), Qt::Uninitialized);
    if (FT_Load_Sfnt_Table(m_face.get(), id, 0, reinterpret_cast<FT_Byte*>(bytes.data()), &length) != 0)
        return {};
    return bytes;
}

std::vector<SourceFont::Mapping> SourceFont::mappings() const {
    // A symbol font has no Unicode table, and FreeType then selects none.
    if (!m_face->charmap && m_face->num_charmaps > 0)
        FT_Set_Charmap(m_face.get(), m_face->charmaps[m_face->num_charmaps - 1]);
    std::vector<Mapping> all;
    FT_UInt glyphId = 0;
    FT_ULong code = FT_Get_First_Char(m_face.get(), &glyphId);
    while (glyphId != 0 && code <= QChar::LastValidCodePoint) {
        all.push_back({.codepoint = char32_t(code), .glyphId = glyphId});
        code = FT_Get_Next_Char(m_face.get(), code, &glyphId);
    }
    return all;
}

std::string SourceFont::name(int id) const {
    for (FT_UInt i = 0; i < FT_Get_Sfnt_Name_Count(m_face.get()); ++i) {
        FT_SfntName entry{};
        if (FT_Get_Sfnt_Name(m_face.get(), i, &entry) != 0 || entry.name_id != id)
            continue;
        const QByteArrayView bytes(entry.string, entry.string_len);
        constexpr int macintosh = 1;
        if (entry.platform_id != macintosh)
            return QString(QStringDecoder(QStringDecoder::Utf16BE).decode(bytes)).toStdString();
        // Beyond ASCII, a Macintosh name is left for the Unicode record that follows it.
        if (std::all_of(bytes.begin(), bytes.end(), [](char c) { return uint8_t(c) < 0x80; }))
            return {bytes.begin(), bytes.end()};
    }
    const char* fallback = fallbackName(m_face.get(), id);
    return fallback ? fallback : "";
}

int SourceFont::unitsPerEm() const {
    return m_face->units_per_EM;
}

int SourceFont::ascender() const {
    return m_face->ascender;
}

int SourceFont::descender() const {
    return m_face->descender;
}

int SourceFont::lineGap() const {
    return m_face->height - (m_face->ascender - m_face->descender);
}

int SourceFont::weight() const {
    constexpr uint64_t weightClassAt = 4;
    constexpr uint16_t regular = 400;
    return sfnt::fieldAt<uint16_t>(table("OS/2"), weightClassAt).value_or(regular);
}

bool SourceFont::isMonospace() const {
    constexpr uint64_t panoseProportionAt = 35;
    constexpr uint8_t monospaced = 9;
    if (const auto proportion = sfnt::fieldAt<uint8_t>(table("OS/2"), panoseProportionAt))
        return *proportion == monospaced;
    return FT_IS_FIXED_WIDTH(m_face.get());
}

} // namespace tensorscope
