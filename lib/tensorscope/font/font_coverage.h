#pragma once

#include <tensorscope/font/font_file.h>

namespace tensorscope {

struct BlockCoverage {
    /// As `unicodeBlockOf` gives it.
    int block = 0;
    QString name;
    /// The block's characters, without controls and unassigned code points, and how many of those the font has.
    uint32_t characters = 0;
    uint32_t covered = 0;

    double share() const { return characters == 0 ? 0 : double(covered) / characters; }
};

/// The blocks in which the font has any code point, in Unicode's order.
std::vector<BlockCoverage> coverageOf(const FontFile& font);

} // namespace tensorscope
