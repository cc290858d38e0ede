#include <tensorscope/core/detail/pattern_shape.h>

#include <algorithm>
#include <cctype>
#include <cstdint>

namespace tensorscope {

namespace {

/// One element at the outermost level of a pattern.
struct Element {
    enum class Kind { Character, Class, Group, Bar, Quantifier, Other };

    Kind kind;
    std::string_view text;
};

bool isAlphanumeric(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0;
}

/// The length of the escape at the start of `text`, or zero if it is not a plain one.
size_t escapeLength(std::string_view text) {
    if (text.size() < 2)
        return 0;
    if (!isAlphanumeric(text[1]) || std::string_view("dDwWsSbB").find(text[1]) != std::string_view::npos)
        return 2;
    const auto isDigit = [&](size_t at) { return std::isxdigit(static_cast<unsigned char>(text[at])) != 0; };
    return text.size() >= 4 && text[1] == 'x' && isDigit(2) && isDigit(3) ? 4 : 0;
}

/// The length of the class at the start of `text`, or zero if it is not a plain one.
size_t classLength(std::string_view text) {
    // A bracket right at the start is a member.
    const size_t firstMember = text.starts_with("[^") ? 2 : 1;
    for (size_t at = firstMember; at < text.size();) {
        const size_t length = text[at] == '\\' ? escapeLength(text.substr(at)) : 1;
        if (length == 0 || text[at] == '[')
            return 0;
        if (text[at] == ']' && at > firstMember)
            return at + 1;
        at += length;
    }
    return 0;
}

/// The length of the group at the start of `text`, or zero if it or anything in it is not plain.
size_t groupLength(std::string_view text) {
    int depth = 0;
    for (size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        size_t length = 1;
        if (rest.starts_with("(*") || (rest.starts_with("(?") && !rest.starts_with("(?:")))
            return 0;
        if (rest.front() == '\\')
            length = escapeLength(rest);
        else if (rest.front() == '[')
            length = classLength(rest);
        else if (rest.front() == '(')
            ++depth;
        else if (rest.front() == ')')
            --depth;
        if (length == 0)
            return 0;
        at += length;
        if (depth == 0)
            return at;
    }
    return 0;
}

/// The length of the repetition count at the start of `text`, or zero if it is not a plain one.
size_t countLength(std::string_view text) {
    const size_t end = text.find_first_not_of("0123456789,", 1);
    return end != std::string_view::npos && text[end] == '}' ? end + 1 : 0;
}

/// The form that `Regex::byte` gives a byte above 127.
bool isByteGroup(std::string_view group) {
    constexpr std::string_view start = R"((?:\x)";
    return group.size() == start.size() + 3 && group.starts_with(start) && group[start.size()] >= '8';
}

/// Its text is empty if it is not plain.
Element firstElement(std::string_view text) {
    using Kind = Element::Kind;
    switch (text.front()) {
    case '\\': {
        const size_t length = escapeLength(text);
        // Alone, an escape above \x7F is a character of two bytes.
        const bool isAsciiCode = length == 4 && text[2] < '8';
        const bool isCharacter = isAsciiCode || (length == 2 && !isAlphanumeric(text[1]));
        return {isCharacter ? Kind::Character : Kind::Other, text.substr(0, length)};
    }
    case '[': return {Kind::Class, text.substr(0, classLength(text))};
    case '(': {
        const std::string_view group = text.substr(0, groupLength(text));
        return {isByteGroup(group) ? Kind::Character : Kind::Group, group};
    }
    case ')': return {Kind::Other, {}};
    case '{': return {Kind::Quantifier, text.substr(0, countLength(text))};
    case '|': return {Kind::Bar, text.substr(0, 1)};
    case '?':
    case '*':
    case '+': return {Kind::Quantifier, text.substr(0, 1)};
    case '^':
    case '$':
    case '.': return {Kind::Other, text.substr(0, 1)};
    default: break;
    }
    // A quantifier repeats all bytes of a UTF-8 character, so they are one element.
    size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0) == 0x80)
        ++length;
    return {Kind::Character, text.substr(0, length)};
}

/// Empty if the pattern is not plain.
std::vector<Element> elementsOf(std::string_view pattern) {
    std::vector<Element> elements;
    while (!pattern.empty()) {
        const Element element = firstElement(pattern);
        if (element.text.empty())
            return {};
        elements.push_back(element);
        pattern.remove_prefix(element.text.size());
    }
    return elements;
}

std::string characterOf(const Element& element) {
    const std::string_view text = element.text;
    const size_t code = text.find("\\x");
    if (code != std::string_view::npos) {
        constexpr int hexadecimal = 16;
        return {char(std::stoi(std::string(text.substr(code + 2, 2)), nullptr, hexadecimal))};
    }
    return std::string(text.front() == '\\' ? text.substr(1) : text);
}

bool isRepeated(const std::vector<Element>& elements, size_t index) {
    return index + 1 < elements.size() && elements[index + 1].kind == Element::Kind::Quantifier;
}

/// The parts between the outermost bars of `pattern`, whose `elements` these are.
std::vector<std::string_view> alternativesOf(std::string_view pattern, const std::vector<Element>& elements) {
    std::vector<std::string_view> alternatives;
    size_t start = 0;
    for (const Element& element : elements) {
        if (element.kind != Element::Kind::Bar)
            continue;
        const size_t bar = element.text.data() - pattern.data();
        alternatives.push_back(pattern.substr(start, bar - start));
        start = bar + 1;
    }
    alternatives.push_back(pattern.substr(start));
    return alternatives;
}

std::string_view insideOf(std::string_view group) {
    const size_t opening = group.starts_with("(?:") ? 3 : 1;
    return group.substr(opening, group.size() - opening - 1);
}

/// Each of `heads` followed by each of `tails`.
TextChoice joined(const TextChoice& heads, const TextChoice& tails) {
    TextChoice texts;
    for (const std::string& head : heads)
        for (const std::string& tail : tails)
            texts.push_back(head + tail);
    return texts;
}

/// The members of a class such as [0-24], or nothing if it holds more than digits.
TextChoice digitsIn(std::string_view text) {
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    TextChoice digits;
    for (std::string_view rest = text.substr(1, text.size() - 2); !rest.empty();) {
        const bool isRange = rest.size() >= 3 && rest[1] == '-';
        const char last = isRange ? rest[2] : rest[0];
        if (!isDigit(rest[0]) || !isDigit(last))
            return {};
        for (char digit = rest[0]; digit <= last; ++digit)
            digits.emplace_back(1, digit);
        rest.remove_prefix(isRange ? 3 : 1);
    }
    return digits;
}

/// Works out all texts that a part of a pattern matches. Each call gives nothing if they are unknown or too many.
class Speller {
public:
    explicit Speller(size_t mostTexts) : m_mostTexts(mostTexts) {}

    TextChoice spell(const std::vector<Element>& elements, size_t index, int depth = 0) const {
        constexpr int deepestGroup = 4;
        const Element& element = elements[index];
        if (isRepeated(elements, index))
            return {};
        if (element.kind == Element::Kind::Character)
            return {characterOf(element)};
        if (element.kind == Element::Kind::Class)
            return digitsIn(element.text);
        if (element.kind == Element::Kind::Group && depth < deepestGroup)
            return spellChoice(insideOf(element.text), depth + 1);
        return {};
    }

    /// Whether each of `heads` can be followed by each of `tails`.
    bool mayJoin(const TextChoice& heads, const TextChoice& tails) const {
        return !tails.empty() && heads.size() * tails.size() <= m_mostTexts;
    }

private:
    TextChoice spellChoice(std::string_view pattern, int depth) const {
        const std::vector<Element> elements = elementsOf(pattern);
        if (elements.empty())
            return {};
        TextChoice all;
        TextChoice alternative = {""};
        for (size_t i = 0; i <= elements.size(); ++i) {
            if (i == elements.size() || elements[i].kind == Element::Kind::Bar) {
                all.insert(all.end(), alternative.begin(), alternative.end());
                alternative = {""};
                if (all.size() > m_mostTexts)
                    return {};
                continue;
            }
            const TextChoice next = spell(elements, i, depth);
            if (!mayJoin(alternative, next))
                return {};
            alternative = joined(alternative, next);
        }
        return all;
    }

    size_t m_mostTexts;
};

/// As `requiredTexts`, for a pattern without a bar at its outermost level.
std::vector<TextChoice> requiredTextsOfSequence(std::string_view pattern, size_t mostTexts) {
    const Speller speller(mostTexts);
    const std::vector<Element> elements = elementsOf(pattern);
    std::vector<TextChoice> choices = {{""}};
    for (size_t i = 0; i < elements.size(); ++i) {
        const TextChoice next = speller.spell(elements, i);
        if (!speller.mayJoin(choices.back(), next))
            choices.push_back({""});
        if (speller.mayJoin(choices.back(), next))
            choices.back() = joined(choices.back(), next);
    }
    // Every text contains the empty one.
    std::erase_if(choices, [](const TextChoice& choice) { return shortestIn(choice) == 0; });
    return choices;
}

} // namespace

size_t shortestIn(const TextChoice& choice) {
    size_t shortest = SIZE_MAX;
    for (const std::string& text : choice)
        shortest = std::min(shortest, text.size());
    return shortest;
}

std::vector<TextChoice> requiredTexts(std::string_view pattern, size_t mostTexts) {
    const std::vector<std::string_view> alternatives = alternativesOf(pattern, elementsOf(pattern));
    if (alternatives.size() == 1)
        return requiredTextsOfSequence(pattern, mostTexts);
    TextChoice ofAny;
    for (const std::string_view alternative : alternatives) {
        const std::vector<TextChoice> choices = requiredTextsOfSequence(alternative, mostTexts);
        const auto isShorter = [](const TextChoice& a, const TextChoice& b) { return shortestIn(a) < shortestIn(b); };
        const auto longest = std::max_element(choices.begin(), choices.end(), isShorter);
        if (longest == choices.end() || ofAny.size() + longest->size() > mostTexts)
            return {};
        ofAny.insert(ofAny.end(), longest->begin(), longest->end());
    }
    return {ofAny};
}

std::optional<std::string> onlyMatch(std::string_view pattern) {
    const std::vector<Element> elements = elementsOf(pattern);
    if (elements.size() < 2 || elements.front().text != "^" || elements.back().text != "$")
        return std::nullopt;
    std::string text;
    for (size_t i = 1; i + 1 < elements.size(); ++i) {
        if (elements[i].kind != Element::Kind::Character)
            return std::nullopt;
        text += characterOf(elements[i]);
    }
    return text;
}

std::vector<std::string> splitChoice(std::string_view pattern, size_t mostBytes) {
    const std::vector<Element> elements = elementsOf(pattern);
    if (const std::vector<std::string_view> outermost = alternativesOf(pattern, elements); outermost.size() > 1)
        return {outermost.begin(), outermost.end()};

    std::string_view group;
    for (size_t i = 0; i < elements.size(); ++i)
        if (elements[i].kind == Element::Kind::Group && !isRepeated(elements, i) &&
            elements[i].text.size() > group.size())
            group = elements[i].text;
    constexpr size_t shortestWorthSplitting = 16;
    if (group.size() < shortestWorthSplitting)
        return {};
    const std::string_view before = pattern.substr(0, group.data() - pattern.data());
    const std::string_view after = pattern.substr(before.size() + group.size());
    const std::string_view inner = insideOf(group);
    const std::vector<Element> innerElements = elementsOf(inner);
    const std::vector<std::string_view> alternatives = alternativesOf(inner, innerElements);
    if (innerElements.empty() || alternatives.size() * (before.size() + after.size()) + inner.size() > mostBytes)
        return {};

    std::vector<std::string> patterns;
    patterns.reserve(alternatives.size());
    for (const std::string_view alternative : alternatives)
        patterns.push_back(std::string(before).append(alternative).append(after));
    return patterns;
}

} // namespace tensorscope
