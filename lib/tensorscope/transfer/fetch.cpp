#include <tensorscope/core/sha256.h>
#include <tensorscope/formats/neighbours.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/detail/published_name.h>
#include <tensorscope/io/remote_file.h>
#include <tensorscope/transfer/detail/audit.h>
#include <tensorscope/transfer/detail/earlier_work.h>
#include <tensorscope/transfer/detail/partial_files.h>
#include <tensorscope/transfer/detail/patience.h>
#include <tensorscope/transfer/detail/published_files.h>
#include <tensorscope/transfer/detail/unsized_fetch.h>
#include <tensorscope/transfer/fetch.h>
#include <tensorscope/transfer/planning.h>

#include <QDir>

namespace tensorscope {

namespace {

/// Without a hash, nothing later would tell a maintenance or login page from the file.
Status checkNotPage(const PublishedFile& file, const std::stop_token& stop) {
    const ByteSource& source = *file.source;
    if (!file.lacksHash() || !source.info().remote || !source.info().sizeKnown)
        return {};
    constexpr uint64_t startBytes = 256;
    TS_ASSIGN(const QByteArray start, source.readBytes(0, std::min(source.size(), startBytes), stop));
    if (isUnexpectedPage(file.location.fileName(), viewOf(start)))
        return pageInPlaceOf(source.info());
    return {};
}

/// The repository's own folders are kept, each made harmless.
QString targetPath(const QString& folder, const Location& location) {
    if (location.kind == Location::Kind::Hub)
        return folder + '/' + safeRelativePath(location.path);
    return folder + '/' + safePublishedName(location.fileName());
}

OutputFile outputFor(const PublishedFile& published, const QString& folder) {
    const uint64_t size = published.source->size();
    return {.path = targetPath(folder, published.location),
            .size = size,
            .copies = {{.source = published.source, .sourceBytes = size, .outputBytes = size}},
            .sha256 = published.sha256,
            .gitHash = published.gitHash};
}

/// One journal for each model, so that several can be fetched into one folder at once.
QString journalBase(const QString& folder, const QString& source) {
    return folder + "/.tensorscope-" + Sha256::of(publicAddress(source).toStdString()).substr(0, 12).c_str();
}

Result<bool> isAlreadyRight(const Storage& storage, const OutputFile& file, const SourceInfo& published, Job& job) {
    // A cached copy was read whole when it was probed.
    if (!published.remote && isSameFile(file.path, storage.cache().findCopy(published.identity)))
        return true;
    const std::string& required = requiredHashOf(file);
    const Result<SourcePtr> existing = openLocalFile(file.path);
    if (!existing || required.empty() || (published.sizeKnown && (*existing)->size() != published.size))
        return false;
    job.start((*existing)->size(), 0, Tr::tr("Verifying"));
    TS_ASSIGN(const FileDigest found, digestOf(**existing, (*existing)->size(), required, job));
    if (found.comparable != required)
        return false;
    storage.records().storeChunks(required, found.chunks);
    return true;
}

void recordOrigins(const Storage& storage, const std::vector<PublishedFile>& files, const QStringList& paths) {
    for (size_t i = 0; i < files.size(); ++i) {
        const QString& path = paths[qsizetype(i)];
        storage.records().store({.path = path,
                                 .source = DownloadRecords::sourceOf(files[i].location),
                                 .hash = files[i].hash(),
                                 .size = platform::factsOf(path).value_or(platform::FileFacts()).size});
    }
}

Result<QStringList> fetchInto(const Storage& storage, const std::vector<PublishedFile>& files,
                              const FetchRequest& request, const TransferOptions& options, Job& job) {
    TransferPlan plan{.output = journalBase(request.output, request.source)};
    QStringList paths;
    for (const PublishedFile& published : files) {
        const SourcePtr& source = published.source;
        OutputFile file = outputFor(published, request.output);
        paths << file.path;
        TS_ASSIGN(const bool isThere, isAlreadyRight(storage, file, source->info(), job));
        if (source->info().sizeKnown)
            plan.sources.push_back(source);
        if (isThere)
            continue;
        TS_TRY(checkNotPage(published, job.stopToken()));
        if (source->info().sizeKnown) {
            plan.files.push_back(std::move(file));
        } else {
            file.size = request.sizeHint;
            TS_TRY(fetchUnsized(storage, published.location, file, options, job));
        }
    }
    TransferOptions recording = options;
    recording.onHashMatched = [&](const OutputFile& file, const ChunkSums& chunks) {
        storage.records().storeChunks(requiredHashOf(file), chunks);
        if (options.onHashMatched)
            options.onHashMatched(file, chunks);
    };
    TS_TRY(plan.files.empty() ? discardTransfer(plan.output) : runTransfer(plan, recording, job));
    recordOrigins(storage, files, paths);
    return paths;
}

/// Whether an unfinished download in a folder of the cache has pieces of these files.
bool holdsWorkFor(const QString& folder, const std::vector<PublishedFile>& files, Job& job) {
    TransferPlan plan{.output = journalBase(folder, {})};
    if (!QFileInfo::exists(Journal::pathFor(plan.output)))
        return false;
    for (const PublishedFile& file : files)
        plan.files.push_back(outputFor(file, folder));
    const Result<Journal> journal = Journal::open(plan.output);
    if (!journal)
        return false;
    const Result<EarlierWork> earlier = findEarlierWork(plan, *journal, job);
    return earlier && !earlier->pieces.empty();
}

/// Empty unless another client keeps all the files in one folder, under names by which a loader finds the shards.
QStringList borrowedPathsOf(const std::vector<PublishedFile>& files) {
    QStringList paths;
    QSet<QString> prefixes;
    for (const PublishedFile& file : files) {
        const QString& path = file.source->info().borrowedPath;
        const bool hasItsName = path.endsWith(file.location.fileName());
        if (path.isEmpty() || (!hasItsName && files.size() > 1))
            return {};
        paths << path;
        prefixes << path.left(path.size() - file.location.path.size());
    }
    return prefixes.size() == 1 ? paths : QStringList();
}

Result<QStringList> fetchIntoCache(const Storage& storage, const std::vector<PublishedFile>& files,
                                   FetchRequest request, TransferOptions options, Job& job) {
    Cache& cache = storage.cache();
    const auto copies = [&] {
        QStringList paths;
        for (const PublishedFile& file : files)
            paths << (file.location.kind == Location::Kind::Path ? file.source->info().address
                                                                 : cache.findCopy(file.source->info().identity));
        return paths.contains(QString()) ? QStringList() : paths;
    };
    if (QStringList paths = copies(); !paths.isEmpty())
        return paths;
    if (QStringList paths = borrowedPathsOf(files); !paths.isEmpty())
        return paths;

    std::string key;
    uint64_t bytes = 0;
    for (const PublishedFile& file : files) {
        key += contentIdOf(file.source->info());
        bytes += file.source->info().sizeKnown ? file.source->size() : request.sizeHint;
    }
    // A commit that changes one file changes the key, and the other files' work is still good.
    const QString label = files.front().source->info().origin;
    for (const QString& folder : cache.foldersLabelled(label))
        if (holdsWorkFor(folder, files, job))
            cache.rekeyModel(folder, key);
    TS_ASSIGN(const Cache::Reservation reservation, cache.reserveModel(key, label, bytes, job.stopToken()));
    // Another process may have fetched it while we waited.
    if (QStringList paths = copies(); !paths.isEmpty())
        return paths;
    request.output = reservation.folder;
    request.source.clear();
    options.existing = Existing::Replace;
    TS_ASSIGN(QStringList paths, fetchInto(storage, files, request, options, job));
    for (size_t i = 0; i < files.size(); ++i) {
        const std::string& identity = files[i].source->info().identity;
        if (!isSameFile(paths[qsizetype(i)], cache.findCopy(identity)))
            cache.publishCopy(identity, paths[qsizetype(i)]);
    }
    cache.trim();
    return paths;
}

struct WantedFiles {
    /// The model's, and then its projector's.
    std::vector<PublishedFile> files;
    size_t ofModel = 0;
    uint64_t sizeHint = 0;
};

/// `finder` is the same storage, for the listing or the manifest.
Result<WantedFiles> findWantedFiles(const Storage& storage, const Storage& finder, const FetchRequest& request,
                                    Job& job) {
    WantedFiles wanted{.sizeHint = request.sizeHint};
    const auto add = [&](const QString& address) -> Status {
        TS_ASSIGN(const Target target, findTarget(finder, address, job.stopToken()));
        TS_ASSIGN(const CatalogEntry entry, target.entry);
        wanted.sizeHint = std::max(wanted.sizeHint, entry.bytes);
        TS_ASSIGN(const std::vector<PublishedFile> files,
                  findPublishedFiles(storage, entry.location, Index::Always, job));
        wanted.files.insert(wanted.files.end(), files.begin(), files.end());
        return {};
    };
    TS_TRY(add(request.source));
    wanted.ofModel = wanted.files.size();
    if (!request.projector.isEmpty() && request.projector != wanted.files.front().location.address())
        TS_TRY(add(request.projector));
    return wanted;
}

/// Only its keys show that a file with a plain name is one shard of several.
Status checkNoShardIsLeftBehind(const WantedFiles& wanted, const QStringList& paths, Job& job) {
    const auto open = [&](const SourcePtr& file) { return openModel(file, job.stopToken()); };
    const Result<CheckpointPtr> saved = wanted.ofModel == 1 ? openLocalFile(paths.front()).and_then(open) : nullptr;
    if (!saved || !*saved || (*saved)->shards.size() >= (*saved)->shardCount)
        return {};
    const QString pattern = Tr::tr("This file was saved, but it is only shard %1 of %2, and its name does not lead to "
                                   "the others. The model is incomplete.");
    return fail(ErrorCode::NotFound, fillIn(pattern, (*saved)->shards.front().number, (*saved)->shardCount),
                paths.front());
}

/// The output that the request's journal is named after. Empty for a fetch into the cache, which picks its own folder.
QString journalledOutputOf(const Request& request) {
    const auto* fetch = std::get_if<FetchRequest>(&request);
    if (!fetch)
        return QDir::cleanPath(outputOf(request));
    return fetch->output.isEmpty() ? QString() : journalBase(fetch->output, fetch->source);
}

} // namespace

Result<TransferPlan> planFetch(const Storage& storage, const FetchRequest& request, Job& job) {
    TS_TRY(checkOutputName(request.output));
    TS_ASSIGN(const WantedFiles wanted, findWantedFiles(storage, storage, request, job));
    const std::vector<PublishedFile>& files = wanted.files;
    TransferPlan plan{.output = request.output};
    for (const PublishedFile& published : files) {
        OutputFile& file = plan.files.emplace_back(outputFor(published, request.output));
        if (!published.source->info().sizeKnown)
            file.size = wanted.sizeHint;
    }
    if (std::none_of(files.begin(), files.end(), std::mem_fn(&PublishedFile::lacksHash)))
        plan.notes << Tr::tr("The files are saved as published, and checked against the Hub's SHA-256.");
    const auto isBorrowed = [](const PublishedFile& file) { return !file.source->info().borrowedPath.isEmpty(); };
    if (const auto borrowed = pluralCount(std::count_if(files.begin(), files.end(), isBorrowed)); borrowed > 0)
        plan.notes << Tr::tr("%Ln file(s) will come from the cache of another program, with no download.", nullptr,
                             borrowed);
    return plan;
}

Result<std::optional<CatalogEntry>> findProjector(const Storage& storage, const QString& source,
                                                  const std::stop_token& stop) {
    TS_ASSIGN(const Target target, findTarget(storage, source, stop));
    TS_ASSIGN(const CatalogEntry model, target.entry);
    if (model.kind != EntryKind::Model || !model.location.fileName().contains(".gguf", Qt::CaseInsensitive))
        return std::nullopt;
    // A link to a quantization's own folder does not show the projector above it.
    const bool listsAll =
        target.catalog && (model.location.kind == Location::Kind::Path || target.catalog->location.path.isEmpty());
    TS_ASSIGN(const Catalog catalog, listsAll ? *target.catalog : neighboursOf(storage, model.location, stop));
    const CatalogEntry* projector = catalog.projectorFor(model.location);
    return projector ? std::optional(*projector) : std::nullopt;
}

Result<QStringList> fetchModel(const Storage& storage, const FetchRequest& request, const TransferOptions& options,
                               Job& job) {
    TS_TRY(checkOutputName(request.output));
    // A manifest is an input too, though no source of the plan.
    const auto inputs = std::make_shared<InputFiles>(options.inputs);
    const auto findFiles = [&] { return findWantedFiles(storage, storage.recordingTo(inputs), request, job); };
    TS_ASSIGN(const WantedFiles wanted, outlastingOutage(storage, options, job, ServerStanding::Unknown, findFiles));
    FetchRequest hinted = request;
    hinted.sizeHint = wanted.sizeHint;
    TransferOptions guarded = options;
    guarded.inputs = inputs->paths();
    TS_ASSIGN(QStringList paths, request.output.isEmpty() ? fetchIntoCache(storage, wanted.files, hinted, guarded, job)
                                                          : fetchInto(storage, wanted.files, hinted, guarded, job));
    TS_TRY(checkNoShardIsLeftBehind(wanted, paths, job));
    return paths;
}

Result<QStringList> runRequest(const Storage& storage, const Request& request, const TransferOptions& options,
                               Job& job) {
    if (const auto* fetch = std::get_if<FetchRequest>(&request))
        return fetchModel(storage, *fetch, options, job);
    std::vector<Problem> problems;
    const auto makePlan = [&] { return planRequest(storage, request, problems, job.stopToken()); };
    TS_ASSIGN(const TransferPlan plan, outlastingOutage(storage, options, job, ServerStanding::Unknown, makePlan));
    for (const Problem& problem : problems)
        job.notify(problem.message);
    TS_TRY(runTransfer(plan, options, job));
    QStringList paths;
    for (const OutputFile& file : plan.files)
        paths << file.path;
    return paths;
}

UnfinishedWork unfinishedWorkOf(const Request& request) {
    const QString output = journalledOutputOf(request);
    if (output.isEmpty() || !QFileInfo::exists(Journal::pathFor(output)))
        return {};
    const Result<Journal> journal = Journal::open(output);
    if (!journal)
        return {};

    Pieces pieces;
    for (const std::string& entry : journal->entries())
        for (const Piece& piece : decodeEntry(entry))
            pieces.add(piece);
    UnfinishedWork work;
    const QStringList outputs = journal->outputs();
    for (uint32_t file = 0; file < outputs.size(); ++file) {
        const Result<platform::File> partial =
            platform::File::open(partialPath(outputs[file]), platform::File::Mode::Read);
        if (!partial)
            continue;
        const uint64_t size = finalSizeOf(*partial);
        work.total += size;
        // A journal of version 1 names no pieces. A partial file is sparse, so its blocks tell what was written.
        if (journal->version() == 1)
            work.done += std::min(size, partial->facts().allocatedBytes);
        for (const Piece& piece : pieces.inFile(file))
            work.done += piece.bytes;
    }
    return work;
}

Status discardRequest(const Request& request) {
    const QString output = journalledOutputOf(request);
    // What is unfinished in the cache is evicted in its turn.
    return output.isEmpty() ? Status() : discardTransfer(output);
}

} // namespace tensorscope
