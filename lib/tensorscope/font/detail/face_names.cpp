// What a face and its instances are called, in a font with a name table or in one of Type 1.
#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/detail/sfnt.h>

#include <QStringDecoder>

#include <cmath>
#include FT_MULTIPLE_MASTERS_H
#include FT_SFNT_NAMES_H
#include FT_TYPE1_TABLES_H

namespace tensorscope {

namespace {

constexpr float fixedPerUnit = 65536;

/// What FreeType knows of a name that is not in the name table. May be null.
const char* fallbackName(FT_Face face, int id) {
    PS_FontInfoRec info{};
    FT_Get_PS_Font_Info(face, &info);
    switch (id) {
    case sfnt::Copyright: return info.notice;
    case sfnt::Family: return face->family_name;
    case sfnt::Style: return face->style_name;
    case sfnt::FullName: return info.full_name ? info.full_name : face->family_name;
    case sfnt::Version: return info.version;
    case sfnt::PostScriptName: return FT_Get_Postscript_Name(face);
    default: return nullptr;
    }
}

} // namespace

std::optional<std::string> entryOfNameTable(FT_Face face, int id) {
    for (FT_UInt i = 0; i < FT_Get_Sfnt_Name_Count(face); ++i) {
        FT_SfntName entry{};
        if (FT_Get_Sfnt_Name(face, i, &entry) != 0 || entry.name_id != id)
            continue;
        const QByteArrayView bytes(entry.string, entry.string_len);
        constexpr int macintosh = 1;
        if (entry.platform_id != macintosh)
            return QString(QStringDecoder(QStringDecoder::Utf16BE).decode(bytes)).toStdString();
        // Beyond ASCII, a Macintosh name is left for the Unicode record that follows it.
        if (std::all_of(bytes.begin(), bytes.end(), [](char c) { return uint8_t(c) < 0x80; }))
            return std::string(bytes.begin(), bytes.end());
    }
    return std::nullopt;
}

std::string nameOf(FT_Face face, int id) {
    if (const std::optional<std::string> entry = entryOfNameTable(face, id))
        return *entry;
    // PostScript's strings are Latin-1.
    return QString::fromLatin1(fallbackName(face, id)).toStdString();
}

std::vector<NamedInstance> instancesOf(FT_Face face) {
    FT_MM_Var* variations = nullptr;
    if (!FT_IS_SFNT(face) || FT_Get_MM_Var(face, &variations) != 0)
        return {};
    std::vector<NamedInstance> instances;
    for (const FT_Var_Named_Style& style : std::span(variations->namedstyle, variations->num_namedstyles)) {
        NamedInstance& instance = instances.emplace_back();
        instance.name = nameOf(face, int(style.strid));
        // FreeType 2.12 reads a negative coordinate as unsigned.
        for (FT_UInt axis = 0; axis < variations->num_axis; ++axis)
            instance.place.push_back({.axis = sfnt::textOf(uint32_t(variations->axis[axis].tag)),
                                      .value = float(int32_t(style.coords[axis])) / fixedPerUnit});
    }
    FT_Done_MM_Var(face->glyph->library, variations);
    return instances;
}

void moveTo(FT_Face face, const std::vector<AxisValue>& place) {
    std::vector<FT_Fixed> coordinates;
    coordinates.reserve(place.size());
    for (const AxisValue& each : place)
        coordinates.push_back(std::lround(each.value * fixedPerUnit));
    FT_Set_Var_Design_Coordinates(face, FT_UInt(coordinates.size()), coordinates.data());
}

std::optional<int> weightOfPostScriptFont(FT_Face face) {
    // A word that is part of another comes after it.
    static constexpr std::pair<const char*, int> weights[] = {
        {"thin", 100},      {"hairline", 100}, {"extralight", 200}, {"ultralight", 200}, {"semilight", 350},
        {"light", 300},     {"medium", 500},   {"semibold", 600},   {"demi", 600},       {"extrabold", 800},
        {"ultrabold", 800}, {"bold", 700},     {"heavy", 900},      {"black", 900},      {"ultra", 900}};
    PS_FontInfoRec info{};
    FT_Get_PS_Font_Info(face, &info);
    const QString word = QString::fromLatin1(info.weight).remove(' ').remove('-').toLower();
    for (const auto& [name, weight] : weights)
        if (word.contains(QLatin1String(name)))
            return weight;
    return std::nullopt;
}

} // namespace tensorscope
