#include <tensorscope/core/byte_ranges.h>

#include <cassert>

namespace tensorscope {

ByteRanges::Ends::const_iterator ByteRanges::firstEndingAfter(uint64_t offset) const {
    const auto next = m_ends.upper_bound(offset);
    if (next != m_ends.begin() && std::prev(next)->second > offset)
        return std::prev(next);
    return next;
}

void ByteRanges::add(ByteRange range) {
    if (range.length == 0)
        return;
    uint64_t start = range.offset;
    uint64_t end = range.end();
    auto touching = start == 0 ? m_ends.cbegin() : firstEndingAfter(start - 1);
    while (touching != m_ends.end() && touching->first <= end) {
        start = std::min(start, touching->first);
        end = std::max(end, touching->second);
        touching = m_ends.erase(touching);
    }
    m_ends[start] = end;
}

void ByteRanges::add(const ByteRanges& others) {
    for (const ByteRange& range : others.list())
        add(range);
}

uint64_t ByteRanges::bytes() const {
    uint64_t sum = 0;
    for (const auto& [start, end] : m_ends)
        sum += end - start;
    return sum;
}

bool ByteRanges::overlaps(ByteRange range) const {
    const auto first = firstEndingAfter(range.offset);
    return range.length > 0 && first != m_ends.end() && first->first < range.end();
}

ByteRanges ByteRanges::without(const ByteRanges& others) const {
    ByteRanges rest;
    for (const auto& [start, end] : m_ends) {
        uint64_t position = start;
        for (const ByteRange& cut : others.within(ByteRange::between(start, end)).list()) {
            rest.add(ByteRange::between(position, cut.offset));
            position = cut.end();
        }
        rest.add(ByteRange::between(position, end));
    }
    return rest;
}

ByteRanges ByteRanges::within(ByteRange range) const {
    ByteRanges inside;
    for (auto at = firstEndingAfter(range.offset); at != m_ends.end() && at->first < range.end(); ++at)
        inside.add(ByteRange::between(std::max(at->first, range.offset), std::min(at->second, range.end())));
    return inside;
}

std::vector<ByteRange> ByteRanges::list(uint64_t longest) const {
    assert(longest > 0);
    std::vector<ByteRange> pieces;
    for (const auto& [start, end] : m_ends)
        for (uint64_t position = start; position < end; position = pieces.back().end())
            pieces.push_back({.offset = position, .length = std::min(longest, end - position)});
    return pieces;
}

} // namespace tensorscope
