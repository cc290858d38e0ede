#include <tensorscope/font/detail/font_layout.h>
#include <tensorscope/font/detail/sfnt.h>
#include <tensorscope/font/detail/sfnt_writer.h>
#include <tensorscope/font/detail/tensor_batch.h>
#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/source_font.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/quant/checked.h>

#include <cassert>

namespace tensorscope {

namespace {

/// The `general.file_type` of a file without quantized tensors.
constexpr uint32_t allF32 = 0;
constexpr size_t glyphsPerBatch = 128;

/// One row for each code point, or for each glyph without one. Threads may set different rows at once.
struct Rows {
    explicit Rows(size_t count)
        : labels(count), names(count), advances(count), bearings(count), boxes(count * fontLayout::boxWidth),
          origins(count * fontLayout::originWidth), glyphIds(count) {}

    void set(size_t row, const Glyph& glyph) {
        assert(row < labels.size());
        labels[row] = labelOf(glyph);
        names[row] = glyph.name;
        advances[row] = glyph.advance;
        bearings[row] = glyph.leftBearing;
        std::copy(glyph.box.begin(), glyph.box.end(), &boxes[row * fontLayout::boxWidth]);
        origins[row * fontLayout::originWidth] = glyph.bitmap.left;
        origins[row * fontLayout::originWidth + 1] = glyph.bitmap.top;
        glyphIds[row] = int32_t(glyph.id);
    }

    TensorBatch metrics(std::string_view prefix) const {
        const auto named = [prefix](std::string_view name) { return std::string(prefix).append(name); };
        TensorBatch batch;
        batch.add(named(fontLayout::advances), advances, fontLayout::listWidth);
        batch.add(named(fontLayout::bearings), bearings, fontLayout::listWidth);
        batch.add(named(fontLayout::boxes), boxes, fontLayout::boxWidth);
        if (prefix == fontLayout::unmappedPrefix)
            return batch;
        batch.add(named(fontLayout::bitmapOrigins), origins, fontLayout::originWidth);
        batch.add(named(fontLayout::glyphIds), glyphIds, fontLayout::listWidth);
        return batch;
    }

    std::vector<std::string> labels;
    std::vector<std::string> names;
    std::vector<int32_t> advances;
    std::vector<int32_t> bearings;
    std::vector<int32_t> boxes;
    std::vector<int32_t> origins;
    std::vector<int32_t> glyphIds;
};

std::vector<uint32_t> unmappedIdsOf(const SourceFont& font, const std::vector<SourceFont::Mapping>& mappings) {
    std::vector<bool> isMapped(font.glyphCount());
    for (const SourceFont::Mapping& mapping : mappings)
        if (mapping.glyphId < isMapped.size())
            isMapped[mapping.glyphId] = true;
    std::vector<uint32_t> ids;
    for (uint32_t id = 0; id < isMapped.size(); ++id)
        if (!isMapped[id])
            ids.push_back(id);
    return ids;
}

/// The glyphs of a font on their way into tensors. Each batch has its place, so the threads' pace changes no byte.
struct GlyphWork {
    GlyphWork(const SourceFont& font, bool keepsEverything)
        : mappings(font.mappings()),
          unmappedIds(keepsEverything ? unmappedIdsOf(font, mappings) : std::vector<uint32_t>()),
          batches(divideRoundingUp(size(), glyphsPerBatch)), mapped(mappings.size()), unmapped(unmappedIds.size()) {}

    /// The glyphs without a code point follow the others.
    size_t size() const { return mappings.size() + unmappedIds.size(); }

    std::vector<SourceFont::Mapping> mappings;
    std::vector<uint32_t> unmappedIds;
    std::vector<TensorBatch> batches;
    Rows mapped;
    Rows unmapped;
    /// The first batch that no thread has taken.
    std::atomic<size_t> nextBatch = 0;
};

/// What cannot be read of a damaged glyph stays blank, with a notice.
Glyph glyphWithBitmap(const SourceFont& font, const GlyphWork& work, size_t position, int pixelsPerEm, Job& job) {
    Glyph blank{.isMapped = position < work.mappings.size()};
    if (blank.isMapped)
        blank.codepoint = work.mappings[position].codepoint;
    blank.id = blank.isMapped ? work.mappings[position].glyphId : work.unmappedIds[position - work.mappings.size()];
    const auto report = [&](const Error& error) { job.notify(fromUtf8(labelOf(blank)) + ": " + error.message); };
    Result<Glyph> glyph = blank.isMapped ? font.glyph(work.mappings[position]) : font.unmappedGlyph(blank.id);
    if (!glyph) {
        report(glyph.error());
        return blank;
    }
    // Bitmaps are a cache for readers that go by code point, and most of a glyph's bytes and time.
    if (!blank.isMapped)
        return std::move(*glyph);
    Result<GlyphBitmap> bitmap = font.render(blank.id, pixelsPerEm);
    if (bitmap)
        glyph->bitmap = std::move(*bitmap);
    else
        report(bitmap.error());
    return std::move(*glyph);
}

/// One thread's share: it takes batches until none is left.
void encodeBatches(GlyphWork& work, const SourceFont& font, int pixelsPerEm, Job& job, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        const size_t number = work.nextBatch.fetch_add(1);
        if (number >= work.batches.size())
            return;
        TensorBatch& batch = work.batches[number];
        const size_t first = number * glyphsPerBatch;
        for (size_t position = first; position < std::min(work.size(), first + glyphsPerBatch); ++position) {
            const Glyph glyph = glyphWithBitmap(font, work, position, pixelsPerEm, job);
            batch.addGlyph(glyph);
            if (glyph.isMapped)
                work.mapped.set(position, glyph);
            else
                work.unmapped.set(position - work.mappings.size(), glyph);
            job.advance(1);
        }
        batch.shrink();
    }
}

/// `font` was opened from `file`.
Status encodeGlyphs(GlyphWork& work, const SourceFont& font, const QByteArray& file, const FontEncoding& encoding,
                    Job& job) {
    constexpr size_t mostThreads = 8;
    const int threads = int(std::min({work.batches.size(), size_t(processorCount()), mostThreads}));
    const auto encodeShare = [&](size_t thread, const std::stop_token& stop) -> Status {
        // FreeType's faces cannot be shared, so each further thread opens its own.
        TS_ASSIGN(const SourceFont own, thread == 0 ? font : SourceFont::open(file, encoding.face, encoding.instance));
        encodeBatches(work, own, encoding.pixelsPerEm, job, stop);
        return {};
    };
    job.start(work.size());
    return parallelFor(threads, threads, job.stopToken(), encodeShare);
}

Result<QByteArray> licenceOf(const FontEncoding& encoding, const SourceFont& font) {
    constexpr uint64_t mostBytes = 1'000'000;
    if (encoding.licenceFile.isEmpty())
        return QByteArray::fromStdString(font.name(sfnt::Licence));
    return readWholeFile(encoding.licenceFile, mostBytes);
}

Metadata metadataOf(const SourceFont& font, const Rows& rows, const std::string& licence,
                    const FontEncoding& encoding) {
    const auto named = [&](sfnt::NameId id) { return Value::ofString(font.name(id)); };
    const auto count = [](auto number) { return Value::ofNumber(ValueType::UInt32, uint32_t(number)); };
    const auto distance = [](int number) { return Value::ofNumber(ValueType::Int32, int32_t(number)); };
    Metadata metadata = {
        {"general.architecture", Value::ofString("font")},
        {"general.name", named(sfnt::FullName)},
        {"general.alignment", count(defaultAlignment)},
        {"general.file_type", count(allF32)},
        {"font.family", named(sfnt::Family)},
        {"font.style", named(sfnt::Style)},
        {"font.weight", count(font.weight())},
        {"font.version", named(sfnt::Version)},
        {"font.postscript_name", named(sfnt::PostScriptName)},
        {"font.units_per_em", count(font.unitsPerEm())},
        {"font.author", named(sfnt::Copyright)},
        {"font.url", named(sfnt::VendorUrl)},
        {"font.license", Value::ofString(licence)},
        {"font.render_size_px", count(encoding.pixelsPerEm)},
        {"font.total_codepoints", count(rows.labels.size())},
        {"font.is_monospace", Value::ofNumber(ValueType::Float32, font.isMonospace() ? 1.0F : 0.0F)},
        {"font.codepoint_labels", Value::ofStrings(rows.labels)},
        {"font.glyph_names", Value::ofStrings(rows.names)},
        {"font.format_version", count(encoding.keepsEverything ? 3 : 2)},
        {"font.outline_format", Value::ofString(font.hasCubicOutlines() ? "cubic" : "quadratic")},
        {"font.ascender", distance(font.ascender())},
        {"font.descender", distance(font.descender())},
        {"font.line_gap", distance(font.lineGap())},
        {"font.license_url", named(sfnt::LicenceUrl)},
    };
    // The licence's keys are left out rather than empty.
    std::erase_if(metadata, [](const MetadataEntry& entry) {
        return entry.key.starts_with("font.license") && entry.value.string().empty();
    });
    return metadata;
}

void addUnmapped(GlyphWork& work, Metadata& metadata) {
    if (work.unmappedIds.empty())
        return;
    work.batches.push_back(work.unmapped.metrics(fontLayout::unmappedPrefix));
    metadata.push_back({std::string(fontLayout::unmappedLabelsKey), Value::ofStrings(work.unmapped.labels)});
    metadata.push_back({std::string(fontLayout::unmappedNamesKey), Value::ofStrings(work.unmapped.names)});
}

/// When FreeType 2.12 unpacks WOFF2, it ends `loca` beyond the end of `glyf`.
void endOffsetsInOutlines(sfnt::Tables& tables) {
    constexpr uint64_t offsetFormatAt = 50;
    if (!tables.contains("loca") || !tables.contains("glyf") || !tables.contains("head"))
        return;
    const bool isLong = sfnt::fieldAt<int16_t>(tables["head"], offsetFormatAt).value_or(0) != 0;
    const qsizetype size = tables["glyf"].size();
    // The short form holds half the offset.
    const QByteArray end = isLong ? sfnt::Writer().u32(size).result()
                                  : sfnt::Writer().u16(std::min<qsizetype>(size / 2, UINT16_MAX)).result();
    QByteArray& offsets = tables["loca"];
    if (offsets.size() >= end.size() && offsets.last(end.size()) > end)
        offsets = offsets.chopped(end.size()) + end;
}

sfnt::Tables tablesOf(const SourceFont& font, const std::vector<SourceFont::Mapping>& mappings) {
    sfnt::Tables tables;
    for (const std::string& tag : font.tableTags()) {
        // A signature holds only for the very file that it was made for.
        const bool isKept = fontLayout::isTag(tag) && tag != "DSIG" && tables.size() + 1 < fontLayout::mostTables;
        if (const QByteArray bytes = isKept ? font.table(tag.c_str()) : QByteArray(); !bytes.isEmpty())
            tables[tag] = bytes;
    }
    endOffsetsInOutlines(tables);
    if (!tables.empty() && !font.hasUnicodeTable()) {
        std::map<char32_t, uint32_t> glyphIds;
        for (const SourceFont::Mapping& mapping : mappings)
            glyphIds[mapping.codepoint] = mapping.glyphId;
        tables["cmap"] = sfnt::characterMap(glyphIds);
    }
    return tables;
}

/// They go first, where a reader finds them without the list of all the glyphs' tensors.
void addTables(const SourceFont& font, GlyphWork& work, Metadata& metadata) {
    TensorBatch batch;
    std::vector<std::string> tags;
    std::vector<Value> checksums;
    for (const auto& [tag, bytes] : tablesOf(font, work.mappings)) {
        batch.addBytes(fontLayout::tensorOfTable(tag), bytes);
        tags.push_back(tag);
        checksums.push_back(Value::ofNumber(ValueType::UInt32, sfnt::checksumOf(bytes)));
    }
    if (tags.empty())
        return;
    work.batches.insert(work.batches.begin(), std::move(batch));
    metadata.push_back({std::string(fontLayout::tableTagsKey), Value::ofStrings(tags)});
    metadata.push_back({std::string(fontLayout::tableChecksumsKey), Value::ofArray(ValueType::UInt32, checksums)});
}

void addPostScriptFacts(const SourceFont& font, Metadata& metadata) {
    const SourceFont::PostScriptFacts facts = font.postScriptFacts();
    for (const auto& [key, number] : {std::pair("font.italic_angle", facts.italicAngle),
                                      {"font.underline_position", facts.underlinePosition},
                                      {"font.underline_thickness", facts.underlineThickness}})
        metadata.push_back({key, Value::ofNumber(ValueType::Int32, int32_t(number))});
}

void addVariation(const SourceFont& font, Metadata& metadata) {
    std::vector<std::string> axes;
    std::vector<Value> values;
    for (const AxisValue& each : font.variation()) {
        axes.push_back(each.axis);
        values.push_back(Value::ofNumber(ValueType::Float32, each.value));
    }
    if (axes.empty())
        return;
    metadata.push_back({std::string(fontLayout::axesKey), Value::ofStrings(axes)});
    metadata.push_back({std::string(fontLayout::axisValuesKey), Value::ofArray(ValueType::Float32, values)});
}

/// Moves the batches' tensors into one list.
std::vector<Tensor> takeTensors(std::vector<TensorBatch>& batches) {
    size_t count = 0;
    for (const TensorBatch& batch : batches)
        count += batch.tensorCount();
    std::vector<Tensor> tensors;
    tensors.reserve(count);
    for (TensorBatch& batch : batches)
        for (Tensor& tensor : batch.takeTensors())
            tensors.push_back(std::move(tensor));
    return tensors;
}

Result<EncodedFont> writeFont(const FontEncoding& encoding, Metadata metadata, GlyphWork& work) {
    std::vector<Tensor> tensors = takeTensors(work.batches);
    if (encoding.keepsEverything) {
        uint64_t dataBytes = 0;
        for (const Tensor& tensor : tensors)
            dataBytes += alignUp(tensor.extent, defaultAlignment);
        metadata.push_back({std::string(fontLayout::dataBytesKey), Value::ofNumber(ValueType::UInt64, dataBytes)});
    }
    GgufLayout layout = layOutGguf(metadata, tensors);
    const qsizetype padding = qsizetype(layout.dataStart) - layout.header.size();
    layout.header.append(padding, '\0');

    const auto produce = [&](const ByteSink& write) -> Status {
        TS_TRY(write(bytesOf(viewOf(layout.header))));
        std::span<const Tensor> unwritten = tensors;
        for (const TensorBatch& batch : work.batches) {
            TS_TRY(batch.write(unwritten.first(batch.tensorCount()), write));
            unwritten = unwritten.subspan(batch.tensorCount());
        }
        return {};
    };
    TS_TRY(writeWholeFile(encoding.output, produce, encoding.existing));
    return EncodedFont{.glyphs = work.mappings.size(),
                       .tensors = tensors.size(),
                       .bytes = layout.fileSize,
                       .unmappedGlyphs = work.unmappedIds.size()};
}

} // namespace

Result<QByteArray> readFontFile(const QString& path) {
    constexpr uint64_t mostBytes = 512'000'000;
    return readWholeFile(path, mostBytes);
}

Result<EncodedFont> encodeFont(const FontEncoding& encoding, Job& job) {
    if (encoding.pixelsPerEm < 1 || encoding.pixelsPerEm > FontEncoding::largestSize)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("The bitmap size must be 1 to %1 pixels."), FontEncoding::largestSize));
    TS_ASSIGN(const QByteArray file, readFontFile(encoding.font));
    TS_TRY(InputFiles({encoding.font, encoding.licenceFile}).checkOutput(encoding.output));
    TS_TRY(checkVacant(encoding.output, encoding.existing));
    TS_ASSIGN(const SourceFont font, within(encoding.font, SourceFont::open(file, encoding.face, encoding.instance)));
    TS_ASSIGN(const QByteArray licence, licenceOf(encoding, font));

    if (!font.hasKnownEncoding())
        job.notify(Tr::tr(
            "The font's encoding cannot be converted to Unicode. Its one-byte codes were moved to U+F000 and up, but for those known to be ASCII, and longer ones have no code point."));

    GlyphWork work(font, encoding.keepsEverything);
    TS_TRY(encodeGlyphs(work, font, file, encoding, job));
    work.batches.push_back(work.mapped.metrics(fontLayout::metricsPrefix));
    Metadata metadata = metadataOf(font, work.mapped, decodeTextFile(viewOf(licence)), encoding);
    if (encoding.keepsEverything) {
        addUnmapped(work, metadata);
        addTables(font, work, metadata);
        addVariation(font, metadata);
        if (font.tableTags().empty())
            addPostScriptFacts(font, metadata);
    }
    return writeFont(encoding, std::move(metadata), work);
}

} // namespace tensorscope
