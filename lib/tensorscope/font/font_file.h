#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/font/glyph.h>
#include <tensorscope/model/model_kind.h>

namespace tensorscope {

/// A font GGUF. Opening reads the metrics; outlines and bitmaps are read when asked for. Threads may share it.
class FontFile {
public:
    /// The tensors of one glyph, by what they hold.
    enum Part { Points, Flags, Contours, Composite, Transforms, Bitmap, PartCount };

    struct Entry {
        char32_t codepoint = 0;
        /// A view into the file's header.
        std::string_view name;
        std::array<std::optional<TensorIndex>, PartCount> tensors;
        /// The glyph's id in the original font. Format 1 stores none, and there it is the position, counted from 1.
        uint32_t id = 0;
        /// False for a glyph without a code point.
        bool isMapped = true;

        std::string label() const { return isMapped ? codepointLabel(codepoint) : glyphIdLabel(id); }
    };

    static bool isFont(const Checkpoint& checkpoint) { return modelKindOf(checkpoint) == ModelKind::Font; }

    static Result<std::shared_ptr<const FontFile>> open(CheckpointPtr checkpoint, const std::stop_token& stop = {});

    const Checkpoint& checkpoint() const { return *m_checkpoint; }

    int formatVersion() const;

    bool hasGlyphIds() const { return m_metrics.glyphIds.size() == m_entries.size(); }

    bool hasCubicOutlines() const { return !m_shiftsToBearing; }

    /// One for each code point, in the file's order.
    const std::vector<Entry>& entries() const { return m_entries; }

    /// A glyph is known by its position among those entries, which the glyphs without a code point follow.
    size_t glyphCount() const { return m_entries.size() + m_unmapped.size(); }

    const Entry& entry(size_t glyph) const;
    /// Zero if the metrics lack it.
    int32_t advanceOf(size_t glyph) const;

    std::optional<size_t> findId(uint32_t id) const;
    std::optional<size_t> find(char32_t codepoint) const;
    /// By "U+00E9", by the character itself, by the glyph's exact name, or by "gid42".
    std::optional<size_t> find(const QString& typed) const;
    std::optional<size_t> glyphOfTensor(TensorIndex tensor) const;
    TensorIndices tensorsOf(size_t glyph) const;

    int unitsPerEm() const { return m_unitsPerEm; }

    int bitmapSize() const { return m_bitmapSize; }

    /// The ascender and descender are stored since format version 2, and estimated from the em before it.
    bool hasVerticalMetrics() const { return findValue(m_checkpoint->metadata, "font.ascender") != nullptr; }

    int ascender() const { return m_ascender; }

    int descender() const { return m_descender; }

    /// Neighbouring tensors come in one read. Inconsistent tensors mark their glyph as damaged and are no failure.
    Result<std::vector<Glyph>> read(std::span<const size_t> glyphs, const std::stop_token& stop = {}) const;

private:
    using Contents = std::vector<std::pair<TensorIndex, QByteArray>>;

    /// With a row for each of the entries, or for each of the unmapped glyphs.
    struct Metrics {
        std::vector<int32_t> advances;
        std::vector<int32_t> bearings;
        std::vector<int32_t> boxes;
        std::vector<int32_t> bitmapOrigins;
        std::vector<int32_t> glyphIds;
    };

    explicit FontFile(CheckpointPtr checkpoint);
    Result<Contents> readTensors(TensorIndices tensors, const std::stop_token& stop) const;
    void listUnmapped();
    void indexByIds();
    Result<Metrics> readMetrics(std::string_view prefix, const std::stop_token& stop) const;
    /// With the glyph's row in them.
    std::pair<const Metrics&, size_t> metricsOf(size_t glyph) const;
    std::optional<size_t> findLabel(std::string_view label) const;
    Glyph assemble(size_t index, const Contents& contents) const;

    CheckpointPtr m_checkpoint;
    std::vector<Entry> m_entries;
    /// Positions in m_entries, by code point.
    std::vector<std::pair<char32_t, uint32_t>> m_byCodepoint;
    std::vector<Entry> m_unmapped;
    /// Positions of all glyphs, by id.
    std::vector<std::pair<uint32_t, uint32_t>> m_byId;
    Metrics m_metrics;
    Metrics m_unmappedMetrics;
    int m_unitsPerEm;
    int m_bitmapSize;
    int m_ascender;
    int m_descender;
    bool m_shiftsToBearing;
};

using FontPtr = std::shared_ptr<const FontFile>;

} // namespace tensorscope
