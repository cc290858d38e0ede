#include "cli/commands.h"
#include "cli/output_options.h"

#include <tensorscope/core/limits.h>
#include <tensorscope/formats/template_source.h>
#include <tensorscope/mending/in_place_edit.h>

namespace tensorscope::cli {
namespace {

struct EditOptions : OutputOptions {
    std::string source;
    Words keysToSet;
    Words keysFromFiles;
    Words keysToRemove;
    std::string templateSource;
    bool inPlace = false;
};

struct KeyAndValue {
    std::string key;
    std::string value;
};

Result<KeyAndValue> splitAtEquals(const std::string& typed) {
    const size_t equals = typed.find('=');
    if (equals == std::string::npos || equals == 0)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not of the form KEY=VALUE."), typed));
    return KeyAndValue{.key = typed.substr(0, equals), .value = typed.substr(equals + 1)};
}

Result<std::vector<MetadataEdit>> editsOf(Context& context, const EditOptions& options) {
    std::vector<MetadataEdit> edits;
    // Removals come first, so that removing and setting a key gives it another type.
    for (const std::string& key : options.keysToRemove)
        edits.push_back({.key = key});
    for (const std::string& typed : options.keysToSet) {
        TS_ASSIGN(const KeyAndValue pair, splitAtEquals(typed));
        edits.push_back({.key = pair.key, .text = pair.value});
    }
    for (const std::string& typed : options.keysFromFiles) {
        TS_ASSIGN(const KeyAndValue pair, splitAtEquals(typed));
        TS_ASSIGN(const QByteArray text, readWholeFile(context.inputPath(pair.value), limits::stringBytes));
        edits.push_back({.key = pair.key, .text = decodeTextFile(viewOf(text))});
    }
    if (!options.templateSource.empty()) {
        TS_ASSIGN(const std::string text, loadChatTemplate(context.storage(), fromUtf8(options.templateSource)));
        edits.push_back({.key = std::string(chatTemplateKey), .text = text});
    }
    return edits;
}

void printInPlace(Context& context, const InPlaceEdit& edit, size_t changes, bool isDryRun) {
    if (context.wantsJson()) {
        JsonWriter json;
        json.beginObject();
        json.key("files").array(QStringList(edit.path));
        json.field("header_bytes", edit.headerBytes);
        json.field("spare_bytes", edit.spareBytes);
        json.endObject();
        context.print(json);
        return;
    }
    const QString pattern =
        isDryRun ? Tr::tr("%Ln change(s) fit in place, with %1 to spare.", nullptr, pluralCount(changes))
                 : Tr::tr("%Ln change(s) written in place, with %1 to spare.", nullptr, pluralCount(changes));
    context.printLine(fillIn(pattern, formatBytes(edit.spareBytes)));
}

Status editHeader(Context& context, const std::vector<MetadataEdit>& edits, const EditOptions& options) {
    const QString source = fromUtf8(options.source);
    TS_ASSIGN(const InPlaceEdit edit, options.dryRun ? planInPlaceEdit(context.storage(), source, edits)
                                                     : editInPlace(context.storage(), source, edits));
    if (edit.undoesInterrupted && !options.dryRun)
        context.report(Severity::Note,
                       Tr::tr("An earlier edit had been interrupted. The header from before it was put back."));
    for (const QString& warning : edit.warnings)
        context.report(Severity::Warning, warning);
    printInPlace(context, edit, edits.size(), options.dryRun);
    return {};
}

Status edit(Context& context, const EditOptions& options) {
    if (options.inPlace && !options.output.empty())
        return fail(ErrorCode::Usage, Tr::tr("--in-place changes the file itself, so leave out -o."));
    TS_ASSIGN(const std::vector<MetadataEdit> edits, editsOf(context, options));
    if (options.inPlace)
        return editHeader(context, edits, options);
    const EditRequest request{.source = fromUtf8(options.source), .edits = edits, .output = typedPath(options.output)};
    return carryOut(context, request, options);
}

} // namespace

void addEditCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<EditOptions>();
    Flags flags = commands.add("edit", Tr::tr("Rewrite metadata, into a new file or in place"), edit, options);
    flags.source(options.source);
    declareOutput(flags, options);
    flags.option("--set", options.keysToSet, "KEY=VALUE",
                 Tr::tr("Set a key; a new one is a string unless written KEY:TYPE"));
    flags.option("--set-file", options.keysFromFiles, "KEY=PATH", Tr::tr("Set a key to a file's text"));
    flags.option("--remove", options.keysToRemove, "KEY", Tr::tr("Remove a key"));
    flags.option("--template-from", options.templateSource, "SOURCE",
                 Tr::tr("Take the chat template from a file, a model or a repository"));
    flags.flag("--in-place", options.inPlace,
               Tr::tr("Rewrite only the header of the file itself, if the new one fits"));
    flags.footer(Tr::tr(
        "KEY[INDEX] sets one item of an array. A special token may be given by its text, and a token's type by its name."));
}

} // namespace tensorscope::cli
