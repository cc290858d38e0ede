#include "cli/commands.h"
#include "cli/printing.h"

#include <tensorscope/analysis/tables.h>
#include <tensorscope/formats/imatrix.h>
#include <tensorscope/formats/open_model.h>

namespace tensorscope::cli {
namespace {

struct CompareOptions {
    std::string first;
    Words others;
    int threads = 0;
    bool readsValues = false;
    bool samples = false;
    bool stored = false;
    bool csv = false;
    bool markdown = false;
    std::string imatrix;
};

// Tensors and metadata are compared between the first two models.
constexpr size_t modelA = 0;
constexpr size_t modelB = 1;

/// One address alone stands for all the models of its repository or folder.
Result<QStringList> modelsAt(const Storage& storage, const QString& address) {
    TS_ASSIGN(const Target target, findTarget(storage, address));
    // If there is nothing at the address at all, that is the thing to say.
    if (!target.catalog)
        TS_TRY(storage.probe(target.entry->location, {}));
    else if (target.catalog->entries.empty())
        TS_TRY(target.entry);

    if (!target.catalog || target.catalog->modelAddresses().size() < 2)
        return fail(ErrorCode::Usage, Tr::tr("Name two models, or a repository or folder that holds several."));
    return target.catalog->modelAddresses();
}

Result<QStringList> addressesToCompare(const Storage& storage, const CompareOptions& options) {
    if (options.others.empty())
        return modelsAt(storage, fromUtf8(options.first));
    return QStringList(fromUtf8(options.first)) + textsOf(options.others);
}

std::vector<MetadataChange> changedKeys(const Comparison& comparison) {
    return metadataChanges(*comparison.models[modelA], *comparison.models[modelB]);
}

void writeDifferences(JsonWriter& json, const Differences& found) {
    json.field("rmse", found.rmse());
    json.field("relative_error", found.relativeError());
    json.field("max_error", found.largestError);
    json.field("cosine", found.cosine());
    json.field("non_finite", found.skipped);
    if (const std::optional<double> weighted = found.weightedRelativeError())
        json.field("weighted_error", *weighted);
}

void writeValues(JsonWriter& json, const TensorDifferences& values) {
    writeDifferences(json, values.whole);
    json.field("sampled", values.sampled);
    json.key("experts").beginArray();
    for (size_t position = 0; position < values.experts.size(); ++position) {
        json.beginObject();
        json.field("expert", values.expertNumbers.numberAt(position));
        writeDifferences(json, values.experts[position]);
        json.endObject();
    }
    json.endArray();
}

void writeChanged(JsonWriter& json, const Comparison& comparison, const std::vector<TensorChange>& changes,
                  const ValueDifferences& measured) {
    json.key("changed").beginArray();
    for (const auto& [kind, index] : changes) {
        if (kind != TensorChange::Kind::Changed)
            continue;
        const Tensor& a = *comparison.tensorIn(modelA, index);
        const Tensor& b = *comparison.tensorIn(modelB, index);
        json.beginObject();
        json.field("name", a.name);
        json.field("type_a", a.typeName());
        json.field("type_b", b.typeName());
        json.field("nbytes_a", a.bytes);
        json.field("nbytes_b", b.bytes);
        json.key("dims_a").array(a.dims);
        json.key("dims_b").array(b.dims);
        if (measured.contains(index))
            writeValues(json, measured.at(index));
        json.endObject();
    }
    json.endArray();
}

std::vector<std::string_view> namesWith(TensorChange::Kind wanted, const Comparison& comparison,
                                        const std::vector<TensorChange>& changes) {
    std::vector<std::string_view> names;
    for (const auto& [kind, index] : changes)
        if (kind == wanted)
            names.emplace_back(comparison.all->tensors[index].name);
    return names;
}

void writeMetadata(JsonWriter& json, const Comparison& comparison) {
    const auto writeSide = [&](const char* name, const Value* value) {
        if (value)
            json.field(name, ValueView(*value));
        else
            json.field(name, nullptr);
    };
    json.key("metadata").beginObject();
    for (const MetadataChange& change : changedKeys(comparison)) {
        json.key(change.key).beginObject();
        writeSide("a", change.a);
        writeSide("b", change.b);
        json.endObject();
    }
    json.endObject();
}

/// Empty unless both models have a vocabulary.
void writeTokens(JsonWriter& json, const Comparison& comparison) {
    const Vocabulary a(comparison.models[modelA]->metadata);
    const Vocabulary b(comparison.models[modelB]->metadata);
    json.key("tokens").beginArray();
    for (const TokenId id : a.empty() || b.empty() ? std::vector<TokenId>() : changedTokens(a, b)) {
        json.beginObject();
        json.field("id", id);
        writeToken(json.key("a"), a, id);
        writeToken(json.key("b"), b, id);
        json.endObject();
    }
    json.endArray();
}

void writeRoles(JsonWriter& json, const Comparison& comparison) {
    json.key("roles").beginObject();
    for (const Comparison::Role& role : comparison.roles) {
        json.key(role.name.toStdString()).beginArray();
        for (const Totals& totals : role.totals) {
            json.beginObject();
            json.field("bytes", totals.bytes);
            json.field("bits_per_weight", totals.bitsPerWeight());
            json.endObject();
        }
        json.endArray();
    }
    json.endObject();
}

JsonWriter diffJson(const Comparison& comparison, const ValueDifferences& measured) {
    const std::vector<TensorChange> changes = tensorChanges(comparison, modelA, modelB, measured);
    JsonWriter json;
    json.beginObject();
    writeChanged(json, comparison, changes, measured);
    json.key("only_a").array(namesWith(TensorChange::Kind::Removed, comparison, changes));
    json.key("only_b").array(namesWith(TensorChange::Kind::Added, comparison, changes));
    writeMetadata(json, comparison);
    writeTokens(json, comparison);
    json.key("models").array(comparison.labels);
    writeRoles(json, comparison);
    json.endObject();
    return json;
}

/// The tensor's type, and its shape if the other model's differs. Either may be null.
QString typeCell(const Tensor* tensor, const Tensor* other) {
    if (!tensor)
        return "–";
    return other ? typeAndShapeOf(*tensor, *other) : tensor->typeLabel();
}

Table changedTensorTable(const Comparison& comparison, const ValueDifferences& measured) {
    constexpr int cosineDecimals = 6;
    Table table{.header = QStringList(Tr::tr("Name")) + comparison.labels, .numeric = {3, 4, 5, 6, 7}};
    if (!measured.empty())
        table.header << Tr::tr("RMSE") << Tr::tr("Relative error") << Tr::tr("Largest error") << Tr::tr("Cosine");
    const auto hasWeights = [](const auto& entry) { return entry.second.whole.weightedRelativeError().has_value(); };
    const bool isWeighted = std::any_of(measured.begin(), measured.end(), hasWeights);
    if (isWeighted)
        table.header << Tr::tr("Weighted error");
    for (const auto& [kind, index] : tensorChanges(comparison, modelA, modelB, measured)) {
        const Tensor* a = comparison.tensorIn(modelA, index);
        const Tensor* b = comparison.tensorIn(modelB, index);
        QStringList row = {printable(comparison.all->tensors[index].name), typeCell(a, b), typeCell(b, a)};
        if (measured.contains(index)) {
            const Differences& found = measured.at(index).whole;
            row << formatValue(found.rmse()) << formatValue(found.relativeError()) << formatValue(found.largestError)
                << formatDecimal(found.cosine(), cosineDecimals);
            if (isWeighted)
                row << (found.weightedRelativeError() ? formatValue(*found.weightedRelativeError()) : "–");
        }
        table.rows.push_back(row);
    }
    return table;
}

void printPair(Context& context, const Comparison& comparison, const ValueDifferences& measured) {
    const Table tensors = changedTensorTable(comparison, measured);
    if (tensors.rows.empty())
        context.printLine(Tr::tr("No tensor differs."));
    else
        context.print(tensors.toText() + '\n' + roleTable(comparison).toText());
    printChanges(context, describeMetadataChanges(*comparison.models[modelA], *comparison.models[modelB]));
}

Result<ValueDifferences> measure(Context& context, const Comparison& comparison, const CompareOptions& options) {
    ScanOptions scan{.threads = options.threads,
                     .sampleValues = options.samples ? comparisonSampleValues : 0,
                     .form = options.stored ? ValueForm::Stored : ValueForm::Real};
    if (!options.imatrix.empty()) {
        TS_ASSIGN(scan.imatrix, openImatrix(context.storage(), fromUtf8(options.imatrix)));
        TS_TRY(checkImatrixSuits(*scan.imatrix, *comparison.models[modelA]));
        for (const QString& fault : faultsOf(*scan.imatrix))
            context.report(Severity::Warning, fault);
    }
    const auto work = [&](Job& job) {
        return measureDifferences(context.storage(), comparison, modelA, modelB, scan, job);
    };
    TS_ASSIGN(ValueDifferences measured, context.track(ProgressUnit::Bytes, work));
    if (options.samples)
        context.report(Severity::Note, fillIn(Tr::tr("Sample: the first %1 values of each tensor."),
                                              formatCount(comparisonSampleValues)));
    return measured;
}

Status diff(Context& context, const CompareOptions& options) {
    if (!options.imatrix.empty() && !options.readsValues)
        return fail(ErrorCode::Usage, Tr::tr("--imatrix weights the values, so add --values."));
    TS_ASSIGN(const QStringList addresses, addressesToCompare(context.storage(), options));
    const bool isPair = addresses.size() == 2;
    if (options.readsValues && !isPair)
        return fail(ErrorCode::Usage, Tr::tr("--values compares exactly two models."));
    TS_ASSIGN(std::vector<CheckpointPtr> models, openModels(context.storage(), addresses));
    for (const CheckpointPtr& model : models)
        context.report(model->problems);
    const Comparison comparison = compareModels(std::move(models));

    ValueDifferences measured;
    if (options.readsValues) {
        TS_ASSIGN(measured, measure(context, comparison, options));
    } else if (isPair) {
        const QString caveat = weightsCaveat(comparison, modelA, modelB);
        if (!caveat.isEmpty())
            context.report(Severity::Note, caveat);
    }

    if (context.wantsJson())
        context.print(diffJson(comparison, measured));
    else if (options.markdown)
        context.print(roleTable(comparison).toMarkdown());
    else if (options.csv && isPair)
        context.print(changeTable(comparison, modelA, modelB).toCsv());
    else if (options.csv)
        context.print(roleTable(comparison).toCsv());
    else if (isPair)
        printPair(context, comparison, measured);
    else
        context.print(roleTable(comparison).toText());
    return {};
}

} // namespace

void addCompareCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<CompareOptions>();
    Flags flags = commands.add("diff", Tr::tr("Compare models"), diff, options);
    flags.source(options.first, "A");
    flags.option("B", options.others, "", Tr::tr("The other models; none to compare all quantizations of A"));
    flags.threads(options.threads);
    flags.flag("--values", options.readsValues, Tr::tr("Also read the weights"));
    flags.flag("--sample", options.samples, Tr::tr("With --values, read only the start of each tensor"));
    flags.option("--imatrix", options.imatrix, "SOURCE",
                 Tr::tr("With --values, also weight each column by its importance"));
    flags.stored(options.stored);
    flags.flag("--csv", options.csv, Tr::tr("Print CSV"));
    flags.flag("--markdown", options.markdown, Tr::tr("Print a Markdown table by role"));
}

} // namespace tensorscope::cli
