#include <tensorscope/core/sha256.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/file_set.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/transfer/fetch.h>
#include <tensorscope/transfer/planning.h>

#include <QDir>

namespace tensorscope {

namespace {

struct PublishedFile {
    Location location;
    SourcePtr source;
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

Result<std::vector<PublishedFile>> probeAll(const Storage& storage, const std::vector<Location>& locations,
                                            const std::stop_token& stop) {
    std::vector<PublishedFile> files(locations.size());
    TS_ASSIGN(const SourcePtr first, storage.probe(locations.front(), stop));
    TS_TRY(parallelFor(files.size(), parallelOpens, stop, [&](size_t i, const std::stop_token& halt) {
        return (i == 0 ? first : storage.probe(pinnedLike(locations[i], *first), halt)).map([&](SourcePtr source) {
            files[i] = {locations[i], std::move(source)};
        });
    }));
    return files;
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

Result<bool> isAlreadyRight(const QString& path, const SourceInfo& published, Job& job) {
    const Result<SourcePtr> existing = openLocalFile(path);
    if (!existing || (*existing)->size() != published.size || published.sha256.empty())
        return false;
    job.start(published.size, 0, Tr::tr("Verifying"));
    TS_ASSIGN(const std::string found, sha256Of(**existing, job));
    return found == published.sha256;
}

/// Without a length there is no resuming, and only the file's own header can show that all of it came.
Status fetchUnsized(const Storage& storage, const Location& location, const QString& path, uint64_t sizeHint,
                    Existing existing, Job& job) {
    TS_TRY(checkVacant(path, existing));
    QDir().mkpath(QFileInfo(path).path());
    TS_ASSIGN(const platform::File partial, platform::File::openLocked(partialPath(path)));
    uint64_t written = 0;
    const auto write = [&](std::span<const uint8_t> piece) {
        if (piece.empty()) {
            job.start(sizeHint);
            return partial.resize(written = 0);
        }
        job.advance(piece.size());
        return partial.write(std::exchange(written, written + piece.size()), piece);
    };
    const auto complete = [&]() -> Status {
        TS_TRY(storage.streamWhole(location, write, job.stopToken()));
        TS_TRY(partial.flush());
        TS_ASSIGN(const SourcePtr copy, openLocalFile(partialPath(path)));
        const Result<CheckpointPtr> model = openModel(copy, job.stopToken());
        const auto isCut = [](const Tensor& tensor) { return tensor.integrity == Integrity::Truncated; };
        if (model ? std::any_of((*model)->tensors.begin(), (*model)->tensors.end(), isCut)
                  : model.error().code == ErrorCode::Damaged || written == 0)
            return fail(ErrorCode::Network, Tr::tr("The download ended early, and the file is truncated. Try again."),
                        location.address());
        return platform::renameFile(partialPath(path), path, existing == Existing::Replace);
    };
    Status status = complete();
    if (!status)
        QFile::remove(partialPath(path));
    return status;
}

Result<QStringList> fetchInto(const Storage& storage, const std::vector<PublishedFile>& files,
                              const FetchRequest& request, const TransferOptions& options, Job& job) {
    TransferPlan plan{.output = journalBase(request.output, request.source)};
    QStringList paths;
    for (const auto& [location, source] : files) {
        const QString path = targetPath(request.output, location);
        paths << path;
        if (!source->info().sizeKnown) {
            TS_TRY(fetchUnsized(storage, location, path, request.sizeHint, options.existing, job));
            continue;
        }
        TS_ASSIGN(const bool isThere, isAlreadyRight(path, source->info(), job));
        if (!isThere)
            plan.files.push_back(
                {path, {}, source->size(), {{source, 0, source->size(), 0, source->size()}}, source->info().sha256});
        plan.sources.push_back(source);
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
    for (size_t i = 0; i < files.size(); ++i)
        cache.publishCopy(files[i].source->info().identity, paths[qsizetype(i)]);
    cache.trim();
    return paths;
}

} // namespace

Result<QStringList> fetchModel(const Storage& storage, const FetchRequest& request, const TransferOptions& options,
                               Job& job) {
    TS_ASSIGN(Target target, findTarget(storage, request.source, job.stopToken()));

    TS_ASSIGN(const CatalogEntry entry, target.entry);
    TS_ASSIGN(const std::vector<Location> locations, filesOf(storage, entry.location, job.stopToken()));
    TS_ASSIGN(const std::vector<PublishedFile> files, probeAll(storage, locations, job.stopToken()));
    FetchRequest hinted = request;
    hinted.sizeHint = std::max(request.sizeHint, entry.bytes);
    return request.output.isEmpty() ? fetchIntoCache(storage, files, hinted, options, job)
                                    : fetchInto(storage, files, hinted, options, job);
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
