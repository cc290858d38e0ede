#include <tensorscope/font/detail/freetype.h>

#include <climits>

namespace tensorscope {

Result<std::shared_ptr<FT_LibraryRec_>> startFreeType() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0)
        return fail(ErrorCode::OverLimit, Tr::tr("There is not enough memory for this."));
    return std::shared_ptr<FT_LibraryRec_>(library, FT_Done_FreeType);
}

GlyphBitmap croppedToInk(const FT_Bitmap& bitmap, int left, int top) {
    const auto row = [&](int y) { return std::span(bitmap.buffer + ptrdiff_t(y) * bitmap.pitch, bitmap.width); };
    const auto isInk = [](uint8_t level) { return level != 0; };
    int firstRow = INT_MAX;
    int endRow = 0;
    int firstColumn = INT_MAX;
    int endColumn = 0;
    for (int y = 0; y < int(bitmap.rows); ++y) {
        const auto pixels = row(y);
        const auto firstInk = std::find_if(pixels.begin(), pixels.end(), isInk);
        if (firstInk == pixels.end())
            continue;
        const auto endOfInk = std::find_if(pixels.rbegin(), pixels.rend(), isInk).base();
        firstRow = std::min(firstRow, y);
        endRow = y + 1;
        firstColumn = std::min(firstColumn, int(firstInk - pixels.begin()));
        endColumn = std::max(endColumn, int(endOfInk - pixels.begin()));
    }
    if (endRow == 0)
        return {};

    // Rows count down, and `top` counts up.
    GlyphBitmap cropped{.width = endColumn - firstColumn,
                        .height = endRow - firstRow,
                        .left = left + firstColumn,
                        .top = top - firstRow};
    cropped.coverage.resize(size_t(cropped.width) * cropped.height);
    float* next = cropped.coverage.data();
    for (int y = firstRow; y < endRow; ++y) {
        for (const uint8_t level : row(y).subspan(firstColumn, cropped.width)) {
            *next = float(level) / UINT8_MAX;
            ++next;
        }
    }
    return cropped;
}

} // namespace tensorscope
