#pragma once

#include <tensorscope/analysis/excerpt.h>

namespace tensorscope {

/// A rectangle of one matrix, in values.
struct MatrixRegion {
    uint64_t matrix = 0;
    uint64_t column = 0;
    uint64_t row = 0;
    uint64_t columns = 0;
    uint64_t rows = 0;

    static MatrixRegion whole(const Tensor& tensor, uint64_t matrix);
    bool operator==(const MatrixRegion&) const = default;
};

/// A region, shrunk by whole factors. Each pixel keeps its value of the largest magnitude, and a NaN beats all.
struct Picture {
    MatrixRegion region;
    uint64_t columnsPerPixel = 1;
    uint64_t rowsPerPixel = 1;
    uint64_t width = 0;
    uint64_t height = 0;
    std::vector<float> pixels;
};

/// With `subtracted`, which must have the same shape, the picture is of the difference.
Result<Picture> readPicture(const Excerpt& excerpt, const Excerpt* subtracted, const MatrixRegion& region,
                            uint64_t mostWidth, uint64_t mostHeight, const std::stop_token& stop);

/// The block that holds one value, taken apart.
struct BlockView {
    struct Field {
        QString name;
        QString content;
    };

    uint64_t index = 0;
    /// From the tensor's start.
    uint64_t offset = 0;
    /// At most the first 512.
    QByteArray bytes;
    std::vector<Field> fields;
    std::vector<float> groupScales;
    /// Empty if the type has no decoder.
    std::optional<float> value;
    /// How many rows the block interleaves, and which of them the value and the scales are of.
    uint32_t rows = 1;
    uint32_t row = 0;
    /// It is part of the group scales.
    std::optional<float> rowScale;
    /// What the value was multiplied by from outside its row: the tensor's own scale, and companions.
    std::optional<float> factor;
};

Result<BlockView> readBlock(const Excerpt& excerpt, uint64_t element, const std::stop_token& stop);

} // namespace tensorscope
