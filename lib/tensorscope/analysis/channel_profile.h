#pragma once

#include <tensorscope/analysis/picture.h>

namespace tensorscope {

/// The root mean square of each row, or of each column, of a region. Values that are not finite are left out.
struct ChannelProfile {
    std::vector<float> levels;
    float median = 0;

    /// It is several times the median.
    bool isOutlier(float level) const;
};

struct ChannelProfiles {
    ChannelProfile rows;
    ChannelProfile columns;

    struct Place {
        uint64_t row;
        uint64_t column;
    };

    /// Of the first NaN or infinity, within the matrix.
    std::optional<Place> firstNonFinite;
};

/// `subtracted` is as in `readPicture`. Both profiles are empty for a region with more than a million
/// rows or columns.
Result<ChannelProfiles> readChannelProfiles(const Excerpt& excerpt, const Excerpt* subtracted,
                                            const MatrixRegion& region, const std::stop_token& stop);

/// The positions of the levels that lie far from the others, above or below, as an odd expert's does.
std::vector<size_t> oddOnesAmong(const std::vector<double>& levels);

} // namespace tensorscope
