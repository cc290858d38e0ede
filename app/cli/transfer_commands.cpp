#include "cli/commands.h"
#include "cli/remedies.h"

#include <tensorscope/transfer/fetch.h>
#include <tensorscope/transfer/planning.h>

#include <QFileInfo>

namespace tensorscope::cli {
namespace {

/// The speed limit is not among them, as the process's budget holds it.
Result<TransferOptions> optionsOf(const Context& context) {
    const std::string& retryFor = context.arguments.retryFor;
    const auto seconds = retryFor.empty() ? context.settings.outageSeconds : parseDuration(fromUtf8(retryFor));
    if (!seconds)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not a time such as 90s, 30m or 8h."), retryFor));
    return TransferOptions{.workers = Budget::ofProcess().workers(),
                           .existing = context.existing(),
                           .outageWait = std::min(std::chrono::seconds(*seconds), Settings::longestOutageWait),
                           .inputs = context.inputs->paths()};
}

Status savePlan(const Context& context, const Request& request, const TransferPlan& plan) {
    const QString path = Context::path(context.arguments.savePlan);
    TS_TRY(InputFiles(plan.inputs).checkOutput(path));
    const QString target = resolvedPath(path);
    for (const OutputFile& file : plan.files)
        if (QFileInfo(file.path).fileName() == QFileInfo(target).fileName() && resolvedPath(file.path) == target)
            return fail(ErrorCode::Mismatch,
                        Tr::tr("The plan and the output would have the same name. Choose another."), path);
    const std::string text = encodeRequest(request);
    // Running an interrupted command again must not stumble over the plan that it saved the first time.
    if (viewOf(readWholeFile(path, text.size()).value_or(QByteArray())) == text)
        return {};
    return context.writeOutput(path, text, context.existing());
}

Status carryOutFetch(Context& context, const FetchRequest& request) {
    TS_ASSIGN(const TransferOptions options, optionsOf(context));
    TS_ASSIGN(const QStringList paths, context.track(Context::Unit::Bytes, [&](Job& job) {
        return fetchModel(context.storage, request, options, job);
    }));
    if (context.arguments.json)
        context.print(JsonWriter().array(paths));
    else
        for (const QString& path : paths)
            context.printLine(printable(path));
    return {};
}

void printPlan(Context& context, const TransferPlan& plan) {
    if (context.arguments.json) {
        JsonWriter json;
        json.beginObject()
            .field("tensors", plan.tensors.tensors)
            .field("bytes", plan.tensors.bytes)
            .field("download_bytes", plan.downloadBytes());
        json.field("file_bytes", plan.fileBytes())
            .field("bits_per_weight", plan.tensors.bitsPerWeight())
            .key("files")
            .beginArray();
        for (const OutputFile& file : plan.files)
            json.value(file.path);
        context.print(json.endArray().endObject());
        return;
    }
    context.printLine(plan.describeCost());
}

Status carryOut(Context& context, const Request& request) {
    const Arguments& arguments = context.arguments;
    if (outputOf(request).isEmpty() && !arguments.dryRun)
        return fail(ErrorCode::Usage, Tr::tr("Name the output with -o."));
    TS_ASSIGN(const TransferOptions options, optionsOf(context));
    std::vector<Problem> problems;
    const Result<TransferPlan> plan = planRequest(context.storage, request, problems, {});
    context.report(problems);
    if (!plan)
        return Failure(plan.error());
    for (const QString& note : plan->notes)
        context.report(Severity::Note, note);
    for (const Remedy remedy : plan->remedies)
        context.report(Severity::Note, adviceFor(remedy));
    if (!arguments.savePlan.empty())
        TS_TRY(savePlan(context, request, *plan));
    if (!arguments.dryRun)
        TS_TRY(context.track(Context::Unit::Bytes, [&](Job& job) { return runTransfer(*plan, options, job); }));
    printPlan(context, *plan);
    return {};
}

Result<MetadataEdit> assignment(const std::string& typed) {
    const size_t equals = typed.find('=');
    if (equals == std::string::npos || equals == 0)
        return fail(ErrorCode::Usage, fillIn(Tr::tr("\"%1\" is not of the form KEY=VALUE."), typed));
    return MetadataEdit{typed.substr(0, equals), typed.substr(equals + 1)};
}

} // namespace

Status get(Context& context) {
    const Arguments& arguments = context.arguments;
    if (!context.hasSelection())
        return fail(ErrorCode::Usage, Tr::tr("Say which tensors to get: --match, --name, --type, --layers or --all."));
    const auto format = arguments.format.empty() ? OutputFormat::Gguf : outputFormatNamed(arguments.format);
    if (!format)
        return fail(ErrorCode::Usage,
                    fillIn(Tr::tr("\"%1\" is not a format. Use %2."), arguments.format, "gguf, raw, npy, safetensors"));
    GetRequest request{.source = context.source(),
                       .format = *format,
                       .keepTrits = arguments.keepTrits,
                       .output = Context::path(arguments.output)};
    TS_ASSIGN(request.selection, context.selection());
    if (!arguments.experts.empty()) {
        TS_ASSIGN(request.experts, NumberSet::parse(fromUtf8(arguments.experts)));
    }
    return carryOut(context, request);
}

Status splice(Context& context) {
    HybridRequest request{.base = context.source(),
                          .addMissing = context.arguments.addMissing,
                          .output = Context::path(context.arguments.output)};
    for (const auto& [source, pattern] : context.arguments.takes)
        request.takes.push_back({QString::fromStdString(source), pattern});
    TS_ASSIGN(request.splitBytes, Context::byteSize(context.arguments.splitSize, 0));
    return carryOut(context, request);
}

Status edit(Context& context) {
    EditRequest request{.source = context.source(), .output = Context::path(context.arguments.output)};
    for (const std::string& key : context.arguments.remove)
        request.edits.push_back({key, std::nullopt});
    for (const std::string& typed : context.arguments.set) {
        TS_ASSIGN(request.edits.emplace_back(), assignment(typed));
    }
    for (const std::string& typed : context.arguments.setFile) {
        TS_ASSIGN(const MetadataEdit named, assignment(typed));
        TS_ASSIGN(const QByteArray text, readWholeFile(context.inputPath(*named.text), limits::stringBytes));
        request.edits.push_back({named.key, decodeTextFile(viewOf(text))});
    }
    return carryOut(context, request);
}

Status fetch(Context& context) {
    return carryOutFetch(context, {context.source(), Context::path(context.arguments.output)});
}

Status runPlan(Context& context) {
    TS_ASSIGN(Request request, loadRequest(context.inputPath(context.arguments.source)));
    if (!context.arguments.output.empty())
        std::visit([&](auto& each) { each.output = Context::path(context.arguments.output); }, request);
    const auto* wholeFiles = std::get_if<FetchRequest>(&request);
    return wholeFiles && !context.arguments.dryRun ? carryOutFetch(context, *wholeFiles) : carryOut(context, request);
}

} // namespace tensorscope::cli
