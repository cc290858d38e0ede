#include <tensorscope/core/detail/pattern_shape.h>

#include <cctype>

namespace tensorscope {

namespace {

/// One element at the outermost level of a pattern.
struct Element {
    enum class Kind { Character, Group, Bar, Quantifier, Other };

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

/// Its text is empty if it is not plain.
Element firstElement(std::string_view text) {
    using Kind = Element::Kind;
    switch (text.front()) {
    case '\\': {
        const size_t length = escapeLength(text);
        const bool isCharacter = length == 2 && !isAlphanumeric(text[1]);
        return {isCharacter ? Kind::Character : Kind::Other, text.substr(0, length)};
    }
    case '[': return {Kind::Other, text.substr(0, classLength(text))};
    case '(': return {Kind::Group, text.substr(0, groupLength(text))};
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

std::string_view characterOf(const Element& element) {
    return element.text.front() == '\\' ? element.text.substr(1) : element.text;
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

} // namespace

std::vector<std::string> requiredTexts(std::string_view pattern) {
    const std::vector<Element> elements = elementsOf(pattern);
    std::vector<std::string> texts(1);
    for (size_t i = 0; i < elements.size(); ++i) {
        if (elements[i].kind == Element::Kind::Bar)
            return {};
        if (elements[i].kind == Element::Kind::Character && !isRepeated(elements, i))
            texts.back() += characterOf(elements[i]);
        else if (!texts.back().empty())
            texts.emplace_back();
    }
    std::erase(texts, "");
    return texts;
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
    // The group of one byte says how the pattern is matched, and is never what makes it long.
    constexpr size_t shortestWorthSplitting = 16;
    if (group.size() < shortestWorthSplitting)
        return {};
    const std::string_view before = pattern.substr(0, group.data() - pattern.data());
    const std::string_view after = pattern.substr(before.size() + group.size());
    const size_t opening = group.starts_with("(?:") ? 3 : 1;
    const std::string_view inner = group.substr(opening, group.size() - opening - 1);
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
