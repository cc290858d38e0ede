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
            m_members.push_back({m_count, std::move(regex), requiredTexts(part)});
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
    std::unordered_map<std::string_view, size_t> uses;
    for (const Member& member : m_members)
        for (const std::string& text : member.requiredTexts)
            ++uses[text];

    uint32_t nodes = 1;
    for (size_t i = 0; i < m_members.size(); ++i) {
        // The text that the fewest patterns share brings up the fewest candidates; of those, the longest.
        std::string_view best;
        for (const std::string& text : m_members[i].requiredTexts)
            if (best.empty() || std::pair(uses[text], best.size()) < std::pair(uses[best], text.size()))
                best = text;
        uint32_t node = 0;
        for (const char byte : best.substr(0, longestIndexedText)) {
            const auto [step, isNew] = m_index.steps.try_emplace(stepKey(node, byte), nodes);
            if (isNew)
                ++nodes;
            node = step->second;
        }
        m_index.members[node].push_back(i);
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
