#include "cli/commands.h"

#include <tensorscope/analysis/recipe.h>
#include <tensorscope/analysis/tables.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/local_file.h>

#include <map>

namespace tensorscope::cli {
namespace {

Result<QStringList> addressesToCompare(Context& context) {
    QStringList addresses = {context.source()};
    for (const std::string& other : context.arguments.rest)
        addresses << QString::fromStdString(other);
    if (addresses.size() > 1)
        return addresses;
    TS_ASSIGN(const Target target, findTarget(context.storage, context.source()));
    // If there is nothing at the address at all, that is the thing to say.
    if (target.catalog && target.catalog->entries.empty())
        TS_TRY(target.entry);
    if (target.catalog)
        addresses = target.catalog->modelAddresses();
    else
        TS_TRY(context.storage.probe(target.entry->location, {}));
    if (addresses.size() < 2)
        return fail(ErrorCode::Usage, Tr::tr("Name two models, or a repository or folder that holds several."));
    return addresses;
}

void writeDifferences(JsonWriter& json, const Differences& found) {
    json.field("rmse", found.rmse())
        .field("relative_error", found.relativeError())
        .field("max_error", found.largestError)
        .field("cosine", found.cosine())
        .field("non_finite", found.skipped);
}

void writeChanged(JsonWriter& json, const Tensor& a, const Tensor& b, const TensorDifferences* values) {
    json.beginObject()
        .field("name", a.name)
        .field("type_a", a.typeName())
        .field("type_b", b.typeName())
        .field("nbytes_a", a.bytes)
        .field("nbytes_b", b.bytes)
        .key("dims_a")
        .array(a.dims)
        .key("dims_b")
        .array(b.dims);
    if (values) {
        writeDifferences(json, values->whole);
        json.field("sampled", values->sampled).key("experts").beginArray();
        for (size_t position = 0; position < values->experts.size(); ++position) {
            json.beginObject().field("expert", values->expertNumbers.numberAt(position));
            writeDifferences(json, values->experts[position]);
            json.endObject();
        }
        json.endArray();
    }
    json.endObject();
}

JsonWriter diffJson(const Comparison& comparison, const ValueDifferences& measured) {
    const std::vector<TensorChange> changes = tensorChanges(comparison, 0, 1, measured);
    JsonWriter json;
    json.beginObject().key("changed").beginArray();
    for (const auto& [kind, index] : changes)
        if (kind == TensorChange::Kind::Changed)
            writeChanged(json, *comparison.tensorIn(0, index), *comparison.tensorIn(1, index),
                         measured.contains(index) ? &measured.at(index) : nullptr);
    for (const auto& [field, wanted] :
         {std::pair("only_a", TensorChange::Kind::Removed), {"only_b", TensorChange::Kind::Added}}) {
        json.endArray().key(field).beginArray();
        for (const auto& [kind, index] : changes)
            if (kind == wanted)
                json.value(comparison.all->tensors[index].name);
    }
    json.endArray().key("metadata").beginObject();
    for (const MetadataChange& change : metadataChanges(*comparison.models[0], *comparison.models[1])) {
        const auto side = [](const Value* value) { return value ? std::optional<ValueView>(*value) : std::nullopt; };
        json.key(change.key).beginObject().field("a", side(change.a)).field("b", side(change.b)).endObject();
    }
    json.endObject().key("models").array(comparison.labels).key("roles").beginObject();
    for (const Comparison::Role& role : comparison.roles) {
        json.key(role.name.toStdString()).beginArray();
        for (const Totals& totals : role.totals)
            json.beginObject()
                .field("bytes", totals.bytes)
                .field("bits_per_weight", totals.bitsPerWeight())
                .endObject();
        json.endArray();
    }
    return json.endObject().endObject();
}

void printChanges(Context& context, const Comparison& comparison, const ValueDifferences& measured) {
    Table table{QStringList(Tr::tr("Name")) + comparison.labels};
    if (!measured.empty())
        table.header << Tr::tr("RMSE") << Tr::tr("Relative error") << Tr::tr("Largest error") << Tr::tr("Cosine");
    table.numeric = {3, 4, 5, 6};
    for (const auto& [kind, index] : tensorChanges(comparison, 0, 1, measured)) {
        QStringList& row = table.rows.emplace_back(printable(comparison.all->tensors[index].name));
        const Tensor* a = comparison.tensorIn(0, index);
        const Tensor* b = comparison.tensorIn(1, index);
        for (const Tensor* tensor : {a, b})
            row << (!tensor ? "–"
                            : tensor->typeLabel() +
                                  (a && b && a->dims != b->dims ? ' ' + formatShape(tensor->dims) : QString()));
        if (const auto found = measured.find(index); found != measured.end())
            row << formatValue(found->second.whole.rmse()) << formatValue(found->second.whole.relativeError())
                << formatValue(found->second.whole.largestError) << formatDecimal(found->second.whole.cosine(), 6);
    }
    context.print(table.rows.empty() ? Tr::tr("No tensor differs.") + '\n'
                                     : table.toText() + '\n' + roleTable(comparison).toText());
    for (const MetadataChange& change : metadataChanges(*comparison.models[0], *comparison.models[1])) {
        const bool isText =
            change.a && change.b &&
            (change.a->string().find('\n') != std::string::npos || change.b->string().find('\n') != std::string::npos);
        context.printLine(
            '\n' + printable(change.key) +
            (isText ? ":"
                    : fillIn(": %1 → %2", change.a ? change.a->preview() : "–", change.b ? change.b->preview() : "–")));
        for (const DiffLine& line :
             isText ? diffLines(change.a->string(), change.b->string()) : std::vector<DiffLine>())
            if (line.mark != ' ')
                context.printLine(QString(QLatin1Char(line.mark)) + ' ' + printable(line.text));
    }
}

Status importRecipe(Context& context, const Checkpoint& model) {
    const QString path = context.inputPath(context.arguments.recipe);
    TS_ASSIGN(const QByteArray text, readWholeFile(path, limits::tensorListBytes));
    TS_ASSIGN(const std::vector<RecipeRule> rules, within(path, parseRecipe(viewOf(text))));
    TS_ASSIGN(const AppliedRecipe applied, within(path, applyRecipe(model, rules)));
    for (const QString& warning : applied.warnings)
        context.report(Severity::Warning, warning);
    const Totals totals = totalsOf(*applied.preview);
    if (!context.arguments.json) {
        const Comparison comparison = compareModels({std::make_shared<const Checkpoint>(model), applied.preview});
        Table table = roleTable(comparison);
        table.header = {Tr::tr("Role"), Tr::tr("Now"), Tr::tr("With the recipe")};
        context.printLine(
            table.toText() + '\n' +
            Tr::tr("%Ln tensor(s) match no rule and keep their type.", nullptr, pluralCount(applied.unmatched.size())));
        return {};
    }
    JsonWriter json;
    json.beginObject()
        .field("bytes", totals.bytes)
        .field("bits_per_weight", totals.bitsPerWeight())
        .key("types")
        .beginObject();
    for (const Tensor& tensor : applied.preview->tensors)
        json.field(tensor.name, tensor.typeName());
    json.endObject().key("unmatched").beginArray();
    for (const TensorIndex index : applied.unmatched)
        json.value(model.tensors[index].name);
    context.print(json.endArray().key("warnings").array(applied.warnings).endObject());
    return {};
}

} // namespace

Status diff(Context& context) {
    const Arguments& arguments = context.arguments;
    TS_ASSIGN(const QStringList addresses, addressesToCompare(context));
    if (addresses.size() > 2 && arguments.values)
        return fail(ErrorCode::Usage, Tr::tr("--values compares exactly two models."));
    TS_ASSIGN(std::vector<CheckpointPtr> models, openModels(context.storage, addresses));
    for (const CheckpointPtr& model : models)
        context.report(model->problems);
    const Comparison comparison = compareModels(std::move(models));
    const ScanOptions options{.threads = arguments.threads,
                              .sampleValues = arguments.sample ? comparisonSampleValues : 0};
    const auto measure = [&](Job& job) { return measureDifferences(context.storage, comparison, 0, 1, options, job); };
    TS_ASSIGN(const ValueDifferences measured,
              arguments.values ? context.track(Context::Unit::Bytes, measure) : ValueDifferences());
    if (arguments.values && arguments.sample)
        context.report(Severity::Note, fillIn(Tr::tr("Sample: the first %1 values of each tensor."),
                                              formatCount(comparisonSampleValues)));
    if (const QString caveat = weightsCaveat(comparison, 0, 1);
        !arguments.values && !caveat.isEmpty() && addresses.size() == 2)
        context.report(Severity::Note, caveat);

    if (arguments.json)
        context.print(diffJson(comparison, measured));
    else if (arguments.markdown)
        context.print(roleTable(comparison).toMarkdown());
    else if (arguments.csv)
        context.print((addresses.size() > 2 ? roleTable(comparison) : changeTable(comparison, 0, 1)).toCsv());
    else if (addresses.size() > 2)
        context.print(roleTable(comparison).toText());
    else
        printChanges(context, comparison, measured);
    return {};
}

Status recipe(Context& context) {
    const Arguments& arguments = context.arguments;
    const auto format = arguments.format.empty() ? RecipeFormat::LlamaQuantize : recipeFormatNamed(arguments.format);
    if (!format)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a format. Use %2."), arguments.format,
                                             "llama-quantize, custom-q, tool-suite"));
    TS_ASSIGN(const CheckpointPtr model, context.open());
    if (!arguments.recipe.empty())
        return importRecipe(context, *model);

    const QString output = Context::path(arguments.output);
    TS_ASSIGN(const ExportedRecipe exported,
              output.isEmpty() ? exportRecipe(*model, *format) : exportRecipe(*model, *format, output));
    for (const QString& warning : exported.warnings)
        context.report(Severity::Warning, warning);
    context.report(Severity::Note, Tr::tr("Apply it with:") + ' ' + exported.command);
    if (!output.isEmpty())
        TS_TRY(context.writeOutput(output, exported.text.toStdString(), context.existing()));
    if (arguments.json)
        context.print(JsonWriter()
                          .beginObject()
                          .field("text", exported.text)
                          .field("command", exported.command)
                          .key("warnings")
                          .array(exported.warnings)
                          .endObject());
    else if (output.isEmpty())
        context.print(exported.text);
    return {};
}

} // namespace tensorscope::cli
