// The glyphs of a SourceFont: their outlines with composites flattened, their metrics and their bitmaps.
#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/detail/sfnt.h>
#include <tensorscope/font/source_font.h>

#include <cassert>
#include <cmath>
#include FT_ADVANCES_H
#include FT_BBOX_H
#include FT_OUTLINE_H

namespace tensorscope {

namespace {

/// A matrix's entries are fixed-point numbers with sixteen bits of fraction.
constexpr int matrixUnit = 65536;

Failure unreadableGlyph(uint32_t glyphId) {
    return fail(ErrorCode::Damaged, fillIn(Tr::tr("Glyph %1 of the font is damaged."), glyphId));
}

/// A composite's use of another glyph, as the font has it.
struct Reference {
    int glyphId = 0;
    unsigned flags = 0;
    /// Either an offset, or the numbers of two points that are to coincide: one of the composite's, one of the part's.
    int first = 0;
    int second = 0;
    FT_Matrix matrix{};

    bool givesOffset() const { return (flags & FT_SUBGLYPH_FLAG_ARGS_ARE_XY_VALUES) != 0; }

    bool scalesOffset() const {
        // FreeType passes this flag on, but has no public name for it.
        constexpr unsigned scaledComponentOffset = 0x800;
        return (flags & scaledComponentOffset) != 0;
    }

    PathPoint transformed(const PathPoint& point) const {
        return {.x = (double(matrix.xx) * point.x + double(matrix.xy) * point.y) / matrixUnit,
                .y = (double(matrix.yx) * point.x + double(matrix.yy) * point.y) / matrixUnit};
    }

    Component toComponent() const {
        const auto real = [](FT_Fixed entry) { return float(entry) / matrixUnit; };
        return {.glyphId = glyphId,
                .x = givesOffset() ? first : 0,
                .y = givesOffset() ? second : 0,
                .transform = {real(matrix.xx), real(matrix.xy), real(matrix.yx), real(matrix.yy)}};
    }
};

/// Copied out, because loading a component reuses the slot.
std::vector<Reference> referencesIn(FT_GlyphSlot slot) {
    std::vector<Reference> references(slot->num_subglyphs);
    for (unsigned i = 0; i < references.size(); ++i) {
        Reference& reference = references[i];
        FT_Get_SubGlyph_Info(slot, i, &reference.glyphId, &reference.flags, &reference.first, &reference.second,
                             &reference.matrix);
    }
    return references;
}

/// How far the transformed `part` moves to join the points `placed` before it. Empty if a point does not exist.
std::optional<PathPoint> offsetOf(const Reference& reference, const std::vector<PathPoint>& placed,
                                  const std::vector<PathPoint>& part) {
    if (reference.givesOffset()) {
        const PathPoint offset{.x = double(reference.first), .y = double(reference.second)};
        return reference.scalesOffset() ? reference.transformed(offset) : offset;
    }
    if (size_t(reference.first) >= placed.size() || size_t(reference.second) >= part.size())
        return std::nullopt;
    const PathPoint& anchor = placed[reference.first];
    const PathPoint& moved = part[reference.second];
    return PathPoint{.x = anchor.x - moved.x, .y = anchor.y - moved.y};
}

/// Rounds halves up, and stays within an integer whatever the transforms were.
int32_t toFontUnit(double coordinate) {
    constexpr double farthest = 1e9;
    // Made positive, so that cutting off rounds down. That is faster than calling floor.
    return int32_t(int64_t(std::clamp(coordinate, -farthest, farthest) + (farthest + 0.5)) - int64_t(farthest));
}

/// A cubic font's boxes lie round the curves, and a TrueType font's round all the points.
std::array<int32_t, 4> boxOf(FT_Outline& outline, bool isCubic) {
    FT_BBox box{};
    if (isCubic)
        FT_Outline_Get_BBox(&outline, &box);
    else
        FT_Outline_Get_CBox(&outline, &box);
    return {int32_t(box.xMin), int32_t(box.yMin), int32_t(box.xMax), int32_t(box.yMax)};
}

/// Empty if it has none.
std::string glyphNameOf(FT_Face face, uint32_t glyphId) {
    std::array<char, 256> name{};
    if (FT_HAS_GLYPH_NAMES(face))
        FT_Get_Glyph_Name(face, glyphId, name.data(), name.size());
    return name.data();
}

} // namespace

/// Kept as real numbers until the end, so that nested transforms round once.
struct SourceFont::Flattened {
    std::vector<PathPoint> points;
    std::vector<PointKind> kinds;
    std::vector<int32_t> contourEnds;
    /// Bounds a font whose composites multiply at every level. A glyph shares it with all its parts.
    int* loadsLeft;

    void assign(const FT_Outline& outline, int32_t movedRight) {
        assert(points.empty());
        points.reserve(outline.n_points);
        kinds.reserve(outline.n_points);
        for (int i = 0; i < outline.n_points; ++i) {
            points.push_back({.x = double(outline.points[i].x - movedRight), .y = double(outline.points[i].y)});
            kinds.push_back(PointKind(FT_CURVE_TAG(outline.tags[i])));
        }
        contourEnds.assign(outline.contours, outline.contours + outline.n_contours);
    }

    void append(const Flattened& part, const PathPoint& offset) {
        for (const int32_t end : part.contourEnds)
            contourEnds.push_back(end + int32_t(points.size()));
        for (const PathPoint& point : part.points)
            points.push_back({.x = point.x + offset.x, .y = point.y + offset.y});
        kinds.insert(kinds.end(), part.kinds.begin(), part.kinds.end());
    }

    Outline rounded() const {
        assert(points.size() == kinds.size());
        Outline outline{.contourEnds = contourEnds};
        outline.points.reserve(points.size());
        for (size_t i = 0; i < points.size(); ++i)
            outline.points.push_back({.x = toFontUnit(points[i].x), .y = toFontUnit(points[i].y), .kind = kinds[i]});
        return outline;
    }
};

/// The box in the glyph's own record. Empty for cubic outlines, which store none, and for an instance.
std::optional<std::array<int32_t, 4>> SourceFont::storedBox(uint32_t glyphId) const {
    if (m_glyf.isEmpty() || !m_variation.empty())
        return std::nullopt;
    // `loca` has the place of each record in `glyf`. Its short form holds half the offset.
    const auto recordStart = [&](uint64_t id) -> uint64_t {
        if (m_longOffsets)
            return sfnt::fieldAt<uint32_t>(m_loca, id * sizeof(uint32_t)).value_or(0);
        return 2 * uint64_t(sfnt::fieldAt<uint16_t>(m_loca, id * sizeof(uint16_t)).value_or(0));
    };
    // A record starts with its number of contours, and then its box. A blank glyph may have no record at all.
    const uint64_t start = recordStart(glyphId);
    const bool hasRecord = recordStart(glyphId + 1) > start;
    const bool hasContours = hasRecord && sfnt::fieldAt<int16_t>(m_glyf, start).value_or(0) != 0;
    std::array<int32_t, 4> box{};
    if (!hasContours)
        return box;
    const uint64_t boxAt = start + sizeof(int16_t);
    for (size_t i = 0; i < box.size(); ++i)
        box[i] = sfnt::fieldAt<int16_t>(m_glyf, boxAt + i * sizeof(int16_t)).value_or(0);
    return box;
}

/// The advance and the left bearing, from `hmtx`.
std::optional<std::pair<int32_t, int32_t>> SourceFont::storedMetrics(uint32_t glyphId) const {
    constexpr uint64_t fieldBytes = 2;
    constexpr uint64_t recordBytes = 2 * fieldBytes;
    if (m_longMetrics == 0 || !m_variation.empty())
        return std::nullopt;
    // Glyphs past the last full record repeat its advance, and have only a bearing.
    const uint64_t advanceAt = std::min(glyphId, m_longMetrics - 1) * recordBytes;
    uint64_t bearingAt = advanceAt + fieldBytes;
    if (glyphId >= m_longMetrics)
        bearingAt = m_longMetrics * recordBytes + (glyphId - m_longMetrics) * fieldBytes;
    const int32_t advance = sfnt::fieldAt<uint16_t>(m_hmtx, advanceAt).value_or(0);
    const int32_t bearing = sfnt::fieldAt<int16_t>(m_hmtx, bearingAt).value_or(0);
    return std::pair(advance, bearing);
}

/// Fills the empty `into`. `components`, unless null, gets the glyph's own components, without those nested in them.
Status SourceFont::flatten(uint32_t glyphId, int depth, Flattened& into, std::vector<Component>* components) const {
    constexpr int deepest = 16;
    if (depth > deepest || *into.loadsLeft == 0)
        return unreadableGlyph(glyphId);
    --*into.loadsLeft;
    FT_Int32 loadFlags = FT_LOAD_NO_SCALE;
    // Only FreeType knows how far an instance moves its components.
    if (!hasCubicOutlines() && m_variation.empty())
        loadFlags |= FT_LOAD_NO_RECURSE;
    if (FT_Load_Glyph(m_face.get(), glyphId, loadFlags) != 0)
        return unreadableGlyph(glyphId);

    FT_GlyphSlot slot = m_face->glyph;
    if (slot->format != FT_GLYPH_FORMAT_COMPOSITE) {
        // FreeType has moved the outline by lsb - xMin. The table's own coordinates are stored.
        const auto box = storedBox(glyphId);
        const auto metrics = storedMetrics(glyphId);
        int32_t movedRight = 0;
        if (box && metrics) {
            const int32_t bearing = metrics->second;
            const int32_t xMin = box->front();
            movedRight = bearing - xMin;
        }
        into.assign(slot->outline, movedRight);
        return {};
    }

    for (const Reference& reference : referencesIn(slot)) {
        Flattened part{.loadsLeft = into.loadsLeft};
        TS_TRY(flatten(reference.glyphId, depth + 1, part, nullptr));
        for (PathPoint& point : part.points)
            point = reference.transformed(point);
        const std::optional<PathPoint> offset = offsetOf(reference, into.points, part.points);
        // FreeType counts points in a short, so it could not draw more.
        const bool fits = into.points.size() + part.points.size() <= SHRT_MAX;
        if (!offset || !fits)
            return unreadableGlyph(glyphId);
        into.append(part, *offset);
        if (components)
            components->push_back(reference.toComponent());
    }
    return {};
}

Result<Glyph> SourceFont::load(uint32_t glyphId) const {
    constexpr int mostLoads = 4096;
    Glyph glyph{.name = glyphNameOf(m_face.get(), glyphId), .id = glyphId};
    int loadsLeft = mostLoads;
    Flattened flat{.loadsLeft = &loadsLeft};
    TS_TRY(flatten(glyphId, /*depth=*/0, flat, &glyph.components));
    glyph.outline = flat.rounded();

    // What the tables lack is taken from the glyph that FreeType has just loaded.
    FT_GlyphSlot slot = m_face->glyph;
    if (const auto box = storedBox(glyphId))
        glyph.box = *box;
    else
        glyph.box = boxOf(slot->outline, hasCubicOutlines());
    const int32_t xMin = glyph.box.front();

    if (const auto metrics = storedMetrics(glyphId)) {
        glyph.advance = metrics->first;
        glyph.leftBearing = metrics->second;
    } else {
        // A composite may borrow a part's advance when it is drawn, but a shaper gives it its own.
        FT_Fixed advance = slot->metrics.horiAdvance;
        if (!m_variation.empty())
            FT_Get_Advance(m_face.get(), glyphId, FT_LOAD_NO_SCALE, &advance);
        glyph.advance = int32_t(advance);
        glyph.leftBearing = xMin;
    }
    if (!hasCubicOutlines())
        glyph.shift = glyph.leftBearing - xMin;
    return glyph;
}

Result<Glyph> SourceFont::glyph(const Mapping& mapping) const {
    TS_ASSIGN(Glyph glyph, load(mapping.glyphId));
    glyph.codepoint = mapping.codepoint;
    if (glyph.name.empty()) {
        // Adobe's convention: "uni00E9" for four digits, and "u1F600" for more.
        const std::string digits = codepointLabel(mapping.codepoint).substr(std::string_view("U+").size());
        glyph.name = (digits.size() > 4 ? "u" : "uni") + digits;
    }
    return glyph;
}

Result<Glyph> SourceFont::unmappedGlyph(uint32_t glyphId) const {
    TS_ASSIGN(Glyph glyph, load(glyphId));
    glyph.isMapped = false;
    if (glyph.name.empty())
        glyph.name = glyphId == 0 ? ".notdef" : glyphIdLabel(glyphId);
    return glyph;
}

Result<GlyphBitmap> SourceFont::render(uint32_t glyphId, int pixelsPerEm) const {
    FT_Face face = m_face.get();
    if (face->size->metrics.y_ppem != pixelsPerEm) {
        // A width of zero means the same as the height.
        if (FT_Set_Pixel_Sizes(face, 0, pixelsPerEm) != 0)
            return unreadableGlyph(glyphId);
    }
    if (FT_Load_Glyph(face, glyphId, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP | FT_LOAD_RENDER) != 0)
        return unreadableGlyph(glyphId);
    return croppedToInk(face->glyph->bitmap, face->glyph->bitmap_left, face->glyph->bitmap_top);
}

Result<Outline> SourceFont::resolve(const Glyph& composite) const {
    const uint32_t glyphId = FT_Get_Char_Index(m_face.get(), composite.codepoint);
    Result<Glyph> own = glyph({.codepoint = composite.codepoint, .glyphId = glyphId});
    // The files that lack outlines lack transforms too, so those are not compared.
    const auto isSame = [](const Component& a, const Component& b) {
        return a.glyphId == b.glyphId && a.x == b.x && a.y == b.y;
    };
    const bool hasSameMetrics = own && own->box == composite.box && own->advance == composite.advance;
    if (hasSameMetrics && std::equal(own->components.begin(), own->components.end(), composite.components.begin(),
                                     composite.components.end(), isSame))
        return std::move(own->outline);
    const QString pattern = Tr::tr("This is not the font that the file was made from: %1 has other components there.");
    return fail(ErrorCode::Mismatch, fillIn(pattern, codepointLabel(composite.codepoint)));
}

} // namespace tensorscope
