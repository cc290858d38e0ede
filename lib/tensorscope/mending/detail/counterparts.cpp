#include <tensorscope/core/patchwork.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/mending/detail/counterparts.h>
#include <tensorscope/quant/checked.h>

#include <QDir>

namespace tensorscope {

namespace {

using EntryTest = std::function<bool(const CatalogEntry&)>;

Storage withoutCache(const Storage& storage) {
    Environment environment = storage.environment();
    environment.cacheFolder.clear();
    environment.clientCaches.clear();
    return Storage(environment);
}

/// The only entry that passes the first test that only one passes.
std::optional<Location> chooseBy(const Catalog& catalog, const std::vector<EntryTest>& tests) {
    for (const EntryTest& test : tests)
        if (std::count_if(catalog.entries.begin(), catalog.entries.end(), test) == 1)
            return std::find_if(catalog.entries.begin(), catalog.entries.end(), test)->location;
    return std::nullopt;
}

std::vector<EntryTest> testsOfName(const QString& name) {
    const auto holdsName = [name](const CatalogEntry& entry) {
        const auto hasName = [&](const ListedFile& file) { return file.path.section('/', -1) == name; };
        return std::any_of(entry.files.begin(), entry.files.end(), hasName);
    };
    const auto hasStem = [stem = modelStem(name)](const CatalogEntry& entry) {
        return modelStem(entry.location.fileName()).compare(stem, Qt::CaseInsensitive) == 0;
    };
    return {holdsName, hasStem};
}

/// The first file of the model at an address that the user gave.
Result<Location> chooseNamed(const Storage& storage, const QString& source, const LocalFiles& local, Job& job) {
    TS_ASSIGN(const Target target, findTarget(storage, source, job.stopToken()));
    if (target.catalog && !target.catalog->isManifest && target.catalog->location.quant.isEmpty()) {
        const QString name = QFileInfo(local.named->path()).fileName();
        uint64_t bytes = 0;
        for (const ModelFilePtr& file : local.all)
            bytes += file->source ? file->source->size() : 0;
        std::vector<EntryTest> tests = testsOfName(name);
        tests.emplace_back([label = quantLabel(name)](const CatalogEntry& entry) {
            return !label.isEmpty() && entry.kind == EntryKind::Model && quantLabel(entry.location.fileName()) == label;
        });
        tests.emplace_back([bytes](const CatalogEntry& entry) { return entry.bytes == bytes; });
        if (const std::optional<Location> chosen = chooseBy(*target.catalog, tests))
            return *chosen;
    }
    return target.entry.map([](const CatalogEntry& entry) { return entry.location; });
}

/// A new upload may have moved the files to a folder, or split them anew.
Result<std::vector<PublishedFile>> findAtOrigin(const Storage& storage, const QString& origin, Job& job) {
    TS_ASSIGN(Location location, storage.locate(origin));
    Result<std::vector<PublishedFile>> files = findPublishedFiles(storage, location, Index::IfNamed, job);
    if (!failedWith(files, ErrorCode::NotFound) || location.kind != Location::Kind::Hub)
        return files;
    const QString name = location.fileName();
    location.path.clear();
    const Result<std::vector<ListedFile>> listing = storage.list(location, job.stopToken());
    const std::optional<Location> moved =
        listing ? chooseBy(catalogOf(location, *listing), testsOfName(name)) : std::nullopt;
    return moved ? findPublishedFiles(storage, *moved, Index::IfNamed, job) : files;
}

/// Another copy on a disk has no published hash, but is trusted to be right.
Status hashLocalSources(std::vector<PublishedFile>& files, Job& job) {
    if (files.front().location.kind != Location::Kind::Path)
        return {};
    uint64_t bytes = 0;
    for (const PublishedFile& file : files)
        bytes += file.source->size();
    job.start(bytes, 0, Tr::tr("Reading the source"));
    const auto hash = [&](size_t i, const std::stop_token& /*stop*/) -> Status {
        TS_ASSIGN(files[i].sha256, sha256Of(*files[i].source, job));
        return {};
    };
    return parallelFor(files.size(), processorCount(), job.stopToken(), hash);
}

Result<std::vector<PublishedFile>> findPublished(const Storage& storage, const LocalFiles& local, const QString& source,
                                                 Job& job) {
    if (!source.isEmpty()) {
        TS_ASSIGN(const Location first, chooseNamed(storage, source, local, job));
        return findPublishedFiles(storage, first, Index::IfNamed, job);
    }
    if (local.source().isEmpty())
        return fail(ErrorCode::NotFound, Remedy::NameOrigin, Tr::tr("Nothing tells where this file was published."),
                    local.named->path());
    return findAtOrigin(storage, local.source(), job);
}

/// Files keep the user's names where they stand one for one with the publisher's.
QString localPathOf(const std::vector<PublishedFile>& files, size_t i, const QString& named) {
    const Location local = Location::ofPath(named);
    const Location& first = files.front().location;
    const std::optional<NumberedName> ours = NumberedName::parse(local.fileName());
    const std::optional<NumberedName> theirs = NumberedName::parse(first.fileName());
    const bool areNumberedAlike = ours && theirs && ours->scheme == theirs->scheme && ours->count == theirs->count;
    // An index may name more files than the numbered ones.
    if (areNumberedAlike && files[i].location.fileName() == theirs->nameOf(i + 1))
        return local.sibling(ours->nameOf(i + 1)).path;
    const bool isOneOfSet = files.size() > 1 && !isIndexName(first.fileName());
    if (i == 0 && !ours && !theirs && !isOneOfSet && isIndexName(local.fileName()) == isIndexName(first.fileName()))
        return named;

    // An index may name files in folders below its own.
    const Location& file = files[i].location;
    const QString way =
        file.kind == Location::Kind::Url ? file.fileName() : file.path.mid(first.path.lastIndexOf('/') + 1);
    return local.sibling(safeRelativePath(way)).path;
}

/// Whether the file is an index or a shard by the publisher's own name, so that the rest of the set is meant too.
bool isInPublishedSet(const std::vector<PublishedFile>& files, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    if (isIndexName(name))
        return isIndexName(files.front().location.fileName());
    return std::any_of(files.begin(), files.end(),
                       [&](const PublishedFile& file) { return file.location.fileName() == name; });
}

bool wasJoined(const std::vector<PublishedFile>& files, const LocalFiles& local) {
    const std::optional<NumberedName> theirs = NumberedName::parse(files.front().location.fileName());
    const bool areParts = theirs && theirs->scheme != NumberedName::Scheme::Shards;
    return areParts && !NumberedName::parse(QFileInfo(local.named->path()).fileName());
}

Counterpart joinedCounterpart(const std::vector<PublishedFile>& files, const LocalFiles& local) {
    std::vector<SourcePtr> sources;
    sources.reserve(files.size());
    for (const PublishedFile& file : files)
        sources.push_back(file.source);
    return {.local = local.named, .parts = files, .published = joinedSource(sources)};
}

/// Of a file whose header was edited. `found` may be null.
bool hasDamagedWeights(const Storage& storage, const ModelFile& file, const FileDigest* found) {
    if (file.isVisiblyBroken())
        return true;
    const std::optional<ChunkSums> downloaded = storage.records().findChunks(file.provenance.hash);
    if (!found || !downloaded || downloaded->fileBytes != found->chunks.fileBytes)
        return false;
    const uint64_t afterHeader =
        std::min(alignUp(file.header->shards.front().dataStart, downloaded->chunkBytes), downloaded->fileBytes);
    return downloaded->differencesFrom(found->chunks).overlaps(ByteRange::between(afterHeader, downloaded->fileBytes));
}

} // namespace

std::string Counterpart::hash() const {
    std::string joined;
    for (const PublishedFile& part : parts) {
        if (part.lacksHash())
            return {};
        joined += (joined.empty() ? "" : "+") + part.hash();
    }
    return joined;
}

Result<FileDigest> Counterpart::digest(const ByteSource& file, Job& job) const {
    if (parts.size() == 1)
        return digestOf(file, file.size(), hash(), job);
    TS_ASSIGN(FileDigest whole, digestOf(file, file.size(), {}, job));
    if (file.size() != published->size() || hash().empty())
        return whole;

    whole.comparable.clear();
    // The caller's file outlives the slices.
    const SourcePtr borrowed(SourcePtr(), &file);
    uint64_t offset = 0;
    Job unseen;
    const std::stop_callback forward(job.stopToken(), [&] { unseen.cancel(); });
    for (const PublishedFile& part : parts) {
        Patchwork slice(part.source->size());
        slice.lay({.range = {.offset = 0, .length = slice.size()}, .source = borrowed, .sourceOffset = offset});
        TS_ASSIGN(const FileDigest found, digestOf(*slice.toSource(), slice.size(), part.hash(), unseen));
        whole.comparable += (offset == 0 ? "" : "+") + found.comparable;
        offset += slice.size();
    }
    return whole;
}

bool Counterpart::isFromSamePlace(const Storage& storage) const {
    const Result<Location> origin = storage.locate(local->provenance.source);
    if (local->provenance.source.isEmpty() || !origin || origin->kind != location().kind)
        return false;
    if (origin->kind != Location::Kind::Hub)
        return origin->address() == location().address();
    return origin->repository.compare(location().repository, Qt::CaseInsensitive) == 0 &&
           modelStem(origin->fileName()) == modelStem(location().fileName());
}

FileState Counterpart::stateOf(const Storage& storage, const FileDigest* found) const {
    if (!local->source)
        return FileState::Missing;
    if (found && !hash().empty() && found->comparable == hash())
        return FileState::Matches;
    if (!local->describeEdit().isEmpty())
        return hasDamagedWeights(storage, *local, found) ? FileState::Damaged : FileState::Edited;

    const std::string& downloaded = local->provenance.hash;
    // The Hub client's note gives a hash but no repository, and a store's blob may have neither name nor origin.
    const bool hasFileName = QFileInfo(local->path()).fileName() == location().fileName();
    const bool isSamePlace = local->provenance.source.isEmpty() ? hasFileName : isFromSamePlace(storage);
    const FileState ifIntact = isSamePlace && !hash().empty() ? FileState::Outdated : FileState::Differs;
    if (found && (found->sha256 == downloaded || found->comparable == downloaded))
        return ifIntact;
    if (local->isVisiblyBroken())
        return FileState::Damaged;
    if (!downloaded.empty())
        return found || downloaded == hash() ? FileState::Damaged : ifIntact;
    const bool hasOtherSize = published->info().sizeKnown && local->source->size() != published->size();
    return hash().empty() && !hasOtherSize ? FileState::Unknown : FileState::Differs;
}

Result<Counterparts> findCounterparts(const Storage& storage, const LocalFiles& local, const QString& source,
                                      Job& job) {
    TS_ASSIGN(std::vector<PublishedFile> files, findPublished(withoutCache(storage), local, source, job));
    if (files.front().location.kind == Location::Kind::Path)
        for (const ModelFilePtr& file : local.all)
            if (file->source && resolvedPath(file->path()) == resolvedPath(files.front().location.path))
                return fail(ErrorCode::Usage, Tr::tr("A file cannot be compared with itself."), file->path());
    TS_TRY(hashLocalSources(files, job));
    if (wasJoined(files, local))
        return Counterparts{.files = {joinedCounterpart(files, local)}};

    std::map<QString, ModelFilePtr> unpaired;
    for (const ModelFilePtr& file : local.all)
        unpaired[file->path()] = file;
    Counterparts found;
    for (size_t i = 0; i < files.size(); ++i) {
        const QString path = localPathOf(files, i, local.named->path());
        Counterpart& pair = found.files.emplace_back(Counterpart{.parts = {files[i]}, .published = files[i].source});
        if (const auto opened = unpaired.extract(path)) {
            pair.local = opened.mapped();
        } else {
            TS_ASSIGN(pair.local, openModelFile(storage, path, job.stopToken()));
            // An index and its shards belong together, whichever was named.
            const bool isIndexOfNamed = isIndexName(files.front().location.fileName()) && i == 0;
            pair.wasNamed = isIndexOfNamed || isInPublishedSet(files, local.named->path());
        }
    }
    for (const auto& [path, file] : unpaired)
        if (file->source)
            found.leftovers.push_back(file);
    return found;
}

} // namespace tensorscope
