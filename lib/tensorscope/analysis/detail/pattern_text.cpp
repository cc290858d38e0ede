#include <tensorscope/analysis/detail/pattern_text.h>
#include <tensorscope/core/regex.h>

#include <QChar>

#include <bit>
#include <cassert>

namespace tensorscope {

namespace {

/// The first character of `text`, or its first byte if that starts none.
std::string_view firstCharacter(std::string_view text) {
    assert(!text.empty());
    // In UTF-8, the first of several bytes has as many leading ones as the character has bytes.
    const int leadingOnes = std::countl_one(uint8_t(text.front()));
    if (leadingOnes >= 2) {
        const std::string_view character = text.substr(0, leadingOnes);
        if (QByteArrayView(character).isValidUtf8())
            return character;
    }
    return text.substr(0, 1);
}

bool isSafeFor(PatternReader reader, std::string_view character) {
    if (character.size() > 1) {
        // Qt takes a byte order mark at the start for no character at all.
        const QString text = fromUtf8(character);
        return !text.isEmpty() && printable(text) == text && !text.front().isSpace();
    }
    const auto byte = uint8_t(character.front());
    const bool isPrintableAscii = byte >= ' ' && byte <= '~';
    if (!isPrintableAscii)
        return false;
    if (reader == PatternReader::Plain)
        return true;
    if (reader == PatternReader::LowerCaseRule && byte >= 'A' && byte <= 'Z')
        return false;
    // These end a rule, part it from its type, or start a comment.
    return byte != ' ' && byte != ',' && byte != '=' && byte != '#';
}

} // namespace

std::string literalPattern(std::string_view text, PatternReader reader) {
    std::string pattern;
    while (!text.empty()) {
        const std::string_view character = firstCharacter(text);
        text.remove_prefix(character.size());
        if (isSafeFor(reader, character)) {
            pattern += Regex::escape(character);
        } else if (reader == PatternReader::PosixRule) {
            pattern += '.';
        } else {
            for (const char byte : character)
                pattern += Regex::byte(uint8_t(byte));
        }
    }
    return pattern;
}

std::string choicePattern(const std::vector<std::string>& choices) {
    if (choices.size() == 1)
        return choices.front();
    std::string text = "(";
    for (size_t i = 0; i < choices.size(); ++i) {
        if (i > 0)
            text += '|';
        text += choices[i];
    }
    return text + ')';
}

} // namespace tensorscope
