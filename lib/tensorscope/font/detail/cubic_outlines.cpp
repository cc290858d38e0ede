// The Compact Font Format, from Adobe's technical notes 5176 and 5177: one font, without hints or subroutines.
#include <tensorscope/font/detail/built_tables.h>

namespace tensorscope::sfnt {

namespace {

/// The strings with lower ids are predefined.
constexpr int firstOwnString = 391;
constexpr int lastString = 64999;

enum CharStringOperator { LineTo = 5, CurveTo = 8, EndChar = 14, MoveTo = 21, ShortNumber = 28 };

enum DictOperator {
    FontBox = 5,
    Matrix = 7,
    Escape = 12,
    Charset = 15,
    CharStrings = 17,
    PrivateDict = 18,
    DefaultWidth = 20,
    LongNumber = 29,
    RealNumber = 30,
};

QByteArray indexOf(const QByteArrayList& items) {
    Writer index;
    index.u16(items.size());
    if (items.isEmpty())
        return index.result();
    qsizetype offset = 1;
    index.u8(sizeof(uint32_t)).u32(offset);
    for (const QByteArray& item : items) {
        offset += item.size();
        index.u32(offset);
    }
    return index.bytes(items.join()).result();
}

void writeOperand(Writer& code, int32_t number) {
    constexpr int largestInByte = 107;
    constexpr int byteOfZero = 139;
    if (std::abs(number) <= largestInByte)
        code.u8(number + byteOfZero);
    else
        code.u8(ShortNumber).u16(number);
}

QByteArray charStringOf(const Glyph& glyph) {
    Writer code;
    writeOperand(code, glyph.advance);
    PathPoint pen{.x = 0, .y = 0};
    const auto stepTo = [&](const PathPoint& point) {
        writeOperand(code, int32_t(point.x - pen.x));
        writeOperand(code, int32_t(point.y - pen.y));
        pen = point;
    };
    for (size_t contour = 0; contour < glyph.outline.contourEnds.size(); ++contour) {
        std::vector<PathStep> path = pathOf(glyph.outline.contour(contour));
        // A contour closes by itself.
        if (path.back().kind == PathStep::Kind::Line)
            path.pop_back();
        for (const PathStep& step : path) {
            const bool isCurve = step.kind == PathStep::Kind::Cubic;
            if (isCurve) {
                stepTo(step.control);
                stepTo(step.secondControl);
            }
            stepTo(step.to);
            if (isCurve)
                code.u8(CurveTo);
            else
                code.u8(step.kind == PathStep::Kind::Move ? MoveTo : LineTo);
        }
    }
    return code.u8(EndChar).result();
}

/// As decimal digits, a half byte each.
void writeReal(Writer& dict, double number) {
    constexpr int decimals = 12;
    QByteArray digits = QByteArray::number(number, 'f', decimals).replace('.', 'a') + 'f';
    if (digits.size() % 2 != 0)
        digits += 'f';
    dict.u8(RealNumber).bytes(QByteArray::fromHex(digits));
}

struct Places {
    qsizetype charset = 0;
    qsizetype charStrings = 0;
    qsizetype privateDict = 0;
    qsizetype privateBytes = 0;
};

/// Its length does not depend on the places.
QByteArray topDictOf(const GlyphSet& set, int unitsPerEm, const Places& places) {
    Writer dict;
    const double scale = 1.0 / unitsPerEm;
    for (const double entry : {scale, 0.0, 0.0, scale, 0.0, 0.0})
        writeReal(dict, entry);
    dict.u8(Escape).u8(Matrix);
    for (const int32_t edge : set.box())
        dict.u8(LongNumber).u32(edge);
    dict.u8(FontBox);
    dict.u8(LongNumber).u32(places.charset).u8(Charset);
    dict.u8(LongNumber).u32(places.charStrings).u8(CharStrings);
    dict.u8(LongNumber).u32(places.privateBytes).u8(LongNumber).u32(places.privateDict).u8(PrivateDict);
    return dict.result();
}

} // namespace

Result<Tables> cubicOutlineTables(const GlyphSet& set, const FontFile& font) {
    constexpr size_t mostGlyphs = lastString - firstOwnString;
    if (set.glyphs.size() > mostGlyphs)
        return fail(ErrorCode::OverLimit,
                    fillIn(Tr::tr("A font cannot have more than %1 glyphs."), formatCount(mostGlyphs)));
    QByteArrayList names;
    QByteArrayList outlines;
    Writer charset;
    charset.u8(0);
    for (const Glyph& glyph : set.glyphs) {
        // The first is .notdef by rule.
        if (!outlines.isEmpty()) {
            charset.u16(firstOwnString + names.size());
            names << QByteArray::fromStdString(glyph.name);
        }
        outlines << charStringOf(glyph);
    }
    const QByteArray charStrings = indexOf(outlines);
    const QByteArray privateDict = Writer().u8(LongNumber).u32(0).u8(DefaultWidth).result();
    const auto frontWith = [&](const Places& places) {
        const QByteArray header = Writer().u8(1).u8(0).u8(4).u8(sizeof(uint32_t)).result();
        return header + indexOf({QByteArray::fromStdString(postScriptNameOf(font))}) +
               indexOf({topDictOf(set, font.unitsPerEm(), places)}) + indexOf(names) + indexOf({});
    };
    Places places{.charset = QByteArray(frontWith({})).size(), .privateBytes = privateDict.size()};
    places.charStrings = places.charset + charset.size();
    places.privateDict = places.charStrings + charStrings.size();
    return Tables{{"CFF ", frontWith(places) + charset.result() + charStrings + privateDict}};
}

} // namespace tensorscope::sfnt
