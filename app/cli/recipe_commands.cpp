#include "cli/commands.h"

#include <tensorscope/analysis/tables.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/planning/recipes.h>

#include <QFileInfo>

namespace tensorscope::cli {
namespace {

struct RecipeOptions {
    std::string source;
    std::string output;
    std::string format;
    /// The file of a recipe to apply.
    std::string imported;
    bool converts = false;
};

Result<RecipeFormat> typedFormat(const std::string& typed) {
    if (typed.empty())
        return RecipeFormat::LlamaQuantize;
    const std::optional<RecipeFormat> format = recipeFormatNamed(typed);
    if (!format)
        return unknownFormat(typed, "llama-quantize, custom-q, tool-suite");
    return *format;
}

Result<AppliedRecipe> applyFile(Context& context, const Checkpoint& model, const std::string& typed) {
    const QString path = context.inputPath(typed);
    TS_ASSIGN(const QByteArray text, readWholeFile(path, limits::tensorListBytes));
    TS_ASSIGN(const Recipe recipe, within(path, readRecipe(viewOf(text), QFileInfo(path).absolutePath())));
    for (const QString& file : recipe.files)
        context.inputPath(file.toStdString());
    TS_ASSIGN(AppliedRecipe applied, within(path, previewRecipe(model, recipe)));
    for (const QString& warning : applied.warnings)
        context.report(Severity::Warning, warning);
    return applied;
}

JsonWriter previewJson(const AppliedRecipe& applied) {
    const Checkpoint& preview = *applied.preview;
    const Totals totals = totalsOf(preview);
    JsonWriter json;
    json.beginObject();
    json.field("bytes", totals.bytes);
    json.field("bits_per_weight", totals.bitsPerWeight());
    json.key("types").beginObject();
    for (const Tensor& tensor : preview.tensors)
        json.field(tensor.name, tensor.typeName());
    json.endObject();
    json.key("unmatched").beginArray();
    for (const TensorIndex index : applied.unmatched)
        json.value(preview.tensors[index].name);
    json.endArray();
    if (!applied.preset.empty())
        json.field("preset", applied.preset);
    json.key("warnings").array(applied.warnings);
    json.endObject();
    return json;
}

void printPreview(Context& context, const CheckpointPtr& model, const AppliedRecipe& applied) {
    if (context.wantsJson()) {
        context.print(previewJson(applied));
        return;
    }
    Table table = roleTable(compareModels({model, applied.preview}));
    table.header = {Tr::tr("Role"), Tr::tr("Now"), Tr::tr("With the recipe")};
    context.printLine(table.toText());
    context.printLine(applied.describeUnmatched());
}

JsonWriter rulesJson(const ExportedRecipe& exported) {
    JsonWriter json;
    json.beginObject();
    json.field("text", exported.text);
    json.field("command", exported.command);
    json.key("warnings").array(exported.warnings);
    json.endObject();
    return json;
}

/// To standard output if `output` is empty.
Status writeRules(Context& context, const Assignment& assignment, RecipeFormat format, const QString& output) {
    const bool toFile = !output.isEmpty();
    TS_ASSIGN(const ExportedRecipe exported, recipeOf(assignment, format, output));
    for (const QString& warning : exported.warnings)
        context.report(Severity::Warning, warning);
    context.report(Severity::Note, Tr::tr("Apply it with:") + ' ' + exported.command);
    if (toFile)
        TS_TRY(context.writeOutput(output, exported.text.toStdString()));
    if (context.wantsJson())
        context.print(rulesJson(exported));
    else if (!toFile)
        context.print(exported.text);
    return {};
}

Status recipe(Context& context, const RecipeOptions& options) {
    TS_ASSIGN(const RecipeFormat format, typedFormat(options.format));
    if (options.converts && options.imported.empty())
        return fail(ErrorCode::Usage, Tr::tr("Name the recipe to convert with --import."));
    TS_ASSIGN(const CheckpointPtr model, context.open(options.source));
    if (options.imported.empty())
        return writeRules(context, Assignment(model), format, typedPath(options.output));
    TS_ASSIGN(const AppliedRecipe applied, applyFile(context, *model, options.imported));
    if (options.converts)
        return writeRules(context, assignmentOf(model, applied), format, typedPath(options.output));
    printPreview(context, model, applied);
    return {};
}

} // namespace

void addRecipeCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<RecipeOptions>();
    Flags flags = commands.add("recipe", Tr::tr("Print the quant assignment as rules"), recipe, options);
    flags.source(options.source).output(options.output);
    flags.option("--format", options.format, "llama-quantize|custom-q|tool-suite",
                 Tr::tr("The program that will read the rules"));
    flags.option("--import", options.imported, "FILE",
                 Tr::tr("Preview rules, a command or a script on the model instead"));
    flags.flag("--convert", options.converts, Tr::tr("With --import, print that recipe in the chosen format"));
}

} // namespace tensorscope::cli
