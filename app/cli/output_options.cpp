#include "cli/output_options.h"

#include "cli/remedies.h"

#include <tensorscope/transfer/planning.h>

#include <QFileInfo>

namespace tensorscope::cli {
namespace {

bool writesTo(const TransferPlan& plan, const QString& path) {
    const QString target = resolvedPath(path);
    const QString name = QFileInfo(target).fileName();
    // The names are compared first, which spares the disk for all but one of many files.
    return std::any_of(plan.files.begin(), plan.files.end(), [&](const OutputFile& file) {
        return QFileInfo(file.path).fileName() == name && resolvedPath(file.path) == target;
    });
}

Status savePlan(const Context& context, const Request& request, const TransferPlan& plan, const QString& path) {
    TS_TRY(InputFiles(plan.inputs).checkOutput(path));
    if (writesTo(plan, path))
        return fail(ErrorCode::Mismatch, Tr::tr("The plan and the output would have the same name. Choose another."),
                    path);
    return context.writeOutputOnce(path, encodeRequest(request));
}

JsonWriter planJson(const TransferPlan& plan, const MoreFields& addFields) {
    JsonWriter json;
    json.beginObject();
    json.field("tensors", plan.tensors.tensors);
    json.field("bytes", plan.tensors.bytes);
    json.field("download_bytes", plan.downloadBytes());
    json.field("file_bytes", plan.fileBytes());
    json.field("bits_per_weight", plan.tensors.bitsPerWeight());
    json.key("files").beginArray();
    for (const OutputFile& file : plan.files)
        json.value(file.path);
    json.endArray();
    if (addFields)
        addFields(json);
    json.endObject();
    return json;
}

/// The sources' problems are reported even if planning fails, as they may be why.
Result<TransferPlan> planAndReport(Context& context, const Request& request) {
    std::vector<Problem> problems;
    Result<TransferPlan> plan = planRequest(context.storage(), request, problems, {});
    context.report(problems);
    if (!plan)
        return plan;
    for (const QString& warning : plan->warnings)
        context.report(Severity::Warning, warning);
    for (const QString& note : plan->notes)
        context.report(Severity::Note, note);
    for (const Remedy remedy : plan->remedies)
        context.report(Severity::Note, adviceFor(remedy));
    return plan;
}

} // namespace

void declareOutput(Flags& flags, OutputOptions& options) {
    flags.output(options.output);
    flags.option("--retry-for", options.retryFor, "2h", Tr::tr("How long to wait for a server that stops answering"));
    flags.flag("--dry-run", options.dryRun, Tr::tr("Show the cost and write nothing"));
}

void declareSavePlan(Flags& flags, OutputOptions& options) {
    flags.option("--save-plan", options.planToSave, "FILE", Tr::tr("Also save the request as a plan file"));
}

Result<TransferOptions> transferOptionsOf(const Context& context, const OutputOptions& options) {
    std::optional<uint64_t> seconds = context.settings().outageSeconds;
    if (!options.retryFor.empty())
        seconds = parseDuration(fromUtf8(options.retryFor));
    if (!seconds)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a time such as 90s, 30m or 8h."), options.retryFor));
    return TransferOptions{.workers = Budget::ofProcess().workers(),
                           .existing = context.existing(),
                           .outageWait = std::min(std::chrono::seconds(*seconds), Settings::longestOutageWait),
                           .inputs = context.inputs()};
}

void warnOfFullDisk(Context& context, const Estimate& estimate) {
    if (const Status room = estimate.checkRoom(); !room)
        context.report(Severity::Warning, room.error().message);
}

Status carryOut(Context& context, const Request& request, const OutputOptions& options, const MoreFields& addFields) {
    if (outputOf(request).isEmpty() && !options.dryRun)
        return outputNeeded();
    TS_ASSIGN(const TransferOptions transferOptions, transferOptionsOf(context, options));
    TS_ASSIGN(const TransferPlan plan, planAndReport(context, request));
    if (!options.planToSave.empty())
        TS_TRY(savePlan(context, request, plan, typedPath(options.planToSave)));
    if (options.dryRun)
        warnOfFullDisk(context, estimateOf(request, plan));
    else
        TS_TRY(context.track(ProgressUnit::Bytes, [&](Job& job) { return runTransfer(plan, transferOptions, job); }));
    if (context.wantsJson())
        context.print(planJson(plan, addFields));
    else
        context.printLine(headlineOf(request, plan));
    return {};
}

} // namespace tensorscope::cli
