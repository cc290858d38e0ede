#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/source_font.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/quant/checked.h>

#include <cstring>
#include <numeric>

namespace tensorscope {

namespace {

/// A run of tensors with their data end to end. Coverage waits as bytes, a quarter of its size in the file.
struct TensorBatch {
    std::vector<Tensor> tensors;
    std::vector<uint8_t> data;

    void describe(std::string name, std::string_view typeName, std::vector<uint64_t> dims) {
        static const TensorType* const i32 = typeNamed("I32");
        static const TensorType* const f32 = typeNamed("F32");
        const TensorType* type = typeName == "I32" ? i32 : f32;
        const uint64_t elements = *elementCount(dims);
        tensors.push_back({.name = std::move(name),
                           .dims = std::move(dims),
                           .type = type,
                           .typeId = type->id,
                           .elements = elements,
                           .extent = 4 * elements});
    }

    /// `width` is the fastest dimension, or 1 for a vector.
    template <class T>
    void add(const std::string& name, const std::vector<T>& values, uint64_t width = 1) {
        describe(name, std::is_same_v<T, float> ? "F32" : "I32",
                 width == 1 ? std::vector<uint64_t>{values.size()}
                            : std::vector<uint64_t>{width, values.size() / width});
        const auto* bytes = reinterpret_cast<const uint8_t*>(values.data());
        data.insert(data.end(), bytes, bytes + values.size() * sizeof(T));
    }

    void addBitmap(std::string name, const GlyphBitmap& bitmap) {
        describe(std::move(name), "F32", {uint64_t(bitmap.width), uint64_t(bitmap.height)});
        data.resize(data.size() + bitmap.coverage.size());
        std::transform(bitmap.coverage.begin(), bitmap.coverage.end(), data.end() - std::ssize(bitmap.coverage),
                       [](float value) { return uint8_t(value * 255.001F); });
    }

    void addGlyph(const Glyph& glyph) {
        const std::string label = codepointLabel(glyph.codepoint);
        std::vector<int32_t> coordinates;
        std::vector<int32_t> flags;
        for (const OutlinePoint& point : glyph.outline.points) {
            coordinates.insert(coordinates.end(), {point.x, point.y});
            flags.push_back(int32_t(point.kind));
        }
        if (!flags.empty()) {
            add("outline." + label + ".points", coordinates, 2);
            add("outline." + label + ".flags", flags);
            add("outline." + label + ".contours", glyph.outline.contourEnds);
        }
        std::vector<int32_t> references;
        std::vector<float> transforms;
        bool isTransformed = false;
        for (const Component& component : glyph.components) {
            references.insert(references.end(), {component.glyphId, component.x, component.y});
            transforms.insert(transforms.end(), component.transform.begin(), component.transform.end());
            isTransformed |= component.transform != Component().transform;
        }
        if (!references.empty())
            add("outline." + label + ".composite", references, 3);
        if (isTransformed)
            add("outline." + label + ".transforms", transforms, 4);
        if (!glyph.bitmap.coverage.empty())
            addBitmap("bitmap." + label, glyph.bitmap);
    }
};

/// One row for each code point.
struct Tables {
    explicit Tables(size_t count)
        : labels(count), names(count), advances(count), bearings(count), boxes(4 * count), origins(2 * count),
          glyphIds(count) {}

    void set(size_t i, const Glyph& glyph, uint32_t glyphId) {
        labels[i] = codepointLabel(glyph.codepoint);
        names[i] = glyph.name;
        advances[i] = glyph.advance;
        bearings[i] = glyph.leftBearing;
        std::copy(glyph.box.begin(), glyph.box.end(), &boxes[4 * i]);
        origins[2 * i] = glyph.bitmap.left;
        origins[2 * i + 1] = glyph.bitmap.top;
        glyphIds[i] = int32_t(glyphId);
    }

    std::vector<std::string> labels, names;
    std::vector<int32_t> advances, bearings, boxes, origins, glyphIds;
};

Metadata metadataOf(const SourceFont& font, const Tables& tables, const std::string& licence, int pixelsPerEm) {
    const auto named = [&](int id) { return Value::ofString(font.name(id)); };
    const auto count = [](auto number) { return Value::ofNumber(ValueType::UInt32, uint32_t(number)); };
    const auto distance = [](int number) { return Value::ofNumber(ValueType::Int32, int32_t(number)); };
    Metadata metadata = {
        {"general.architecture", Value::ofString("font")},
        {"general.name", named(4)},
        {"general.alignment", count(defaultAlignment)},
        {"general.file_type", count(0)},
        {"font.family", named(1)},
        {"font.style", named(2)},
        {"font.weight", count(font.weight())},
        {"font.version", named(5)},
        {"font.postscript_name", named(6)},
        {"font.units_per_em", count(font.unitsPerEm())},
        {"font.author", named(0)},
        {"font.url", named(11)},
        {"font.license", Value::ofString(licence)},
        {"font.render_size_px", count(pixelsPerEm)},
        {"font.total_codepoints", count(tables.labels.size())},
        {"font.is_monospace", Value::ofNumber(ValueType::Float32, font.isMonospace() ? 1.0F : 0.0F)},
        {"font.codepoint_labels", Value::ofStrings(tables.labels)},
        {"font.glyph_names", Value::ofStrings(tables.names)},
        {"font.format_version", count(2)},
        {"font.outline_format", Value::ofString(font.hasCubicOutlines() ? "cubic" : "quadratic")},
        {"font.ascender", distance(font.ascender())},
        {"font.descender", distance(font.descender())},
        {"font.line_gap", distance(font.lineGap())},
        {"font.license_url", named(14)},
    };
    std::erase_if(metadata, [](const MetadataEntry& entry) {
        return entry.key.starts_with("font.license") && entry.value.string().empty();
    });
    return metadata;
}

Status writeBatch(std::span<const Tensor> tensors, const std::vector<uint8_t>& data, const ByteSink& write) {
    static const auto coverage = [] {
        std::array<float, 256> levels{};
        for (size_t i = 0; i < levels.size(); ++i)
            levels[i] = float(i) / 255;
        return levels;
    }();
    thread_local std::vector<float> words;
    words.clear();
    const uint8_t* next = data.data();
    for (const Tensor& tensor : tensors) {
        const size_t at = words.size();
        words.resize(at + alignUp(tensor.extent, defaultAlignment) / sizeof(float));
        const bool isBitmap = tensor.name.starts_with("bitmap.");
        if (isBitmap)
            std::transform(next, next + tensor.elements, &words[at], [](uint8_t level) { return coverage[level]; });
        else
            std::memcpy(&words[at], next, tensor.extent);
        next += isBitmap ? tensor.elements : tensor.extent;
    }
    return write({reinterpret_cast<const uint8_t*>(words.data()), words.size() * sizeof(float)});
}

Result<EncodedFont> writeFont(const FontEncoding& encoding, const Metadata& metadata,
                              std::vector<TensorBatch>& batches) {
    std::vector<Tensor> tensors;
    std::vector<size_t> counts(batches.size());
    std::transform(batches.begin(), batches.end(), counts.begin(),
                   [](const TensorBatch& batch) { return batch.tensors.size(); });
    tensors.reserve(std::accumulate(counts.begin(), counts.end(), size_t(0)));
    for (TensorBatch& batch : batches)
        for (Tensor& tensor : std::exchange(batch.tensors, {}))
            tensors.push_back(std::move(tensor));
    GgufLayout layout = layOutGguf(metadata, tensors);
    layout.header.append(qsizetype(layout.dataStart) - layout.header.size(), '\0');
    const auto produce = [&](const ByteSink& write) -> Status {
        TS_TRY(write(bytesOf(viewOf(layout.header))));
        for (size_t batch = 0, first = 0; batch < batches.size(); first += counts[batch++])
            TS_TRY(writeBatch(std::span(tensors).subspan(first, counts[batch]), batches[batch].data, write));
        return {};
    };
    TS_TRY(writeWholeFile(encoding.output, produce, encoding.existing));
    return EncodedFont{findUnsigned(metadata, "font.total_codepoints").value_or(0), tensors.size(), layout.fileSize};
}

} // namespace

Result<QByteArray> readFontFile(const QString& path) {
    return readWholeFile(path, 512'000'000);
}

Result<EncodedFont> encodeFont(const FontEncoding& encoding, Job& job) {
    if (encoding.pixelsPerEm < 1 || encoding.pixelsPerEm > FontEncoding::largestSize)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("The bitmap size must be 1 to %1 pixels."), FontEncoding::largestSize));
    TS_ASSIGN(const QByteArray file, readFontFile(encoding.font));
    TS_TRY(InputFiles({encoding.font, encoding.licenceFile}).checkOutput(encoding.output));
    TS_TRY(checkVacant(encoding.output, encoding.existing));
    TS_ASSIGN(const SourceFont font, within(encoding.font, SourceFont::open(file, encoding.face)));
    TS_ASSIGN(const QByteArray licence, encoding.licenceFile.isEmpty()
                                            ? QByteArray::fromStdString(font.name(13))
                                            : readWholeFile(encoding.licenceFile, 1'000'000));

    constexpr size_t batchGlyphs = 128;
    const std::vector<SourceFont::Mapping> mappings = font.mappings();
    std::vector<TensorBatch> batches(divideRoundingUp(mappings.size(), batchGlyphs));
    Tables tables(mappings.size());
    job.start(mappings.size());
    std::atomic<size_t> nextBatch = 0;
    // FreeType's faces cannot be shared, so each thread opens its own.
    const int threads = int(std::min<size_t>({batches.size(), size_t(processorCount()), 8}));
    TS_TRY(parallelFor(threads, threads, job.stopToken(), [&](size_t thread, const std::stop_token& stop) -> Status {
        TS_ASSIGN(const SourceFont own, thread == 0 ? font : SourceFont::open(file, encoding.face));
        for (size_t batch = nextBatch++; batch < batches.size() && !stop.stop_requested(); batch = nextBatch++) {
            for (size_t i = batch * batchGlyphs; i < std::min(mappings.size(), (batch + 1) * batchGlyphs); ++i) {
                Result<Glyph> glyph = own.glyph(mappings[i]);
                Result<GlyphBitmap> bitmap =
                    glyph ? own.render(mappings[i].glyphId, encoding.pixelsPerEm) : Failure(glyph.error());
                if (!glyph)
                    glyph = Glyph{mappings[i].codepoint};
                if (bitmap)
                    glyph->bitmap = std::move(*bitmap);
                else
                    job.notify(fromUtf8(codepointLabel(mappings[i].codepoint)) + ": " + bitmap.error().message);
                batches[batch].addGlyph(*glyph);
                tables.set(i, *glyph, mappings[i].glyphId);
                job.advance(1);
            }
            batches[batch].data.shrink_to_fit();
        }
        return {};
    }));

    TensorBatch& metrics = batches.emplace_back();
    metrics.add("metrics.advance_widths", tables.advances);
    metrics.add("metrics.lsb", tables.bearings);
    metrics.add("metrics.bboxes", tables.boxes, 4);
    metrics.add("metrics.bitmap_origins", tables.origins, 2);
    metrics.add("metrics.glyph_ids", tables.glyphIds);
    return writeFont(encoding, metadataOf(font, tables, decodeTextFile(viewOf(licence)), encoding.pixelsPerEm),
                     batches);
}

} // namespace tensorscope
