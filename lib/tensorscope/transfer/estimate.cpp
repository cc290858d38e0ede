#include <tensorscope/formats/file_names.h>
#include <tensorscope/transfer/detail/room.h>
#include <tensorscope/transfer/estimate.h>
#include <tensorscope/transfer/fetch.h>
#include <tensorscope/transfer/journal.h>
#include <tensorscope/transfer/metadata_edits.h>
#include <tensorscope/transfer/planning.h>

#include <QDir>

#include <map>

namespace tensorscope {

namespace {

QStringList changesOf(const Request& request) {
    constexpr size_t mostListed = 12;
    const auto* edit = std::get_if<EditRequest>(&request);
    if (!edit)
        return {};
    QStringList lines;
    for (size_t i = 0; i < std::min(edit->edits.size(), mostListed); ++i)
        lines << describeEdit(edit->edits[i]);
    if (edit->edits.size() > mostListed)
        lines.back() = fillIn(Tr::tr("%1 and %2 more"), lines.back(), formatCount(edit->edits.size() - mostListed));
    return lines;
}

bool hasShardsNamedAfter(const QString& path) {
    const QFileInfo file(path);
    const QString start = modelStem(path) + "-00001-of-";
    const QStringList firstShards = file.dir().entryList({"*-00001-of-*"}, QDir::Files);
    return std::any_of(firstShards.begin(), firstShards.end(),
                       [&](const QString& name) { return name.startsWith(start); });
}

bool isInUse(const QString& path) {
    return !checkVacant(path, Existing::Refuse) || QFileInfo::exists(Journal::pathFor(path)) ||
           QFileInfo::exists(partialPath(path)) || hasShardsNamedAfter(path);
}

} // namespace

Status Estimate::checkSourcesOf(const Checkpoint& shown) const {
    std::map<QString, std::string> identities;
    for (const SourcePtr& source : sources)
        identities[source->info().address] = source->info().identity;
    for (const Shard& shard : shown.shards) {
        const auto now = shard.source ? identities.find(shard.source->info().address) : identities.end();
        if (now != identities.end() && now->second != shard.source->info().identity)
            return fail(ErrorCode::SourceChanged, Tr::tr("The file changed after it was opened. Open it again."),
                        now->first);
    }
    return {};
}

Status Estimate::checkRoom() const {
    return checkFits(neededBytes, freeBytes);
}

QString headlineOf(const Request& request, const TransferPlan& plan) {
    if (std::holds_alternative<FetchRequest>(request))
        return fillIn(Tr::tr("%Ln file(s), %1 to download", nullptr, pluralCount(plan.files.size())),
                      formatBytes(plan.fileBytes()));
    const auto* edit = std::get_if<EditRequest>(&request);
    if (!edit)
        return plan.describeCost();
    QString headline =
        fillIn(Tr::tr("%Ln change(s), %1", nullptr, pluralCount(edit->edits.size())), formatBytes(plan.fileBytes()));
    if (plan.downloadBytes() > 0)
        headline += ", " + fillIn(Tr::tr("%1 to download"), formatBytes(plan.downloadBytes()));
    return headline;
}

Estimate estimateOf(const Request& request, const TransferPlan& plan) {
    Estimate estimate{
        .headline = headlineOf(request, plan), .notes = changesOf(request) + plan.notes, .warnings = plan.warnings};
    estimate.sources = plan.sources;
    if (outputOf(request).isEmpty())
        return estimate;
    estimate.freeBytes = platform::freeBytes(nearestFolder(resolvedPath(outputOf(request))));
    const bool keepsRightFiles = std::holds_alternative<FetchRequest>(request);
    for (const OutputFile& file : plan.files) {
        estimate.files << file.path;
        if (const std::optional<platform::FileFacts> existing = platform::factsOf(file.path)) {
            estimate.existingFiles << file.path;
            const bool hasHash = !file.sha256.empty() || !file.gitHash.empty();
            if (keepsRightFiles && hasHash && existing->size == file.size)
                continue;
            estimate.mustReplace = true;
        }
        const auto partial = platform::factsOf(partialPath(file.path)).value_or(platform::FileFacts());
        estimate.neededBytes += file.size - std::min(file.size, partial.allocatedBytes);
    }
    return estimate;
}

Result<Estimate> estimateRequest(const Storage& storage, const Request& request, const QStringList& inputs, Job& job) {
    if (const auto* fetch = std::get_if<FetchRequest>(&request)) {
        TS_ASSIGN(const TransferPlan plan, planFetch(storage, *fetch, job));
        return estimateOf(request, plan);
    }
    std::vector<Problem> problems;
    TS_ASSIGN(const TransferPlan plan, planRequest(storage, request, problems, job.stopToken()));
    TS_TRY(checkOutputs(plan, inputs));
    return estimateOf(request, plan);
}

QString freeOutputPath(const QString& wanted, const QStringList& taken) {
    // The number goes before a shard's numbering and the extension, so that the name keeps its meaning.
    const qsizetype stemEnd = wanted.lastIndexOf('/') + 1 + modelStem(wanted).size();
    QString path = wanted;
    // Where no name will do, as below a file, the attempt to write says why.
    constexpr int lastNumber = 1000;
    for (int number = 2; number <= lastNumber; ++number) {
        if (!isInUse(path) && !taken.contains(resolvedPath(path)))
            return path;
        path = QString(wanted).insert(stemEnd, fillIn("-%1", number));
    }
    return wanted;
}

} // namespace tensorscope
