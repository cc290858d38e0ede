#include <tensorscope/font/detail/built_tables.h>

#include <utility>

namespace tensorscope::sfnt {

namespace {

constexpr int onCurve = 0x01;
constexpr int xIsByte = 0x02;
constexpr int xIsSameOrPositive = 0x10;
/// Tells a renderer that contours may overlap, as those of a flattened composite do.
constexpr int mayOverlap = 0x40;

/// Returns the flags for a step in x. Those for y are one bit higher.
int writeStep(Writer& steps, int32_t step) {
    if (step == 0)
        return xIsSameOrPositive;
    if (std::abs(step) > UINT8_MAX) {
        steps.u16(step);
        return 0;
    }
    steps.u8(std::abs(step));
    return xIsByte | (step > 0 ? xIsSameOrPositive : 0);
}

void writeGlyph(Writer& table, const Glyph& glyph) {
    constexpr int instructionBytes = 0;
    table.u16(std::ssize(glyph.outline.contourEnds));
    for (const int32_t edge : glyph.box)
        table.u16(edge);
    for (const int32_t end : glyph.outline.contourEnds)
        table.u16(end);
    table.u16(instructionBytes);

    Writer xSteps;
    Writer ySteps;
    OutlinePoint previous{.x = 0, .y = 0, .kind = PointKind::OnCurve};
    int flagsOfFirst = glyph.components.empty() ? 0 : mayOverlap;
    for (const OutlinePoint& point : glyph.outline.points) {
        const int xFlags = writeStep(xSteps, point.x - previous.x);
        const int yFlags = writeStep(ySteps, point.y - previous.y) << 1;
        table.u8(xFlags | yFlags | std::exchange(flagsOfFirst, 0) | (point.kind == PointKind::OnCurve ? onCurve : 0));
        previous = point;
    }
    table.bytes(xSteps.result()).bytes(ySteps.result());
    table.zeros(table.size() % 2);
}

} // namespace

Tables quadraticOutlineTables(const GlyphSet& set) {
    Writer outlines;
    Writer offsets;
    for (const Glyph& glyph : set.glyphs) {
        offsets.u32(outlines.size());
        if (!glyph.outline.points.empty())
            writeGlyph(outlines, glyph);
    }
    offsets.u32(outlines.size());
    // An empty table would count as none.
    return {{"glyf", outlines.zeros(2).result()}, {"loca", offsets.result()}};
}

} // namespace tensorscope::sfnt
