#pragma once

#include <tensorscope/analysis/name_patterns.h>

namespace tensorscope {

/// A pattern for exactly `text`, without the characters that `reader` trips over.
std::string literalPattern(std::string_view text, PatternReader reader);
/// "(a|b)", or just "a".
std::string choicePattern(const std::vector<std::string>& choices);

} // namespace tensorscope
