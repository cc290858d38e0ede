#include <tensorscope/font/detail/freetype.h>

#include <climits>

namespace tensorscope {

Result<std::shared_ptr<FT_LibraryRec_>> startFreeType() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0)
        return fail(ErrorCode::OverLimit, Tr::tr("There is not enough memory for this."));
    return std::shared_ptr<FT_LibraryRec_>(library, FT_Done_FreeType);
}

Result<FacePtr> openFace(const LibraryPtr& library, const QByteArray& file, int index, std::optional<int> instance) {
    // FreeType takes the instance, counted from one, above the face's sixteen bits.
    constexpr int bitsOfFace = 16;
    const auto load = [&](long number) {
        FT_Face face = nullptr;
        FT_New_Memory_Face(library.get(), bytesOf(viewOf(file)).data(), file.size(), number, &face);
        // The deleter keeps the library alive for as long as the face.
        return FacePtr(face, [library](FT_Face done) { FT_Done_Face(done); });
    };
    // Only a face tells how many the file has.
    FacePtr first = load(0);
    if (!first)
        return fail(ErrorCode::NotAModel,
                    Tr::tr("This is not a font that FreeType can read. TTF, OTF, TTC, WOFF, WOFF2 and Type 1 work."));
    if (index == 0 && !instance)
        return first;
    const long faces = first->num_faces;
    if (index >= 0 && index < faces) {
        if (FacePtr face = load(index + (long(instance.value_or(-1) + 1) << bitsOfFace)))
            return face;
    }
    return fail(ErrorCode::NotFound,
                fillIn(Tr::tr("There is no face %1: the file has faces 0 to %2."), index, faces - 1));
}

const std::array<float, 256>& coverageByLevel() {
    static const std::array<float, 256> coverage = [] {
        std::array<float, 256> all{};
        for (size_t level = 0; level < all.size(); ++level)
            all[level] = float(level) / UINT8_MAX;
        return all;
    }();
    return coverage;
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
    const std::array<float, 256>& coverage = coverageByLevel();
    for (int y = firstRow; y < endRow; ++y)
        next = std::ranges::transform(row(y).subspan(firstColumn, cropped.width), next, [&](uint8_t level) {
                   return coverage[level];
               }).out;
    return cropped;
}

} // namespace tensorscope
