#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/file_set.h>
#include <tensorscope/transfer/detail/published_files.h>

namespace tensorscope {

namespace {

Result<std::vector<Location>> shardsOf(const Storage& storage, const Location& first, Index index, Job& job) {
    TS_ASSIGN(const SourcePtr opened, storage.probe(first, job.stopToken()));
    TS_ASSIGN(ModelFiles files, findModelFiles(storage, first, opened, job.stopToken()));
    for (const Problem& problem : files.problems)
        job.notify(problem.message);
    if (files.index && (index == Index::Always || isIndexName(first.fileName())))
        files.shards.insert(files.shards.begin(), *files.index);
    return std::move(files.shards);
}

Result<std::vector<Location>> filesOf(const Storage& storage, const Location& first, Index index, Job& job) {
    const std::stop_token stop = job.stopToken();
    const auto name = NumberedName::parse(first.fileName());
    if (!name || name->scheme == NumberedName::Scheme::Shards) {
        // Any other name says all that there is to know, which spares a request.
        const bool nameSuffices = first.kind != Location::Kind::Path && !isIndexName(first.fileName()) &&
                                  !isSafetensorsName(first.fileName()) &&
                                  (name || !NumberedName::parseShard(first.fileName()));
        return nameSuffices ? shardLocations(first) : shardsOf(storage, first, index, job);
    }
    TS_ASSIGN(const FileParts parts, openParts(storage, first, stop));
    if (!parts.missing.isEmpty())
        return fail(
            ErrorCode::NotFound,
            fillIn(Tr::tr("The part %1 is missing, so nothing from there on can be read."), printable(parts.missing)),
            first.address());
    std::vector<Location> files;
    files.reserve(parts.sources.size());
    for (const SourcePtr& part : parts.sources)
        files.push_back(first.sibling(part->info().fileName));
    return files;
}

Result<PublishedFile> probeFile(const Storage& storage, const Location& location, const std::stop_token& stop) {
    TS_ASSIGN(const SourcePtr source, storage.probe(location, stop));
    return PublishedFile{location, source, source->info().sha256, source->info().gitHash};
}

Result<std::vector<PublishedFile>> probeAll(const Storage& storage, const std::vector<Location>& locations,
                                            const std::stop_token& stop) {
    std::vector<PublishedFile> files(locations.size());
    TS_ASSIGN(files.front(), probeFile(storage, locations.front(), stop));
    const auto probeOther = [&](size_t other, const std::stop_token& halt) -> Status {
        const size_t i = other + 1;
        TS_ASSIGN(files[i], probeFile(storage, pinnedLike(locations[i], *files.front().source), halt));
        return {};
    };
    TS_TRY(parallelFor(files.size() - 1, parallelOpens, stop, probeOther));
    return files;
}

/// Some mirrors resolve a file without its hash, and still list it.
Status addListedHashes(const Storage& storage, std::vector<PublishedFile>& files, Job& job) {
    const auto wantsHash = [](const PublishedFile& file) {
        return file.location.kind == Location::Kind::Hub && file.lacksHash() && !file.source->info().offline;
    };
    if (std::none_of(files.begin(), files.end(), wantsHash))
        return {};
    Location folder = pinnedLike(files.front().location, *files.front().source);
    folder.path = folder.path.section('/', 0, -2);
    const Result<std::map<QString, std::string>> listed = storage.hub().listHashes(folder, job.stopToken());
    // A mirror that lists nothing gives no hash. One that fails just now may have one.
    for (const ErrorCode passing : {ErrorCode::Cancelled, ErrorCode::Network, ErrorCode::Offline})
        if (failedWith(listed, passing))
            return Failure(listed.error());
    if (failedWith(listed, ErrorCode::Protocol))
        job.notify(Tr::tr("The server's listing cannot be read, so no published hash is checked."));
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

/// A cached copy is about to be handed out as the model, so it is read whole first.
Status replaceIfDamaged(const Storage& storage, PublishedFile& file, Job& job) {
    const SourceInfo& info = file.source->info();
    const bool isCachedCopy = file.location.kind != Location::Kind::Path && !info.remote;
    if (!isCachedCopy)
        return {};
    bool isRight = false;
    if (file.lacksHash()) {
        TS_ASSIGN(const QString copy, storage.cache().findIntactCopy(info.identity, Cache::Scrutiny::Always, job));
        isRight = !copy.isEmpty();
    } else {
        TS_ASSIGN(isRight, storage.cache().confirmCopy(info.identity, file.hash(), job));
    }
    if (!isRight) {
        TS_ASSIGN(file.source, storage.probe(pinnedLike(file.location, *file.source), job.stopToken()));
    }
    return {};
}

Status borrowIfKept(const Storage& storage, PublishedFile& file, Job& job) {
    if (!file.source->info().remote)
        return {};
    SourceInfo published = file.source->info();
    published.sha256 = file.sha256;
    published.gitHash = file.gitHash;
    TS_ASSIGN(const SourcePtr copy, storage.borrowVerified(file.location, published, job));
    if (copy)
        file.source = copy;
    return {};
}

} // namespace

Result<std::vector<PublishedFile>> findPublishedFiles(const Storage& storage, const Location& first, Index index,
                                                      Job& job) {
    TS_ASSIGN(const std::vector<Location> locations, filesOf(storage, first, index, job));
    // Another client's copy is used only once it has been read whole.
    const Storage own = storage.withoutBorrowing();
    TS_ASSIGN(std::vector<PublishedFile> files, probeAll(own, locations, job.stopToken()));
    TS_TRY(addListedHashes(storage, files, job));
    const auto checkCopy = [&](size_t i, const std::stop_token& /*stop*/) {
        return replaceIfDamaged(own, files[i], job);
    };
    TS_TRY(parallelFor(files.size(), processorCount(), job.stopToken(), checkCopy));
    for (PublishedFile& file : files)
        TS_TRY(borrowIfKept(storage, file, job));
    return files;
}

} // namespace tensorscope
