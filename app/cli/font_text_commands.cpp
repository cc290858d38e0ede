#include "cli/commands.h"

#include <tensorscope/analysis/tables.h>
#include <tensorscope/font/font_coverage.h>
#include <tensorscope/font/glyph_search.h>
#include <tensorscope/font/shaper.h>

#include <QRegularExpression>

namespace tensorscope::cli {
namespace {

struct TextOptions {
    std::string source;
    std::string text;
    std::string features;
    std::string direction;
    std::string language;
    bool splitsRuns = false;
    bool listsUnmapped = false;
};

Result<ShapingOptions> shapingOf(const TextOptions& options) {
    static const QRegularExpression separators(R"([,;\s]+)");
    ShapingOptions shaping{.features = fromUtf8(options.features).split(separators, Qt::SkipEmptyParts),
                           .isRightToLeft = {},
                           .language = fromUtf8(options.language),
                           .splitsRuns = options.splitsRuns};
    const QString direction = fromUtf8(options.direction).toLower();
    if (direction == "ltr" || direction == "rtl")
        shaping.isRightToLeft = direction == "rtl";
    else if (!direction.isEmpty())
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not one of: %2."), direction, "ltr, rtl"));
    return shaping;
}

void printShaped(Context& context, const std::vector<ShapedGlyph>& glyphs) {
    JsonWriter json;
    Table table{
        .header = {Tr::tr("Glyph"), Tr::tr("Advance"), Tr::tr("Offset in x"), Tr::tr("Offset in y"), Tr::tr("Cluster")},
        .numeric = {0, 1, 2, 3, 4}};
    json.beginArray();
    for (const ShapedGlyph& glyph : glyphs) {
        json.beginObject();
        json.field("glyph", glyph.glyph);
        json.field("x_advance", glyph.xAdvance);
        json.field("x_offset", glyph.xOffset);
        json.field("y_offset", glyph.yOffset);
        json.field("cluster", glyph.cluster);
        json.endObject();
        table.rows.push_back({QString::number(glyph.glyph), QString::number(glyph.xAdvance),
                              QString::number(glyph.xOffset), QString::number(glyph.yOffset),
                              QString::number(glyph.cluster)});
    }
    json.endArray();
    if (context.wantsJson())
        context.print(json);
    else
        context.print(table.toText());
}

Status shape(Context& context, const TextOptions& options) {
    TS_ASSIGN(const ShapingOptions shaping, shapingOf(options));
    TS_ASSIGN(const ShaperPtr shaper, Shaper::open(context.storage(), fromUtf8(options.source)));
    TS_ASSIGN(const std::vector<ShapedGlyph> glyphs, shaper->shape(fromUtf8(options.text), shaping));
    for (const Problem& problem : shaper->problems()) {
        context.report(problem.severity, problem.message);
        if (problem.severity == Severity::Error)
            context.markFailed();
    }
    if (!shaper->whyPlain().isEmpty())
        context.report(Severity::Warning, shaper->whyPlain());
    if (shaper->numbersByPosition())
        context.report(Severity::Note,
                       Tr::tr("The file has no glyph ids, so a glyph's number is its position in the file."));
    printShaped(context, glyphs);
    return {};
}

Result<FontPtr> openFont(Context& context, const TextOptions& options) {
    TS_ASSIGN(const CheckpointPtr model, context.openWithWeights(options.source));
    return FontFile::open(model);
}

Status listGlyphs(Context& context, const TextOptions& options) {
    TS_ASSIGN(const FontPtr font, openFont(context, options));
    JsonWriter json;
    Table table{.header = {Tr::tr("Glyph"), Tr::tr("Code point"), Tr::tr("Name"), Tr::tr("Advance")},
                .numeric = {0, 3}};
    json.beginArray();
    const std::optional<int> block = options.listsUnmapped ? std::optional(unmappedBlock) : std::nullopt;
    for (const size_t index : searchGlyphs(*font, fromUtf8(options.text), block)) {
        const FontFile::Entry& entry = font->entry(index);
        if (options.listsUnmapped && entry.isMapped)
            continue;
        json.beginObject();
        json.field("glyph", entry.id);
        json.field("codepoint", entry.isMapped ? std::optional<uint32_t>(entry.codepoint) : std::nullopt);
        json.field("name", entry.name);
        json.field("advance", font->advanceOf(index));
        json.endObject();
        table.rows.push_back({QString::number(entry.id), entry.isMapped ? fromUtf8(entry.label()) : QString(),
                              printable(entry.name), QString::number(font->advanceOf(index))});
    }
    json.endArray();
    if (context.wantsJson())
        context.print(json);
    else
        context.print(table.toText());
    return {};
}

Status showCoverage(Context& context, const TextOptions& options) {
    TS_ASSIGN(const FontPtr font, openFont(context, options));
    JsonWriter json;
    Table table{.header = {Tr::tr("Unicode block"), Tr::tr("Covered"), Tr::tr("Characters"), Tr::tr("Share")},
                .numeric = {1, 2, 3}};
    json.beginArray();
    for (const BlockCoverage& block : coverageOf(*font)) {
        json.beginObject();
        json.field("block", block.name);
        json.field("covered", block.covered);
        json.field("characters", block.characters);
        json.endObject();
        table.rows.push_back(
            {block.name, formatCount(block.covered), formatCount(block.characters), formatPercent(block.share())});
    }
    json.endArray();
    if (context.wantsJson())
        context.print(json);
    else
        context.print(table.toText());
    return {};
}

} // namespace

void addFontTextCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<TextOptions>();

    Flags shapeFlags = commands.add("font shape", Tr::tr("Set a line of text"), shape, options);
    shapeFlags.source(options.source);
    shapeFlags.option("TEXT", options.text, "", Tr::tr("The text; after -- if it starts with a dash")).required();
    shapeFlags.option("--features", options.features, "LIST", Tr::tr("Switch features, as in smcp,-liga"));
    shapeFlags.option("--direction", options.direction, "ltr|rtl",
                      Tr::tr("The direction; by default that of the text"));
    shapeFlags.option("--language", options.language, "TAG", Tr::tr("The language of the text, as in sr"));
    shapeFlags.flag("--bidi", options.splitsRuns,
                    Tr::tr("Set a line that mixes directions or scripts, as an editor does"));

    Flags listFlags = commands.add("font glyphs", Tr::tr("List or find glyphs"), listGlyphs, options);
    listFlags.source(options.source);
    listFlags.option("TEXT", options.text, "", Tr::tr("Character, U+00E9 or name"));
    listFlags.flag("--unmapped", options.listsUnmapped, Tr::tr("Only those without a code point"));

    commands.add("font coverage", Tr::tr("Count the characters by Unicode block"), showCoverage, options)
        .source(options.source);
}

} // namespace tensorscope::cli
