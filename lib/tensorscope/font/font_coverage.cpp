#include <tensorscope/font/font_coverage.h>
#include <tensorscope/font/unicode_blocks.h>

#include <unicode/uchar.h>

#include <map>

namespace tensorscope {

std::vector<BlockCoverage> coverageOf(const FontFile& font) {
    std::map<int, size_t> positions;
    std::vector<BlockCoverage> blocks;
    std::vector<char32_t> mapped;
    mapped.reserve(font.entries().size());
    for (const FontFile::Entry& entry : font.entries())
        mapped.push_back(entry.codepoint);
    std::ranges::sort(mapped);
    for (const char32_t codepoint : mapped)
        if (positions.try_emplace(unicodeBlockOf(codepoint), blocks.size()).second)
            blocks.push_back({.block = unicodeBlockOf(codepoint), .name = unicodeBlockName(codepoint)});

    for (char32_t codepoint = 0; codepoint <= QChar::LastValidCodePoint; ++codepoint) {
        const int8_t category = u_charType(UChar32(codepoint));
        if (category == U_UNASSIGNED || category == U_CONTROL_CHAR)
            continue;
        const auto position = positions.find(unicodeBlockOf(codepoint));
        if (position == positions.end())
            continue;
        ++blocks[position->second].characters;
        blocks[position->second].covered += uint32_t(font.find(codepoint).has_value());
    }
    return blocks;
}

} // namespace tensorscope
