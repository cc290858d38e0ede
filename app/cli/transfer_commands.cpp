#include "cli/commands.h"
#include "cli/output_options.h"
#include "cli/selection_options.h"

#include <tensorscope/transfer/estimate.h>
#include <tensorscope/transfer/fetch.h>

namespace tensorscope::cli {
namespace {

struct WritingOptions : OutputOptions {
    /// A model or, for `run`, a plan file.
    std::string source;

    SelectionOptions tensors;
    std::string format;
    bool keepTrits = false;
    bool stored = false;

    WordPairs takes;
    bool addMissing = false;
    std::string splitSize;

    bool withProjector = false;
    std::string projector;
};

Status estimateFetch(Context& context, const FetchRequest& request) {
    const auto work = [&](Job& job) { return planFetch(context.storage(), request, job); };
    TS_ASSIGN(const TransferPlan plan, context.track(ProgressUnit::Bytes, work));
    const Estimate estimate = estimateOf(request, plan);
    warnOfFullDisk(context, estimate);
    if (!context.wantsJson()) {
        context.printLine(estimate.headline);
        return {};
    }
    JsonWriter json;
    json.beginObject();
    json.field("file_bytes", plan.fileBytes());
    json.key("files").array(estimate.files);
    json.endObject();
    context.print(json);
    return {};
}

Status carryOutFetch(Context& context, const FetchRequest& request, const WritingOptions& options) {
    if (options.dryRun)
        return estimateFetch(context, request);
    TS_ASSIGN(const TransferOptions transferOptions, transferOptionsOf(context, options));
    const auto work = [&](Job& job) { return fetchModel(context.storage(), request, transferOptions, job); };
    TS_ASSIGN(const QStringList paths, context.track(ProgressUnit::Bytes, work));
    if (context.wantsJson()) {
        context.print(JsonWriter().array(paths));
        return {};
    }
    for (const QString& path : paths)
        context.printLine(printable(path));
    return {};
}

Status get(Context& context, const WritingOptions& options) {
    if (!options.tensors.isGiven())
        return fail(ErrorCode::Usage, Tr::tr("Say which tensors to get: --match, --name, --type, --layers or --all."));
    const std::optional<OutputFormat> format =
        options.format.empty() ? OutputFormat::Gguf : outputFormatNamed(options.format);
    if (!format)
        return unknownFormat(options.format, "gguf, raw, npy, safetensors");
    TS_ASSIGN(const ChosenTensors chosen, options.tensors.parse());
    const GetRequest request{.source = fromUtf8(options.source),
                             .selection = chosen.selection,
                             .experts = chosen.experts,
                             .format = *format,
                             .keepTrits = options.keepTrits,
                             .output = typedPath(options.output),
                             .form = options.stored ? ValueForm::Stored : ValueForm::Real};
    return carryOut(context, request, options);
}

Status splice(Context& context, const WritingOptions& options) {
    HybridRequest request{
        .base = fromUtf8(options.source), .addMissing = options.addMissing, .output = typedPath(options.output)};
    for (const auto& [source, pattern] : options.takes)
        request.takes.push_back({.source = fromUtf8(source), .pattern = pattern});
    TS_ASSIGN(request.splitBytes, typedSize(options.splitSize, 0));
    return carryOut(context, request, options);
}

Status runPlan(Context& context, const WritingOptions& options) {
    TS_ASSIGN(Request request, loadRequest(context.inputPath(options.source)));
    if (!options.output.empty())
        setOutput(request, typedPath(options.output));
    if (const auto* wholeFiles = std::get_if<FetchRequest>(&request))
        return carryOutFetch(context, *wholeFiles, options);
    return carryOut(context, request, options);
}

/// The projector is only offered, so nothing about it keeps the model from being fetched.
void offerProjector(Context& context, const QString& source) {
    const std::optional<CatalogEntry> projector = findProjector(context.storage(), source).value_or(std::nullopt);
    if (!projector)
        return;
    const QString pattern = Tr::tr("To see or hear, this model needs its projector, %1 (%2). Add --with-projector to "
                                   "fetch that too.");
    context.report(Severity::Note,
                   fillIn(pattern, printable(projector->location.fileName()), formatBytes(projector->bytes)));
}

Status fetch(Context& context, const WritingOptions& options) {
    FetchRequest request{.source = fromUtf8(options.source),
                         .output = typedPath(options.output),
                         .projector = fromUtf8(options.projector)};
    if (options.withProjector && request.projector.isEmpty()) {
        TS_ASSIGN(const std::optional<CatalogEntry> projector, findProjector(context.storage(), request.source));
        if (projector)
            request.projector = projector->location.address();
        else
            context.report(Severity::Warning, Tr::tr("No projector is published with this model."));
    }
    TS_TRY(carryOutFetch(context, request, options));
    if (!options.withProjector && request.projector.isEmpty())
        offerProjector(context, request.source);
    return {};
}

} // namespace

void addTransferCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<WritingOptions>();

    Flags getFlags = commands.add("get", Tr::tr("Download tensors"), get, options);
    getFlags.source(options.source);
    options.tensors.declare(getFlags);
    declareOutput(getFlags, options);
    declareSavePlan(getFlags, options);
    getFlags.option("--format", options.format, "gguf|raw|npy|safetensors",
                    Tr::tr("The output format; gguf by default"));
    getFlags.flag("--keep-trits", options.keepTrits, Tr::tr("Write ternary tensors as I8 and NAME.scale"));
    getFlags.stored(options.stored);

    Flags spliceFlags = commands.add("splice", Tr::tr("Build a hybrid from several models"), splice, options);
    spliceFlags.source(options.source, "BASE");
    declareOutput(spliceFlags, options);
    declareSavePlan(spliceFlags, options);
    spliceFlags.option("--take", options.takes, "SOURCE REGEX",
                       Tr::tr("Take these tensors from a donor; the first match wins"));
    spliceFlags.flag("--add-missing", options.addMissing, Tr::tr("Also add matching tensors that the base lacks"));
    spliceFlags.option("--split-size", options.splitSize, "48G", Tr::tr("Write shards of at most this size"));

    Flags runFlags = commands.add("run", Tr::tr("Carry out a saved plan"), runPlan, options);
    runFlags.option("PLAN", options.source, "", Tr::tr("A plan file")).required();
    runFlags.network();
    declareOutput(runFlags, options);

    Flags fetchFlags =
        commands.add("fetch", Tr::tr("Save a model's files as published, in the cache or a folder"), fetch, options);
    fetchFlags.source(options.source);
    declareOutput(fetchFlags, options);
    fetchFlags.flag("--with-projector", options.withProjector, Tr::tr("Also the projector of a vision or audio model"));
    fetchFlags.option("--projector", options.projector, "SOURCE", Tr::tr("Also this projector"));
}

} // namespace tensorscope::cli
