// Opens a face and reads what holds for all of it. Its glyphs are in source_glyphs.cpp, and its characters in
// source_charmap.cpp.
#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/detail/sfnt.h>
#include <tensorscope/font/source_font.h>

#include <cmath>
#include FT_TRUETYPE_TABLES_H
#include FT_TYPE1_TABLES_H

namespace tensorscope {

namespace {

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

} // namespace

Result<SourceFont> SourceFont::open(const QByteArray& file, int faceIndex) {
    return open(file, faceIndex, std::nullopt);
}

Result<SourceFont> SourceFont::open(const QByteArray& file, int faceIndex, std::optional<int> instance) {
    // The offsets of `head`'s indexToLocFormat and `hhea`'s numberOfHMetrics.
    constexpr uint64_t offsetFormatAt = 50;
    constexpr uint64_t longMetricsAt = 34;

    SourceFont font;
    font.m_file = file;
    TS_ASSIGN(font.m_library, startFreeType());
    TS_ASSIGN(font.m_face, openFace(font.m_library, font.m_file, faceIndex, instance));
    if (const std::vector<NamedInstance> all = instancesOf(font.m_face.get());
        instance && *instance < std::ssize(all)) {
        font.m_instanceName = all[*instance].name;
        font.m_variation = all[*instance].place;
        // FreeType names only an instance that has not been moved.
        const char* postScriptName = FT_Get_Postscript_Name(font.m_face.get());
        font.m_instancePostScriptName = postScriptName ? postScriptName : "";
        moveTo(font.m_face.get(), font.m_variation);
    }
    font.m_glyf = font.table("glyf");
    font.m_loca = font.table("loca");
    font.m_hmtx = font.table("hmtx");
    font.m_longOffsets = sfnt::fieldAt<int16_t>(font.table("head"), offsetFormatAt).value_or(0) != 0;
    font.m_longMetrics = sfnt::fieldAt<uint16_t>(font.table("hhea"), longMetricsAt).value_or(0);
    if (!hasAnyOutline(font.m_face.get(), font.mappings()))
        return fail(ErrorCode::Unsupported, whyNoOutlines(font.m_face.get()));
    return font;
}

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

std::vector<std::string> SourceFont::tableTags() const {
    std::vector<std::string> tags;
    FT_ULong tag = 0;
    FT_ULong length = 0;
    for (FT_UInt i = 0; FT_Sfnt_Table_Info(m_face.get(), i, &tag, &length) == 0; ++i)
        tags.push_back(sfnt::textOf(uint32_t(tag)));
    return tags;
}

uint32_t SourceFont::glyphCount() const {
    return uint32_t(m_face->num_glyphs);
}

std::string SourceFont::name(int id) const {
    FT_Face face = m_face.get();
    if (m_variation.empty())
        return nameOf(face, id);
    // The name table speaks of the default instance.
    std::string family = entryOfNameTable(face, sfnt::TypographicFamily).value_or(nameOf(face, sfnt::Family));
    switch (id) {
    case sfnt::Family: return family;
    case sfnt::Style: return m_instanceName;
    case sfnt::FullName: return family + ' ' + m_instanceName;
    case sfnt::PostScriptName: return m_instancePostScriptName;
    default: return nameOf(face, id);
    }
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
    for (const AxisValue& each : m_variation)
        if (each.axis == "wght")
            return int(std::lround(each.value));
    if (const auto stored = sfnt::fieldAt<uint16_t>(table("OS/2"), weightClassAt))
        return *stored;
    return weightOfPostScriptFont(m_face.get()).value_or(regular);
}

SourceFont::PostScriptFacts SourceFont::postScriptFacts() const {
    PS_FontInfoRec info{};
    FT_Get_PS_Font_Info(m_face.get(), &info);
    return {.italicAngle = int(info.italic_angle),
            .underlinePosition = info.underline_position,
            .underlineThickness = info.underline_thickness};
}

bool SourceFont::isMonospace() const {
    constexpr uint64_t panoseProportionAt = 35;
    constexpr uint8_t monospaced = 9;
    if (const auto proportion = sfnt::fieldAt<uint8_t>(table("OS/2"), panoseProportionAt))
        return *proportion == monospaced;
    return FT_IS_FIXED_WIDTH(m_face.get());
}

} // namespace tensorscope
