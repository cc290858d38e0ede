#include <tensorscope/analysis/line_diff.h>

#include <algorithm>
#include <cstdint>

namespace tensorscope {

namespace {

using Lines = std::vector<std::string_view>;

Lines linesOf(std::string_view text) {
    Lines lines;
    size_t start = 0;
    while (start < text.size()) {
        const size_t end = std::min(text.find('\n', start), text.size());
        lines.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return lines;
}

/// For each pair of positions, the longest run of lines that the rests of the two texts share.
class CommonLengths {
public:
    CommonLengths(const Lines& before, const Lines& after) : m_width(after.size() + 1) {
        // The table is quadratic. Texts too long for it are compared line by line, which is right but not shortest.
        constexpr size_t mostCells = 8'000'000;
        const size_t cells = (before.size() + 1) * m_width;
        if (cells > mostCells)
            return;
        m_lengths.resize(cells);
        for (size_t i = before.size(); i-- > 0;) {
            for (size_t j = after.size(); j-- > 0;) {
                if (before[i] == after[j])
                    m_lengths[i * m_width + j] = at(i + 1, j + 1) + 1;
                else
                    m_lengths[i * m_width + j] = std::max(at(i + 1, j), at(i, j + 1));
            }
        }
    }

    /// Where line `i` of the old text differs from line `j` of the new: whether the old one should go first.
    bool prefersRemoval(size_t i, size_t j) const {
        if (m_lengths.empty())
            return i <= j;
        return at(i + 1, j) >= at(i, j + 1);
    }

private:
    uint32_t at(size_t i, size_t j) const { return m_lengths[i * m_width + j]; }

    size_t m_width;
    std::vector<uint32_t> m_lengths;
};

} // namespace

std::vector<DiffLine> diffLines(std::string_view a, std::string_view b) {
    const Lines before = linesOf(a);
    const Lines after = linesOf(b);
    const CommonLengths common(before, after);

    std::vector<DiffLine> lines;
    size_t i = 0;
    size_t j = 0;
    while (i < before.size() && j < after.size()) {
        if (before[i] == after[j]) {
            lines.push_back({.mark = ' ', .text = before[i]});
            ++i;
            ++j;
        } else if (common.prefersRemoval(i, j)) {
            lines.push_back({.mark = '-', .text = before[i]});
            ++i;
        } else {
            lines.push_back({.mark = '+', .text = after[j]});
            ++j;
        }
    }
    for (; i < before.size(); ++i)
        lines.push_back({.mark = '-', .text = before[i]});
    for (; j < after.size(); ++j)
        lines.push_back({.mark = '+', .text = after[j]});
    return lines;
}

} // namespace tensorscope
