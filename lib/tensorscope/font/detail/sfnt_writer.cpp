#include <tensorscope/font/detail/harfbuzz.h>
#include <tensorscope/font/detail/sfnt_writer.h>
#include <tensorscope/quant/unaligned.h>

#include <bit>

namespace tensorscope::sfnt {

namespace {

constexpr char32_t endOfBasicPlane = 0xFFFF;

/// Code points that follow each other, as their glyphs do.
struct Segment {
    char32_t first;
    char32_t last;
    uint32_t firstGlyph;
};

std::vector<Segment> segmentsOf(const std::map<char32_t, uint32_t>& glyphIds) {
    std::vector<Segment> segments;
    for (const auto& [codepoint, glyph] : glyphIds) {
        const bool continues = !segments.empty() && codepoint == segments.back().last + 1 &&
                               glyph == segments.back().firstGlyph + (codepoint - segments.back().first);
        if (continues)
            segments.back().last = codepoint;
        else
            segments.push_back({.first = codepoint, .last = codepoint, .firstGlyph = glyph});
    }
    return segments;
}

/// Format 4, which old programs need. It holds what fits of the basic plane.
QByteArray basicSubtable(std::vector<Segment> segments) {
    constexpr size_t headerBytes = 16;
    constexpr size_t segmentBytes = 8;
    constexpr size_t mostSegments = (UINT16_MAX - headerBytes) / segmentBytes;
    std::erase_if(segments, [](const Segment& segment) { return segment.last >= endOfBasicPlane; });
    if (segments.size() >= mostSegments)
        segments.erase(segments.begin() + mostSegments - 1, segments.end());
    segments.push_back({.first = endOfBasicPlane, .last = endOfBasicPlane, .firstGlyph = 0});

    const auto count = int64_t(segments.size());
    const auto searched = int64_t(std::bit_floor(segments.size()));
    Writer table;
    table.u16(4).u16(int64_t(headerBytes + segmentBytes * segments.size())).u16(0);
    table.u16(2 * count).u16(2 * searched).u16(std::countr_zero(uint64_t(searched))).u16(2 * (count - searched));
    for (const Segment& segment : segments)
        table.u16(segment.last);
    table.u16(0);
    for (const Segment& segment : segments)
        table.u16(segment.first);
    for (const Segment& segment : segments)
        table.u16(int64_t(segment.firstGlyph) - segment.first);
    return table.zeros(2 * count).result();
}

/// Format 12.
QByteArray fullSubtable(const std::vector<Segment>& segments) {
    constexpr int64_t headerBytes = 16;
    constexpr int64_t segmentBytes = 12;
    Writer table;
    table.u16(12).u16(0).u32(headerBytes + segmentBytes * std::ssize(segments)).u32(0).u32(std::ssize(segments));
    for (const Segment& segment : segments)
        table.u32(segment.first).u32(segment.last).u32(segment.firstGlyph);
    return table.result();
}

} // namespace

uint32_t checksumOf(QByteArrayView table) {
    constexpr qsizetype wordBytes = 4;
    const qsizetype inWords = table.size() / wordBytes * wordBytes;
    uint32_t sum = 0;
    for (qsizetype at = 0; at < inWords; at += wordBytes)
        sum += loadBig<uint32_t>(table.data() + at);
    const QByteArray rest = table.sliced(inWords).toByteArray().leftJustified(wordBytes, '\0');
    return sum + loadBig<uint32_t>(rest.constData());
}

QByteArray assemble(const Tables& tables) {
    const hb::unique_ptr<hb_face_t> builder(hb_face_builder_create());
    for (const auto& [tag, bytes] : tables)
        hb_face_builder_add_table(builder.get(), harfbuzzTag(tag), blobOf(bytes).get());
    return bytesOfBlob(hb_face_reference_blob(builder.get()));
}

QByteArray characterMap(const std::map<char32_t, uint32_t>& glyphIds) {
    constexpr int windows = 3;
    constexpr int basicPlane = 1;
    constexpr int allPlanes = 10;
    constexpr int64_t headerBytes = 4 + 2 * 8;
    const std::vector<Segment> segments = segmentsOf(glyphIds);
    const QByteArray basic = basicSubtable(segments);
    Writer table;
    table.u16(0).u16(2);
    table.u16(windows).u16(basicPlane).u32(headerBytes);
    table.u16(windows).u16(allPlanes).u32(headerBytes + basic.size());
    return table.bytes(basic).bytes(fullSubtable(segments)).result();
}

} // namespace tensorscope::sfnt
