#include <tensorscope/font/detail/built_tables.h>

#include <QRegularExpression>

#include <cmath>

namespace tensorscope::sfnt {

namespace {

constexpr int64_t fixedOne = 0x10000;

struct Style {
    bool isBold;
    bool isItalic;
};

Style styleOf(const FontFile& font) {
    static const QRegularExpression bold(R"((?<!semi|extra|ultra|demi)(?<!semi |extra |ultra |demi )\bbold)");
    const QString style = fromUtf8(findString(font.checkpoint().metadata, "font.style")).toLower();
    return {.isBold = style.contains(bold), .isItalic = style.contains("italic") || style.contains("oblique")};
}

std::optional<double> numberOf(const FontFile& font, std::string_view key) {
    const Value* value = findValue(font.checkpoint().metadata, key);
    const std::optional<double> number = value ? value->toDouble() : std::nullopt;
    return number && std::abs(*number) <= INT16_MAX ? number : std::nullopt;
}

int weightOf(const FontFile& font) {
    constexpr double regular = 400;
    constexpr double heaviest = 1000;
    return int(std::clamp(numberOf(font, "font.weight").value_or(regular), 1.0, heaviest));
}

int lineGapOf(const FontFile& font) {
    return int(numberOf(font, "font.line_gap").value_or(0));
}

/// Without stored heights, the usual ones grow as far as the glyphs need, within reason.
std::pair<int, int> ascenderAndDescender(const GlyphSet& set, const FontFile& font) {
    if (font.hasVerticalMetrics())
        return {font.ascender(), font.descender()};
    return {std::clamp(set.box()[3], font.ascender(), font.unitsPerEm()),
            std::clamp(set.box()[1], -font.unitsPerEm() / 3, font.descender())};
}

/// The first number in the version's text.
int64_t revisionOf(const FontFile& font) {
    static const QRegularExpression number(R"(\d{1,4}(\.\d+)?)");
    const QString found = number.match(fromUtf8(findString(font.checkpoint().metadata, "font.version"))).captured();
    return found.isEmpty() ? fixedOne : std::llround(found.toDouble() * fixedOne);
}

QByteArray headTable(const GlyphSet& set, const FontFile& font) {
    constexpr int64_t magic = 0x5F0F3CF5;
    constexpr int baselineAtZero = 1;
    // 1 January 2000, in seconds since 1904. A fixed date makes the same file give the same font.
    constexpr int64_t date = 3'029'529'600;
    constexpr int smallestPixelsPerEm = 8;
    constexpr int mixedDirections = 2;
    const Style style = styleOf(font);
    Writer table;
    table.u32(fixedOne).u32(revisionOf(font)).u32(0).u32(magic).u16(baselineAtZero).u16(font.unitsPerEm());
    table.u32(0).u32(date).u32(0).u32(date);
    for (const int32_t edge : set.box())
        table.u16(edge);
    table.u16(int(style.isBold) | int(style.isItalic) << 1).u16(smallestPixelsPerEm).u16(mixedDirections);
    const bool hasLongOffsets = !set.isCubic;
    return table.u16(int(hasLongOffsets)).u16(0).result();
}

QByteArray hheaTable(const GlyphSet& set, const FontFile& font) {
    int32_t widest = 0;
    int32_t leastLeft = INT16_MAX;
    int32_t leastRight = INT16_MAX;
    int32_t farthest = 0;
    for (const Glyph& glyph : set.glyphs) {
        widest = std::max(widest, glyph.advance);
        if (glyph.outline.points.empty())
            continue;
        const int32_t extent = glyph.leftBearing + glyph.box[2] - glyph.box[0];
        leastLeft = std::min(leastLeft, glyph.leftBearing);
        leastRight = std::min(leastRight, glyph.advance - extent);
        farthest = std::max(farthest, extent);
    }
    constexpr int unusedBytes = 14;
    constexpr int uprightCaret = 1;
    const auto [ascender, descender] = ascenderAndDescender(set, font);
    Writer table;
    table.u32(fixedOne).u16(ascender).u16(descender).u16(lineGapOf(font));
    table.u16(widest).u16(leastLeft).u16(leastRight).u16(farthest).u16(uprightCaret).zeros(unusedBytes);
    return table.u16(std::ssize(set.glyphs)).result();
}

QByteArray maxpTable(const GlyphSet& set) {
    constexpr int zones = 2;
    constexpr int bytesForHinting = 16;
    if (set.isCubic)
        return Writer().u32(0x5000).u16(std::ssize(set.glyphs)).result();
    int64_t mostPoints = 0;
    int64_t mostContours = 0;
    for (const Glyph& glyph : set.glyphs) {
        mostPoints = std::max<int64_t>(mostPoints, std::ssize(glyph.outline.points));
        mostContours = std::max<int64_t>(mostContours, std::ssize(glyph.outline.contourEnds));
    }
    Writer table;
    table.u32(fixedOne).u16(std::ssize(set.glyphs)).u16(mostPoints).u16(mostContours);
    return table.u16(0).u16(0).u16(zones).zeros(bytesForHinting).result();
}

constexpr int italicBit = 0x01;
constexpr int boldBit = 0x20;
constexpr int regularBit = 0x40;

int selectionOf(const Style& style) {
    const int bits = (style.isItalic ? italicBit : 0) | (style.isBold ? boldBit : 0);
    return bits == 0 ? regularBit : bits;
}

bool isMonospace(const FontFile& font) {
    return numberOf(font, "font.is_monospace").value_or(0) != 0;
}

int heightOf(const GlyphSet& set, char32_t character) {
    const auto found = set.glyphIds.find(character);
    return found == set.glyphIds.end() ? 0 : set.glyphs[found->second].box[3];
}

} // namespace

Tables metricTables(const GlyphSet& set, const FontFile& font) {
    Writer metrics;
    for (const Glyph& glyph : set.glyphs)
        metrics.u16(glyph.advance).u16(glyph.leftBearing);
    return {{"head", headTable(set, font)},
            {"hhea", hheaTable(set, font)},
            {"hmtx", metrics.result()},
            {"maxp", maxpTable(set)}};
}

QByteArray os2Table(const GlyphSet& set, const FontFile& font) {
    constexpr int version = 4;
    constexpr int normalWidth = 5;
    constexpr int installable = 0;
    constexpr int latinText = 2;
    constexpr int monospaced = 9;
    constexpr int unicodeRangeBytes = 16;
    constexpr int latin1CodePage = 1;
    const int em = font.unitsPerEm();
    int64_t advances = 0;
    for (const Glyph& glyph : set.glyphs)
        advances += glyph.advance;
    const auto [ascender, descender] = ascenderAndDescender(set, font);
    const auto inBasicPlane = [](char32_t character) { return std::min<int64_t>(character, UINT16_MAX); };

    Writer table;
    table.u16(version).u16(advances / std::ssize(set.glyphs)).u16(weightOf(font)).u16(normalWidth).u16(installable);
    // The sizes and offsets of subscripts and superscripts, and the strikeout, as usual shares of the em.
    table.u16(em * 2 / 3).u16(em * 2 / 3).u16(0).u16(em / 7);
    table.u16(em * 2 / 3).u16(em * 2 / 3).u16(0).u16(em / 3);
    table.u16(em / 20).u16(em / 4).u16(0);
    // PANOSE.
    table.u8(latinText).zeros(2).u8(isMonospace(font) ? monospaced : 0).zeros(6);
    table.zeros(unicodeRangeBytes).bytes("NONE").u16(selectionOf(styleOf(font)));
    table.u16(set.glyphIds.empty() ? 0 : inBasicPlane(set.glyphIds.begin()->first));
    table.u16(set.glyphIds.empty() ? 0 : inBasicPlane(set.glyphIds.rbegin()->first));
    table.u16(ascender).u16(descender).u16(lineGapOf(font));
    // Windows clips what lies beyond these two.
    table.u16(std::max(ascender, set.box()[3])).u16(-std::min(descender, set.box()[1]));
    table.u32(latin1CodePage).u32(0).u16(heightOf(set, U'x')).u16(heightOf(set, U'H'));
    return table.u16(0).u16(' ').u16(0).result();
}

void restyle(QByteArray& os2, const FontFile& font, bool isInstance) {
    constexpr qsizetype weightAt = 4;
    constexpr qsizetype selectionAt = 62;
    if (os2.size() < selectionAt + qsizetype(sizeof(uint16_t)))
        return;
    if (numberOf(font, "font.weight").value_or(0) > 0)
        qToBigEndian(uint16_t(weightOf(font)), os2.data() + weightAt);
    if (!isInstance)
        return;
    const int others = qFromBigEndian<uint16_t>(os2.constData() + selectionAt) & ~(italicBit | boldBit | regularBit);
    qToBigEndian(uint16_t(others | selectionOf(styleOf(font))), os2.data() + selectionAt);
}

QByteArray postTable(const GlyphSet& set, const FontFile& font) {
    constexpr int predefinedNames = 258;
    constexpr int memoryHintBytes = 16;
    // Cubic outlines have their names with them.
    const bool hasNames = !set.isCubic && set.glyphs.size() <= UINT16_MAX - predefinedNames;
    Writer table;
    table.u32((hasNames ? 2 : 3) * fixedOne)
        .u32(std::llround(numberOf(font, "font.italic_angle").value_or(0) * fixedOne));
    table.u16(std::lround(numberOf(font, "font.underline_position").value_or(-font.unitsPerEm() / 10.0)));
    table.u16(std::lround(numberOf(font, "font.underline_thickness").value_or(font.unitsPerEm() / 20.0)));
    table.u32(int(isMonospace(font))).zeros(memoryHintBytes);
    if (!hasNames)
        return table.result();
    // The first predefined name is .notdef.
    table.u16(std::ssize(set.glyphs)).u16(0);
    for (int64_t id = 1; id < std::ssize(set.glyphs); ++id)
        table.u16(predefinedNames + id - 1);
    for (const Glyph& glyph : std::span(set.glyphs).subspan(1))
        table.u8(std::ssize(glyph.name)).bytes(glyph.name);
    return table.result();
}

} // namespace tensorscope::sfnt
