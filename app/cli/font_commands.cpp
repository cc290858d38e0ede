#include "cli/commands.h"

#include <tensorscope/analysis/tables.h>
#include <tensorscope/font/font_decoder.h>
#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/font_faces.h>
#include <tensorscope/font/font_file.h>
#include <tensorscope/font/source_font.h>

#include <QRegularExpression>

namespace tensorscope::cli {
namespace {

struct FontOptions {
    /// A font to encode, or a font GGUF to read.
    std::string source;
    std::string output;
    int size = 32;
    std::string face;
    std::string instance;
    std::string licence;
    std::string character;
    std::string sourceFont;
};

/// Sets the encoding's face and instance. Returns notes of the others, where there were several and none was named.
Result<QStringList> chooseFace(const FontOptions& options, FontEncoding& encoding) {
    TS_ASSIGN(const QByteArray file, readFontFile(encoding.font));
    TS_ASSIGN(const std::vector<FontFace> faces, within(encoding.font, facesOf(file)));
    QStringList notes;
    if (!options.face.empty()) {
        TS_ASSIGN(encoding.face, within(encoding.font, findFace(faces, fromUtf8(options.face))));
    } else if (faces.size() > 1) {
        notes << fillIn(Tr::tr("This collection has several faces, and the first was stored. Choose with --face: %1."),
                        describeFaces(faces));
    }
    const FontFace& face = faces[encoding.face];
    if (!options.instance.empty()) {
        TS_ASSIGN(encoding.instance, within(encoding.font, findInstance(face, fromUtf8(options.instance))));
    } else if (!face.instances.isEmpty()) {
        notes << fillIn(Tr::tr("This is a variable font, and its default, %1, was stored. Choose with --instance: %2."),
                        face.style, face.instances.join(", "));
    }
    return notes;
}

Status encode(Context& context, const FontOptions& options) {
    if (options.output.empty())
        return outputNeeded();
    const QString source = fromUtf8(options.source);
    TS_ASSIGN(const Location font, context.storage().locate(source));
    FontEncoding encoding{.font = font.kind == Location::Kind::Path ? font.path : publicAddress(source),
                          .output = typedPath(options.output),
                          .pixelsPerEm = options.size,
                          .licenceFile = typedPath(options.licence),
                          .existing = context.existing(),
                          .keepsEverything = true};
    TS_ASSIGN(const QStringList notes, chooseFace(options, encoding));
    const auto work = [&](Job& job) { return encodeFont(encoding, job); };
    TS_ASSIGN(const EncodedFont written, context.track(ProgressUnit::Items, work));
    for (const QString& note : notes)
        context.report(Severity::Note, note);
    if (!context.wantsJson()) {
        const QString glyphs = Tr::tr("%Ln glyph(s)", nullptr, pluralCount(written.glyphs + written.unmappedGlyphs));
        context.printLine(glyphs + ", " + formatBytes(written.bytes));
        return {};
    }
    JsonWriter json;
    json.beginObject();
    json.field("glyphs", written.glyphs);
    json.field("tensors", written.tensors);
    json.field("bytes", written.bytes);
    json.field("unmapped_glyphs", written.unmappedGlyphs);
    json.endObject();
    context.print(json);
    return {};
}

JsonWriter decodedJson(const DecodedFont& decoded) {
    JsonWriter json;
    json.beginObject();
    json.field("glyphs", decoded.glyphs);
    json.field("bytes", uint64_t(decoded.bytes.size()));
    json.field("outline_format", decoded.hasCubicOutlines ? "cubic" : "quadratic");
    json.field("recovered_composites", decoded.recoveredComposites);
    json.key("missing").array(decoded.missing);
    json.key("missing_codepoints").beginArray();
    for (const char32_t character : decoded.missingCharacters)
        json.value(uint32_t(character));
    json.endArray();
    json.endObject();
    return json;
}

Status decode(Context& context, const FontOptions& options) {
    if (options.output.empty())
        return outputNeeded();
    const QString output = typedPath(options.output);
    static const QRegularExpression otherFormat(R"(\.(woff2?|ttc|otc|pf[ab])$)",
                                                QRegularExpression::CaseInsensitiveOption);
    if (output.contains(otherFormat))
        return fail(ErrorCode::Usage, Tr::tr("A font is written as .ttf or .otf."), output);
    TS_ASSIGN(const CheckpointPtr model, context.openWithWeights(options.source));
    TS_TRY(InputFiles(context.inputs()).checkOutput(output));
    TS_TRY(checkVacant(output, context.existing()));
    TS_ASSIGN(const FontPtr font, FontFile::open(model));
    TS_ASSIGN(const DecodedFont decoded,
              context.track(ProgressUnit::Items, [&](Job& job) { return decodeFont(font, job); }));
    TS_TRY(context.writeOutput(output, viewOf(decoded.bytes)));
    if (decoded.recoveredComposites > 0)
        context.report(
            Severity::Note,
            Tr::tr("%Ln composite(s) were put together from the parts that Unicode and their boxes point to.", nullptr,
                   pluralCount(decoded.recoveredComposites)));
    for (const QString& sentence : decoded.missing)
        context.report(Severity::Warning, sentence);
    if (decoded.isOfDamagedFile)
        context.markFailed();
    if (decoded.hasCubicOutlines && !output.endsWith(".otf", Qt::CaseInsensitive))
        context.report(Severity::Note, Tr::tr("The outlines are cubic. Such a font is usually named .otf."));
    if (context.wantsJson())
        context.print(decodedJson(decoded));
    else
        context.printLine(Tr::tr("%Ln glyph(s)", nullptr, pluralCount(decoded.glyphs)) + ", " +
                          formatBytes(decoded.bytes.size()));
    return {};
}

void writeContours(JsonWriter& json, const Glyph& glyph) {
    json.key("contours").beginArray();
    for (size_t contour = 0; contour < glyph.outline.contourEnds.size(); ++contour) {
        json.beginArray();
        for (const OutlinePoint& point : glyph.outline.contour(contour))
            json.array(std::array{point.x, point.y, int32_t(point.kind)});
        json.endArray();
    }
    json.endArray();
}

JsonWriter glyphJson(const Glyph& glyph) {
    JsonWriter json;
    json.beginObject();
    json.field("codepoint", glyph.isMapped ? std::optional<uint32_t>(glyph.codepoint) : std::nullopt);
    json.field("label", labelOf(glyph));
    json.field("name", glyph.name);
    json.field("advance", glyph.advance);
    json.field("lsb", glyph.leftBearing);
    json.key("bbox").array(glyph.box);
    json.field("outline_stored", !glyph.lacksOutline());
    writeContours(json, glyph);

    json.key("components").beginArray();
    for (const Component& component : glyph.components)
        json.array(std::array{component.glyphId, component.x, component.y});
    json.endArray();

    json.key("bitmap").beginObject();
    json.field("width", glyph.bitmap.width);
    json.field("height", glyph.bitmap.height);
    json.field("left", glyph.bitmap.left);
    json.field("top", glyph.bitmap.top);
    json.endObject();
    json.field("glyph", glyph.id);
    json.endObject();
    return json;
}

Table glyphFacts(const Glyph& glyph) {
    const auto& [left, bottom, right, top] = glyph.box;
    return {.header = {fromUtf8(labelOf(glyph)), printable(glyph.name)},
            .rows = {{Tr::tr("Advance"), QString::number(glyph.advance)},
                     {Tr::tr("Bounding box"), fillIn("%1, %2 … %3, %4", left, bottom, right, top)},
                     {Tr::tr("Contours"), formatCount(glyph.outline.contourEnds.size())},
                     {Tr::tr("Points"), formatCount(glyph.outline.points.size())},
                     {Tr::tr("Components"), formatCount(glyph.components.size())},
                     {Tr::tr("Bitmap"), fillIn("%1 × %2", glyph.bitmap.width, glyph.bitmap.height)}}};
}

QChar shadeOf(float coverage) {
    constexpr QStringView shades = u" ░▒▓█";
    // Written so that a NaN from a damaged file is blank too.
    if (coverage > 0)
        return shades[qRound(std::min(coverage, 1.0F) * float(shades.size() - 1))];
    return shades.front();
}

QString bitmapAsText(const GlyphBitmap& bitmap) {
    // A terminal's cell is about twice as high as wide.
    constexpr int cellsPerPixel = 2;
    QString text;
    for (size_t i = 0; i < bitmap.coverage.size(); ++i) {
        text += QString(cellsPerPixel, shadeOf(bitmap.coverage[i]));
        if ((i + 1) % bitmap.width == 0)
            text += '\n';
    }
    return text;
}

Result<Glyph> readGlyph(const FontFile& font, const std::string& typed) {
    const QString& address = font.checkpoint().address;
    const std::optional<size_t> index = font.find(fromUtf8(typed));
    if (!index) {
        const auto codepoint = parseCodepoint(fromUtf8(typed));
        const std::string wanted = codepoint ? codepointLabel(*codepoint) : typed;
        return fail(ErrorCode::NotFound, fillIn(Tr::tr("The font has no glyph for %1."), wanted), address);
    }
    TS_ASSIGN(std::vector<Glyph> glyphs, font.read(std::array{*index}));
    Glyph& glyph = glyphs.front();
    if (!glyph.damage.isEmpty())
        return fail(ErrorCode::Damaged, fillIn(Tr::tr("The glyph %1 is damaged: %2"), labelOf(glyph), glyph.damage),
                    address);
    return std::move(glyph);
}

/// Takes a composite's outline from the font that the GGUF was made of.
Status resolveOutline(Glyph& glyph, const QString& fontPath) {
    TS_ASSIGN(const QByteArray file, readFontFile(fontPath));
    TS_ASSIGN(const SourceFont font, SourceFont::open(file, 0));
    TS_ASSIGN(glyph.outline, font.resolve(glyph));
    return {};
}

Status showGlyph(Context& context, const FontOptions& options) {
    TS_ASSIGN(const CheckpointPtr model, context.openWithWeights(options.source));
    TS_ASSIGN(const FontPtr font, FontFile::open(model));
    TS_ASSIGN(Glyph glyph, readGlyph(*font, options.character));
    const QString sourceFont = context.inputPath(options.sourceFont);
    if (glyph.lacksOutline() && !sourceFont.isEmpty())
        TS_TRY(within(sourceFont, resolveOutline(glyph, sourceFont)));

    const bool writesSvg = !options.output.empty();
    if (glyph.lacksOutline()) {
        const QString message = Tr::tr("The outline of this composite glyph is not stored in the file. "
                                       "Give the original font with --source-font.");
        if (writesSvg)
            return fail(ErrorCode::Unsupported, message, model->address);
        context.report(Severity::Note, message);
    }
    if (writesSvg) {
        const QString svg = glyphSvg(glyph, font->ascender(), font->descender());
        TS_TRY(context.writeOutput(typedPath(options.output), svg.toStdString()));
    }
    if (context.wantsJson())
        context.print(glyphJson(glyph));
    else if (!writesSvg)
        context.print(glyphFacts(glyph).toText() + bitmapAsText(glyph.bitmap));
    return {};
}

} // namespace

void addFontCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<FontOptions>();
    commands.addGroup("font", Tr::tr("Encode and read font GGUFs"));

    Flags encodeFlags = commands.add("font encode", Tr::tr("Write a font GGUF"), encode, options);
    encodeFlags.option("FONT", options.source, "", Tr::tr("A TTF, OTF, TTC, WOFF, WOFF2 or Type 1 file")).required();
    encodeFlags.output(options.output);
    encodeFlags.option("--size", options.size, "PX", Tr::tr("Pixels per em of the bitmaps; 32 by default"))
        .between(1, FontEncoding::largestSize);
    encodeFlags.option("--face", options.face, "N|NAME",
                       Tr::tr("The face of a collection, by its name or its number from 0"));
    encodeFlags.option("--instance", options.instance, "NAME", Tr::tr("A named instance of a variable font"));
    encodeFlags.option("--license,--licence", options.licence, "FILE", Tr::tr("Store this file's text as the licence"));

    Flags decodeFlags = commands.add("font decode", Tr::tr("Write an installable font"), decode, options);
    decodeFlags.source(options.source);
    decodeFlags.output(options.output);

    Flags glyphFlags = commands.add("font glyph", Tr::tr("Show one glyph, or write it as SVG"), showGlyph, options);
    glyphFlags.source(options.source);
    glyphFlags.option("CHARACTER", options.character, "", Tr::tr("U+00E9, a character, a glyph name or gid42"))
        .required();
    glyphFlags.output(options.output);
    glyphFlags.option("--source-font", options.sourceFont, "FONT", Tr::tr("Resolve composites from the original font"));
    addFontTextCommands(commands);
}

} // namespace tensorscope::cli
