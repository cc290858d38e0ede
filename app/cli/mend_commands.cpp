#include "cli/commands.h"
#include "cli/output_options.h"
#include "cli/printing.h"
#include "cli/remedies.h"

#include <tensorscope/mending/repair.h>
#include <tensorscope/mending/verify.h>

namespace tensorscope::cli {
namespace {

struct MendOptions : OutputOptions {
    std::string local;
    std::string source;
    bool keepsEdits = false;
};

void writeHash(JsonWriter& json, const char* name, const std::string& hash) {
    json.field(name, hash.empty() ? std::nullopt : std::optional(hash));
}

JsonWriter verifiedJson(const VerifiedModel& model) {
    JsonWriter json;
    json.beginObject();
    json.field("matches", model.matches());
    json.field("source", model.source.isEmpty() ? std::nullopt : std::optional(model.source));
    json.key("files").beginArray();
    for (const VerifiedFile& file : model.files) {
        json.beginObject();
        json.field("path", file.path);
        writeHash(json, "sha256", file.sha256);
        writeHash(json, "published", file.published);
        json.field("state", fileStateName(file.state));
        writeHash(json, "commit", file.commit.toStdString());
        json.endObject();
    }
    json.endArray();
    json.endObject();
    return json;
}

Status verify(Context& context, const MendOptions& options) {
    const auto work = [&](Job& job) {
        return verifyModel(context.storage(), fromUtf8(options.local), fromUtf8(options.source), job);
    };
    TS_ASSIGN(const VerifiedModel model, context.track(ProgressUnit::Bytes, work));
    if (!model.matches())
        context.markFailed();
    bool canRepair = false;
    for (const VerifiedFile& file : model.files) {
        const bool isRight = file.state == FileState::Matches;
        if (!context.wantsJson())
            context.printLine(file.verdict().message);
        else if (!isRight)
            context.report(Severity::Warning, file.verdict().message);
        if (!isRight && file.state != FileState::Edited && file.state != FileState::Unknown)
            canRepair = true;
    }
    if (context.wantsJson())
        context.print(verifiedJson(model));
    else if (canRepair)
        context.report(Severity::Note, adviceFor(Remedy::Repair));
    return {};
}

/// `outcome` is null for a dry run.
JsonWriter repairJson(const RepairPlan& plan, const RepairOutcome* outcome) {
    JsonWriter json;
    json.beginObject();
    json.field("download_bytes", outcome ? outcome->downloadBytes : plan.downloadBytes);
    json.field("verified", outcome ? outcome->isVerified : !plan.needsWork());
    json.field("needs_search", plan.needsSearch());
    json.field("source", plan.source);
    json.key("files").beginArray();
    for (const FileRepair& file : plan.files) {
        json.beginObject();
        json.field("path", file.path);
        json.field("state", fileStateName(file.state));
        json.field("bytes", file.size);
        json.field("rewritten", file.isRewritten);
        json.endObject();
    }
    json.endArray();
    json.key("changes").beginArray();
    for (const ChangeLine& line : plan.changes)
        json.value(line.marked());
    json.endArray();
    json.endObject();
    return json;
}

void printPlan(Context& context, const RepairPlan& plan) {
    Table table{.header = {Tr::tr("File"), Tr::tr("State"), Tr::tr("Size"), Tr::tr("Weights to fetch")},
                .numeric = {2, 3}};
    for (const FileRepair& file : plan.files) {
        const QString bytes = formatBytes(file.wantedBytes);
        if (file.needsWork)
            table.rows.push_back({printable(file.path.section('/', -1)), fileStateTitle(file.state),
                                  formatBytes(file.size),
                                  file.needsSearch ? fillIn(Tr::tr("up to %1"), bytes) : bytes});
    }
    if (!table.rows.empty()) {
        context.print(table.toText());
        printChanges(context, plan.changes);
        context.printLine({});
    }
    context.printLine(plan.headline());
}

void reportCaveats(Context& context, const RepairPlan& plan, bool isDryRun) {
    for (const QString& note : plan.notes)
        context.report(Severity::Note, note);
    for (const QString& warning : plan.warnings)
        context.report(Severity::Warning, warning);
    if (plan.objection && context.existing() == Existing::Replace)
        context.report(Severity::Warning, plan.objection->message);
    else if (plan.objection && isDryRun)
        context.report(Severity::Warning, explain(*plan.objection));
}

void printOutcome(Context& context, const RepairPlan& plan, const RepairOutcome& outcome) {
    context.printLine(outcome.summary);
    for (const FileRepair& file : plan.files)
        if (file.needsWork)
            context.printLine(printable(file.path));
}

Status repair(Context& context, const MendOptions& options) {
    TS_ASSIGN(const TransferOptions transferOptions, transferOptionsOf(context, options));
    const RepairRequest request{.local = fromUtf8(options.local),
                                .source = fromUtf8(options.source),
                                .output = typedPath(options.output),
                                .keepsEdits = options.keepsEdits};
    const auto makePlan = [&](Job& job) { return planRepair(context.storage(), request, job); };
    TS_ASSIGN(const RepairPlan plan, context.track(ProgressUnit::Bytes, makePlan));
    if (!context.wantsJson())
        printPlan(context, plan);
    context.flush();
    reportCaveats(context, plan, options.dryRun);
    if (options.dryRun) {
        if (context.wantsJson())
            context.print(repairJson(plan, nullptr));
        return {};
    }

    const auto run = [&](Job& job) { return runRepair(context.storage(), plan, transferOptions, job); };
    TS_ASSIGN(const RepairOutcome outcome, context.track(ProgressUnit::Bytes, run));
    if (context.wantsJson())
        context.print(repairJson(plan, &outcome));
    else if (plan.needsWork())
        printOutcome(context, plan, outcome);
    return {};
}

void declareModel(Flags& flags, MendOptions& options) {
    flags.option("LOCAL", options.local, "", Tr::tr("A file, any shard, or a folder with one model")).required();
    flags.option("--from", options.source, "SOURCE",
                 Tr::tr("Where it is published, unless that is known from its download"));
    flags.network();
}

} // namespace

void addMendCommands(CommandSet& commands) {
    auto& options = commands.makeOptions<MendOptions>();

    Flags verifyFlags =
        commands.add("verify", Tr::tr("Compare a local model with its published hashes"), verify, options);
    declareModel(verifyFlags, options);

    Flags repairFlags = commands.add("repair", Tr::tr("Make a local model equal to the published one, fetching little"),
                                     repair, options);
    declareModel(repairFlags, options);
    declareOutput(repairFlags, options);
    repairFlags.flag("--keep-edits", options.keepsEdits,
                     Tr::tr("Keep a header that was edited in place, and mend only the weights"));
    repairFlags.footer(Tr::tr("-o names a folder for the mended model, and leaves the local one as it is. --force also "
                              "reverts a file that was edited on purpose."));
}

} // namespace tensorscope::cli
