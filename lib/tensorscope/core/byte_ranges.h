#pragma once

#include <tensorscope/core/byte_source.h>

#include <map>

namespace tensorscope {

/// A set of positions in a file. Ranges that touch become one.
class ByteRanges {
public:
    ByteRanges() = default;

    explicit ByteRanges(ByteRange range) { add(range); }

    void add(ByteRange range);
    void add(const ByteRanges& others);

    bool empty() const { return m_ends.empty(); }

    uint64_t bytes() const;
    bool overlaps(ByteRange range) const;
    ByteRanges without(const ByteRanges& others) const;
    ByteRanges within(ByteRange range) const;

    /// In order, each cut into pieces of at most `longest` bytes.
    std::vector<ByteRange> list(uint64_t longest = UINT64_MAX) const;

private:
    using Ends = std::map<uint64_t, uint64_t>;

    Ends::const_iterator firstEndingAfter(uint64_t offset) const;

    /// By their starts.
    Ends m_ends;
};

} // namespace tensorscope
