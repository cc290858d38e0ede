#include "cli/commands.h"
#include "cli/printing.h"
#include "cli/selection_options.h"

#include <tensorscope/analysis/model_card.h>
#include <tensorscope/analysis/model_summary.h>
#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/model/hyperparameters.h>
#include <tensorscope/model/model_kind.h>
#include <tensorscope/model/runtimes.h>

namespace tensorscope::cli {
namespace {

struct HeaderOptions {
    std::string source;
    SelectionOptions tensors;
    bool csv = false;
    bool markdown = false;
    /// The name of a picture for the Markdown to show.
    std::string picture;
    std::string format;
    /// At most one. A key may be empty, so its absence is an empty list.
    Words key;
    std::string output;
    /// The last two words of `map BASE NSHARDS OUT`.
    Words shardsAndOutput;
};

std::string_view nameOf(const TypeTotals& totals) {
    return totals.type ? totals.type->name : "?";
}

void writeTextOrNull(JsonWriter& json, const char* name, std::string_view text) {
    if (text.empty())
        json.field(name, nullptr);
    else
        json.field(name, text);
}

void writeTypes(JsonWriter& json, const Checkpoint& model) {
    json.key("types").beginObject();
    for (const TypeTotals& type : totalsByType(model)) {
        json.key(nameOf(type)).beginObject();
        json.field("tensors", type.tensors);
        json.field("parameters", type.parameters);
        json.field("bytes", type.bytes);
        json.endObject();
    }
    json.endObject();
}

void writeHyperparameters(JsonWriter& json, const Checkpoint& model) {
    json.key("hyperparameters").beginObject();
    for (const NamedSize& named : namedSizesOf(hyperparametersOf(model))) {
        if (named.size.isListed())
            json.key(named.name).array(named.size.values());
        else
            json.field(named.name, named.size.values().front());
    }
    json.endObject();
}

void writePrograms(JsonWriter& json, const Programs& programs) {
    json.key("programs").beginArray();
    for (const Dialect program : programs)
        json.value(dialectName(program));
    json.endArray();
}

void writeRuntimes(JsonWriter& json, const Checkpoint& model) {
    if (model.format != Format::Gguf) {
        json.field("runs_on", nullptr);
        return;
    }
    const Runtimes runtimes = runtimesOf(model);
    json.key("runs_on").beginObject();
    writePrograms(json, runtimes.programs);
    json.key("causes").beginArray();
    for (const Runtimes::Cause& cause : runtimes.causes) {
        json.beginObject();
        json.field("type", cause.typeName());
        writePrograms(json, cause.programs);
        json.key("tensors").beginArray();
        for (const TensorIndex index : cause.tensors)
            json.value(model.tensors[index].name);
        json.endArray().endObject();
    }
    json.endArray().endObject();
}

JsonWriter infoJson(const Checkpoint& model) {
    const Totals totals = totalsOf(model);
    JsonWriter json;
    json.beginObject();
    json.field("format", formatName(model.format));
    json.field("name", model.name());
    writeTextOrNull(json, "architecture", model.architecture());
    json.field("tensor_count", totals.tensors);
    json.field("parameters", totals.parameters);
    json.field("bytes", totals.bytes);
    json.field("bits_per_weight", totals.bitsPerWeight());
    json.field("shards", model.shardCount);
    writeTextOrNull(json, "commit", model.origin().commit.toStdString());
    writeTypes(json, model);
    writeProblems(json, model, model.problems);
    json.field("kind", modelKindName(modelKindOf(model)));
    writeHyperparameters(json, model);
    writeRuntimes(json, model);
    json.endObject();
    return json;
}

Table factTable(const Checkpoint& model, const Runtimes& runtimes) {
    const Totals totals = totalsOf(model);
    Table facts{.header = {Tr::tr("Name"), model.name()}};
    facts.rows = {{Tr::tr("Format"), fromUtf8(formatName(model.format))},
                  {Tr::tr("Kind"), modelKindTitle(modelKindOf(model))},
                  {Tr::tr("Architecture"), fromUtf8(model.architecture())},
                  {Tr::tr("Tensors"), formatCount(totals.tensors)},
                  {Tr::tr("Parameters"), formatParameters(totals.parameters)},
                  {Tr::tr("Size"), formatBytes(totals.bytes)},
                  {Tr::tr("Bits per weight"), formatDecimal(totals.bitsPerWeight(), 2)},
                  {Tr::tr("Shards"), formatCount(model.shardCount)},
                  {Tr::tr("Commit"), model.origin().commit}};
    if (model.format == Format::Gguf && !model.tensors.empty() && modelKindOf(model) != ModelKind::Font)
        facts.rows.push_back({Tr::tr("Types load in"), runtimes.describePrograms()});
    std::erase_if(facts.rows, [](const QStringList& row) { return row.back().isEmpty(); });
    for (const NamedSize& named : namedSizesOf(hyperparametersOf(model)))
        facts.rows.push_back({named.title, named.describe()});
    return facts;
}

Table typeTable(const Checkpoint& model) {
    const uint64_t allBytes = std::max<uint64_t>(1, totalsOf(model).bytes);
    Table table{.header = {Tr::tr("Type"), Tr::tr("Tensors"), Tr::tr("bpw"), Tr::tr("Size"), Tr::tr("Share")},
                .numeric = {1, 2, 3, 4}};
    for (const TypeTotals& type : totalsByType(model)) {
        const double share = double(type.bytes) / double(allBytes);
        table.rows.push_back({fromUtf8(nameOf(type)), formatCount(type.tensors), formatDecimal(type.bitsPerValue(), 2),
                              formatBytes(type.bytes), formatPercent(share)});
    }
    return table;
}

Table causeTable(const Checkpoint& model, const Runtimes& runtimes) {
    Table table{.header = {Tr::tr("Type"), Tr::tr("Needs"), Tr::tr("Tensors")}};
    for (const Runtimes::Cause& cause : runtimes.causes)
        table.rows.push_back({fromUtf8(cause.typeName()), cause.describePrograms(), cause.describeTensors(model)});
    return table;
}

Status info(Context& context, const HeaderOptions& options) {
    TS_ASSIGN(const CheckpointPtr model, context.open(options.source));
    if (context.wantsJson()) {
        context.print(infoJson(*model));
        return {};
    }
    if (options.markdown || !options.picture.empty()) {
        context.print(modelCardMarkdown(*model, titleOf(*model), fromUtf8(options.picture)));
        return {};
    }
    const Runtimes runtimes = runtimesOf(*model);
    context.print(factTable(*model, runtimes).toText());
    if (!model->tensors.empty())
        context.print('\n' + typeTable(*model).toText());
    if (runtimes.needsFork())
        context.print('\n' + causeTable(*model, runtimes).toText());
    // Opening has reported the warnings and errors.
    for (const Problem& problem : model->problems)
        if (problem.severity == Severity::Note)
            printProblem(context, problem);
    return {};
}

Table listTable(const Checkpoint& model, const TensorIndices& tensors) {
    Table table{
        .header = {Tr::tr("Name"), Tr::tr("Shape"), Tr::tr("Type"), Tr::tr("bpw"), Tr::tr("Size"), Tr::tr("Shard")},
        .numeric = {3, 4, 5}};
    for (const TensorIndex index : tensors) {
        const Tensor& tensor = model.tensors[index];
        QStringList row = {printable(tensor.name), formatShape(tensor.dims), tensor.typeLabel()};
        if (tensor.bytes)
            row += {formatDecimal(tensor.bitsPerWeight(), 2), formatBytes(*tensor.bytes)};
        else
            row += {"?", "?"};
        row << QString::number(model.shards[tensor.shard].number);
        table.rows.push_back(row);
    }
    return table;
}

JsonWriter listJson(const Checkpoint& model, const TensorIndices& tensors) {
    JsonWriter json;
    json.beginArray();
    for (const TensorIndex index : tensors) {
        const Tensor& tensor = model.tensors[index];
        const TensorRole role = roleOf(tensor);
        json.beginObject();
        writeTensorFields(json, model, tensor);
        json.field("shard", model.shards[tensor.shard].number);
        json.field("layer", role.place.layer);
        json.field("role", role.place.role);
        json.field("group", groupName(role.group));
        json.field("function", functionName(role.function));
        if (tensor.isTernary())
            json.field("scale", double(tensor.scale));
        json.endObject();
    }
    json.endArray();
    return json;
}

Status printPattern(Context& context, const Checkpoint& model, const TensorIndices& tensors,
                    const std::string& format) {
    if (format != "regex" && format != "offload")
        return unknownFormat(format, "regex, offload");
    if (tensors.empty())
        return fail(ErrorCode::NotFound, Tr::tr("The selection matches no tensor."));
    if (format == "regex") {
        context.printLine(printable(fromUtf8(regexFor(model, tensors))));
        return {};
    }
    context.printLine(printable(offloadArgument(model, tensors)));
    const uint64_t onCpu = totalsOf(model, tensors).bytes;
    const uint64_t onGpu = totalsOf(model).bytes - onCpu;
    context.report(Severity::Note,
                   fillIn(Tr::tr("%1 on the CPU, %2 left for the GPU"), formatBytes(onCpu), formatBytes(onGpu)));
    return {};
}

Status list(Context& context, const HeaderOptions& options) {
    TS_ASSIGN(const ChosenTensors chosen, options.tensors.parse());
    TS_ASSIGN(const CheckpointPtr model, context.open(options.source));
    TS_ASSIGN(const TensorIndices tensors, findTensors(context, *model, chosen));
    if (!options.format.empty())
        return printPattern(context, *model, tensors, options.format);
    if (context.wantsJson())
        context.print(listJson(*model, tensors));
    else if (options.csv)
        context.print(tensorTable(*model, tensors).toCsv());
    else
        context.print(listTable(*model, tensors).toText());
    return {};
}

Table metadataTable(const Metadata& metadata) {
    Table table{.header = {Tr::tr("Key"), Tr::tr("Type"), Tr::tr("Value")}};
    for (const auto& [key, value] : metadata)
        table.rows.push_back({printable(key), value.typeLabel(), value.preview()});
    return table;
}

void printWhole(Context& context, const Value& value) {
    if (value.type() == ValueType::String) {
        context.printLine(printableLines(value.string()));
    } else if (value.type() == ValueType::Array) {
        const ArrayView items(value);
        for (size_t i = 0; i < items.size(); ++i)
            context.printLine(items[i].preview(SIZE_MAX));
    } else {
        context.printLine(value.preview());
    }
}

Status meta(Context& context, const HeaderOptions& options) {
    TS_ASSIGN(const CheckpointPtr model, context.open(options.source));
    if (options.key.empty()) {
        if (context.wantsJson())
            context.print(JsonWriter().metadata(model->metadata));
        else
            context.print(metadataTable(model->metadata).toText());
        return {};
    }

    const std::string& key = options.key.front();
    const Value* value = findValue(model->metadata, key);
    if (!value)
        return fail(ErrorCode::NotFound, fillIn(Tr::tr("There is no metadata key \"%1\"."), key), model->address);
    if (context.wantsJson())
        context.print(JsonWriter().metadata({MetadataEntry{key, *value}}));
    else
        printWhole(context, *value);
    return {};
}

Status writeMap(const Checkpoint& model, const QString& output, Existing existing) {
    TS_TRY(InputFiles(model.inputs).checkOutput(output));
    TS_ASSIGN(const std::string text, writeTensorMap(model));
    return writeWholeFile(output, text, existing);
}

/// `map BASE NSHARDS OUT`. Like the script that it stands in for, it replaces its output unasked, and spells each
/// shard's link as it was typed.
Status mapNumbered(Context& context, const QString& base, const std::string& typedCount, const QString& output) {
    TS_TRY(checkVacant(output, Existing::Replace));
    const uint32_t count = fromUtf8(typedCount).toUInt();
    if (count == 0)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a number of shards."), typedCount));
    TS_ASSIGN(const CheckpointPtr opened, context.open(shardFileName(base, 1, count).toStdString()));
    Checkpoint model = *opened;
    if (base.contains("://"))
        for (Shard& shard : model.shards)
            shard.address = publicAddress(shardFileName(base, shard.number, count));
    return writeMap(model, output, Existing::Replace);
}

Status map(Context& context, const HeaderOptions& options) {
    const Words& rest = options.shardsAndOutput;
    if (rest.size() == 2 && options.output.empty())
        return mapNumbered(context, fromUtf8(options.source), rest.front(), typedPath(rest.back()));
    if (!rest.empty() || options.output.empty())
        return fail(ErrorCode::Usage, Tr::tr("Use \"map SOURCE -o OUT\" or \"map BASE NSHARDS OUT\"."));

    const QString output = typedPath(options.output);
    TS_TRY(checkVacant(output, context.existing()));
    TS_ASSIGN(const CheckpointPtr model, context.open(options.source));
    return writeMap(*model, output, context.existing());
}

} // namespace

void addHeaderCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<HeaderOptions>();
    Flags infoFlags = commands.add("info", Tr::tr("Summary and problems"), info, options);
    infoFlags.source(options.source);
    infoFlags.flag("--markdown", options.markdown, Tr::tr("A section for a model card, with a table by role"));
    infoFlags.option("--picture", options.picture, "NAME", Tr::tr("The picture that this section shows"));

    Flags listFlags = commands.add("ls", Tr::tr("List tensors in file order"), list, options);
    listFlags.source(options.source);
    options.tensors.declare(listFlags);
    listFlags.flag("--csv", options.csv, Tr::tr("Print CSV"));
    listFlags.option("--format", options.format, "regex|offload",
                     Tr::tr("Print the selection as one regex, or as llama.cpp's -ot argument"));

    Flags metaFlags = commands.add("meta", Tr::tr("Print metadata"), meta, options);
    metaFlags.source(options.source);
    metaFlags.option("KEY", options.key, "", Tr::tr("Only this key, whole")).count(0, 1);

    Flags mapFlags = commands.add("map", Tr::tr("Write the tensor map"), map, options);
    mapFlags.source(options.source).output(options.output);
    mapFlags.option("NSHARDS_OUT", options.shardsAndOutput, "",
                    Tr::tr("With BASE as the source: the shard count and the output"));
}

} // namespace tensorscope::cli
