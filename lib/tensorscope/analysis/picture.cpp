#include <tensorscope/analysis/picture.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/checked.h>

#include <bit>
#include <cassert>

namespace tensorscope {

namespace {

/// Each pixel takes the strongest of its `perPixel` values, unless the one that it holds is stronger still.
void poolRow(std::span<const float> values, uint64_t perPixel, float* pixels) {
    assert(perPixel > 0);
    for (size_t start = 0; start < values.size(); start += perPixel) {
        const size_t count = std::min<size_t>(perPixel, values.size() - start);
        // With the sign rotated to the lowest bit, a float's bits order by magnitude, NaNs on top.
        uint32_t strongest = std::rotl(std::bit_cast<uint32_t>(*pixels), 1);
        for (const float value : values.subspan(start, count))
            strongest = std::max(strongest, std::rotl(std::bit_cast<uint32_t>(value), 1));
        *pixels = std::bit_cast<float>(std::rotr(strongest, 1));
        ++pixels;
    }
}

Picture blankPicture(const MatrixRegion& region, uint64_t mostWidth, uint64_t mostHeight) {
    Picture picture{.region = region,
                    .columnsPerPixel = divideRoundingUp(region.columns, mostWidth),
                    .rowsPerPixel = divideRoundingUp(region.rows, mostHeight)};
    picture.width = divideRoundingUp(region.columns, picture.columnsPerPixel);
    picture.height = divideRoundingUp(region.rows, picture.rowsPerPixel);
    picture.pixels.resize(picture.width * picture.height);
    return picture;
}

/// A very long row is read in steps of whole pixels.
uint64_t columnsPerRead(const Picture& picture) {
    constexpr uint64_t usualValues = 1 << 20;
    const uint64_t pixels = std::max<uint64_t>(1, usualValues / picture.columnsPerPixel);
    return std::min(picture.region.columns, pixels * picture.columnsPerPixel);
}

/// Where a picture's values come from.
struct ValueSource {
    /// The whole matrix that the picture's region lies in.
    MatrixRegion whole;
    TensorReader reader;
    std::optional<TensorReader> subtracted;
};

/// Fills the pixels of line `y` and touches no other, so threads may share the picture.
Status fillLine(Picture& picture, uint64_t y, const ValueSource& source, const std::stop_token& stop) {
    const MatrixRegion& region = picture.region;
    const MatrixRegion& whole = source.whole;
    const uint64_t step = columnsPerRead(picture);
    const uint64_t firstRow = y * picture.rowsPerPixel;
    const uint64_t endRow = std::min(region.rows, firstRow + picture.rowsPerPixel);
    float* line = &picture.pixels[y * picture.width];

    std::vector<float> values;
    std::vector<float> others;
    for (uint64_t row = firstRow; row < endRow; ++row) {
        const uint64_t rowInTensor = whole.matrix * whole.rows + region.row + row;
        const uint64_t firstElement = rowInTensor * whole.columns + region.column;
        for (uint64_t column = 0; column < region.columns; column += step) {
            values.resize(std::min(step, region.columns - column));
            TS_TRY(source.reader.read(firstElement + column, values, stop));
            if (source.subtracted) {
                others.resize(values.size());
                TS_TRY(source.subtracted->read(firstElement + column, others, stop));
                std::transform(values.begin(), values.end(), others.begin(), values.begin(), std::minus());
            }
            poolRow(values, picture.columnsPerPixel, line + column / picture.columnsPerPixel);
        }
    }
    return {};
}

} // namespace

MatrixRegion MatrixRegion::whole(const Tensor& tensor, uint64_t matrix) {
    if (tensor.elements == 0)
        return {};
    return {.matrix = std::min(matrix, tensor.matrixCount() - 1),
            .columns = tensor.rowWidth(),
            .rows = tensor.elements / tensor.matrixCount() / tensor.rowWidth()};
}

Result<Picture> readPicture(const Excerpt& excerpt, const Excerpt* subtracted, const MatrixRegion& region,
                            uint64_t mostWidth, uint64_t mostHeight, const std::stop_token& stop) {
    if (region.columns == 0 || region.rows == 0)
        return Picture{.region = region};
    const MatrixRegion whole = MatrixRegion::whole(excerpt.description(), region.matrix);
    const bool isInside = region.column + region.columns <= whole.columns && region.row + region.rows <= whole.rows;
    if (!isInside || mostWidth == 0 || mostHeight == 0)
        return fail(ErrorCode::Usage, Tr::tr("These values lie outside the tensor."));

    // Rows too long for a sample are cut, and not alike for every type.
    if (subtracted && MatrixRegion::whole(subtracted->description(), region.matrix) != whole)
        return fail(ErrorCode::Mismatch,
                    Tr::tr("The two samples have different shapes, so their difference cannot be drawn."));

    TS_ASSIGN(const TensorReader reader, excerpt.reader());
    ValueSource source{.whole = whole, .reader = reader};
    if (subtracted) {
        TS_ASSIGN(source.subtracted, subtracted->reader());
    }
    Picture picture = blankPicture(region, mostWidth, mostHeight);
    const auto fill = [&](size_t y, const std::stop_token& halt) { return fillLine(picture, y, source, halt); };
    TS_TRY(parallelFor(picture.height, processorCount(), stop, fill));
    return picture;
}

} // namespace tensorscope
