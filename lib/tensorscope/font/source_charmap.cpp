// The characters of a SourceFont as Unicode, whatever encoding its charmap has.
#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/source_font.h>

#include <unicode/ucnv.h>

#include <map>
#include FT_TRUETYPE_IDS_H
#include FT_TRUETYPE_TABLES_H

namespace tensorscope {

namespace {

/// ICU's name for the charmap's encoding. Null if it has none.
const char* encodingOf(FT_CharMap charmap) {
    static const std::map<std::pair<int, int>, const char*> names = {
        {{TT_PLATFORM_MACINTOSH, TT_MAC_ID_ROMAN}, "macintosh"},
        {{TT_PLATFORM_MACINTOSH, TT_MAC_ID_JAPANESE}, "Shift_JIS"},
        {{TT_PLATFORM_MACINTOSH, TT_MAC_ID_TRADITIONAL_CHINESE}, "Big5"},
        {{TT_PLATFORM_MACINTOSH, TT_MAC_ID_KOREAN}, "EUC-KR"},
        {{TT_PLATFORM_MACINTOSH, TT_MAC_ID_GREEK}, "x-mac-greek"},
        {{TT_PLATFORM_MACINTOSH, TT_MAC_ID_RUSSIAN}, "x-mac-cyrillic"},
        {{TT_PLATFORM_MACINTOSH, TT_MAC_ID_SIMPLIFIED_CHINESE}, "GBK"},
        {{TT_PLATFORM_MACINTOSH, TT_MAC_ID_SLAVIC}, "x-mac-centraleurroman"},
        {{TT_PLATFORM_MICROSOFT, TT_MS_ID_SJIS}, "Shift_JIS"},
        {{TT_PLATFORM_MICROSOFT, TT_MS_ID_PRC}, "GBK"},
        {{TT_PLATFORM_MICROSOFT, TT_MS_ID_BIG_5}, "Big5"},
        {{TT_PLATFORM_MICROSOFT, TT_MS_ID_WANSUNG}, "windows-949"},
    };
    // Some languages have a Roman encoding of their own. A charmap counts them from one.
    if (charmap->encoding == FT_ENCODING_APPLE_ROMAN) {
        switch (FT_Get_CMap_Language_ID(charmap) - 1) {
        case TT_MAC_LANGID_TURKISH: return "x-mac-turkish";
        case TT_MAC_LANGID_CROATIAN:
        case TT_MAC_LANGID_ICELANDIC:
        case TT_MAC_LANGID_ROMANIAN: return nullptr;
        default: break;
        }
    }
    const auto found = names.find({charmap->platform_id, charmap->encoding_id});
    return found == names.end() ? nullptr : found->second;
}

/// FreeType makes up a Unicode charmap from the glyphs' names where a font has none.
bool isInFont(FT_CharMap charmap) {
    return FT_Get_CMap_Format(charmap) >= 0;
}

bool isUnicode(FT_CharMap charmap) {
    // A symbol font's codes lie in the private use area.
    return charmap->encoding == FT_ENCODING_UNICODE || charmap->encoding == FT_ENCODING_MS_SYMBOL;
}

/// Higher for the charmap that tells the characters more surely.
int meritOf(FT_CharMap charmap) {
    // Format 14 has only variants of characters.
    constexpr int variantsFormat = 14;
    if (FT_Get_CMap_Format(charmap) == variantsFormat)
        return 0;
    if (charmap->encoding == FT_ENCODING_UNICODE)
        return isInFont(charmap) ? 6 : 3;
    if (isUnicode(charmap))
        return 5;
    return encodingOf(charmap) ? 4 : 1;
}

void chooseCharmap(FT_Face face) {
    const std::span charmaps(face->charmaps, size_t(face->num_charmaps));
    const auto best = std::ranges::max_element(charmaps, {}, meritOf);
    // Among several of Unicode, FreeType has chosen the fullest.
    if (best != charmaps.end() && (!face->charmap || meritOf(*best) > meritOf(face->charmap)))
        FT_Set_Charmap(face, *best);
}

/// Empty for a code that the encoding lacks.
std::optional<char32_t> decodeCode(UConverter* converter, FT_ULong code) {
    const std::array<char, 2> bytes = {char(code >> CHAR_BIT), char(code)};
    const char* next = bytes.data() + (code > UINT8_MAX ? 0 : 1);
    const char* const end = bytes.data() + bytes.size();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_reset(converter);
    const UChar32 character = ucnv_getNextUChar(converter, &next, end, &status);
    if (U_FAILURE(status) || next != end || code > UINT16_MAX)
        return std::nullopt;
    return char32_t(character);
}

} // namespace

bool SourceFont::hasUnicodeTable() const {
    chooseCharmap(m_face.get());
    return m_face->charmap && isUnicode(m_face->charmap) && isInFont(m_face->charmap);
}

bool SourceFont::hasKnownEncoding() const {
    chooseCharmap(m_face.get());
    return m_face->charmap && (isUnicode(m_face->charmap) || encodingOf(m_face->charmap));
}

std::vector<SourceFont::Mapping> SourceFont::mappings() const {
    constexpr char32_t firstOfSymbols = 0xF000;
    FT_Face face = m_face.get();
    chooseCharmap(face);
    if (!face->charmap)
        return {};
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter;
    if (const char* encoding = encodingOf(face->charmap)) {
        converter.adoptInstead(ucnv_open(encoding, &status));
        ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    }
    const auto characterOf = [&](FT_ULong code) -> std::optional<char32_t> {
        if (isUnicode(face->charmap))
            return char32_t(code);
        if (converter.isValid())
            return decodeCode(converter.getAlias(), code);
        // All encodings of a font's own charmaps start with ASCII.
        if (isInFont(face->charmap) && code <= INT8_MAX)
            return char32_t(code);
        // Codes without a known meaning go where a symbol font has them.
        return code <= UINT8_MAX ? std::optional(char32_t(firstOfSymbols + code)) : std::nullopt;
    };

    std::vector<Mapping> all;
    FT_UInt glyphId = 0;
    FT_ULong code = FT_Get_First_Char(face, &glyphId);
    while (glyphId != 0 && code <= QChar::LastValidCodePoint) {
        if (const std::optional<char32_t> character = characterOf(code))
            all.push_back({.codepoint = *character, .glyphId = glyphId});
        code = FT_Get_Next_Char(face, code, &glyphId);
    }
    std::ranges::stable_sort(all, {}, &Mapping::codepoint);
    const auto isRepeat = [](const Mapping& a, const Mapping& b) { return a.codepoint == b.codepoint; };
    all.erase(std::unique(all.begin(), all.end(), isRepeat), all.end());
    return all;
}

} // namespace tensorscope
