#include <tensorscope/core/limits.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/file_set.h>
#include <tensorscope/transfer/detail/published_files.h>

namespace tensorscope {

namespace {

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

} // namespace

Result<std::vector<PublishedFile>> findPublishedFiles(const Storage& storage, const Location& first, Job& job) {
    TS_ASSIGN(const std::vector<Location> locations, filesOf(storage, first, job.stopToken()));
    TS_ASSIGN(std::vector<PublishedFile> files, probeAll(storage, locations, job.stopToken()));
    TS_TRY(addListedHashes(storage, files, job));
    const auto checkCopy = [&](size_t i, const std::stop_token& /*stop*/) {
        return replaceIfDamaged(storage, files[i], job);
    };
    TS_TRY(parallelFor(files.size(), processorCount(), job.stopToken(), checkCopy));
    return files;
}

} // namespace tensorscope
