#include <tensorscope/mending/detail/objections.h>
#include <tensorscope/mending/detail/repair_report.h>
#include <tensorscope/mending/detail/staging.h>
#include <tensorscope/transfer/detail/pieces.h>

#include <QFileInfo>

namespace tensorscope {

namespace {

QString nameOf(const QString& path) {
    return printable(QFileInfo(path).fileName());
}

FileRepair summaryOf(const FileWork& file) {
    FileRepair summary{.path = file.destination.path, .state = file.state, .size = file.size()};
    summary.isUnread = file.isDone && !file.digest;
    const bool isInNewSnapshot = !file.destination.link.isEmpty() && file.destination.path != file.local().path();
    summary.needsWork = !file.isDone || isInNewSnapshot || resolvedPath(file.destination.path) != file.destination.file;
    if (file.isDone)
        return summary;
    ByteRanges done = Staging::earlierWork(file.destination.file, contentIdOf(file.published->info()));
    done.add(file.salvage.fetched);
    const ByteRanges whole({.offset = 0, .length = file.size()});
    const bool takesAll = file.pair.hash().empty() || (file.published->ignoresRanges() && !file.salvage.wanted.empty());
    summary.needsSearch = !takesAll && file.hasFoundNothing();
    summary.wantedBytes = (takesAll || summary.needsSearch ? whole : file.salvage.wanted).without(done).bytes();
    summary.isRewritten = !file.isPatchable(file.salvage.wanted);
    return summary;
}

/// The tensors of several shards as one model without weights.
Checkpoint merged(const std::vector<CheckpointPtr>& shards) {
    Checkpoint model;
    for (const CheckpointPtr& shard : shards) {
        if (shard->shards.front().number == 1 && model.metadata.empty())
            model.metadata = shard->metadata;
        model.tensors.insert(model.tensors.end(), shard->tensors.begin(), shard->tensors.end());
    }
    return model;
}

/// Where headers alone show no change.
void addRewrittenTensors(std::vector<ChangeLine>& lines, const RepairWork& work, const Checkpoint& before) {
    const TensorLookup lookup(before);
    QStringList names;
    for (const FileWork& file : work.files) {
        if (!file.header || file.state == FileState::Missing || file.state == FileState::Damaged)
            continue;
        for (const Tensor& tensor : file.header->tensors) {
            const std::optional<TensorIndex> old = lookup.find(tensor.name);
            const ByteRange range{.offset = file.header->fileOffset(tensor), .length = tensor.extent};
            const bool looksSame =
                old && before.tensors[*old].hasSameType(tensor) && before.tensors[*old].dims == tensor.dims;
            if (looksSame && file.salvage.wanted.within(range).bytes() > range.length / 2)
                names << printable(tensor.name);
        }
    }
    if (names.isEmpty())
        return;
    constexpr qsizetype mostNamed = 6;
    lines.push_back({.mark = ChangeLine::heading,
                     .text = Tr::tr("%Ln tensor(s) with other values", nullptr, pluralCount(names.size()))});
    lines.push_back({.mark = ' ', .text = formatSome(names, mostNamed)});
}

/// Only files whose two headers are both known count, so that a missing shard's tensors are not called new.
void describeChanges(RepairPlan& plan, const RepairWork& work, const Counterparts& pairs) {
    std::vector<CheckpointPtr> ours;
    std::vector<CheckpointPtr> theirs;
    bool mayUndoEdit = false;
    bool isNewSplit = false;
    for (const FileWork& file : work.files) {
        const bool replacesLeftovers = !pairs.leftovers.empty() && !file.local().source;
        if (!file.header || file.keepsHeader || !(file.local().hasSoundHeader() || replacesLeftovers))
            continue;
        theirs.push_back(file.header);
        if (replacesLeftovers) {
            isNewSplit = true;
            continue;
        }
        ours.push_back(file.local().header);
        // An edit of an unchanged download is an objection, and so needs no warning.
        const bool mayBeEitherSide =
            file.state != FileState::Outdated && file.local().provenance.hash != file.pair.hash();
        if (file.header->shards.front().number == 1 && mayBeEitherSide)
            mayUndoEdit = true;
    }
    for (const ModelFilePtr& file : pairs.leftovers)
        if (isNewSplit && file->hasSoundHeader())
            ours.push_back(file->header);
    const Checkpoint before = merged(ours);
    const Checkpoint after = merged(theirs);
    QStringList keys;
    for (const MetadataChange& change : metadataChanges(before, after))
        keys << printable(change.key);
    plan.changes = describeTensorChanges(before, after);
    addRewrittenTensors(plan.changes, work, before);
    for (ChangeLine& line : describeMetadataChanges(before, after))
        plan.changes.push_back(std::move(line));
    if (mayUndoEdit && !keys.isEmpty() && work.request.output.isEmpty())
        plan.warnings << fillIn(Tr::tr("These keys get their published values, which reverts any edit of yours: %1."),
                                formatSome(keys));
}

void addNotes(RepairPlan& plan, const RepairWork& work, const Counterparts& pairs) {
    uint64_t rewrittenBytes = 0;
    for (const FileRepair& file : plan.files)
        rewrittenBytes += file.isRewritten ? file.size : 0;
    if (plan.needsSearch())
        plan.notes << Tr::tr("Nothing shows where the file differs, so it is compared until its hash agrees.");
    if (rewrittenBytes > 0)
        plan.notes << fillIn(Tr::tr("Files are written anew, which needs %1 of free space."),
                             formatBytes(rewrittenBytes));
    const FileWork& first = work.files.front();
    if (first.local().provenance.snapshot && work.request.output.isEmpty() &&
        first.destination.path != first.local().path())
        plan.notes << fillIn(
            Tr::tr("The path that was named keeps the old revision. In the Hugging Face cache, the new one is %1."),
            printable(first.destination.path));
    const auto hasNewerRevision = [](const FileWork& file) {
        const std::string& downloaded = file.local().provenance.hash;
        const bool isChangedHere = file.state == FileState::Edited || file.state == FileState::Damaged;
        return isChangedHere && file.published->info().remote && !downloaded.empty() && downloaded != file.pair.hash();
    };
    if (std::any_of(work.files.begin(), work.files.end(), hasNewerRevision))
        plan.notes << Tr::tr("What is published has changed too since the download.");
    for (const FileWork& file : work.files)
        if (file.state == FileState::Differs && work.request.output.isEmpty() && losesMostWeights(file))
            plan.warnings << fillIn(Tr::tr("Most weights of %1 will be replaced."), nameOf(file.local().path()));
    QStringList leftovers;
    for (const ModelFilePtr& file : pairs.leftovers)
        leftovers << nameOf(file->path());
    if (!leftovers.isEmpty())
        plan.notes << fillIn(
            Tr::tr("The model is now published in other files. These stay, and can be removed afterwards: %1."),
            formatSome(leftovers));
    const auto lacksHash = [](const FileWork& file) { return file.pair.hash().empty(); };
    if (std::any_of(work.files.begin(), work.files.end(), lacksHash))
        plan.warnings << Tr::tr("No hash is published, so every byte has to be downloaded and compared.");
}

} // namespace

RepairPlan reportOf(const Storage& storage, std::shared_ptr<const RepairWork> work, const Counterparts& pairs) {
    RepairPlan plan{.source = work->files.front().published->info().pinnedAddress};
    for (const FileWork& file : work->files) {
        const FileRepair& summary = plan.files.emplace_back(summaryOf(file));
        plan.plannedBytes += file.published->downloadedBytes();
        if (file.published->info().remote)
            plan.downloadBytes += summary.wantedBytes;
        if (!plan.objection)
            plan.objection = objectionTo(storage, file);
    }
    plan.downloadBytes += plan.plannedBytes;
    if (plan.needsWork()) {
        describeChanges(plan, *work, pairs);
        addNotes(plan, *work, pairs);
    }
    plan.work = std::move(work);
    return plan;
}

} // namespace tensorscope
