#pragma once

#include <QString>

namespace tensorscope {

/// Equal for the characters of one Unicode block.
int unicodeBlockOf(char32_t codepoint);
/// "Latin Extended A".
QString unicodeBlockName(char32_t codepoint);
/// "LATIN SMALL LETTER E WITH ACUTE"; empty for a character without a name.
QString unicodeName(char32_t codepoint);

} // namespace tensorscope
