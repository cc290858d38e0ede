// Carries out a repair: proves every new file beside the old ones, and only then puts them in place.
#include <tensorscope/io/header_backup.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/mending/detail/file_mender.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/transfer/detail/pieces.h>
#include <tensorscope/transfer/detail/room.h>

#include <QDir>

#include <cassert>

namespace tensorscope {

namespace {

/// A file whose published content is at hand.
struct ProvedFile {
    const FileWork* work;
    std::unique_ptr<Staging> staging;
    FileDigest digest;
    bool isPatched = false;
};

uint64_t growthOf(const FileWork& file) {
    const SourcePtr& local = file.local().source;
    return local && !file.isDone ? file.size() - std::min(file.size(), local->size()) : 0;
}

uint64_t roomNeededBy(const RepairPlan& plan) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < plan.files.size(); ++i) {
        const FileRepair& file = plan.files[i];
        const QString staging = Staging::pathFor(plan.work->files[i].destination.file);
        const uint64_t taken = platform::factsOf(staging).value_or(platform::FileFacts()).allocatedBytes;
        if (file.isRewritten)
            bytes += file.size - std::min(file.size, taken);
        else if (file.needsWork && !file.needsSearch)
            bytes += file.wantedBytes + growthOf(plan.work->files[i]);
    }
    return bytes;
}

Status readBack(const QString& path, const ChunkSums& chunks, const ByteRanges& ranges, Job& job) {
    TS_ASSIGN(const SourcePtr written, openLocalFile(path));
    job.start(ranges.bytes(), 0, Tr::tr("Verifying"));
    TS_ASSIGN(const ByteRanges wrong, chunks.wrongChunksOf(*written, ranges, job));
    if (wrong.empty())
        return {};
    return fail(
        ErrorCode::Disk,
        Tr::tr("The file keeps changing after it is written. Check the disk, and that no other program writes to it."),
        path);
}

Result<ProvedFile> proveFile(RepairRun& run, const FileWork& file) {
    ProvedFile proved{.work = &file};
    TS_ASSIGN(proved.staging,
              Staging::open(file.destination.file, contentIdOf(file.published->info()), file.salvage.guess, run.job));
    TS_ASSIGN(proved.digest, FileMender(run, file, *proved.staging).mend());
    proved.isPatched =
        file.keepsHeader || (!proved.staging->isComplete() && file.isPatchable(proved.staging->staged()));
    if (proved.isPatched)
        return proved;
    TS_TRY(proved.staging->complete(run.job));
    const ByteRanges whole({.offset = 0, .length = file.size()});
    TS_TRY(readBack(proved.staging->path(), proved.digest.chunks, whole, run.job));
    return proved;
}

/// Takes no stop token, as stopping halfway would gain nothing.
Status patchInPlace(const ProvedFile& proved) {
    const FileWork& file = *proved.work;
    const QString& path = file.destination.file;
    TS_ASSIGN(const platform::File model, platform::File::openLocked(path));
    TS_TRY(file.local().source->verifyUnchanged({}));
    TS_ASSIGN(const Patchwork patchwork, proved.staging->result());
    const SourcePtr result = patchwork.toSource();
    ByteRanges changed = file.foreignRanges();
    changed.add(proved.staging->staged());

    ByteRanges left = changed;
    const ByteRange header{.offset = 0, .length = file.headerBytes()};
    if (file.keepsHeader) {
        left = changed.without(ByteRanges(header));
        // The chunk in which the header ends is no published one, so it cannot be read back.
        changed = changed.without(
            ByteRanges({.offset = 0, .length = alignUp(header.length, proved.digest.chunks.chunkBytes)}));
    } else if (changed.overlaps(header) && header.length <= model.facts().size) {
        TS_ASSIGN(const QByteArray bytes, result->readBytes(header.offset, header.length, {}));
        TS_TRY(replaceHeader(model, path, bytes));
        left = changed.without(ByteRanges(header));
    }
    // In order and without growing the file first, so that one that was cut short never looks whole too early.
    constexpr uint64_t stepBytes = 4 << 20;
    for (const ByteRange& range : left.list(stepBytes)) {
        TS_ASSIGN(const QByteArray bytes, result->readBytes(range.offset, range.length, {}));
        TS_TRY(model.write(range.offset, bytesOf(viewOf(bytes))));
    }
    if (model.facts().size > file.size())
        TS_TRY(model.resize(file.size()));
    TS_TRY(model.flush());
    Job unseen;
    return readBack(path, proved.digest.chunks, changed, unseen);
}

Status putInPlace(const ProvedFile& proved) {
    const QString& path = proved.work->destination.file;
    if (proved.isPatched) {
        TS_TRY(patchInPlace(proved));
    } else {
        // These are what this process may do, and no bits of the file.
        const QFile::Permissions ofProcess = QFile::ReadUser | QFile::WriteUser | QFile::ExeUser;
        if (QFileInfo::exists(path))
            QFile::setPermissions(proved.staging->path(), QFile::permissions(path) & ~ofProcess);
        TS_TRY(proved.staging->publish(path));
        platform::flushFolder(QFileInfo(path).absolutePath());
    }
    proved.staging->remove();
    return {};
}

/// What was done to a file while the repair ran would be lost with it.
Status checkUntouched(const FileWork& file) {
    const SourcePtr& opened = file.local().source;
    if (!opened || resolvedPath(file.local().path()) != file.destination.file)
        return {};
    TS_ASSIGN(const SourcePtr now, openLocalFile(file.local().path()));
    if (now->info().identity == opened->info().identity)
        return {};
    return fail(ErrorCode::SourceChanged, Tr::tr("The file changed after it was opened. Open it again."),
                file.local().path());
}

/// From now on the file counts as our download.
void recordResult(const Storage& storage, const FileWork& file, const FileDigest& digest) {
    const DownloadRecords records = storage.records();
    records.storeChunks(file.pair.hash(), digest.chunks);
    if (provenanceOf(storage, file.destination.path).snapshot)
        return;
    DownloadRecord record{.path = file.destination.path,
                          .source = DownloadRecords::sourceOf(file.pair.location()),
                          .hash = file.pair.hash(),
                          .size = file.size()};
    // Another copy on a disk is no origin, and its hash no published one. What was known of the download stays.
    if (file.pair.location().kind == Location::Kind::Path) {
        const std::optional<DownloadRecord>& before = file.local().provenance.record;
        record.source = before ? before->source : QString();
        record.hash = before ? before->hash : std::string();
    }
    // Opened anew: a source that is not held open refuses to read a file that has been patched.
    if (const Result<SourcePtr> mended = openLocalFile(file.destination.file); mended && file.keepsHeader)
        record.editedHeader = headerChecksumOf(**mended, file.headerBytes()).value_or(0);
    records.store(record);
}

Status finishFile(const Storage& storage, const FileWork& file, const FileDigest* digest) {
    TS_TRY(linkDestination(file.destination));
    platform::removeFile(headerBackupPath(file.destination.file));
    if (digest)
        recordResult(storage, file, *digest);
    return {};
}

QString describeProof(const RepairWork& work) {
    const auto anyFile = [&](const auto& test) { return std::any_of(work.files.begin(), work.files.end(), test); };
    if (anyFile([](const FileWork& file) { return file.pair.hash().empty(); }))
        return Tr::tr("Every byte was compared, but no hash proves it.");
    if (anyFile([](const FileWork& file) { return file.isDone && !file.digest; }))
        return Tr::tr("The files that were mended have their hashes. The others were not read.");
    if (anyFile([](const FileWork& file) { return file.keepsHeader; }))
        return Tr::tr("The hash proves the weights, and your edits were kept.");
    if (work.files.front().pair.location().kind == Location::Kind::Path)
        return Tr::tr("Every file has the hash of the other copy.");
    return Tr::tr("Every file has its published hash.");
}

} // namespace

Result<RepairOutcome> runRepair(const Storage& storage, const RepairPlan& plan, const TransferOptions& options,
                                Job& job) {
    assert(plan.work);
    const RepairWork& work = *plan.work;
    if (plan.objection && options.existing != Existing::Replace)
        return Failure(*plan.objection);
    const QString folder = nearestFolder(work.files.front().destination.file);
    TS_TRY(checkFits(roomNeededBy(plan), platform::freeBytes(folder), folder));

    RepairRun run{.storage = storage, .work = work, .options = options, .job = job, .searching = plan.searching};
    std::vector<ProvedFile> provedFiles;
    for (const FileWork& file : work.files) {
        if (!file.isDone) {
            TS_ASSIGN(provedFiles.emplace_back(), proveFile(run, file));
        }
    }
    for (const ProvedFile& proved : provedFiles)
        TS_TRY(checkUntouched(*proved.work));
    if (job.stopToken().stop_requested())
        return cancelled();

    // The first file last: once it is there, so are all its shards.
    job.start(0, 0, Tr::tr("Writing"));
    for (auto proved = provedFiles.rbegin(); proved != provedFiles.rend(); ++proved) {
        TS_TRY(putInPlace(*proved));
        TS_TRY(finishFile(storage, *proved->work, &proved->digest));
    }
    RepairOutcome outcome{.isVerified = true};
    for (const FileWork& file : work.files) {
        if (file.isDone) {
            Staging::discardLeftovers(file.destination.file);
            TS_TRY(finishFile(storage, file, file.digest ? &*file.digest : nullptr));
        }
        outcome.paths << file.destination.path;
        outcome.downloadBytes += file.published->downloadedBytes();
        if (file.pair.hash().empty() || file.keepsHeader || (file.isDone && !file.digest))
            outcome.isVerified = false;
    }
    outcome.summary = fillIn(Tr::tr("Downloaded %1."), formatBytes(outcome.downloadBytes)) + ' ' + describeProof(work);
    return outcome;
}

} // namespace tensorscope
