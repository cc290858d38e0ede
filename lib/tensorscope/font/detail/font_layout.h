#pragma once

#include <cstdint>
#include <string_view>

/// The tensors of a font GGUF, for both its encoder and its reader. docs/formats.md describes them.
namespace tensorscope::fontLayout {

// A glyph's tensors are "outline.U+00E9.points" and its siblings, and "bitmap.U+00E9".
constexpr std::string_view outlinePrefix = "outline.";
constexpr std::string_view bitmapPrefix = "bitmap.";

// These have one row for each code point.
constexpr std::string_view metricsPrefix = "metrics.";
constexpr std::string_view advances = "metrics.advance_widths";
constexpr std::string_view bearings = "metrics.lsb";
constexpr std::string_view boxes = "metrics.bboxes";
constexpr std::string_view bitmapOrigins = "metrics.bitmap_origins";
constexpr std::string_view glyphIds = "metrics.glyph_ids";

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
