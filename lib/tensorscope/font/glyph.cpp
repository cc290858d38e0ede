#include <tensorscope/font/detail/font_layout.h>
#include <tensorscope/font/glyph.h>

#include <QRegularExpression>

#include <cassert>

namespace tensorscope {

namespace {

PathPoint at(const OutlinePoint& point) {
    return {.x = double(point.x), .y = double(point.y)};
}

PathPoint midway(const OutlinePoint& a, const OutlinePoint& b) {
    return {.x = (double(a.x) + b.x) / 2, .y = (double(a.y) + b.y) / 2};
}

QString svgPoint(const PathPoint& point) {
    constexpr int digits = 12;
    // SVG's y runs down. A subtraction, because negating zero would print "-0".
    const double y = 0 - point.y;
    return QString::number(point.x, 'g', digits) + ' ' + QString::number(y, 'g', digits);
}

QString svgCommand(const PathStep& step) {
    switch (step.kind) {
    case PathStep::Kind::Move: return 'M' + svgPoint(step.to);
    case PathStep::Kind::Line: return 'L' + svgPoint(step.to);
    case PathStep::Kind::Quadratic: return 'Q' + svgPoint(step.control) + ' ' + svgPoint(step.to);
    case PathStep::Kind::Cubic: break;
    }
    return 'C' + svgPoint(step.control) + ' ' + svgPoint(step.secondControl) + ' ' + svgPoint(step.to);
}

QString svgPathData(const Outline& outline) {
    QString data;
    for (size_t contour = 0; contour < outline.contourEnds.size(); ++contour) {
        for (const PathStep& step : pathOf(outline.contour(contour)))
            data += svgCommand(step);
        data += 'Z';
    }
    return data;
}

} // namespace

std::span<const OutlinePoint> Outline::contour(size_t index) const {
    assert(index < contourEnds.size());
    const size_t first = index == 0 ? 0 : contourEnds[index - 1] + 1;
    return std::span(points).subspan(first, contourEnds[index] + 1 - first);
}

std::string codepointLabel(char32_t codepoint) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "U+%04X", unsigned(codepoint));
    return text.data();
}

std::string glyphIdLabel(uint32_t id) {
    // With the digits of the highest id, labels sort as their ids do.
    constexpr int digits = 5;
    return std::string(fontLayout::glyphIdPrefix) + QString::number(id).rightJustified(digits, '0').toStdString();
}

std::string labelOf(const Glyph& glyph) {
    return glyph.isMapped ? codepointLabel(glyph.codepoint) : glyphIdLabel(glyph.id);
}

std::optional<char32_t> parseCodepoint(const QString& text) {
    if (const QList<uint> characters = text.toUcs4(); characters.size() == 1)
        return characters.front();
    static const QRegularExpression form(R"(^\s*(?:U\+|0x)([0-9a-f]{1,6})\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const uint value = match.captured(1).toUInt(nullptr, 16);
    if (value > QChar::LastValidCodePoint)
        return std::nullopt;
    return value;
}

std::vector<PathStep> pathOf(std::span<const OutlinePoint> contour) {
    using Kind = PathStep::Kind;
    assert(!contour.empty());
    const size_t count = contour.size();
    const auto isOnCurve = [](const OutlinePoint& point) { return point.kind == PointKind::OnCurve; };
    const auto firstOnCurve = std::find_if(contour.begin(), contour.end(), isOnCurve);
    const bool hasPointOnCurve = firstOnCurve != contour.end();
    // With no point on the curve, the contour starts between its last and first controls.
    const size_t start = hasPointOnCurve ? size_t(firstOnCurve - contour.begin()) : count - 1;
    const auto point = [&](size_t step) -> const OutlinePoint& { return contour[(start + step) % count]; };
    const PathPoint origin = hasPointOnCurve ? at(point(0)) : midway(point(0), point(1));

    std::vector<PathStep> path = {{.kind = Kind::Move, .to = origin}};
    size_t step = 1;
    while (step <= count) {
        const OutlinePoint& current = point(step);
        const OutlinePoint& next = point(step + 1);
        if (isOnCurve(current)) {
            path.push_back({.kind = Kind::Line, .to = at(current)});
            step += 1;
        } else if (current.kind == PointKind::Cubic) {
            path.push_back(
                {.kind = Kind::Cubic, .to = at(point(step + 2)), .control = at(current), .secondControl = at(next)});
            step += 3;
        } else if (isOnCurve(next)) {
            path.push_back({.kind = Kind::Quadratic, .to = at(next), .control = at(current)});
            step += 2;
        } else {
            // Two quadratic controls in a row imply a point on the curve between them.
            path.push_back({.kind = Kind::Quadratic, .to = midway(current, next), .control = at(current)});
            step += 1;
        }
    }
    return path;
}

bool isClockwise(std::span<const OutlinePoint> contour) {
    // The shoelace formula gives twice the area, with the sign of the direction.
    double area = 0;
    for (size_t i = 0; i < contour.size(); ++i) {
        const OutlinePoint& next = contour[(i + 1) % contour.size()];
        area += double(contour[i].x) * next.y - double(next.x) * contour[i].y;
    }
    return area < 0;
}

QString glyphSvg(const Glyph& glyph, int ascender, int descender) {
    // The view is the glyph's cell, widened to any ink outside it.
    const auto [xMin, yMin, xMax, yMax] = glyph.box;
    const int64_t left = std::min(0, xMin);
    const int64_t right = std::max(glyph.advance, xMax);
    const int64_t top = std::max(ascender, yMax);
    const int64_t bottom = std::min(descender, yMin);
    const int64_t width = std::max<int64_t>(1, right - left);
    const int64_t height = std::max<int64_t>(1, top - bottom);

    const QString title = fillIn("%1 %2", labelOf(glyph), glyph.name).toHtmlEscaped();
    const QString document = "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%1 %2 %3 %4\">\n"
                             "<title>%5</title>\n"
                             "<path fill-rule=\"nonzero\" d=\"%6\"/>\n"
                             "</svg>\n";
    return fillIn(document, left, -top, width, height, title, svgPathData(glyph.outline));
}

} // namespace tensorscope
