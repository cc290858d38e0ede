#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/source_font.h>
#include <tensorscope/quant/unaligned.h>

#include <QStringDecoder>

#include <cmath>
#include FT_BBOX_H
#include FT_SFNT_NAMES_H
#include FT_TRUETYPE_TABLES_H

namespace tensorscope {

namespace {

template <class T>
std::optional<T> bigAt(const QByteArray& table, uint64_t offset) {
    return offset + sizeof(T) <= uint64_t(table.size()) ? std::optional(loadBig<T>(table.constData() + offset))
                                                        : std::nullopt;
}

Failure unreadableGlyph(uint32_t glyphId) {
    return fail(ErrorCode::Damaged, fillIn(Tr::tr("Glyph %1 of the font is damaged."), glyphId));
}

struct Reference {
    int glyphId = 0;
    unsigned flags = 0;
    int first = 0;
    int second = 0;
    FT_Matrix matrix{};
};

} // namespace

/// Kept as real numbers until the end, so that nested transforms round once.
struct SourceFont::Flattened {
    std::vector<PathPoint> points;
    std::vector<PointKind> kinds;
    std::vector<int32_t> contourEnds;
    /// Bounds a font whose composites multiply at every level.
    int* loadsLeft;
};

Result<SourceFont> SourceFont::open(const QByteArray& file, int faceIndex) {
    SourceFont font;
    font.m_file = file;
    TS_ASSIGN(font.m_library, startFreeType());
    const auto openFace = [&](long index) {
        FT_Face face = nullptr;
        FT_New_Memory_Face(font.m_library.get(), bytesOf(viewOf(font.m_file)).data(), font.m_file.size(), index, &face);
        return std::shared_ptr<FT_FaceRec_>(face, [library = font.m_library](FT_Face done) { FT_Done_Face(done); });
    };
    font.m_face = openFace(0);
    if (!font.m_face)
        return fail(ErrorCode::NotAModel,
                    Tr::tr("This is not a font that FreeType can read. TTF, OTF, TTC, WOFF and WOFF2 work."));
    const long faces = font.m_face->num_faces;
    if (faceIndex != 0)
        font.m_face = faceIndex > 0 && faceIndex < faces ? openFace(faceIndex) : nullptr;
    if (!font.m_face)
        return fail(ErrorCode::NotFound,
                    fillIn(Tr::tr("There is no face %1: the file has faces 0 to %2."), faceIndex, faces - 1));

    FT_Face face = font.m_face.get();
    font.m_glyf = font.table("glyf");
    font.m_loca = font.table("loca");
    font.m_hmtx = font.table("hmtx");
    font.m_longOffsets = bigAt<int16_t>(font.table("head"), 50).value_or(0) != 0;
    font.m_longMetrics = bigAt<uint16_t>(font.table("hhea"), 34).value_or(0);
    const std::vector<Mapping> mapped = font.mappings();
    const auto hasOutline = [&](const Mapping& mapping) {
        return FT_Load_Glyph(face, mapping.glyphId, FT_LOAD_NO_SCALE) == 0 && face->glyph->outline.n_points > 0;
    };
    if (FT_IS_SCALABLE(face) && face->units_per_EM > 0 && std::any_of(mapped.begin(), mapped.end(), hasOutline))
        return font;
    if (FT_HAS_COLOR(face))
        return fail(
            ErrorCode::Unsupported,
            Tr::tr(
                "This is a colour-only font: its characters are colour bitmaps or layers, with no outlines of their own to store."));
    if (!FT_IS_SCALABLE(face) || FT_HAS_FIXED_SIZES(face))
        return fail(ErrorCode::Unsupported, Tr::tr("This is a bitmap-only font: it has no outlines to store."));
    return fail(ErrorCode::Unsupported, Tr::tr("The font maps no Unicode character to an outline."));
}

QByteArray SourceFont::table(const char* tag) const {
    FT_ULong length = 0;
    if (FT_Load_Sfnt_Table(m_face.get(), loadBig<uint32_t>(tag), 0, nullptr, &length) != 0 || length == 0)
        return {};
    QByteArray bytes(qsizetype(length), Qt::Uninitialized);
    return FT_Load_Sfnt_Table(m_face.get(), loadBig<uint32_t>(tag), 0, reinterpret_cast<FT_Byte*>(bytes.data()),
                              &length) == 0
               ? bytes
               : QByteArray();
}

std::vector<SourceFont::Mapping> SourceFont::mappings() const {
    // A symbol font has no Unicode table, and FreeType then selects none.
    if (!m_face->charmap && m_face->num_charmaps > 0)
        FT_Set_Charmap(m_face.get(), m_face->charmaps[m_face->num_charmaps - 1]);
    std::vector<Mapping> all;
    FT_UInt glyphId = 0;
    for (FT_ULong code = FT_Get_First_Char(m_face.get(), &glyphId); glyphId != 0 && code <= QChar::LastValidCodePoint;
         code = FT_Get_Next_Char(m_face.get(), code, &glyphId))
        all.push_back({char32_t(code), glyphId});
    return all;
}

std::optional<std::array<int32_t, 4>> SourceFont::storedBox(uint32_t glyphId) const {
    const auto start = [&](uint64_t id) {
        return m_longOffsets ? bigAt<uint32_t>(m_loca, 4 * id).value_or(0)
                             : 2U * bigAt<uint16_t>(m_loca, 2 * id).value_or(0);
    };
    if (m_glyf.isEmpty())
        return std::nullopt;
    std::array<int32_t, 4> box{};
    if (start(glyphId + 1) > start(glyphId) && bigAt<int16_t>(m_glyf, start(glyphId)).value_or(0) != 0)
        for (uint64_t i = 0; i < 4; ++i)
            box[i] = bigAt<int16_t>(m_glyf, start(glyphId) + 2 + 2 * i).value_or(0);
    return box;
}

std::optional<std::pair<int32_t, int32_t>> SourceFont::storedMetrics(uint32_t glyphId) const {
    if (m_longMetrics == 0)
        return std::nullopt;
    // Glyphs past the last full record repeat its advance, and have only a bearing.
    const uint64_t bearingAt = glyphId < m_longMetrics ? 4 * glyphId + 2 : 2 * (uint64_t(m_longMetrics) + glyphId);
    return std::pair<int32_t, int32_t>(bigAt<uint16_t>(m_hmtx, 4 * std::min(glyphId, m_longMetrics - 1)).value_or(0),
                                       bigAt<int16_t>(m_hmtx, bearingAt).value_or(0));
}

Status SourceFont::flatten(uint32_t glyphId, int depth, Flattened& into, std::vector<Component>* components) const {
    constexpr int deepest = 16;
    if (depth > deepest || --*into.loadsLeft < 0 ||
        FT_Load_Glyph(m_face.get(), glyphId, FT_LOAD_NO_SCALE | (hasCubicOutlines() ? 0 : FT_LOAD_NO_RECURSE)) != 0)
        return unreadableGlyph(glyphId);
    FT_GlyphSlot slot = m_face->glyph;
    if (slot->format != FT_GLYPH_FORMAT_COMPOSITE) {
        // FreeType has moved the outline by lsb - xMin. The table's own coordinates are stored.
        const int32_t moved = storedBox(glyphId) && storedMetrics(glyphId)
                                  ? storedMetrics(glyphId)->second - (*storedBox(glyphId))[0]
                                  : 0;
        for (int i = 0; i < slot->outline.n_points; ++i) {
            into.points.push_back({double(slot->outline.points[i].x - moved), double(slot->outline.points[i].y)});
            into.kinds.push_back(PointKind(FT_CURVE_TAG(slot->outline.tags[i])));
        }
        into.contourEnds.assign(slot->outline.contours, slot->outline.contours + slot->outline.n_contours);
        return {};
    }

    // Copied out, because loading a component reuses the slot.
    std::vector<Reference> references(slot->num_subglyphs);
    for (unsigned i = 0; i < references.size(); ++i)
        FT_Get_SubGlyph_Info(slot, i, &references[i].glyphId, &references[i].flags, &references[i].first,
                             &references[i].second, &references[i].matrix);
    for (const Reference& reference : references) {
        Flattened part{.loadsLeft = into.loadsLeft};
        TS_TRY(flatten(reference.glyphId, depth + 1, part, nullptr));
        const FT_Matrix& m = reference.matrix;
        const auto transformed = [&](const PathPoint& p) {
            return PathPoint{(double(m.xx) * p.x + double(m.xy) * p.y) / 65536,
                             (double(m.yx) * p.x + double(m.yy) * p.y) / 65536};
        };
        std::transform(part.points.begin(), part.points.end(), part.points.begin(), transformed);

        constexpr unsigned scaledOffset = 0x800;
        const bool isOffset = (reference.flags & FT_SUBGLYPH_FLAG_ARGS_ARE_XY_VALUES) != 0;
        PathPoint offset{double(reference.first), double(reference.second)};
        if (!isOffset) {
            // The arguments number two points that are to coincide.
            if (size_t(reference.first) >= into.points.size() || size_t(reference.second) >= part.points.size())
                return unreadableGlyph(glyphId);
            offset = {into.points[reference.first].x - part.points[reference.second].x,
                      into.points[reference.first].y - part.points[reference.second].y};
        } else if ((reference.flags & scaledOffset) != 0) {
            offset = transformed(offset);
        }
        if (into.points.size() + part.points.size() > SHRT_MAX)
            return unreadableGlyph(glyphId);
        for (const int32_t end : part.contourEnds)
            into.contourEnds.push_back(end + int32_t(into.points.size()));
        for (const PathPoint& point : part.points)
            into.points.push_back({point.x + offset.x, point.y + offset.y});
        into.kinds.insert(into.kinds.end(), part.kinds.begin(), part.kinds.end());
        if (components)
            components->push_back(
                {reference.glyphId,
                 isOffset ? reference.first : 0,
                 isOffset ? reference.second : 0,
                 {float(m.xx) / 65536, float(m.xy) / 65536, float(m.yx) / 65536, float(m.yy) / 65536}});
    }
    return {};
}

Result<Glyph> SourceFont::glyph(const Mapping& mapping) const {
    Glyph glyph{.codepoint = mapping.codepoint};
    int loadsLeft = 4096;
    Flattened flat{.loadsLeft = &loadsLeft};
    TS_TRY(flatten(mapping.glyphId, 0, flat, &glyph.components));
    glyph.outline.contourEnds = std::move(flat.contourEnds);
    glyph.outline.points.reserve(flat.points.size());
    const auto whole = [](double value) { return int32_t(std::floor(std::clamp(value, -1e9, 1e9) + 0.5)); };
    for (size_t i = 0; i < flat.points.size(); ++i)
        glyph.outline.points.push_back({whole(flat.points[i].x), whole(flat.points[i].y), flat.kinds[i]});

    if (const auto box = storedBox(mapping.glyphId)) {
        glyph.box = *box;
    } else if (FT_BBox exact{}; FT_Outline_Get_BBox(&m_face->glyph->outline, &exact) == 0) {
        glyph.box = {int32_t(exact.xMin), int32_t(exact.yMin), int32_t(exact.xMax), int32_t(exact.yMax)};
    }
    std::tie(glyph.advance, glyph.leftBearing) =
        storedMetrics(mapping.glyphId).value_or(std::pair(int32_t(m_face->glyph->metrics.horiAdvance), glyph.box[0]));
    glyph.shift = hasCubicOutlines() ? 0 : glyph.leftBearing - glyph.box[0];

    std::array<char, 256> name{};
    if (FT_HAS_GLYPH_NAMES(m_face.get()))
        FT_Get_Glyph_Name(m_face.get(), mapping.glyphId, name.data(), name.size());
    glyph.name = name[0] != 0
                     ? std::string(name.data())
                     : (mapping.codepoint > 0xFFFF ? "u" : "uni") + codepointLabel(mapping.codepoint).substr(2);
    return glyph;
}

Result<GlyphBitmap> SourceFont::render(uint32_t glyphId, int pixelsPerEm) const {
    FT_Face face = m_face.get();
    const bool sized = face->size->metrics.y_ppem == pixelsPerEm || FT_Set_Pixel_Sizes(face, 0, pixelsPerEm) == 0;
    if (!sized || FT_Load_Glyph(face, glyphId, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP | FT_LOAD_RENDER) != 0)
        return unreadableGlyph(glyphId);
    return croppedToInk(face->glyph->bitmap, face->glyph->bitmap_left, face->glyph->bitmap_top);
}

Result<Outline> SourceFont::resolve(const Glyph& composite) const {
    Result<Glyph> own = glyph({composite.codepoint, FT_Get_Char_Index(m_face.get(), composite.codepoint)});
    const auto same = [](const Component& a, const Component& b) {
        return a.glyphId == b.glyphId && a.x == b.x && a.y == b.y;
    };
    if (own && own->box == composite.box && own->advance == composite.advance &&
        std::equal(own->components.begin(), own->components.end(), composite.components.begin(),
                   composite.components.end(), same))
        return std::move(own->outline);
    return fail(ErrorCode::Mismatch,
                fillIn(Tr::tr("This is not the font that the file was made from: %1 has other components there."),
                       codepointLabel(composite.codepoint)));
}

std::string SourceFont::name(int id) const {
    for (FT_UInt i = 0; i < FT_Get_Sfnt_Name_Count(m_face.get()); ++i) {
        FT_SfntName entry{};
        if (FT_Get_Sfnt_Name(m_face.get(), i, &entry) != 0 || entry.name_id != id)
            continue;
        const QByteArrayView bytes(entry.string, entry.string_len);
        constexpr int macintosh = 1;
        if (entry.platform_id != macintosh)
            return QString(QStringDecoder(QStringDecoder::Utf16BE).decode(bytes)).toStdString();
        // Beyond ASCII, a Macintosh name is left for the Unicode record that follows it.
        if (std::all_of(bytes.begin(), bytes.end(), [](char c) { return uint8_t(c) < 0x80; }))
            return {bytes.begin(), bytes.end()};
    }
    const char* fallback = id == 1 || id == 4 ? m_face->family_name : id == 2 ? m_face->style_name : nullptr;
    return fallback ? fallback : "";
}

int SourceFont::unitsPerEm() const {
    return m_face->units_per_EM;
}

int SourceFont::ascender() const {
    return m_face->ascender;
}

int SourceFont::descender() const {
    return m_face->descender;
}

int SourceFont::lineGap() const {
    return m_face->height - (m_face->ascender - m_face->descender);
}

int SourceFont::weight() const {
    return bigAt<uint16_t>(table("OS/2"), 4).value_or(400);
}

bool SourceFont::isMonospace() const {
    constexpr uint64_t panoseProportion = 35;
    const auto proportion = bigAt<uint8_t>(table("OS/2"), panoseProportion);
    return proportion ? *proportion == 9 : FT_IS_FIXED_WIDTH(m_face.get());
}

} // namespace tensorscope
