#pragma once

#include <tensorscope/core/result.h>

namespace tensorscope {

/// Whole numbers as users type them: "0,3-10".
class NumberSet {
public:
    static Result<NumberSet> parse(const QString& text);
    static NumberSet of(std::vector<uint64_t> numbers);

    bool empty() const { return m_ranges.empty(); }

    bool contains(uint64_t number) const;

    /// The set must not be empty.
    uint64_t largest() const { return m_ranges.back().second; }

    /// Inclusive, ascending, and apart from each other.
    const std::vector<std::pair<uint64_t, uint64_t>>& ranges() const { return m_ranges; }

    QString toString() const;

private:
    void normalize();

    std::vector<std::pair<uint64_t, uint64_t>> m_ranges;
};

} // namespace tensorscope
