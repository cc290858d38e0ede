#pragma once

#include <string_view>
#include <vector>

namespace tensorscope {

struct DiffLine {
    /// ' ', '-' or '+'.
    char mark;
    std::string_view text;
};

/// The lines of both texts, marked as kept, removed from `a` or added in `b`. They point into the texts.
std::vector<DiffLine> diffLines(std::string_view a, std::string_view b);

} // namespace tensorscope
