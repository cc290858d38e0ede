// Renders a stored outline, and compares bitmaps.
#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/source_font.h>

#include <QRect>

#include <cmath>
#include FT_OUTLINE_H

namespace tensorscope {

namespace {

/// FreeType's positions are fixed-point numbers, with six bits for the fraction of a pixel.
constexpr int fractionBits = 6;
constexpr FT_Pos onePixel = 1 << fractionBits;
/// From the origin, in each direction. It bounds the memory that a crafted outline can ask for.
constexpr int farthestPixel = 2048;

// These differ between FreeType versions.
using PointTag = std::remove_pointer_t<decltype(FT_Outline::tags)>;
using ContourEnd = std::remove_pointer_t<decltype(FT_Outline::contours)>;

Failure tooLarge() {
    return fail(ErrorCode::OverLimit, Tr::tr("The outline is too large to render at this size."));
}

/// With y running down, as the rows do.
QRect areaOf(const GlyphBitmap& bitmap) {
    return {bitmap.left, -bitmap.top, bitmap.width, bitmap.height};
}

/// `sum` covers all of `bitmap`.
void addCoverage(GlyphBitmap& sum, const GlyphBitmap& bitmap, float factor) {
    const QPoint corner = areaOf(bitmap).topLeft() - areaOf(sum).topLeft();
    for (int i = 0; i < std::ssize(bitmap.coverage); ++i) {
        const int row = corner.y() + i / bitmap.width;
        const int column = corner.x() + i % bitmap.width;
        sum.coverage[row * sum.width + column] += factor * bitmap.coverage[i];
    }
}

/// The smallest box of whole pixels around `box`.
FT_BBox pixelsAround(const FT_BBox& box) {
    // A shift, unlike a division, rounds a negative number down too.
    const auto roundedDown = [](FT_Pos position) { return position >> fractionBits; };
    const auto roundedUp = [&](FT_Pos position) { return roundedDown(position + onePixel - 1); };
    return {.xMin = roundedDown(box.xMin),
            .yMin = roundedDown(box.yMin),
            .xMax = roundedUp(box.xMax),
            .yMax = roundedUp(box.yMax)};
}

/// Moves the outline's points.
Result<GlyphBitmap> rasterize(FT_Outline& outline) {
    FT_BBox exactBox{};
    FT_Outline_Get_CBox(&outline, &exactBox);
    if (std::max({-exactBox.xMin, -exactBox.yMin, exactBox.xMax, exactBox.yMax}) > farthestPixel * onePixel)
        return tooLarge();
    // FreeType draws into a bitmap whose bottom left corner is the origin.
    const FT_BBox box = pixelsAround(exactBox);
    FT_Outline_Translate(&outline, -box.xMin * onePixel, -box.yMin * onePixel);

    const auto width = unsigned(box.xMax - box.xMin);
    const auto height = unsigned(box.yMax - box.yMin);
    // The spare byte gives even an empty bitmap a buffer.
    std::vector<uint8_t> pixels(size_t(height) * width + 1);
    const FT_Bitmap bitmap{.rows = height,
                           .width = width,
                           .pitch = int(width),
                           .buffer = pixels.data(),
                           .num_grays = 256,
                           .pixel_mode = FT_PIXEL_MODE_GRAY};
    TS_ASSIGN(const auto library, startFreeType());
    if (FT_Outline_Get_Bitmap(library.get(), &outline, &bitmap) != 0)
        return fail(ErrorCode::Damaged, Tr::tr("FreeType cannot render this outline."));
    return croppedToInk(bitmap, int(box.xMin), int(box.yMax));
}

} // namespace

Result<GlyphBitmap> differenceOf(const GlyphBitmap& a, const GlyphBitmap& b) {
    const QRect area = areaOf(a).united(areaOf(b));
    if (std::max(area.width(), area.height()) > 2 * farthestPixel)
        return tooLarge();
    GlyphBitmap difference{.width = area.width(), .height = area.height(), .left = area.left(), .top = -area.top()};
    difference.coverage.resize(size_t(area.width()) * area.height());
    addCoverage(difference, a, 1);
    addCoverage(difference, b, -1);
    return difference;
}

Result<GlyphBitmap> renderOutline(const Glyph& glyph, int unitsPerEm, int pixelsPerEm) {
    if (glyph.outline.points.empty())
        return GlyphBitmap();
    // FreeType counts points in a short.
    if (glyph.outline.points.size() > SHRT_MAX)
        return tooLarge();

    const double scale = double(onePixel) * pixelsPerEm / unitsPerEm;
    std::vector<FT_Vector> points;
    std::vector<PointTag> tags;
    for (const OutlinePoint& point : glyph.outline.points) {
        const double x = (double(point.x) + glyph.shift) * scale;
        const double y = point.y * scale;
        // FreeType's coordinates are of type long, which has 32 bits on Windows.
        if (std::max(std::abs(x), std::abs(y)) > INT32_MAX)
            return tooLarge();
        points.push_back({.x = std::lround(x), .y = std::lround(y)});
        // FreeType's tags are the file's flags.
        tags.push_back(PointTag(point.kind));
    }
    std::vector<ContourEnd> ends(glyph.outline.contourEnds.begin(), glyph.outline.contourEnds.end());

    FT_Outline outline{};
    outline.n_contours = short(ends.size());
    outline.n_points = short(points.size());
    outline.points = points.data();
    outline.tags = tags.data();
    outline.contours = ends.data();
    return rasterize(outline);
}

} // namespace tensorscope
