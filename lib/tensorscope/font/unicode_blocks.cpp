#include <tensorscope/font/unicode_blocks.h>

#include <unicode/uchar.h>

#include <array>

namespace tensorscope {

int unicodeBlockOf(char32_t codepoint) {
    return ublock_getCode(UChar32(codepoint));
}

QString unicodeBlockName(char32_t codepoint) {
    return QString::fromLatin1(u_getPropertyValueName(UCHAR_BLOCK, unicodeBlockOf(codepoint), U_LONG_PROPERTY_NAME))
        .replace('_', ' ');
}

QString unicodeName(char32_t codepoint) {
    std::array<char, 128> name{};
    UErrorCode status = U_ZERO_ERROR;
    u_charName(UChar32(codepoint), U_UNICODE_CHAR_NAME, name.data(), name.size() - 1, &status);
    return U_SUCCESS(status) ? QString::fromLatin1(name.data()) : QString();
}

} // namespace tensorscope
