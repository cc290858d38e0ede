#include <tensorscope/font/detail/font_layout.h>
#include <tensorscope/font/detail/sfnt.h>
#include <tensorscope/font/detail/tensor_batch.h>
#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/source_font.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/quant/checked.h>

#include <cassert>

namespace tensorscope {

namespace {

constexpr uint32_t formatVersion = 2;
/// The `general.file_type` of a file without quantized tensors.
constexpr uint32_t allF32 = 0;
constexpr size_t glyphsPerBatch = 128;

/// One row for each code point. Threads may set different rows at once.
struct Tables {
    explicit Tables(size_t rows)
        : labels(rows), names(rows), advances(rows), bearings(rows), boxes(rows * fontLayout::boxWidth),
          origins(rows * fontLayout::originWidth), glyphIds(rows) {}

    void set(size_t row, const Glyph& glyph, uint32_t glyphId) {
        assert(row < labels.size());
        labels[row] = codepointLabel(glyph.codepoint);
        names[row] = glyph.name;
        advances[row] = glyph.advance;
        bearings[row] = glyph.leftBearing;
        std::copy(glyph.box.begin(), glyph.box.end(), &boxes[row * fontLayout::boxWidth]);
        origins[row * fontLayout::originWidth] = glyph.bitmap.left;
        origins[row * fontLayout::originWidth + 1] = glyph.bitmap.top;
        glyphIds[row] = int32_t(glyphId);
    }

    TensorBatch metrics() const {
        TensorBatch batch;
        batch.add(std::string(fontLayout::advances), advances, fontLayout::listWidth);
        batch.add(std::string(fontLayout::bearings), bearings, fontLayout::listWidth);
        batch.add(std::string(fontLayout::boxes), boxes, fontLayout::boxWidth);
        batch.add(std::string(fontLayout::bitmapOrigins), origins, fontLayout::originWidth);
        batch.add(std::string(fontLayout::glyphIds), glyphIds, fontLayout::listWidth);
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

/// The glyphs of a font on their way into tensors. Each batch has its place, so the threads' pace changes no byte.
struct GlyphWork {
    explicit GlyphWork(const SourceFont& font)
        : mappings(font.mappings()), batches(divideRoundingUp(mappings.size(), glyphsPerBatch)),
          tables(mappings.size()) {}

    std::vector<SourceFont::Mapping> mappings;
    std::vector<TensorBatch> batches;
    Tables tables;
    /// The first batch that no thread has taken.
    std::atomic<size_t> nextBatch = 0;
};

/// What cannot be read of a damaged glyph stays blank, with a notice.
Glyph glyphWithBitmap(const SourceFont& font, const SourceFont::Mapping& mapping, int pixelsPerEm, Job& job) {
    const auto report = [&](const Error& error) {
        job.notify(fromUtf8(codepointLabel(mapping.codepoint)) + ": " + error.message);
    };
    Result<Glyph> glyph = font.glyph(mapping);
    if (!glyph) {
        report(glyph.error());
        return {.codepoint = mapping.codepoint};
    }
    Result<GlyphBitmap> bitmap = font.render(mapping.glyphId, pixelsPerEm);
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
        const size_t end = std::min(work.mappings.size(), first + glyphsPerBatch);
        for (size_t row = first; row < end; ++row) {
            const SourceFont::Mapping& mapping = work.mappings[row];
            const Glyph glyph = glyphWithBitmap(font, mapping, pixelsPerEm, job);
            batch.addGlyph(glyph);
            work.tables.set(row, glyph, mapping.glyphId);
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
        TS_ASSIGN(const SourceFont own, thread == 0 ? font : SourceFont::open(file, encoding.face));
        encodeBatches(work, own, encoding.pixelsPerEm, job, stop);
        return {};
    };
    job.start(work.mappings.size());
    return parallelFor(threads, threads, job.stopToken(), encodeShare);
}

Result<QByteArray> licenceOf(const FontEncoding& encoding, const SourceFont& font) {
    constexpr uint64_t mostBytes = 1'000'000;
    if (encoding.licenceFile.isEmpty())
        return QByteArray::fromStdString(font.name(sfnt::Licence));
    return readWholeFile(encoding.licenceFile, mostBytes);
}

Metadata metadataOf(const SourceFont& font, const Tables& tables, const std::string& licence, int pixelsPerEm) {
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
        {"font.render_size_px", count(pixelsPerEm)},
        {"font.total_codepoints", count(tables.labels.size())},
        {"font.is_monospace", Value::ofNumber(ValueType::Float32, font.isMonospace() ? 1.0F : 0.0F)},
        {"font.codepoint_labels", Value::ofStrings(tables.labels)},
        {"font.glyph_names", Value::ofStrings(tables.names)},
        {"font.format_version", count(formatVersion)},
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

Result<EncodedFont> writeFont(const FontEncoding& encoding, const Metadata& metadata, GlyphWork& work) {
    std::vector<Tensor> tensors = takeTensors(work.batches);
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
    return EncodedFont{.glyphs = work.mappings.size(), .tensors = tensors.size(), .bytes = layout.fileSize};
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
    TS_ASSIGN(const SourceFont font, within(encoding.font, SourceFont::open(file, encoding.face)));
    TS_ASSIGN(const QByteArray licence, licenceOf(encoding, font));

    GlyphWork work(font);
    TS_TRY(encodeGlyphs(work, font, file, encoding, job));
    work.batches.push_back(work.tables.metrics());
    const Metadata metadata = metadataOf(font, work.tables, decodeTextFile(viewOf(licence)), encoding.pixelsPerEm);
    return writeFont(encoding, metadata, work);
}

} // namespace tensorscope
