#pragma once

#include <tensorscope/core/regex.h>

#include <mutex>
#include <unordered_map>

namespace tensorscope {

/// Many patterns, searched together. A name is tried only on those whose fixed text it contains, so a rule for each
/// tensor costs about as much as one rule for all. Once it is filled, any thread may search it.
class RegexSet {
public:
    /// Its position is the number of patterns before it.
    Status add(std::string_view pattern);

    bool empty() const { return m_count == 0; }

    /// The positions of the patterns that match, ascending. Fails if one costs more than the limit.
    Result<std::vector<size_t>> matching(std::string_view text) const;
    /// Stops at the first.
    Result<bool> matchesAny(std::string_view text) const;

private:
    struct Member {
        size_t position;
        Regex regex;
        std::string pattern;
    };

    /// A text that brings a member up as a candidate.
    struct Clue {
        std::string text;
        size_t member;
    };

    void buildIndex() const;
    /// Adds the members that have a clue with which `text` starts.
    void collectMembers(std::string_view text, std::vector<size_t>& members) const;
    std::vector<size_t> candidatesFor(std::string_view text) const;

    size_t m_count = 0;
    std::vector<Member> m_members;
    /// The patterns that spell out one whole text, by that text.
    std::unordered_map<std::string, std::vector<size_t>> m_exact;
    mutable std::once_flag m_isIndexed;
    /// Sorted by text.
    mutable std::vector<Clue> m_clues;
    mutable std::vector<size_t> m_membersWithoutClue;
};

} // namespace tensorscope
