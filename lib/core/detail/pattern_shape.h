#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reads as much of a regular expression's structure as is needed to search many at once, or a very long one.
// Whatever uses more than plain PCRE (options, back references, quoting) is left alone.

namespace tensorscope {

/// Texts that every match contains. Empty if none are known.
std::vector<std::string> requiredTexts(std::string_view pattern);

/// The one text that the pattern matches, if it is of the form `^text$`.
std::optional<std::string> onlyMatch(std::string_view pattern);

/// Shorter patterns that together match what this one does, by taking its longest choice apart: `^a(b|c)$` gives `^ab$`
/// and `^ac$`. Empty if it has no such choice, or if they would be more than `mostBytes` together.
std::vector<std::string> splitChoice(std::string_view pattern, size_t mostBytes);

} // namespace tensorscope
