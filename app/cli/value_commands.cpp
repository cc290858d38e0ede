#include "cli/commands.h"
#include "cli/printing.h"
#include "cli/remedies.h"
#include "cli/selection_options.h"

#include <tensorscope/analysis/health.h>
#include <tensorscope/analysis/importance.h>
#include <tensorscope/analysis/loader_health.h>
#include <tensorscope/font/font_tables.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/mending/repair.h>
#include <tensorscope/model/model_kind.h>

namespace tensorscope::cli {
namespace {

struct ValueOptions {
    std::string source;
    SelectionOptions tensors;
    int threads = 0;
    bool stored = false;
    bool readsValues = false;
    bool checksHashes = false;
    std::string imatrix;
    /// The model that an adapter is for.
    std::string base;
};

using Statistics = std::vector<TensorStatistics>;

Result<Statistics> scan(Context& context, const Checkpoint& model, const TensorIndices& tensors,
                        const ScanOptions& options) {
    return context.track(ProgressUnit::Bytes, [&](Job& job) { return scanTensors(model, tensors, options, job); });
}

/// The experts that were scanned, each with its number in the whole model.
std::vector<std::pair<uint64_t, Moments>> scannedExperts(const TensorStatistics& result) {
    std::vector<std::pair<uint64_t, Moments>> experts;
    for (size_t position = 0; position < result.experts.size(); ++position)
        if (result.experts[position].count > 0)
            experts.emplace_back(result.expertNumbers.numberAt(position), result.experts[position]);
    return experts;
}

void writeMoments(JsonWriter& json, const Moments& moments) {
    const auto writeFigure = [&](const char* name, double figure) {
        if (moments.finite() > 0)
            json.field(name, figure);
        else
            json.field(name, nullptr);
    };
    json.field("count", moments.count);
    writeFigure("min", moments.minimum);
    writeFigure("max", moments.maximum);
    writeFigure("mean", moments.mean);
    writeFigure("std", moments.deviation());
    json.field("zeros", moments.zeros);
    json.field("nans", moments.nans);
    json.field("infs", moments.infinities);
}

JsonWriter statisticsJson(const Checkpoint& model, const Statistics& results) {
    JsonWriter json;
    json.beginArray();
    for (const TensorStatistics& result : results) {
        json.beginObject();
        json.field("name", model.tensors[result.tensor].name);
        writeMoments(json, result.whole);
        json.key("experts").beginArray();
        for (const auto& [expert, moments] : scannedExperts(result)) {
            json.beginObject();
            json.field("expert", expert);
            writeMoments(json, moments);
            json.endObject();
        }
        json.endArray();
        json.field("scaled", result.scaled);
        json.endObject();
    }
    json.endArray();
    return json;
}

QStringList rowOf(const QString& name, const Moments& moments) {
    QStringList row = {name, formatCount(moments.count)};
    for (const double figure : {double(moments.minimum), double(moments.maximum), moments.mean, moments.deviation()})
        row << (moments.finite() > 0 ? formatValue(figure) : "–");
    row << formatCount(moments.zeros) << formatCount(moments.nans) << formatCount(moments.infinities);
    return row;
}

/// Experts get rows of their own only where some were asked for, as a tensor can have hundreds.
Table statisticsTable(const Checkpoint& model, const Statistics& results, const NumberSet& experts) {
    Table table{.header = {Tr::tr("Name"), Tr::tr("Values"), Tr::tr("Min"), Tr::tr("Max"), Tr::tr("Mean"),
                           Tr::tr("Deviation"), Tr::tr("Zeros"), Tr::tr("NaNs"), Tr::tr("Infinities")},
                .numeric = {1, 2, 3, 4, 5, 6, 7, 8}};
    for (const TensorStatistics& result : results) {
        table.rows.push_back(rowOf(printable(model.tensors[result.tensor].name), result.whole));
        if (experts.empty())
            continue;
        for (const auto& [expert, moments] : scannedExperts(result))
            table.rows.push_back(rowOf("  " + fillIn(Tr::tr("Expert %1"), expert), moments));
    }
    return table;
}

void warnOfAbsentExperts(Context& context, const Checkpoint& model, const Statistics& results,
                         const NumberSet& experts) {
    QStringList names;
    for (const TensorStatistics& result : results)
        if (!result.experts.empty() && result.whole.count == 0)
            names << printable(model.tensors[result.tensor].name);
    if (!names.isEmpty())
        context.report(Severity::Warning,
                       fillIn(Tr::tr("None of the experts %1 is in %2."), experts.toString(), formatSome(names)));
}

void noteScales(Context& context, const Checkpoint& model, const Statistics& results) {
    QStringList names;
    for (const TensorStatistics& result : results)
        if (result.scaled)
            names << printable(model.tensors[result.tensor].name);
    if (names.isEmpty())
        return;
    const QString note = fillIn(Tr::tr("These are multiplied by their scales: %1."), formatSome(names));
    context.report(Severity::Note, note + ' ' + adviceFor(Remedy::StoredValues));
}

Status stats(Context& context, const ValueOptions& options) {
    TS_ASSIGN(const ChosenTensors chosen, options.tensors.parse());
    TS_ASSIGN(const CheckpointPtr model, context.openWithWeights(options.source));
    TS_ASSIGN(const TensorIndices tensors, findTensors(context, *model, chosen));
    const ScanOptions scanOptions{.threads = options.threads,
                                  .experts = chosen.experts,
                                  .form = options.stored ? ValueForm::Stored : ValueForm::Real};
    TS_ASSIGN(Statistics results, scan(context, *model, tensors, scanOptions));

    // What can be read is reported. The command fails only if nothing could.
    for (const TensorStatistics& result : results)
        if (result.failure)
            context.report(Severity::Warning, result.failure->message);
    std::erase_if(results, [](const TensorStatistics& result) { return result.failure.has_value(); });
    if (results.empty() && !tensors.empty())
        return fail(ErrorCode::Unsupported, Tr::tr("None of the selected tensors could be decoded."), model->address);

    warnOfAbsentExperts(context, *model, results, chosen.experts);
    noteScales(context, *model, results);
    if (context.wantsJson())
        context.print(statisticsJson(*model, results));
    else
        context.print(statisticsTable(*model, results, chosen.experts).toText());
    return {};
}

/// Of an imatrix itself, or of the one that was named for a model.
Result<std::vector<Problem>> findImportanceProblems(Context& context, const CheckpointPtr& model,
                                                    const ValueOptions& options) {
    const bool isImatrix = modelKindOf(*model) == ModelKind::Imatrix;
    if (!isImatrix && options.imatrix.empty())
        return {};
    ImatrixPtr imatrix;
    if (options.imatrix.empty()) {
        TS_ASSIGN(imatrix, withWeights(context.storage(), model).and_then(Imatrix::of));
    } else {
        TS_ASSIGN(imatrix, openImatrix(context.storage(), fromUtf8(options.imatrix)));
        TS_TRY(checkImatrixSuits(*imatrix, *model));
    }
    const auto depth = options.readsValues ? Importance::Depth::Values : Importance::Depth::Coverage;
    const auto read = [&](Job& job) { return readImportance(imatrix, depth, job); };
    TS_ASSIGN(const Importance importance, context.track(ProgressUnit::Bytes, read));
    return options.imatrix.empty() ? importanceProblems(importance) : importanceProblems(importance, *model);
}

Result<std::vector<Problem>> findProblems(Context& context, const Checkpoint& model, const ValueOptions& options) {
    std::vector<Problem> problems = structuralProblems(model);
    if (!options.base.empty()) {
        TS_ASSIGN(const CheckpointPtr base, context.open(options.base));
        TS_ASSIGN(const std::vector<Problem> found, adapterProblems(model, *base));
        problems.insert(problems.end(), found.begin(), found.end());
    }
    if (options.readsValues) {
        TS_ASSIGN(const Statistics results, scan(context, model, model.allTensors(), {.threads = options.threads}));
        const std::vector<Problem> found = valueProblems(model, results);
        problems.insert(problems.end(), found.begin(), found.end());
    }
    if (options.checksHashes) {
        const auto hash = [&](Job& job) { return hashProblems(model, job); };
        TS_ASSIGN(const std::vector<Problem> found, context.track(ProgressUnit::Bytes, hash));
        problems.insert(problems.end(), found.begin(), found.end());
    }
    return problems;
}

void adviseOnLocalModel(Context& context, const Checkpoint& model, const std::vector<Problem>& problems) {
    if (model.isRemote() || model.isMap)
        return;
    const auto lacksHash = [](const Problem& problem) { return problem.kind == ProblemKind::HashUnknown; };
    const bool isDamaged = std::any_of(problems.begin(), problems.end(), isMendable);
    if (isDamaged && model.address.contains("/blobs/sha256-"))
        context.report(Severity::Note, Tr::tr("The file is Ollama's. Remove the model there, and pull it again."));
    else if (isDamaged)
        context.report(Severity::Note, adviceFor(Remedy::Repair));
    else if (std::any_of(problems.begin(), problems.end(), lacksHash))
        context.report(Severity::Note, Tr::tr("\"verify FILE\" asks the publisher for the hash."));
}

Status check(Context& context, const ValueOptions& options) {
    // Not through the context, which would report the problems before this does.
    TS_ASSIGN(CheckpointPtr model, openModel(context.storage(), fromUtf8(options.source)));
    if (options.readsValues || options.checksHashes) {
        TS_ASSIGN(model, withWeights(context.storage(), model));
    }
    TS_ASSIGN(std::vector<Problem> problems, findProblems(context, *model, options));
    TS_ASSIGN(const std::vector<Problem> ofImportance, findImportanceProblems(context, model, options));
    problems.insert(problems.end(), ofImportance.begin(), ofImportance.end());
    if (!model->isMap && (!model->isRemote() || options.readsValues)) {
        TS_ASSIGN(const std::vector<Problem> ofFont, fontTableProblems(model));
        problems.insert(problems.end(), ofFont.begin(), ofFont.end());
    }
    if (worstOf(problems) == Severity::Error)
        context.markFailed();

    if (context.wantsJson()) {
        context.report(problems);
        JsonWriter json;
        json.beginObject();
        writeProblems(json, *model, problems);
        json.endObject();
        context.print(json);
        return {};
    }
    for (const Problem& problem : problems)
        printProblem(context, problem);
    const auto doesNotRun = [](const Problem& problem) {
        return problem.kind == ProblemKind::NoWeights || problem.kind == ProblemKind::PartOfModel;
    };
    if (worstOf(problems) == Severity::Note && std::ranges::none_of(problems, doesNotRun))
        context.printLine(Tr::tr("No problems found."));
    adviseOnLocalModel(context, *model, problems);
    return {};
}

} // namespace

void addValueCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<ValueOptions>();

    Flags statsFlags = commands.add("stats", Tr::tr("Statistics of tensor values"), stats, options);
    statsFlags.source(options.source);
    options.tensors.declare(statsFlags);
    statsFlags.threads(options.threads).stored(options.stored);

    Flags checkFlags = commands.add("check", Tr::tr("Check a model's health"), check, options);
    checkFlags.source(options.source).threads(options.threads);
    checkFlags.flag("--values", options.readsValues, Tr::tr("Also read the weights"));
    checkFlags.option("--imatrix", options.imatrix, "SOURCE",
                      Tr::tr("Also name the weights that this imatrix has no data for"));
    checkFlags.option("--base", options.base, "SOURCE",
                      Tr::tr("Also check that this adapter can be applied to that model"));
    checkFlags.flag("--sha256", options.checksHashes, Tr::tr("Also compare each file with its published SHA-256"));
}

} // namespace tensorscope::cli
