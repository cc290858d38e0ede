#pragma once

#include <tensorscope/core/text.h>

#include <array>

namespace tensorscope {

/// The values of the `flags` tensor.
enum class PointKind : int32_t { Quadratic = 0, OnCurve = 1, Cubic = 2 };

struct OutlinePoint {
    int32_t x;
    int32_t y;
    PointKind kind;

    bool operator==(const OutlinePoint&) const = default;
};

/// In font units, y up. Filled by non-zero winding.
struct Outline {
    std::vector<OutlinePoint> points;
    /// The index of each contour's last point, ascending, and ending at the last point.
    std::vector<int32_t> contourEnds;

    std::span<const OutlinePoint> contour(size_t index) const;
    bool operator==(const Outline&) const = default;
};

struct Component {
    /// In the source font. It is not a position in the file's list of glyphs.
    int32_t glyphId;
    int32_t x;
    int32_t y;
    /// xx, xy, yx, yy: a point goes to (xx·x + xy·y, yx·x + yy·y).
    std::array<float, 4> transform = {1, 0, 0, 1};
};

struct GlyphBitmap {
    int width = 0;
    int height = 0;
    /// Pixels from the glyph's origin to the left and the top edge.
    int left = 0;
    int top = 0;
    /// Zero to one, top row first.
    std::vector<float> coverage;
};

struct Glyph {
    char32_t codepoint = 0;
    std::string name;
    int32_t advance = 0;
    int32_t leftBearing = 0;
    /// xMin, yMin, xMax, yMax.
    std::array<int32_t, 4> box{};
    Outline outline;
    std::vector<Component> components;
    GlyphBitmap bitmap;
    /// How far right of its stored coordinates a renderer draws the outline.
    int32_t shift = 0;
    /// What is inconsistent about its tensors. A damaged glyph has no outline.
    QString damage;
    /// As `FontFile::Entry::id`.
    uint32_t id = 0;
    /// False for one that only shaping reaches, such as a ligature. Its `codepoint` means nothing.
    bool isMapped = true;

    /// A composite from the first encoder, which stored only references that the file cannot resolve.
    bool lacksOutline() const { return outline.points.empty() && !components.empty(); }
};

/// "U+00E9".
std::string codepointLabel(char32_t codepoint);
/// "gid00042".
std::string glyphIdLabel(uint32_t id);
/// That of its code point, or else that of its id.
std::string labelOf(const Glyph& glyph);
/// Reads "U+00E9" in either case, "0xE9", or one character.
std::optional<char32_t> parseCodepoint(const QString& text);

struct PathPoint {
    double x;
    double y;
};

/// A contour as drawing commands, with the implied on-curve points made explicit.
struct PathStep {
    enum class Kind { Move, Line, Quadratic, Cubic };

    Kind kind;
    PathPoint to;
    PathPoint control{};
    PathPoint secondControl{};
};

/// Starts with a Move and ends where it started.
std::vector<PathStep> pathOf(std::span<const OutlinePoint> contour);
bool isClockwise(std::span<const OutlinePoint> contour);
/// A whole SVG document. `ascender` and `descender` set its height.
QString glyphSvg(const Glyph& glyph, int ascender, int descender);

} // namespace tensorscope
