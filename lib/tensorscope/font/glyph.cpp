#include <tensorscope/font/glyph.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

PathPoint at(const OutlinePoint& point) {
    return {double(point.x), double(point.y)};
}

PathPoint midway(const OutlinePoint& a, const OutlinePoint& b) {
    return {(double(a.x) + b.x) / 2, (double(a.y) + b.y) / 2};
}

QString svgPoint(const PathPoint& point) {
    return QString::number(point.x, 'g', 12) + ' ' + QString::number(0 - point.y, 'g', 12);
}

} // namespace

std::span<const OutlinePoint> Outline::contour(size_t index) const {
    const size_t first = index == 0 ? 0 : contourEnds[index - 1] + 1;
    return std::span(points).subspan(first, contourEnds[index] + 1 - first);
}

std::string codepointLabel(char32_t codepoint) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "U+%04X", unsigned(codepoint));
    return text.data();
}

std::optional<char32_t> parseCodepoint(const QString& text) {
    if (const QList<uint> characters = text.toUcs4(); characters.size() == 1)
        return characters.front();
    static const QRegularExpression form(R"(^\s*(?:U\+|0x)([0-9a-f]{1,6})\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const uint value = match.captured(1).toUInt(nullptr, 16);
    return match.hasMatch() && value <= QChar::LastValidCodePoint ? std::optional<char32_t>(value) : std::nullopt;
}

std::vector<PathStep> pathOf(std::span<const OutlinePoint> contour) {
    using Kind = PathStep::Kind;
    const size_t count = contour.size();
    const size_t onCurve = std::find_if(contour.begin(), contour.end(),
                                        [](const OutlinePoint& point) { return point.kind == PointKind::OnCurve; }) -
                           contour.begin();
    // With no point on the curve, the contour starts between its last and first controls.
    const size_t start = onCurve < count ? onCurve : count - 1;
    const auto point = [&](size_t step) -> const OutlinePoint& { return contour[(start + step) % count]; };
    std::vector<PathStep> path = {{Kind::Move, onCurve < count ? at(point(0)) : midway(point(0), point(1))}};
    for (size_t step = 1; step <= count; ++step) {
        if (point(step).kind == PointKind::OnCurve) {
            path.push_back({Kind::Line, at(point(step))});
        } else if (point(step).kind == PointKind::Cubic) {
            path.push_back({Kind::Cubic, at(point(step + 2)), at(point(step)), at(point(step + 1))});
            step += 2;
        } else {
            const bool endsOnPoint = point(step + 1).kind == PointKind::OnCurve;
            path.push_back({Kind::Quadratic, endsOnPoint ? at(point(step + 1)) : midway(point(step), point(step + 1)),
                            at(point(step))});
            step += endsOnPoint ? 1 : 0;
        }
    }
    return path;
}

bool isClockwise(std::span<const OutlinePoint> contour) {
    double area = 0;
    for (size_t i = 0; i < contour.size(); ++i) {
        const OutlinePoint& next = contour[(i + 1) % contour.size()];
        area += double(contour[i].x) * next.y - double(next.x) * contour[i].y;
    }
    return area < 0;
}

QString glyphSvg(const Glyph& glyph, int ascender, int descender) {
    QString data;
    for (size_t contour = 0; contour < glyph.outline.contourEnds.size(); ++contour) {
        for (const PathStep& step : pathOf(glyph.outline.contour(contour))) {
            data += QLatin1Char("MLQC"[int(step.kind)]);
            if (step.kind == PathStep::Kind::Quadratic || step.kind == PathStep::Kind::Cubic)
                data += svgPoint(step.control) + ' ';
            if (step.kind == PathStep::Kind::Cubic)
                data += svgPoint(step.secondControl) + ' ';
            data += svgPoint(step.to);
        }
        data += 'Z';
    }
    const int64_t left = std::min(0, glyph.box[0]);
    const int64_t top = std::max(ascender, glyph.box[3]);
    const int64_t width = std::max<int64_t>(1, std::max(glyph.advance, glyph.box[2]) - left);
    const int64_t height = std::max<int64_t>(1, top - std::min(descender, glyph.box[1]));
    const QString title = fillIn("%1 %2", codepointLabel(glyph.codepoint), glyph.name).toHtmlEscaped();
    return fillIn(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%1 %2 %3 %4\">\n<title>%5</title>\n<path fill-rule=\"nonzero\" d=\"%6\"/>\n</svg>\n",
        left, -top, width, height, title, data);
}

} // namespace tensorscope
