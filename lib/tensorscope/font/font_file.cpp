#include <tensorscope/core/job.h>
#include <tensorscope/font/font_file.h>
#include <tensorscope/quant/unaligned.h>

#include <charconv>
#include <cmath>

namespace tensorscope {

namespace {

/// Far above any real glyph, and small enough that a crafted one cannot exhaust memory.
constexpr uint64_t largestTensorBytes = 16 << 20;

std::optional<char32_t> parseLabel(std::string_view label) {
    uint32_t value = 0;
    if (label.size() < 3 || (label[0] != 'U' && label[0] != 'u') || label[1] != '+')
        return std::nullopt;
    const auto [end, error] = std::from_chars(label.data() + 2, label.data() + label.size(), value, 16);
    return error == std::errc() && end == label.data() + label.size() && value <= QChar::LastValidCodePoint
               ? std::optional<char32_t>(value)
               : std::nullopt;
}

std::optional<std::pair<char32_t, FontFile::Part>> parseTensorName(std::string_view name) {
    constexpr std::array<std::string_view, 5> outlineParts = {"points", "flags", "contours", "composite", "transforms"};
    const size_t dot = name.rfind('.');
    std::optional<char32_t> codepoint;
    auto part = FontFile::Bitmap;
    if (name.starts_with("bitmap.")) {
        codepoint = parseLabel(name.substr(7));
    } else if (const auto* found = std::find(outlineParts.begin(), outlineParts.end(), name.substr(dot + 1));
               name.starts_with("outline.") && dot > 8 && found != outlineParts.end()) {
        codepoint = parseLabel(name.substr(8, dot - 8));
        part = FontFile::Part(found - outlineParts.begin());
    }
    return codepoint ? std::optional(std::pair(*codepoint, part)) : std::nullopt;
}

int numberOr(const Checkpoint& checkpoint, std::string_view key, int fallback, int lowest) {
    const Value* value = findValue(checkpoint.metadata, key);
    const int64_t number = value ? value->toSigned().value_or(fallback) : fallback;
    return number >= lowest && number <= 65535 ? int(number) : fallback;
}

/// Reads the parts of one glyph, and keeps the first thing that is wrong with them.
struct GlyphParts {
    const Checkpoint& checkpoint;
    const std::vector<std::pair<TensorIndex, QByteArray>>& contents;
    QString damage;

    void complain(const QString& message) { damage = damage.isEmpty() ? message : damage; }

    /// Empty if the tensor is absent or unusable. `width` is its fastest dimension, or zero for any.
    template <class T>
    std::vector<T> numbers(std::optional<TensorIndex> index, uint64_t width) {
        if (!index)
            return {};
        const Tensor& tensor = checkpoint.tensors[*index];
        const auto content = std::partition_point(contents.begin(), contents.end(),
                                                  [&](const auto& entry) { return entry.first < *index; });
        const std::string_view type = std::is_same_v<T, float> ? "F32" : "I32";
        if (tensor.typeName() != type)
            complain(fillIn(Tr::tr("%1 has the type %2 instead of %3."), tensor.name, tensor.typeLabel(), type));
        else if (tensor.dims.size() > 2 || (width > 1 && tensor.rowWidth() != width))
            complain(fillIn(Tr::tr("%1 has the wrong shape, %2."), tensor.name, formatShape(tensor.dims)));
        else if (content == contents.end() || content->first != *index)
            complain(fillIn(Tr::tr("%1 is cut off, overlaps another tensor or is too large."), tensor.name));
        else
            return decode<T>(content->second, checkpoint.shards[tensor.shard].bigEndian);
        return {};
    }

    template <class T>
    static std::vector<T> decode(const QByteArray& bytes, bool bigEndian) {
        std::vector<T> values(bytes.size() / sizeof(T));
        for (size_t i = 0; i < values.size(); ++i)
            values[i] = bigEndian ? loadBig<T>(bytes.constData() + i * sizeof(T))
                                  : loadLittle<T>(bytes.constData() + i * sizeof(T));
        return values;
    }

    Outline outline(const FontFile::Entry& entry) {
        const std::vector<int32_t> coordinates = numbers<int32_t>(entry.tensors[FontFile::Points], 2);
        const std::vector<int32_t> flags = numbers<int32_t>(entry.tensors[FontFile::Flags], 0);
        Outline result{{}, numbers<int32_t>(entry.tensors[FontFile::Contours], 0)};
        const std::vector<int32_t>& ends = result.contourEnds;
        if (flags.size() * 2 != coordinates.size())
            complain(fillIn(Tr::tr("There are %1 points but %2 flags."), coordinates.size() / 2, flags.size()));
        const bool ascend = std::adjacent_find(ends.begin(), ends.end(), std::greater_equal()) == ends.end();
        if (ends.empty() ? !flags.empty() : !ascend || ends.front() < 0 || ends.back() + 1LL != std::ssize(flags))
            complain(fillIn(Tr::tr("The contour ends do not rise to the last of the %1 points."), flags.size()));
        if (std::any_of(flags.begin(), flags.end(), [](int32_t flag) { return flag < 0 || flag > 2; }))
            complain(Tr::tr("A point has a flag other than 0, 1 or 2."));
        if (!damage.isEmpty())
            return {};
        for (size_t i = 0; i < flags.size(); ++i)
            result.points.push_back({coordinates[2 * i], coordinates[2 * i + 1], PointKind(flags[i])});
        for (size_t contour = 0; contour < ends.size(); ++contour)
            checkCubics(result.contour(contour));
        return result;
    }

    void checkCubics(std::span<const OutlinePoint> contour) {
        const auto kind = [&](size_t i) { return contour[i % contour.size()].kind; };
        for (size_t i = contour.size(); i < 2 * contour.size(); ++i) {
            const auto startsPair = [&](size_t first) {
                return kind(first + contour.size() - 1) == PointKind::OnCurve && kind(first) == PointKind::Cubic &&
                       kind(first + 1) == PointKind::Cubic && kind(first + 2) == PointKind::OnCurve;
            };
            if (kind(i) == PointKind::Cubic && !startsPair(i) && !startsPair(i - 1))
                complain(Tr::tr("Cubic controls do not come in pairs between on-curve points."));
        }
    }
};

} // namespace

FontFile::FontFile(CheckpointPtr checkpoint)
    : m_checkpoint(std::move(checkpoint)), m_unitsPerEm(numberOr(*m_checkpoint, "font.units_per_em", 1000, 1)),
      m_bitmapSize(numberOr(*m_checkpoint, "font.render_size_px", 32, 1)),
      m_ascender(numberOr(*m_checkpoint, "font.ascender", m_unitsPerEm * 9 / 10, 1)),
      m_descender(std::min(0, numberOr(*m_checkpoint, "font.descender", -m_unitsPerEm / 4, -65535))),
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
        const auto codepoint = parseLabel(labels[i].string());
        font.m_entries[i] = {codepoint.value_or(QChar::ReplacementCharacter),
                             i < names.size() ? names[i].string() : std::string_view()};
        if (codepoint)
            font.m_byCodepoint.emplace_back(*codepoint, i);
    }
    std::sort(font.m_byCodepoint.begin(), font.m_byCodepoint.end());
    for (TensorIndex i = 0; i < font.checkpoint().tensors.size(); ++i)
        if (const auto parsed = parseTensorName(font.checkpoint().tensors[i].name))
            if (const auto glyph = font.find(parsed->first))
                font.m_entries[*glyph].tensors[parsed->second] = i;
    TS_TRY(font.readMetrics(stop));
    return std::make_shared<const FontFile>(std::move(font));
}

Status FontFile::readMetrics(const std::stop_token& stop) {
    const std::array tables = {std::tuple("metrics.advance_widths", &m_advances, 0),
                               std::tuple("metrics.lsb", &m_bearings, 0), std::tuple("metrics.bboxes", &m_boxes, 4),
                               std::tuple("metrics.bitmap_origins", &m_bitmapOrigins, 2)};
    TensorIndices found;
    for (TensorIndex i = 0; i < checkpoint().tensors.size(); ++i)
        if (checkpoint().tensors[i].name.starts_with("metrics.") && checkpoint().tensors[i].name != "metrics.glyph_ids")
            found.push_back(i);
    TS_ASSIGN(const Contents contents, readTensors(found, stop));
    GlyphParts parts{checkpoint(), contents};
    for (const auto& [name, table, width] : tables)
        for (const TensorIndex index : found)
            if (checkpoint().tensors[index].name == name)
                *table = parts.numbers<int32_t>(index, width);
    return {};
}

std::optional<size_t> FontFile::find(char32_t codepoint) const {
    const auto found = std::lower_bound(m_byCodepoint.begin(), m_byCodepoint.end(), std::pair(codepoint, 0U));
    return found != m_byCodepoint.end() && found->first == codepoint ? std::optional<size_t>(found->second)
                                                                     : std::nullopt;
}

std::optional<size_t> FontFile::find(const QString& typed) const {
    if (const auto codepoint = parseCodepoint(typed))
        return find(*codepoint);
    const std::string name = typed.trimmed().toStdString();
    const auto named =
        std::find_if(m_entries.begin(), m_entries.end(), [&](const Entry& entry) { return entry.name == name; });
    return named == m_entries.end() ? std::nullopt : std::optional<size_t>(named - m_entries.begin());
}

std::optional<size_t> FontFile::glyphOfTensor(TensorIndex tensor) const {
    const auto parsed = parseTensorName(checkpoint().tensors[tensor].name);
    return parsed ? find(parsed->first) : std::nullopt;
}

TensorIndices FontFile::tensorsOf(size_t glyph) const {
    TensorIndices tensors;
    for (const std::optional<TensorIndex>& tensor : m_entries[glyph].tensors)
        if (tensor)
            tensors.push_back(*tensor);
    std::sort(tensors.begin(), tensors.end());
    return tensors;
}

Result<FontFile::Contents> FontFile::readTensors(TensorIndices tensors, const std::stop_token& stop) const {
    const std::vector<Tensor>& all = checkpoint().tensors;
    std::erase_if(tensors, [&](TensorIndex i) {
        return all[i].integrity != Integrity::Whole || all[i].extent > largestTensorBytes ||
               !checkpoint().shards[all[i].shard].source;
    });
    std::sort(tensors.begin(), tensors.end(), [&](TensorIndex a, TensorIndex b) {
        return std::pair(all[a].shard, all[a].offset) < std::pair(all[b].shard, all[b].offset);
    });

    // Runs of neighbours. Crossing a few other glyphs costs less than another request.
    constexpr uint64_t widestGap = 16 << 10;
    Contents contents;
    std::vector<std::pair<size_t, size_t>> runs;
    for (size_t i = 0; i < tensors.size(); ++i) {
        const Tensor& tensor = all[tensors[i]];
        contents.emplace_back(tensors[i], QByteArray());
        if (tensor.extent == 0)
            continue;
        const Tensor* last = runs.empty() ? nullptr : &all[tensors[runs.back().second]];
        if (!last || last->shard != tensor.shard || tensor.offset > last->offset + last->extent + widestGap)
            runs.emplace_back(i, i);
        runs.back().second = i;
    }
    TS_TRY(parallelFor(
        runs.size(), checkpoint().isRemote() ? 6 : 1, stop, [&](size_t run, const std::stop_token& halt) -> Status {
            const Tensor& first = all[tensors[runs[run].first]];
            const Tensor& last = all[tensors[runs[run].second]];
            TS_ASSIGN(const QByteArray bytes,
                      checkpoint().shards[first.shard].source->readBytes(
                          checkpoint().fileOffset(first), last.offset + last.extent - first.offset, halt));
            for (size_t i = runs[run].first; i <= runs[run].second; ++i)
                contents[i].second =
                    bytes.mid(qsizetype(all[tensors[i]].offset - first.offset), qsizetype(all[tensors[i]].extent));
            return {};
        }));
    std::sort(contents.begin(), contents.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    return contents;
}

Glyph FontFile::assemble(size_t index, const Contents& contents) const {
    const Entry& entry = m_entries[index];
    GlyphParts parts{checkpoint(), contents};
    Glyph glyph{.codepoint = entry.codepoint, .name = std::string(entry.name), .outline = parts.outline(entry)};
    if (index < m_advances.size() && index < m_bearings.size() && index < m_boxes.size() / 4) {
        glyph.advance = m_advances[index];
        glyph.leftBearing = m_bearings[index];
        std::copy_n(&m_boxes[4 * index], 4, glyph.box.begin());
        glyph.shift = m_shiftsToBearing
                          ? int32_t(std::clamp<int64_t>(int64_t(glyph.leftBearing) - glyph.box[0], -65535, 65535))
                          : 0;
    } else {
        parts.complain(Tr::tr("The metrics tensors are missing, of the wrong type, or too short to cover this glyph."));
    }

    const std::vector<int32_t> references = parts.numbers<int32_t>(entry.tensors[Composite], 3);
    const std::vector<float> transforms = parts.numbers<float>(entry.tensors[Transforms], 4);
    for (size_t i = 0; i < references.size() / 3; ++i) {
        Component& component =
            glyph.components.emplace_back(Component{references[3 * i], references[3 * i + 1], references[3 * i + 2]});
        if (i < transforms.size() / 4)
            std::copy_n(&transforms[4 * i], 4, component.transform.begin());
    }

    GlyphBitmap& bitmap = glyph.bitmap;
    bitmap.coverage = parts.numbers<float>(entry.tensors[Bitmap], 0);
    if (!bitmap.coverage.empty()) {
        bitmap.width = int(checkpoint().tensors[*entry.tensors[Bitmap]].rowWidth());
        bitmap.height = int(bitmap.coverage.size()) / bitmap.width;
        // Version 1 has no origins, so the bitmap is centred on the bounding box.
        const double scale = double(m_bitmapSize) / m_unitsPerEm;
        const auto pixel = [](double value) { return int(std::lround(std::clamp(value, -1e6, 1e6))); };
        const bool hasOrigin = index < m_bitmapOrigins.size() / 2;
        bitmap.left =
            pixel(hasOrigin ? m_bitmapOrigins[2 * index]
                            : ((double(glyph.box[0]) + glyph.box[2]) / 2 + glyph.shift) * scale - bitmap.width / 2.0);
        bitmap.top = pixel(hasOrigin ? m_bitmapOrigins[2 * index + 1]
                                     : (double(glyph.box[1]) + glyph.box[3]) / 2 * scale + bitmap.height / 2.0);
    }
    glyph.damage = parts.damage;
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
