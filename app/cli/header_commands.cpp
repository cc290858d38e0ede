#include "cli/commands.h"
#include "cli/remedies.h"

#include <tensorscope/analysis/name_patterns.h>
#include <tensorscope/analysis/recipe.h>
#include <tensorscope/analysis/tables.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/tensor_map.h>
#include <tensorscope/io/local_file.h>

#include <QFileInfo>

namespace tensorscope::cli {
namespace {

std::string_view nameOf(const TypeTotals& totals) {
    return totals.type ? totals.type->name : "?";
}

JsonWriter infoJson(const Checkpoint& model) {
    const Totals totals = totalsOf(model);
    JsonWriter json;
    json.beginObject().field("format", formatName(model.format)).field("name", model.name());
    json.field("architecture", model.architecture().empty() ? std::nullopt : std::optional(model.architecture()));
    json.field("tensor_count", totals.tensors)
        .field("parameters", totals.parameters)
        .field("bytes", totals.bytes)
        .field("bits_per_weight", totals.bitsPerWeight());
    json.field("shards", model.shardCount)
        .field("commit", model.origin().commit.isEmpty() ? std::nullopt : std::optional(model.origin().commit));
    json.key("types").beginObject();
    for (const TypeTotals& type : totalsByType(model))
        json.key(nameOf(type))
            .beginObject()
            .field("tensors", type.tensors)
            .field("parameters", type.parameters)
            .field("bytes", type.bytes)
            .endObject();
    writeProblems(json.endObject(), model, model.problems);
    return json.endObject();
}

Table listing(const Checkpoint& model, const TensorIndices& tensors) {
    Table table{{Tr::tr("Name"), Tr::tr("Shape"), Tr::tr("Type"), Tr::tr("bpw"), Tr::tr("Size"), Tr::tr("Shard")},
                {},
                {3, 4, 5}};
    for (const TensorIndex index : tensors) {
        const Tensor& tensor = model.tensors[index];
        table.rows.push_back({printable(tensor.name), formatShape(tensor.dims), tensor.typeLabel(),
                              tensor.bytes ? formatDecimal(tensor.bitsPerWeight(), 2) : "?",
                              tensor.bytes ? formatBytes(*tensor.bytes) : "?",
                              QString::number(model.shards[tensor.shard].number)});
    }
    return table;
}

Status printPattern(Context& context, const Checkpoint& model, const TensorIndices& tensors) {
    const std::string& format = context.arguments.format;
    if (format != "regex" && format != "offload")
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a format. Use %2."), format, "regex, offload"));
    if (tensors.empty())
        return fail(ErrorCode::NotFound, Tr::tr("The selection matches no tensor."));
    context.printLine(
        printable(format == "regex" ? fromUtf8(regexFor(model, tensors)) : offloadArgument(model, tensors)));
    const uint64_t selected = totalsOf(model, tensors).bytes;
    if (format == "offload")
        context.report(Severity::Note, fillIn(Tr::tr("%1 on the CPU, %2 left for the GPU"), formatBytes(selected),
                                              formatBytes(totalsOf(model).bytes - selected)));
    return {};
}

/// `map BASE NSHARDS OUT`, whose map spells each shard's address as it was typed.
Result<Checkpoint> openNumbered(Context& context) {
    const uint32_t count = fromUtf8(context.arguments.rest.front()).toUInt();
    if (count == 0)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("\"%1\" is not a number of shards."), context.arguments.rest.front()));
    TS_ASSIGN(const CheckpointPtr opened, openModel(context.storage, shardFileName(context.source(), 1, count)));
    context.report(opened->problems);
    Checkpoint model = *opened;
    for (Shard& shard : model.shards)
        if (context.source().contains("://"))
            shard.address = publicAddress(shardFileName(context.source(), shard.number, count));
    return model;
}

} // namespace

void writeProblems(JsonWriter& json, const Checkpoint& model, const std::vector<Problem>& problems) {
    json.key("problems").beginArray();
    for (const Problem& problem : problems) {
        json.beginObject().field("severity", severityName(problem.severity)).field("message", explain(problem));
        json.field("kind", problemKindName(problem.kind));
        if (problem.tensor)
            json.field("tensor", model.tensors[*problem.tensor].name);
        if (problem.expert)
            json.field("expert", problem.expert);
        json.endObject();
    }
    json.endArray();
}

Result<TensorIndices> selectedTensors(Context& context, const Checkpoint& model, const Selection& selection) {
    if (const QStringList missing = missingNames(model, selection); !missing.isEmpty())
        context.report(Severity::Warning, fillIn(Tr::tr("The model has no tensor named %1."), formatSome(missing)));
    TS_ASSIGN(TensorIndices tensors, select(model, selection));
    if (context.arguments.experts.empty())
        return tensors;
    TS_ASSIGN(const NumberSet experts, NumberSet::parse(fromUtf8(context.arguments.experts)));
    std::erase_if(tensors, [&](TensorIndex index) {
        const auto expert = placeOf(model.tensors[index].name).expert;
        return expert && !experts.contains(*expert);
    });
    return tensors;
}

Status info(Context& context) {
    TS_ASSIGN(const CheckpointPtr model, context.open());
    if (context.arguments.json) {
        context.print(infoJson(*model));
        return {};
    }
    const Totals totals = totalsOf(*model);
    Table facts{{Tr::tr("Name"), model->name()},
                {{Tr::tr("Format"), fromUtf8(formatName(model->format))},
                 {Tr::tr("Architecture"), fromUtf8(model->architecture())},
                 {Tr::tr("Tensors"), formatCount(totals.tensors)},
                 {Tr::tr("Parameters"), formatParameters(totals.parameters)},
                 {Tr::tr("Size"), formatBytes(totals.bytes)},
                 {Tr::tr("Bits per weight"), formatDecimal(totals.bitsPerWeight(), 2)},
                 {Tr::tr("Shards"), formatCount(model->shardCount)},
                 {Tr::tr("Commit"), model->origin().commit}}};
    std::erase_if(facts.rows, [](const QStringList& row) { return row.back().isEmpty(); });
    Table types{{Tr::tr("Type"), Tr::tr("Tensors"), Tr::tr("bpw"), Tr::tr("Size"), Tr::tr("Share")}, {}, {1, 2, 3, 4}};
    for (const TypeTotals& type : totalsByType(*model))
        types.rows.push_back({fromUtf8(nameOf(type)), formatCount(type.tensors), formatDecimal(type.bitsPerWeight(), 2),
                              formatBytes(type.bytes),
                              formatPercent(double(type.bytes) / double(std::max<uint64_t>(1, totals.bytes)))});
    context.print(facts.toText() + (types.rows.empty() ? QString() : '\n' + types.toText()));
    for (const Problem& problem : model->problems)
        if (problem.severity == Severity::Note)
            context.printLine(severityLabel(problem.severity) + ": " + printable(explain(problem)));
    return {};
}

Status list(Context& context) {
    TS_ASSIGN(const Selection selection, context.selection());
    TS_ASSIGN(const CheckpointPtr model, context.open());
    TS_ASSIGN(const TensorIndices tensors, selectedTensors(context, *model, selection));
    if (!context.arguments.format.empty())
        return printPattern(context, *model, tensors);
    if (!context.arguments.json) {
        context.print(context.arguments.csv ? tensorTable(*model, tensors).toCsv() : listing(*model, tensors).toText());
        return {};
    }
    JsonWriter json;
    json.beginArray();
    for (const TensorIndex index : tensors) {
        const Tensor& tensor = model->tensors[index];
        const TensorPlace place = placeOf(tensor.name);
        writeTensorFields(json.beginObject(), *model, tensor);
        json.field("shard", model->shards[tensor.shard].number).field("layer", place.layer).field("role", place.role);
        if (tensor.type && tensor.type->dialect == Dialect::Pack)
            json.field("scale", double(tensor.scale));
        json.endObject();
    }
    context.print(json.endArray());
    return {};
}

Status meta(Context& context) {
    TS_ASSIGN(const CheckpointPtr model, context.open());
    Metadata entries = model->metadata;
    const bool oneKey = !context.arguments.rest.empty();
    if (oneKey)
        std::erase_if(entries, [&](const MetadataEntry& entry) { return entry.key != context.arguments.rest.front(); });
    if (oneKey && entries.empty())
        return fail(ErrorCode::NotFound,
                    fillIn(Tr::tr("There is no metadata key \"%1\"."), context.arguments.rest.front()), model->address);
    if (context.arguments.json) {
        context.print(JsonWriter().metadata(entries));
    } else if (!oneKey) {
        Table table{{Tr::tr("Key"), Tr::tr("Type"), Tr::tr("Value")}};
        for (const auto& [key, value] : entries)
            table.rows.push_back({printable(key), value.typeLabel(), value.preview()});
        context.print(table.toText());
    } else if (const Value& value = entries.back().value; value.type() == ValueType::Array) {
        const ArrayView items(value);
        for (size_t i = 0; i < items.size(); ++i)
            context.printLine(items[i].preview(SIZE_MAX));
    } else {
        context.printLine(value.type() == ValueType::String ? printableLines(value.string()) : value.preview());
    }
    return {};
}

Status map(Context& context) {
    const Arguments& arguments = context.arguments;
    const bool isNumbered = arguments.rest.size() == 2 && arguments.output.empty();
    if (!isNumbered && (!arguments.rest.empty() || arguments.output.empty()))
        return fail(ErrorCode::Usage, Tr::tr("Use \"map SOURCE -o OUT\" or \"map BASE NSHARDS OUT\"."));
    const QString output = Context::path(isNumbered ? arguments.rest.back() : arguments.output);
    const Existing existing = isNumbered || arguments.force ? Existing::Replace : Existing::Refuse;
    TS_TRY(checkVacant(output, existing));
    TS_ASSIGN(const Checkpoint model, isNumbered
                                          ? openNumbered(context)
                                          : context.open().map([](const CheckpointPtr& opened) { return *opened; }));
    TS_TRY(InputFiles(model.inputs).checkOutput(output));
    TS_ASSIGN(const std::string text, writeTensorMap(model));
    return writeWholeFile(output, text, existing);
}

} // namespace tensorscope::cli
