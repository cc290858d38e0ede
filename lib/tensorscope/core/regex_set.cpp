#include <tensorscope/core/detail/pattern_shape.h>
#include <tensorscope/core/regex_set.h>

#include <algorithm>
#include <numeric>

namespace tensorscope {

namespace {

/// A longer pattern is taken apart. PCRE2 compiles only about 32 kB, and tries a long choice one by one.
constexpr size_t longestWhole = 1000;
/// Up to here, trying each pattern is quicker than looking it up.
constexpr size_t mostWithoutIndex = 12;

} // namespace

Status RegexSet::add(std::string_view pattern) {
    // Taking choices apart repeats what is around them, which must not multiply without bound.
    constexpr size_t mostGrowth = 100;
    size_t spareBytes = mostGrowth * pattern.size();
    const Regex::Unit unit = Regex::unitOf(pattern);
    std::vector<std::string> pending = {std::string(pattern)};
    while (!pending.empty()) {
        const std::string part = std::move(pending.back());
        pending.pop_back();
        if (std::optional<std::string> text = onlyMatch(part)) {
            m_exact[std::move(*text)].push_back(m_count);
            continue;
        }
        std::vector<std::string> shorter;
        if (part.size() > longestWhole)
            shorter = splitChoice(part, spareBytes);
        if (shorter.empty()) {
            TS_ASSIGN(Regex regex, Regex::compile(part, Regex::Case::Sensitive, unit));
            m_members.push_back({m_count, std::move(regex), part});
        }
        for (std::string& each : shorter) {
            spareBytes -= std::min(spareBytes, each.size());
            pending.push_back(std::move(each));
        }
    }
    ++m_count;
    return {};
}

void RegexSet::buildIndex() const {
    // Bounds the index, which has a text for each layer that a rule spells out.
    constexpr size_t mostTextsInAll = 4'000'000;
    const size_t mostTexts = std::clamp<size_t>(mostTextsInAll / m_members.size(), 4, 256);
    std::vector<std::vector<TextChoice>> choices;
    choices.reserve(m_members.size());
    std::unordered_map<std::string_view, size_t> uses;
    for (const Member& member : m_members)
        for (const TextChoice& choice : choices.emplace_back(requiredTexts(member.pattern, mostTexts)))
            for (const std::string& text : choice)
                ++uses[text];

    // Texts that the fewest patterns share bring up the fewest candidates; of those, the longest.
    const auto costOf = [&](const TextChoice& choice) {
        size_t mostUses = 0;
        for (const std::string& text : choice)
            mostUses = std::max(mostUses, uses[text]);
        return std::pair(mostUses, SIZE_MAX - shortestIn(choice));
    };
    const auto isCheaper = [&](const TextChoice& a, const TextChoice& b) { return costOf(a) < costOf(b); };
    for (size_t i = 0; i < m_members.size(); ++i) {
        if (choices[i].empty()) {
            m_membersWithoutClue.push_back(i);
            continue;
        }
        for (const std::string& text : *std::min_element(choices[i].begin(), choices[i].end(), isCheaper))
            m_clues.push_back({text, i});
    }
    std::sort(m_clues.begin(), m_clues.end(), [](const Clue& a, const Clue& b) { return a.text < b.text; });
}

void RegexSet::collectMembers(std::string_view text, std::vector<size_t>& members) const {
    // All clues from `first` up to `last` start with the first `length` bytes of the text, and the shortest lead.
    auto first = m_clues.cbegin();
    auto last = m_clues.cend();
    for (size_t length = 0; first != last; ++length) {
        for (; first != last && first->text.size() == length; ++first)
            members.push_back(first->member);
        if (first == last || length == text.size())
            return;
        const auto wanted = uint8_t(text[length]);
        const auto isBefore = [&](const Clue& clue) { return uint8_t(clue.text[length]) < wanted; };
        const auto isNotAfter = [&](const Clue& clue) { return uint8_t(clue.text[length]) <= wanted; };
        // Clues share long stretches, where a look at both ends spares the search.
        if (isBefore(*std::prev(last)) || !isNotAfter(*first))
            return;
        if (isBefore(*first))
            first = std::partition_point(first, last, isBefore);
        if (!isNotAfter(*std::prev(last)))
            last = std::partition_point(first, last, isNotAfter);
    }
}

std::vector<size_t> RegexSet::candidatesFor(std::string_view text) const {
    std::vector<size_t> candidates;
    if (m_members.size() <= mostWithoutIndex) {
        candidates.resize(m_members.size());
        std::iota(candidates.begin(), candidates.end(), 0);
        return candidates;
    }
    std::call_once(m_isIndexed, [this] { buildIndex(); });
    candidates = m_membersWithoutClue;
    for (size_t start = 0; start < text.size(); ++start)
        collectMembers(text.substr(start), candidates);
    std::sort(candidates.begin(), candidates.end());
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    return candidates;
}

Result<std::vector<size_t>> RegexSet::matching(std::string_view text) const {
    std::vector<size_t> positions;
    if (const auto exact = m_exact.find(std::string(text)); exact != m_exact.end())
        positions = exact->second;
    for (const size_t candidate : candidatesFor(text)) {
        TS_ASSIGN(const bool matches, m_members[candidate].regex.search(text));
        if (matches)
            positions.push_back(m_members[candidate].position);
    }
    std::sort(positions.begin(), positions.end());
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
    return positions;
}

Result<bool> RegexSet::matchesAny(std::string_view text) const {
    if (!m_exact.empty() && m_exact.contains(std::string(text)))
        return true;
    // The window's filter comes this way for each name and keystroke, so one pattern costs no allocation.
    if (m_members.size() == 1)
        return m_members.front().regex.search(text);
    for (const size_t candidate : candidatesFor(text)) {
        TS_ASSIGN(const bool matches, m_members[candidate].regex.search(text));
        if (matches)
            return true;
    }
    return false;
}

} // namespace tensorscope
