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

/// Reads "U+00E9".
std::optional<char32_t> parseLabel(std::string_view label) {
    if (!label.starts_with("U+") && !label.starts_with("u+"))
        return std::nullopt;
    const std::string_view digits = label.substr(2);
    const char* end = digits.data() + digits.size();
    uint32_t value = 0;
    const std::from_chars_result parsed = std::from_chars(digits.data(), end, value, 16);
    if (parsed.ec != std::errc() || parsed.ptr != end || value > QChar::LastValidCodePoint)
        return std::nullopt;
    return value;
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
    char32_t codepoint;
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
    const std::optional<char32_t> codepoint = parseLabel(label);
    if (!codepoint || !part)
        return std::nullopt;
    return GlyphTensor{.codepoint = *codepoint, .part = *part};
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

    for (TensorIndex i = 0; i < font.checkpoint().tensors.size(); ++i) {
        const std::optional<GlyphTensor> parsed = parseTensorName(font.checkpoint().tensors[i].name);
        if (!parsed)
            continue;
        if (const std::optional<size_t> glyph = font.find(parsed->codepoint))
            font.m_entries[*glyph].tensors[parsed->part] = i;
    }
    TS_TRY(font.readMetrics(stop));
    return std::make_shared<const FontFile>(std::move(font));
}

/// A table that is unusable stays empty, and each glyph that needs it says so.
Status FontFile::readMetrics(const std::stop_token& stop) {
    TensorIndices tables;
    for (TensorIndex i = 0; i < checkpoint().tensors.size(); ++i) {
        const std::string& name = checkpoint().tensors[i].name;
        // Nothing here uses the glyph ids, so they are not fetched.
        if (name.starts_with(fontLayout::metricsPrefix) && name != fontLayout::glyphIds)
            tables.push_back(i);
    }
    TS_ASSIGN(const Contents contents, readTensors(tables, stop));

    GlyphParts parts(checkpoint(), contents);
    for (const TensorIndex table : tables) {
        const std::string& name = checkpoint().tensors[table].name;
        if (name == fontLayout::advances)
            m_advances = parts.integers(table, fontLayout::listWidth);
        else if (name == fontLayout::bearings)
            m_bearings = parts.integers(table, fontLayout::listWidth);
        else if (name == fontLayout::boxes)
            m_boxes = parts.integers(table, fontLayout::boxWidth);
        else if (name == fontLayout::bitmapOrigins)
            m_bitmapOrigins = parts.integers(table, fontLayout::originWidth);
    }
    return {};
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
    const auto named =
        std::find_if(m_entries.begin(), m_entries.end(), [&](const Entry& entry) { return entry.name == name; });
    if (named == m_entries.end())
        return std::nullopt;
    return size_t(named - m_entries.begin());
}

std::optional<size_t> FontFile::glyphOfTensor(TensorIndex tensor) const {
    const auto parsed = parseTensorName(checkpoint().tensors[tensor].name);
    return parsed ? find(parsed->codepoint) : std::nullopt;
}

TensorIndices FontFile::tensorsOf(size_t glyph) const {
    assert(glyph < m_entries.size());
    TensorIndices tensors;
    for (const std::optional<TensorIndex>& tensor : m_entries[glyph].tensors)
        if (tensor)
            tensors.push_back(*tensor);
    std::sort(tensors.begin(), tensors.end());
    return tensors;
}

Glyph FontFile::assemble(size_t index, const Contents& contents) const {
    using fontLayout::boxWidth;
    using fontLayout::originWidth;
    const Entry& entry = m_entries[index];
    GlyphParts parts(checkpoint(), contents);
    Glyph glyph{.codepoint = entry.codepoint, .name = std::string(entry.name), .outline = parts.outline(entry)};

    const bool hasMetrics = index < m_advances.size() && index < m_bearings.size() && index < m_boxes.size() / boxWidth;
    if (hasMetrics) {
        glyph.advance = m_advances[index];
        glyph.leftBearing = m_bearings[index];
        std::copy_n(&m_boxes[index * boxWidth], boxWidth, glyph.box.begin());
        if (m_shiftsToBearing)
            glyph.shift = shiftToBearing(glyph);
    } else {
        parts.complain(Tr::tr("The metrics tensors are missing, of the wrong type, or too short to cover this glyph."));
    }

    glyph.components = parts.components(entry);
    glyph.bitmap = parts.bitmap(entry);
    if (!glyph.bitmap.coverage.empty()) {
        // Version 1 has no origins.
        const bool hasOrigin = index < m_bitmapOrigins.size() / originWidth;
        if (hasOrigin) {
            glyph.bitmap.left = toPixel(m_bitmapOrigins[index * originWidth]);
            glyph.bitmap.top = toPixel(m_bitmapOrigins[index * originWidth + 1]);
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
