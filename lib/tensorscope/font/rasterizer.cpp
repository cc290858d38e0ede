#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/source_font.h>

#include <QRect>

#include <cmath>
#include FT_OUTLINE_H

namespace tensorscope {

Result<std::shared_ptr<FT_LibraryRec_>> startFreeType() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0)
        return fail(ErrorCode::OverLimit, Tr::tr("There is not enough memory for this."));
    return std::shared_ptr<FT_LibraryRec_>(library, FT_Done_FreeType);
}

GlyphBitmap croppedToInk(const FT_Bitmap& bitmap, int left, int top) {
    const auto row = [&](int y) { return std::span(bitmap.buffer + ptrdiff_t(y) * bitmap.pitch, bitmap.width); };
    const auto isInk = [](uint8_t value) { return value != 0; };
    int firstRow = INT_MAX;
    int lastRow = -1;
    int firstColumn = INT_MAX;
    int endColumn = 0;
    for (int y = 0; y < int(bitmap.rows); ++y) {
        const auto pixels = row(y);
        const auto first = std::find_if(pixels.begin(), pixels.end(), isInk);
        if (first == pixels.end())
            continue;
        firstRow = std::min(firstRow, y);
        lastRow = y;
        firstColumn = std::min(firstColumn, int(first - pixels.begin()));
        endColumn = std::max(endColumn, int(pixels.rend() - std::find_if(pixels.rbegin(), pixels.rend(), isInk)));
    }
    if (lastRow < 0)
        return {};
    GlyphBitmap cropped{endColumn - firstColumn, lastRow + 1 - firstRow, left + firstColumn, top - firstRow};
    cropped.coverage.resize(size_t(cropped.width) * cropped.height);
    float* next = cropped.coverage.data();
    for (int y = firstRow; y <= lastRow; ++y)
        for (const uint8_t value : row(y).subspan(firstColumn, cropped.width))
            *next++ = float(value) / 255;
    return cropped;
}

Result<GlyphBitmap> differenceOf(const GlyphBitmap& a, const GlyphBitmap& b) {
    const auto areaOf = [](const GlyphBitmap& bitmap) {
        return QRect(bitmap.left, -bitmap.top, bitmap.width, bitmap.height);
    };
    const QRect area = areaOf(a) | areaOf(b);
    if (std::max(area.width(), area.height()) > 4096)
        return fail(ErrorCode::OverLimit, Tr::tr("The outline is too large to render at this size."));
    GlyphBitmap result{area.width(), area.height(), area.left(), -area.top(),
                       std::vector<float>(size_t(area.width()) * area.height())};
    for (const auto& [bitmap, sign] : {std::pair(&a, 1.0F), {&b, -1.0F}}) {
        const QPoint corner = areaOf(*bitmap).topLeft() - area.topLeft();
        for (int i = 0; i < std::ssize(bitmap->coverage); ++i)
            result.coverage[(corner.y() + i / bitmap->width) * area.width() + corner.x() + i % bitmap->width] +=
                sign * bitmap->coverage[i];
    }
    return result;
}

Result<GlyphBitmap> renderOutline(const Glyph& glyph, int unitsPerEm, int pixelsPerEm) {
    const Failure tooLarge = fail(ErrorCode::OverLimit, Tr::tr("The outline is too large to render at this size."));
    if (glyph.outline.points.empty())
        return GlyphBitmap();
    if (glyph.outline.points.size() > SHRT_MAX)
        return tooLarge;
    // These element types differ between FreeType versions.
    std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags;
    std::vector<std::remove_pointer_t<decltype(FT_Outline::contours)>> ends(glyph.outline.contourEnds.begin(),
                                                                            glyph.outline.contourEnds.end());
    std::vector<FT_Vector> points;
    const double scale = 64.0 * pixelsPerEm / unitsPerEm;
    for (const OutlinePoint& point : glyph.outline.points) {
        points.push_back({std::lround((double(point.x) + glyph.shift) * scale), std::lround(point.y * scale)});
        // FreeType's tags are the file's flags.
        tags.push_back(char(point.kind));
    }
    FT_Outline outline{short(ends.size()), short(points.size()), points.data(), tags.data(), ends.data(), 0};
    FT_BBox box{};
    FT_Outline_Get_CBox(&outline, &box);
    constexpr long farthest = 2048 * 64;
    if (std::max({-box.xMin, -box.yMin, box.xMax, box.yMax}) > farthest)
        return tooLarge;
    box = {box.xMin >> 6, box.yMin >> 6, (box.xMax + 63) >> 6, (box.yMax + 63) >> 6};
    FT_Outline_Translate(&outline, -box.xMin * 64, -box.yMin * 64);

    FT_Bitmap bitmap{unsigned(box.yMax - box.yMin),
                     unsigned(box.xMax - box.xMin),
                     int(box.xMax - box.xMin),
                     nullptr,
                     256,
                     FT_PIXEL_MODE_GRAY};
    std::vector<uint8_t> pixels(size_t(bitmap.rows) * bitmap.width + 1);
    bitmap.buffer = pixels.data();
    TS_ASSIGN(const auto library, startFreeType());
    if (FT_Outline_Get_Bitmap(library.get(), &outline, &bitmap) != 0)
        return fail(ErrorCode::Damaged, Tr::tr("FreeType cannot render this outline."));
    return croppedToInk(bitmap, int(box.xMin), int(box.yMax));
}

} // namespace tensorscope
