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
/// The start of a long text tells it from others well enough, and bounds the walk through the index.
constexpr size_t longestIndexedText = 96;

uint64_t stepKey(uint32_t node, char byte) {
    return uint64_t(node) << 8 | uint8_t(byte);
}

} // namespace

Status RegexSet::add(std::string_view pattern) {
    // Taking choices apart repeats what is around them, which must not multiply without bound.
    constexpr size_t mostGrowth = 100;
    size_t spareBytes = mostGrowth * pattern.size();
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
            TS_ASSIGN(Regex regex, Regex::compile(part));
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
            addToIndex("", i);
            continue;
        }
        for (const std::string& text : *std::min_element(choices[i].begin(), choices[i].end(), isCheaper))
            addToIndex(text, i);
    }
}

void RegexSet::addToIndex(std::string_view text, size_t member) const {
    uint32_t node = 0;
    for (const char byte : text.substr(0, longestIndexedText)) {
        const auto nextNode = uint32_t(m_index.steps.size() + 1);
        node = m_index.steps.try_emplace(stepKey(node, byte), nextNode).first->second;
    }
    m_index.members[node].push_back(member);
}

std::vector<size_t> RegexSet::candidatesFor(std::string_view text) const {
    std::vector<size_t> candidates;
    if (m_members.size() <= mostWithoutIndex) {
        candidates.resize(m_members.size());
        std::iota(candidates.begin(), candidates.end(), 0);
        return candidates;
    }
    std::call_once(m_isIndexed, [this] { buildIndex(); });
    const auto collect = [&](uint32_t node) {
        if (const auto found = m_index.members.find(node); found != m_index.members.end())
            candidates.insert(candidates.end(), found->second.begin(), found->second.end());
    };
    collect(0);
    for (size_t start = 0; start < text.size(); ++start) {
        uint32_t node = 0;
        for (const char byte : text.substr(start)) {
            const auto step = m_index.steps.find(stepKey(node, byte));
            if (step == m_index.steps.end())
                break;
            node = step->second;
            collect(node);
        }
    }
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
