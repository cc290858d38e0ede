#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

/// The tensors of a font GGUF, for both its encoder and its reader. docs/formats.md describes them.
namespace tensorscope::fontLayout {

// A glyph's tensors are "outline.U+00E9.points" and its siblings, and "bitmap.U+00E9".
constexpr std::string_view outlinePrefix = "outline.";
constexpr std::string_view bitmapPrefix = "bitmap.";

// A glyph without a code point has "gid00042" in place of "U+00E9".
constexpr std::string_view glyphIdPrefix = "gid";

// The metrics have a row for each code point, under the first prefix, or for each glyph without one.
constexpr std::string_view metricsPrefix = "metrics.";
constexpr std::string_view unmappedPrefix = "unmapped.";
constexpr std::string_view advances = "advance_widths";
constexpr std::string_view bearings = "lsb";
constexpr std::string_view boxes = "bboxes";
constexpr std::string_view bitmapOrigins = "bitmap_origins";
constexpr std::string_view glyphIds = "glyph_ids";
constexpr std::string_view unmappedLabelsKey = "font.unmapped_labels";
constexpr std::string_view unmappedNamesKey = "font.unmapped_names";

// The original font's tables are the first tensors, as bytes.
constexpr std::string_view tablePrefix = "table.";
constexpr std::string_view tableTagsKey = "font.table_tags";
constexpr std::string_view tableChecksumsKey = "font.table_checksums";
constexpr size_t mostTables = 128;
/// From the start of the data to the end of the file.
constexpr std::string_view dataBytesKey = "font.data_bytes";
constexpr std::string_view axesKey = "font.instance_axes";
constexpr std::string_view axisValuesKey = "font.instance_values";

/// Four characters of ASCII.
inline bool isTag(std::string_view text) {
    return text.size() == sizeof(uint32_t) && std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

/// "table.OS_2" and "table.cvt_", which are names for files too.
inline std::string tensorOfTable(std::string_view tag) {
    std::string name(tag);
    std::ranges::replace_if(
        name, [](char c) { return c == '/' || c == ' '; }, '_');
    return std::string(tablePrefix) + name;
}

// The numbers in one row of a tensor.
/// A plain list.
constexpr uint64_t listWidth = 1;
/// x, y.
constexpr uint64_t pointWidth = 2;
/// Glyph id, x, y.
constexpr uint64_t componentWidth = 3;
/// xx, xy, yx, yy.
constexpr uint64_t transformWidth = 4;
/// xMin, yMin, xMax, yMax.
constexpr uint64_t boxWidth = 4;
/// Left, top.
constexpr uint64_t originWidth = 2;

} // namespace tensorscope::fontLayout
