#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reads as much of a regular expression's structure as is needed to search many at once, or a very long one.
// Whatever uses more than plain PCRE (options, back references, quoting) is left alone.

namespace tensorscope {

/// Texts of which a match contains at least one.
using TextChoice = std::vector<std::string>;

size_t shortestIn(const TextChoice& choice);

/// Choices that every match satisfies, each of at most `mostTexts` texts. Empty if none are known.
/// For `blk\.(3|4)\.[a-z]+_up` they are {"blk.3.", "blk.4."} and {"_up"}.
std::vector<TextChoice> requiredTexts(std::string_view pattern, size_t mostTexts);

/// The one text that the pattern matches, if it is of the form `^text$`.
std::optional<std::string> onlyMatch(std::string_view pattern);

/// Shorter patterns that together match what this one does, by taking its longest choice apart: `^a(b|c)$` gives `^ab$`
/// and `^ac$`. Empty if it has no such choice, or if they would be more than `mostBytes` together.
std::vector<std::string> splitChoice(std::string_view pattern, size_t mostBytes);

} // namespace tensorscope
