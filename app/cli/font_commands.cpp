#include "cli/commands.h"

#include <tensorscope/analysis/tables.h>
#include <tensorscope/font/font_encoder.h>
#include <tensorscope/font/font_file.h>
#include <tensorscope/font/source_font.h>

namespace tensorscope::cli {
namespace {

struct FontOptions {
    /// A font to encode, or a font GGUF to read.
    std::string source;
    std::string output;
    int size = 32;
    int face = 0;
    std::string licence;
    std::string character;
    std::string sourceFont;
};

Status encode(Context& context, const FontOptions& options) {
    if (options.output.empty())
        return outputNeeded();
    const QString source = fromUtf8(options.source);
    TS_ASSIGN(const Location font, context.storage().locate(source));
    const FontEncoding encoding{.font = font.kind == Location::Kind::Path ? font.path : publicAddress(source),
                                .output = typedPath(options.output),
                                .pixelsPerEm = options.size,
                                .face = options.face,
                                .licenceFile = typedPath(options.licence),
                                .existing = context.existing()};
    const auto work = [&](Job& job) { return encodeFont(encoding, job); };
    TS_ASSIGN(const EncodedFont written, context.track(ProgressUnit::Items, work));
    if (!context.wantsJson()) {
        const QString glyphs = Tr::tr("%Ln glyph(s)", nullptr, pluralCount(written.glyphs));
        context.printLine(glyphs + ", " + formatBytes(written.bytes));
        return {};
    }
    JsonWriter json;
    json.beginObject();
    json.field("glyphs", written.glyphs);
    json.field("tensors", written.tensors);
    json.field("bytes", written.bytes);
    json.endObject();
    context.print(json);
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
    json.field("codepoint", uint32_t(glyph.codepoint));
    json.field("label", codepointLabel(glyph.codepoint));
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
    json.endObject();
    return json;
}

Table glyphFacts(const Glyph& glyph) {
    const auto& [left, bottom, right, top] = glyph.box;
    return {.header = {fromUtf8(codepointLabel(glyph.codepoint)), printable(glyph.name)},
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
        return fail(ErrorCode::Damaged,
                    fillIn(Tr::tr("The glyph %1 is damaged: %2"), codepointLabel(glyph.codepoint), glyph.damage),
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
    // FreeType takes a face's number in 16 bits.
    constexpr int lastFace = 0xFFFF;
    auto& options = commands.makeOptions<FontOptions>();
    commands.addGroup("font", Tr::tr("Encode and read font GGUFs"));

    Flags encodeFlags = commands.add("font encode", Tr::tr("Write a font GGUF"), encode, options);
    encodeFlags.option("FONT", options.source, "", Tr::tr("A TTF, OTF, TTC, WOFF or WOFF2 file")).required();
    encodeFlags.output(options.output);
    encodeFlags.option("--size", options.size, "PX", Tr::tr("Pixels per em of the bitmaps; 32 by default"))
        .between(1, FontEncoding::largestSize);
    encodeFlags.option("--face", options.face, "N", Tr::tr("The face of a collection, from 0")).between(0, lastFace);
    encodeFlags.option("--license,--licence", options.licence, "FILE", Tr::tr("Store this file's text as the licence"));

    Flags glyphFlags = commands.add("font glyph", Tr::tr("Show one glyph, or write it as SVG"), showGlyph, options);
    glyphFlags.source(options.source);
    glyphFlags.option("CHARACTER", options.character, "", Tr::tr("U+00E9, a character or a glyph name")).required();
    glyphFlags.output(options.output);
    glyphFlags.option("--source-font", options.sourceFont, "FONT", Tr::tr("Resolve composites from the original font"));
}

} // namespace tensorscope::cli
