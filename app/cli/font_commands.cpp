#include "cli/commands.h"

#include <tensorscope/analysis/tables.h>
#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/font_file.h>
#include <tensorscope/font/source_font.h>

namespace tensorscope::cli {
namespace {

Result<size_t> findGlyph(const FontFile& font, const std::string& typed) {
    if (const auto index = font.find(fromUtf8(typed)))
        return *index;
    const auto codepoint = parseCodepoint(fromUtf8(typed));
    return fail(ErrorCode::NotFound,
                fillIn(Tr::tr("The font has no glyph for %1."), codepoint ? codepointLabel(*codepoint) : typed),
                font.checkpoint().address);
}

JsonWriter glyphJson(const Glyph& glyph) {
    JsonWriter json;
    json.beginObject()
        .field("codepoint", uint32_t(glyph.codepoint))
        .field("label", codepointLabel(glyph.codepoint))
        .field("name", glyph.name)
        .field("advance", glyph.advance);
    json.field("lsb", glyph.leftBearing)
        .key("bbox")
        .array(glyph.box)
        .field("outline_stored", !glyph.lacksOutline())
        .key("contours")
        .beginArray();
    for (size_t contour = 0; contour < glyph.outline.contourEnds.size(); ++contour) {
        json.beginArray();
        for (const OutlinePoint& point : glyph.outline.contour(contour))
            json.array(std::array{point.x, point.y, int32_t(point.kind)});
        json.endArray();
    }
    json.endArray().key("components").beginArray();
    for (const Component& component : glyph.components)
        json.array(std::array{component.glyphId, component.x, component.y});
    const GlyphBitmap& bitmap = glyph.bitmap;
    json.endArray()
        .key("bitmap")
        .beginObject()
        .field("width", bitmap.width)
        .field("height", bitmap.height)
        .field("left", bitmap.left)
        .field("top", bitmap.top);
    return json.endObject().endObject();
}

QString glyphText(const Glyph& glyph) {
    const Table facts{
        {fromUtf8(codepointLabel(glyph.codepoint)), printable(glyph.name)},
        {{Tr::tr("Advance"), QString::number(glyph.advance)},
         {Tr::tr("Bounding box"), fillIn("%1, %2 … %3, %4", glyph.box[0], glyph.box[1], glyph.box[2], glyph.box[3])},
         {Tr::tr("Contours"), formatCount(glyph.outline.contourEnds.size())},
         {Tr::tr("Points"), formatCount(glyph.outline.points.size())},
         {Tr::tr("Components"), formatCount(glyph.components.size())},
         {Tr::tr("Bitmap"), fillIn("%1 × %2", glyph.bitmap.width, glyph.bitmap.height)}}};
    QString text = facts.toText();
    for (size_t i = 0; i < glyph.bitmap.coverage.size(); ++i) {
        const float coverage = glyph.bitmap.coverage[i];
        text += QString(2, QStringView(u" ░▒▓█")[coverage > 0 ? qRound(std::min(coverage, 1.0F) * 4) : 0]);
        if ((i + 1) % glyph.bitmap.width == 0)
            text += '\n';
    }
    return text;
}

} // namespace

Status fontEncode(Context& context) {
    const Arguments& arguments = context.arguments;
    if (arguments.output.empty())
        return fail(ErrorCode::Usage, Tr::tr("Name the output with -o."));
    TS_ASSIGN(const Location font, context.storage.locate(context.source()));
    const FontEncoding encoding{font.kind == Location::Kind::Path ? font.path : publicAddress(context.source()),
                                Context::path(arguments.output),
                                arguments.size,
                                arguments.face,
                                Context::path(arguments.licence),
                                context.existing()};
    TS_ASSIGN(const EncodedFont written,
              context.track(Context::Unit::Items, [&](Job& job) { return encodeFont(encoding, job); }));
    if (arguments.json)
        context.print(JsonWriter()
                          .beginObject()
                          .field("glyphs", written.glyphs)
                          .field("tensors", written.tensors)
                          .field("bytes", written.bytes)
                          .endObject());
    else
        context.printLine(Tr::tr("%Ln glyph(s)", nullptr, pluralCount(written.glyphs)) + ", " +
                          formatBytes(written.bytes));
    return {};
}

Status fontGlyph(Context& context) {
    const Arguments& arguments = context.arguments;
    TS_ASSIGN(const CheckpointPtr model, context.openWithWeights());
    TS_ASSIGN(const FontPtr font, FontFile::open(model));
    TS_ASSIGN(const size_t index, findGlyph(*font, arguments.rest.front()));
    TS_ASSIGN(std::vector<Glyph> glyphs, font->read({&index, 1}));
    Glyph& glyph = glyphs.front();
    if (!glyph.damage.isEmpty())
        return fail(ErrorCode::Damaged,
                    fillIn(Tr::tr("The glyph %1 is damaged: %2"), codepointLabel(glyph.codepoint), glyph.damage),
                    model->address);
    const QString path = context.inputPath(arguments.sourceFont);
    if (glyph.lacksOutline() && !path.isEmpty()) {
        TS_ASSIGN(const QByteArray file, readFontFile(path));
        TS_ASSIGN(glyph.outline, within(path, SourceFont::open(file, 0).and_then(
                                                  [&](const SourceFont& source) { return source.resolve(glyph); })));
    }
    if (glyph.lacksOutline()) {
        const QString message = Tr::tr(
            "The outline of this composite glyph is not stored in the file. Give the original font with --source-font.");
        if (!arguments.output.empty())
            return fail(ErrorCode::Unsupported, message, model->address);
        context.report(Severity::Note, message);
    }
    if (!arguments.output.empty()) {
        const QString svg = glyphSvg(glyph, font->ascender(), font->descender());
        TS_TRY(context.writeOutput(Context::path(arguments.output), svg.toStdString(), context.existing()));
    }
    if (arguments.json)
        context.print(glyphJson(glyph));
    else if (arguments.output.empty())
        context.print(glyphText(glyph));
    return {};
}

} // namespace tensorscope::cli
