#include <tensorscope/font/detail/font_layout.h>
#include <tensorscope/font/detail/glyph_parts.h>
#include <tensorscope/font/font_file.h>

#include <cassert>
#include <charconv>
#include <cmath>

namespace tensorscope {

namespace {

/// Fonts hold their metrics in sixteen bits, so anything larger is damage.
constexpr int largestMetric = 65535;
constexpr int defaultUnitsPerEm = 1000;
constexpr int defaultBitmapSize = 32;

std::optional<uint32_t> parseNumber(std::string_view digits, int base, uint32_t highest) {
    const char* end = digits.data() + digits.size();
    uint32_t value = 0;
    const std::from_chars_result parsed = std::from_chars(digits.data(), end, value, base);
    if (parsed.ec != std::errc() || parsed.ptr != end || value > highest)
        return std::nullopt;
    return value;
}

/// Reads "U+00E9".
std::optional<char32_t> parseLabel(std::string_view label) {
    if (!label.starts_with("U+") && !label.starts_with("u+"))
        return std::nullopt;
    return parseNumber(label.substr(2), 16, QChar::LastValidCodePoint);
}

/// Reads "gid00042".
std::optional<uint32_t> parseIdLabel(std::string_view label) {
    if (!label.starts_with(fontLayout::glyphIdPrefix))
        return std::nullopt;
    return parseNumber(label.substr(fontLayout::glyphIdPrefix.size()), 10, UINT16_MAX);
}

std::optional<FontFile::Part> outlinePartNamed(std::string_view name) {
    if (name == "points")
        return FontFile::Points;
    if (name == "flags")
        return FontFile::Flags;
    if (name == "contours")
        return FontFile::Contours;
    if (name == "composite")
        return FontFile::Composite;
    if (name == "transforms")
        return FontFile::Transforms;
    return std::nullopt;
}

struct GlyphTensor {
    std::string_view label;
    FontFile::Part part;
};

/// Empty for a tensor that is no part of a glyph.
std::optional<GlyphTensor> parseTensorName(std::string_view name) {
    std::string_view label;
    std::optional<FontFile::Part> part;
    if (name.starts_with(fontLayout::bitmapPrefix)) {
        label = name.substr(fontLayout::bitmapPrefix.size());
        part = FontFile::Bitmap;
    } else if (name.starts_with(fontLayout::outlinePrefix)) {
        const std::string_view rest = name.substr(fontLayout::outlinePrefix.size());
        const size_t dot = rest.rfind('.');
        if (dot == std::string_view::npos)
            return std::nullopt;
        label = rest.substr(0, dot);
        part = outlinePartNamed(rest.substr(dot + 1));
    }
    if (!part)
        return std::nullopt;
    return GlyphTensor{.label = label, .part = *part};
}

/// Empty if the key is absent, or not a whole number from `lowest` to `largestMetric`.
std::optional<int> findMetric(const Checkpoint& checkpoint, std::string_view key, int lowest = 1) {
    const Value* value = findValue(checkpoint.metadata, key);
    if (!value)
        return std::nullopt;
    const std::optional<int64_t> number = value->toSigned();
    if (!number || *number < lowest || *number > largestMetric)
        return std::nullopt;
    return int(*number);
}

// Version 1 stores no vertical metrics, so usual shares of the em stand in.

int ascenderOf(const Checkpoint& checkpoint, int unitsPerEm) {
    return findMetric(checkpoint, "font.ascender").value_or(unitsPerEm * 9 / 10);
}

int descenderOf(const Checkpoint& checkpoint, int unitsPerEm) {
    const int descender = findMetric(checkpoint, "font.descender", -largestMetric).value_or(-unitsPerEm / 4);
    return std::min(0, descender);
}

/// FreeType draws a TrueType outline with its left edge on the bearing, wherever its coordinates put it.
int32_t shiftToBearing(const Glyph& glyph) {
    const int64_t xMin = glyph.box[0];
    return int32_t(std::clamp<int64_t>(glyph.leftBearing - xMin, -largestMetric, largestMetric));
}

/// Bounded, so that sums of a damaged file's positions cannot overflow.
int toPixel(double position) {
    constexpr double farthest = 1e6;
    return int(std::lround(std::clamp(position, -farthest, farthest)));
}

void centreBitmapOnBox(Glyph& glyph, double pixelsPerUnit) {
    const auto [xMin, yMin, xMax, yMax] = glyph.box;
    const double centreX = (double(xMin) + xMax) / 2 + glyph.shift;
    const double centreY = (double(yMin) + yMax) / 2;
    GlyphBitmap& bitmap = glyph.bitmap;
    bitmap.left = toPixel(centreX * pixelsPerUnit - bitmap.width / 2.0);
    bitmap.top = toPixel(centreY * pixelsPerUnit + bitmap.height / 2.0);
}

} // namespace

FontFile::FontFile(CheckpointPtr checkpoint)
    : m_checkpoint(std::move(checkpoint)),
      m_unitsPerEm(findMetric(*m_checkpoint, "font.units_per_em").value_or(defaultUnitsPerEm)),
      m_bitmapSize(findMetric(*m_checkpoint, "font.render_size_px").value_or(defaultBitmapSize)),
      m_ascender(ascenderOf(*m_checkpoint, m_unitsPerEm)), m_descender(descenderOf(*m_checkpoint, m_unitsPerEm)),
      m_shiftsToBearing(findString(m_checkpoint->metadata, "font.outline_format") != "cubic") {}

Result<FontPtr> FontFile::open(CheckpointPtr checkpoint, const std::stop_token& stop) {
    const Value* labelValue = findValue(checkpoint->metadata, "font.codepoint_labels");
    if (!isFont(*checkpoint) || !labelValue)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This is not a font GGUF: it needs the architecture \"font\" and font.codepoint_labels."),
                    checkpoint->address);
    const Value* nameValue = findValue(checkpoint->metadata, "font.glyph_names");
    const ArrayView labels(*labelValue, QChar::LastValidCodePoint + 1);
    const ArrayView names(nameValue ? *nameValue : *labelValue, labels.size());

    FontFile font(std::move(checkpoint));
    font.m_entries.resize(labels.size());
    for (uint32_t i = 0; i < labels.size(); ++i) {
        const std::optional<char32_t> codepoint = parseLabel(labels[i].string());
        // A glyph with a bad label keeps its entry, as the metrics go by position.
        Entry& entry = font.m_entries[i];
        entry.codepoint = codepoint.value_or(QChar::ReplacementCharacter);
        if (i < names.size())
            entry.name = names[i].string();
        if (codepoint)
            font.m_byCodepoint.emplace_back(*codepoint, i);
    }
    std::sort(font.m_byCodepoint.begin(), font.m_byCodepoint.end());

    font.listUnmapped();
    TS_ASSIGN(font.m_metrics, font.readMetrics(fontLayout::metricsPrefix, stop));
    TS_ASSIGN(font.m_unmappedMetrics, font.readMetrics(fontLayout::unmappedPrefix, stop));
    font.indexByIds();

    for (TensorIndex i = 0; i < font.checkpoint().tensors.size(); ++i) {
        const std::optional<GlyphTensor> parsed = parseTensorName(font.checkpoint().tensors[i].name);
        const std::optional<size_t> glyph = parsed ? font.findLabel(parsed->label) : std::nullopt;
        if (!parsed || !glyph)
            continue;
        const size_t mapped = font.m_entries.size();
        (*glyph < mapped ? font.m_entries[*glyph] : font.m_unmapped[*glyph - mapped]).tensors[parsed->part] = i;
    }
    return std::make_shared<const FontFile>(std::move(font));
}

void FontFile::listUnmapped() {
    const Value* labelValue = findValue(checkpoint().metadata, fontLayout::unmappedLabelsKey);
    const Value* nameValue = findValue(checkpoint().metadata, fontLayout::unmappedNamesKey);
    if (!labelValue)
        return;
    const ArrayView labels(*labelValue, UINT16_MAX);
    const ArrayView names(nameValue ? *nameValue : *labelValue, labels.size());
    for (size_t i = 0; i < labels.size(); ++i)
        m_unmapped.push_back({.name = i < names.size() ? names[i].string() : std::string_view(),
                              .tensors = {},
                              .id = parseIdLabel(labels[i].string()).value_or(0),
                              .isMapped = false});
}

void FontFile::indexByIds() {
    for (size_t i = 0; i < m_entries.size(); ++i)
        m_entries[i].id = hasGlyphIds() ? uint32_t(m_metrics.glyphIds[i]) : uint32_t(i + 1);
    for (uint32_t glyph = 0; glyph < glyphCount(); ++glyph)
        m_byId.emplace_back(entry(glyph).id, glyph);
    std::ranges::sort(m_byId);
}

/// A table that is unusable stays empty, and each glyph that needs it says so.
Result<FontFile::Metrics> FontFile::readMetrics(std::string_view prefix, const std::stop_token& stop) const {
    TensorIndices tables;
    for (TensorIndex i = 0; i < checkpoint().tensors.size(); ++i)
        if (checkpoint().tensors[i].name.starts_with(prefix))
            tables.push_back(i);
    TS_ASSIGN(const Contents contents, readTensors(tables, stop));

    Metrics metrics;
    GlyphParts parts(checkpoint(), contents);
    for (const TensorIndex table : tables) {
        const std::string_view name = std::string_view(checkpoint().tensors[table].name).substr(prefix.size());
        if (name == fontLayout::advances)
            metrics.advances = parts.integers(table, fontLayout::listWidth);
        else if (name == fontLayout::bearings)
            metrics.bearings = parts.integers(table, fontLayout::listWidth);
        else if (name == fontLayout::boxes)
            metrics.boxes = parts.integers(table, fontLayout::boxWidth);
        else if (name == fontLayout::bitmapOrigins)
            metrics.bitmapOrigins = parts.integers(table, fontLayout::originWidth);
        else if (name == fontLayout::glyphIds)
            metrics.glyphIds = parts.integers(table, fontLayout::listWidth);
    }
    return metrics;
}

int FontFile::formatVersion() const {
    return findMetric(checkpoint(), "font.format_version").value_or(1);
}

const FontFile::Entry& FontFile::entry(size_t glyph) const {
    assert(glyph < glyphCount());
    return glyph < m_entries.size() ? m_entries[glyph] : m_unmapped[glyph - m_entries.size()];
}

std::pair<const FontFile::Metrics&, size_t> FontFile::metricsOf(size_t glyph) const {
    if (glyph < m_entries.size())
        return {m_metrics, glyph};
    return {m_unmappedMetrics, glyph - m_entries.size()};
}

int32_t FontFile::advanceOf(size_t glyph) const {
    const auto [metrics, row] = metricsOf(glyph);
    return row < metrics.advances.size() ? metrics.advances[row] : 0;
}

std::optional<size_t> FontFile::findId(uint32_t id) const {
    const auto found = std::ranges::lower_bound(m_byId, std::pair(id, 0U));
    if (found == m_byId.end() || found->first != id)
        return std::nullopt;
    return found->second;
}

std::optional<size_t> FontFile::findLabel(std::string_view label) const {
    if (const std::optional<char32_t> codepoint = parseLabel(label))
        return find(*codepoint);
    const std::optional<uint32_t> id = parseIdLabel(label);
    return id ? findId(*id) : std::nullopt;
}

std::optional<size_t> FontFile::find(char32_t codepoint) const {
    const auto found = std::lower_bound(m_byCodepoint.begin(), m_byCodepoint.end(), std::pair(codepoint, 0U));
    if (found == m_byCodepoint.end() || found->first != codepoint)
        return std::nullopt;
    return found->second;
}

std::optional<size_t> FontFile::find(const QString& typed) const {
    if (const auto codepoint = parseCodepoint(typed))
        return find(*codepoint);
    const std::string name = typed.trimmed().toStdString();
    for (size_t glyph = 0; glyph < glyphCount(); ++glyph)
        if (entry(glyph).name == name)
            return glyph;
    return findLabel(name);
}

std::optional<size_t> FontFile::glyphOfTensor(TensorIndex tensor) const {
    const auto parsed = parseTensorName(checkpoint().tensors[tensor].name);
    return parsed ? findLabel(parsed->label) : std::nullopt;
}

TensorIndices FontFile::tensorsOf(size_t glyph) const {
    TensorIndices tensors;
    for (const std::optional<TensorIndex>& tensor : entry(glyph).tensors)
        if (tensor)
            tensors.push_back(*tensor);
    std::sort(tensors.begin(), tensors.end());
    return tensors;
}

Glyph FontFile::assemble(size_t index, const Contents& contents) const {
    using fontLayout::boxWidth;
    using fontLayout::originWidth;
    const Entry& entry = this->entry(index);
    const auto [metrics, row] = metricsOf(index);
    GlyphParts parts(checkpoint(), contents);
    Glyph glyph{.codepoint = entry.codepoint,
                .name = std::string(entry.name),
                .outline = parts.outline(entry),
                .id = entry.id,
                .isMapped = entry.isMapped};

    const bool hasMetrics =
        row < metrics.advances.size() && row < metrics.bearings.size() && row < metrics.boxes.size() / boxWidth;
    if (hasMetrics) {
        glyph.advance = metrics.advances[row];
        glyph.leftBearing = metrics.bearings[row];
        std::copy_n(&metrics.boxes[row * boxWidth], boxWidth, glyph.box.begin());
        if (m_shiftsToBearing)
            glyph.shift = shiftToBearing(glyph);
    } else {
        parts.complain(Tr::tr("The metrics tensors are missing, of the wrong type, or too short to cover this glyph."));
    }

    glyph.components = parts.components(entry);
    glyph.bitmap = parts.bitmap(entry);
    if (!glyph.bitmap.coverage.empty()) {
        // Version 1 has no origins.
        const bool hasOrigin = row < metrics.bitmapOrigins.size() / originWidth;
        if (hasOrigin) {
            glyph.bitmap.left = toPixel(metrics.bitmapOrigins[row * originWidth]);
            glyph.bitmap.top = toPixel(metrics.bitmapOrigins[row * originWidth + 1]);
        } else {
            centreBitmapOnBox(glyph, double(m_bitmapSize) / m_unitsPerEm);
        }
    }

    glyph.damage = parts.damage();
    if (!glyph.damage.isEmpty())
        glyph.outline = {};
    return glyph;
}

Result<std::vector<Glyph>> FontFile::read(std::span<const size_t> glyphs, const std::stop_token& stop) const {
    TensorIndices tensors;
    for (const size_t glyph : glyphs)
        for (const TensorIndex tensor : tensorsOf(glyph))
            tensors.push_back(tensor);
    TS_ASSIGN(const Contents contents, readTensors(std::move(tensors), stop));
    std::vector<Glyph> result;
    for (const size_t glyph : glyphs)
        result.push_back(assemble(glyph, contents));
    return result;
}

} // namespace tensorscope
