#include <tensorscope/font/detail/composite_recovery.h>
#include <tensorscope/font/detail/glyph_set.h>
#include <tensorscope/model/derivation.h>

#include <numeric>
#include <set>

namespace tensorscope {

namespace {

constexpr size_t mostGlyphs = UINT16_MAX;

Result<std::vector<Glyph>> readAll(const FontFile& font, Job& job) {
    // Bitmaps are most of a glyph's bytes, and are dropped batch by batch.
    constexpr size_t batchSize = 1024;
    std::vector<Glyph> all;
    job.start(font.glyphCount());
    for (size_t first = 0; first < font.glyphCount(); first += batchSize) {
        std::vector<size_t> batch(std::min(batchSize, font.glyphCount() - first));
        std::iota(batch.begin(), batch.end(), first);
        TS_ASSIGN(std::vector<Glyph> glyphs, font.read(batch, job.stopToken()));
        for (Glyph& glyph : glyphs) {
            glyph.bitmap = {};
            all.push_back(std::move(glyph));
        }
        job.advance(batch.size());
    }
    return all;
}

/// Fonts store the steps between points in sixteen bits.
bool fitsInFont(const Glyph& glyph, bool isCubic) {
    const auto isNear = [](int32_t number) { return number >= INT16_MIN / 2 && number <= INT16_MAX / 2; };
    const PointKind otherCurve = isCubic ? PointKind::Quadratic : PointKind::Cubic;
    const auto fits = [&](const OutlinePoint& point) {
        return isNear(point.x) && isNear(point.y) && point.kind != otherCurve;
    };
    return glyph.outline.points.size() <= INT16_MAX && std::ranges::all_of(glyph.outline.points, fits) &&
           std::ranges::all_of(glyph.box, isNear) && isNear(glyph.leftBearing) && glyph.advance >= 0 &&
           glyph.advance <= INT16_MAX;
}

/// A hollow box, half an em wide.
Glyph missingCharacterGlyph(int unitsPerEm) {
    using enum PointKind;
    const int32_t stroke = unitsPerEm / 20;
    const int32_t left = stroke;
    const int32_t right = unitsPerEm / 2 - stroke;
    const int32_t top = unitsPerEm * 7 / 10;
    const Outline outline{.points = {{left, 0, OnCurve},
                                     {left, top, OnCurve},
                                     {right, top, OnCurve},
                                     {right, 0, OnCurve},
                                     {left + stroke, stroke, OnCurve},
                                     {right - stroke, stroke, OnCurve},
                                     {right - stroke, top - stroke, OnCurve},
                                     {left + stroke, top - stroke, OnCurve}},
                          .contourEnds = {3, 7}};
    return {.advance = unitsPerEm / 2, .leftBearing = left, .box = {left, 0, right, top}, .outline = outline};
}

void nameDistinctly(std::vector<Glyph>& glyphs) {
    constexpr size_t longestName = 63;
    const auto isPlain = [](char c) { return c > ' ' && c <= '~'; };
    glyphs.front().name = ".notdef";
    std::set<std::string> taken;
    for (size_t id = 0; id < glyphs.size(); ++id) {
        std::string& name = glyphs[id].name;
        if (name.empty() || name.size() > longestName || !std::ranges::all_of(name, isPlain))
            name = "glyph" + std::to_string(id);
        while (!taken.insert(name).second)
            name += '.' + std::to_string(id);
    }
}

/// Equal for the characters that share a glyph. Format 1 has only the names to tell that.
std::string identityOf(const Glyph& glyph, const FontFile& font) {
    return font.formatVersion() > 1 || glyph.name.empty() ? std::to_string(glyph.id) : "/" + glyph.name;
}

} // namespace

std::array<int32_t, 4> GlyphSet::box() const {
    std::optional<std::array<int32_t, 4>> all;
    for (const Glyph& glyph : glyphs) {
        if (glyph.outline.points.empty())
            continue;
        const auto [left, bottom, right, top] = all.value_or(glyph.box);
        all = {std::min(left, glyph.box[0]), std::min(bottom, glyph.box[1]), std::max(right, glyph.box[2]),
               std::max(top, glyph.box[3])};
    }
    return all.value_or(std::array<int32_t, 4>{});
}

Result<GlyphSet> readGlyphSet(const FontFile& font, DecodedFont& report, Job& job) {
    TS_ASSIGN(std::vector<Glyph> stored, readAll(font, job));
    report.recoveredComposites = recoverComposites(stored);
    const bool isSubset = derivationOf(font.checkpoint()) == Derivation::Subset;
    const bool keepsIds = font.formatVersion() >= 3;
    GlyphSet set{
        .glyphs = {missingCharacterGlyph(font.unitsPerEm())}, .glyphIds = {}, .isCubic = font.hasCubicOutlines()};
    std::map<std::string, uint32_t> newIds;
    QStringList blanked;
    for (Glyph& glyph : stored) {
        report.isOfDamagedFile = report.isOfDamagedFile || (!isSubset && !glyph.damage.isEmpty());
        // A subset has the metrics of glyphs whose outlines it lacks.
        const bool lacksOutline = glyph.lacksOutline() || (glyph.outline.points.empty() && glyph.box[2] > glyph.box[0]);
        const bool isLost = !glyph.damage.isEmpty() || lacksOutline || !fitsInFont(glyph, set.isCubic);
        if (isLost && glyph.isMapped)
            report.missingCharacters.push_back(glyph.codepoint);
        else if (isLost)
            blanked << fromUtf8(labelOf(glyph));
        if (isLost)
            continue;
        const uint32_t id =
            keepsIds ? glyph.id : newIds.try_emplace(identityOf(glyph, font), set.glyphs.size()).first->second;
        if (id >= mostGlyphs)
            return fail(ErrorCode::OverLimit,
                        fillIn(Tr::tr("A font cannot have more than %1 glyphs."), formatCount(mostGlyphs)));
        if (glyph.isMapped)
            set.glyphIds[glyph.codepoint] = id;
        set.glyphs.resize(std::max<size_t>(set.glyphs.size(), id + 1));
        set.glyphs[id] = std::move(glyph);
    }
    // The layout tables may name a last glyph that is lost.
    for (size_t index = 0; keepsIds && index < font.glyphCount(); ++index)
        set.glyphs.resize(std::clamp<size_t>(size_t(font.entry(index).id) + 1, set.glyphs.size(), mostGlyphs));
    nameDistinctly(set.glyphs);
    if (!blanked.isEmpty())
        report.missing << fillIn(Tr::tr("These damaged glyphs are left blank: %1."), formatSome(blanked));
    return set;
}

} // namespace tensorscope
