#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/file_set.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/remote_file.h>
#include <tensorscope/transfer/detail/audit.h>
#include <tensorscope/transfer/detail/partial_files.h>
#include <tensorscope/transfer/detail/unsized_fetch.h>
#include <tensorscope/transfer/fetch.h>
#include <tensorscope/transfer/planning.h>

#include <QDir>

namespace tensorscope {

namespace {

struct PublishedFile {
    Location location;
    SourcePtr source;
    /// The hash that the Hub gives, if any.
    std::string sha256;
    std::string gitHash;
};

Result<std::vector<Location>> filesOf(const Storage& storage, const Location& first, const std::stop_token& stop) {
    if (first.fileName().endsWith(".index.json", Qt::CaseInsensitive)) {
        TS_ASSIGN(const SourcePtr index, storage.open(first, stop));
        TS_ASSIGN(const QByteArray text, index->readBytes(0, std::min(index->size(), limits::jsonBytes), stop));
        TS_ASSIGN(const Json json, within(first.address(), Json::parse(viewOf(text))));
        TS_ASSIGN(std::vector<Location> files, indexedLocations(json, first));
        files.insert(files.begin(), first);
        return files;
    }
    const auto name = NumberedName::parse(first.fileName());
    if (!name || name->scheme == NumberedName::Scheme::Shards)
        return shardLocations(first);
    TS_ASSIGN(const FileParts parts, openParts(storage, first, stop));
    if (!parts.missing.isEmpty())
        return fail(
            ErrorCode::NotFound,
            fillIn(Tr::tr("The part %1 is missing, so nothing from there on can be read."), printable(parts.missing)),
            first.address());
    std::vector<Location> files;
    for (const SourcePtr& part : parts.sources)
        files.push_back(first.sibling(part->info().fileName));
    return files;
}

/// A cached copy is about to be handed out as the model, so it is read whole first.
Result<PublishedFile> probeFile(const Storage& storage, const Location& location, Job& job) {
    TS_ASSIGN(SourcePtr source, storage.probe(location, job.stopToken()));
    const bool isCachedCopy = location.kind != Location::Kind::Path && !source->info().remote;
    if (isCachedCopy) {
        TS_ASSIGN(const QString copy,
                  storage.cache().findIntactCopy(source->info().identity, Cache::Scrutiny::Always, job));
        if (copy.isEmpty()) {
            TS_ASSIGN(source, storage.probe(location, job.stopToken()));
        }
    }
    return PublishedFile{location, source, source->info().sha256, source->info().gitHash};
}

Result<std::vector<PublishedFile>> probeAll(const Storage& storage, const std::vector<Location>& locations, Job& job) {
    std::vector<PublishedFile> files(locations.size());
    TS_ASSIGN(files.front(), probeFile(storage, locations.front(), job));
    const auto probeOther = [&](size_t other, const std::stop_token& /*stop*/) -> Status {
        const size_t i = other + 1;
        TS_ASSIGN(files[i], probeFile(storage, pinnedLike(locations[i], *files.front().source), job));
        return {};
    };
    TS_TRY(parallelFor(files.size() - 1, parallelOpens, job.stopToken(), probeOther));
    return files;
}

bool lacksHash(const PublishedFile& file) {
    return file.sha256.empty() && file.gitHash.empty();
}

/// Some mirrors resolve a file without its hash, and still list it.
Status addListedHashes(const Storage& storage, std::vector<PublishedFile>& files, const std::stop_token& stop) {
    const auto wantsHash = [](const PublishedFile& file) {
        return file.location.kind == Location::Kind::Hub && file.source->info().remote && lacksHash(file);
    };
    if (std::none_of(files.begin(), files.end(), wantsHash))
        return {};
    Location folder = pinnedLike(files.front().location, *files.front().source);
    folder.path = folder.path.section('/', 0, -2);
    const Result<std::map<QString, std::string>> listed = storage.hub().listHashes(folder, stop);
    // A mirror that lists nothing gives no hash. One that fails just now may have one.
    if (failedWith(listed, ErrorCode::Cancelled) || failedWith(listed, ErrorCode::Network))
        return Failure(listed.error());
    for (PublishedFile& file : files) {
        if (!listed || !wantsHash(file) || !listed->contains(file.location.path))
            continue;
        const std::string& hash = listed->at(file.location.path);
        if (Sha256::isDigest(hash))
            file.sha256 = hash;
        else
            file.gitHash = hash;
    }
    return {};
}

/// Without a hash, nothing later would tell a maintenance or login page from the file.
Status checkNotPage(const PublishedFile& file, const std::stop_token& stop) {
    const ByteSource& source = *file.source;
    if (!lacksHash(file) || !source.info().remote || !source.info().sizeKnown)
        return {};
    constexpr uint64_t startBytes = 256;
    TS_ASSIGN(const QByteArray start, source.readBytes(0, std::min(source.size(), startBytes), stop));
    if (isUnexpectedPage(file.location.fileName(), viewOf(start)))
        return fail(ErrorCode::Network, Tr::tr("The server sent a page in place of the file."), source.info().address);
    return {};
}

/// The repository's own folders are kept, each made harmless.
QString targetPath(const QString& folder, const Location& location) {
    QString path = folder;
    for (const QString& part : location.kind == Location::Kind::Hub ? location.path.split('/', Qt::SkipEmptyParts)
                                                                    : QStringList(location.fileName()))
        path += '/' + safeFileName(part.toStdString());
    return path;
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
    TS_ASSIGN(const std::string found, hashLike(required, **existing, (*existing)->size(), job));
    return found == required;
}

Result<QStringList> fetchInto(const Storage& storage, const std::vector<PublishedFile>& files,
                              const FetchRequest& request, const TransferOptions& options, Job& job) {
    TransferPlan plan{.output = journalBase(request.output, request.source)};
    QStringList paths;
    for (const PublishedFile& published : files) {
        const SourcePtr& source = published.source;
        OutputFile file{.path = targetPath(request.output, published.location),
                        .size = source->size(),
                        .copies = {{.source = source, .sourceBytes = source->size(), .outputBytes = source->size()}},
                        .sha256 = published.sha256,
                        .gitHash = published.gitHash};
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
    TS_TRY(plan.files.empty() ? discardTransfer(plan.output) : runTransfer(plan, options, job));
    return paths;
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
    if (const QStringList paths = copies(); !paths.isEmpty())
        return paths;

    std::string key;
    uint64_t bytes = 0;
    for (const PublishedFile& file : files) {
        key += file.source->info().identity;
        bytes += file.source->info().sizeKnown ? file.source->size() : request.sizeHint;
    }
    TS_ASSIGN(const Cache::Reservation reservation,
              cache.reserveModel(key, files.front().source->info().origin, bytes, job.stopToken()));
    // Another process may have fetched it while we waited.
    if (const QStringList paths = copies(); !paths.isEmpty())
        return paths;
    request.output = reservation.folder;
    request.source.clear();
    options.existing = Existing::Replace;
    TS_ASSIGN(const QStringList paths, fetchInto(storage, files, request, options, job));
    for (size_t i = 0; i < files.size(); ++i) {
        const std::string& identity = files[i].source->info().identity;
        if (!isSameFile(paths[qsizetype(i)], cache.findCopy(identity)))
            cache.publishCopy(identity, paths[qsizetype(i)]);
    }
    cache.trim();
    return paths;
}

} // namespace

Result<QStringList> fetchModel(const Storage& storage, const FetchRequest& request, const TransferOptions& options,
                               Job& job) {
    // A manifest is an input too, though no source of the plan.
    const auto inputs = std::make_shared<InputFiles>(options.inputs);
    TS_ASSIGN(const Target target, findTarget(storage.recordingTo(inputs), request.source, job.stopToken()));
    TS_ASSIGN(const CatalogEntry entry, target.entry);
    TS_ASSIGN(const std::vector<Location> locations, filesOf(storage, entry.location, job.stopToken()));
    TS_ASSIGN(std::vector<PublishedFile> files, probeAll(storage, locations, job));
    TS_TRY(addListedHashes(storage, files, job.stopToken()));

    FetchRequest hinted = request;
    hinted.sizeHint = std::max(request.sizeHint, entry.bytes);
    TransferOptions guarded = options;
    guarded.inputs = inputs->paths();
    if (request.output.isEmpty())
        return fetchIntoCache(storage, files, hinted, guarded, job);
    return fetchInto(storage, files, hinted, guarded, job);
}

Result<QStringList> runRequest(const Storage& storage, const Request& request, const TransferOptions& options,
                               Job& job) {
    if (const auto* fetch = std::get_if<FetchRequest>(&request))
        return fetchModel(storage, *fetch, options, job);
    std::vector<Problem> problems;
    TS_ASSIGN(const TransferPlan plan, planRequest(storage, request, problems, job.stopToken()));
    for (const Problem& problem : problems)
        job.notify(problem.message);
    TS_TRY(runTransfer(plan, options, job));
    QStringList paths;
    for (const OutputFile& file : plan.files)
        paths << file.path;
    return paths;
}

Status discardRequest(const Request& request) {
    const auto* fetch = std::get_if<FetchRequest>(&request);
    // What is unfinished in the cache is evicted in its turn.
    if (fetch && fetch->output.isEmpty())
        return {};
    return discardTransfer(fetch ? journalBase(fetch->output, fetch->source) : QDir::cleanPath(outputOf(request)));
}

} // namespace tensorscope
