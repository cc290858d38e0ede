// Which files belong to one model.
#include <tensorscope/core/limits.h>
#include <tensorscope/formats/catalog.h>
#include <tensorscope/formats/detail/file_content.h>
#include <tensorscope/formats/detail/ollama_store.h>
#include <tensorscope/formats/detail/safetensors_index.h>
#include <tensorscope/formats/file_names.h>

#include <QDir>

#include <cassert>

namespace tensorscope {

namespace {

const QString usualIndexName = "model.safetensors.index.json";

/// The folder of one file, as far as its server tells.
class Neighbourhood {
public:
    Neighbourhood(const Storage& storage, const Location& file, const ByteSource& opened, const std::stop_token& stop)
        : m_storage(storage), m_file(file), m_opened(opened), m_stop(stop) {}

    /// The files in the folder itself, by name. Empty where it cannot be listed.
    Result<std::vector<ListedFile>> list() const {
        if (m_file.kind == Location::Kind::Url)
            return {};
        if (m_file.kind == Location::Kind::Path)
            return listLocalFiles(QFileInfo(m_file.path).absolutePath(), /*depth=*/0, m_stop);
        // By the revision that was asked for, under which the listing is also known offline.
        Location folder = m_file;
        folder.path = m_file.path.section('/', 0, -2);
        const Result<std::vector<ListedFile>> listed = m_storage.list(folder, m_stop);
        if (failedWith(listed, ErrorCode::Cancelled))
            return cancelled();
        std::vector<ListedFile> files;
        for (const ListedFile& file : listed.value_or(std::vector<ListedFile>()))
            if (file.path.section('/', 0, -2) == folder.path)
                files.push_back({.path = file.path.section('/', -1), .size = file.size});
        return files;
    }

    Result<bool> has(const Location& sibling) const {
        const Result<SourcePtr> source = m_storage.probe(pinned(sibling), m_stop);
        if (!source && isFaultOfConnection(source.error()))
            return Failure(source.error());
        return source.has_value();
    }

    Result<bool> hasAny(const std::vector<Location>& siblings) const {
        for (const Location& sibling : siblings) {
            TS_ASSIGN(const bool isThere, has(sibling));
            if (isThere)
                return true;
        }
        return false;
    }

    Location pinned(const Location& sibling) const { return pinnedLike(sibling, m_opened); }

    /// Any other failure says that the file is not there, in one server's words or another's.
    bool isFaultOfConnection(const Error& error) const {
        const bool isOutOfReach = error.code == ErrorCode::Network || error.code == ErrorCode::Offline;
        const bool isAnsweredByCache = m_opened.info().offline || m_storage.environment().offline;
        return error.code == ErrorCode::Cancelled || (isOutOfReach && !isAnsweredByCache);
    }

private:
    const Storage& m_storage;
    const Location& m_file;
    const ByteSource& m_opened;
    const std::stop_token& m_stop;
};

/// Where nothing can be listed: as transformers names it, and as diffusers does for a variant such as fp16.
QStringList guessedIndexNames(const QString& fileName) {
    const QString stem = modelStem(fileName);
    if (!NumberedName::parseShard(fileName))
        return {usualIndexName};
    QStringList names = {stem + ".safetensors.index.json", usualIndexName};
    if (stem.contains('.')) {
        const QString base = stem.section('.', 0, -2);
        const QString variant = stem.section('.', -1);
        names << fillIn("%1.safetensors.index.%2.json", base, variant)
              << fillIn("%1.safetensors.%2.index.json", base, variant);
    }
    names.removeDuplicates();
    return names;
}

/// The likeliest first.
std::vector<Location> possibleIndexesOf(const Location& file, const std::vector<ListedFile>& beside) {
    constexpr qsizetype mostRead = 16;
    QStringList names = beside.empty() ? guessedIndexNames(file.fileName()) : QStringList();
    for (const ListedFile& neighbour : beside)
        if (isIndexName(neighbour.path))
            names << neighbour.path;
    const QString stem = modelStem(file.fileName());
    std::stable_partition(names.begin(), names.end(), [&](const QString& name) { return modelStem(name) == stem; });

    std::vector<Location> indexes;
    for (const QString& name : names.mid(0, mostRead))
        indexes.push_back(file.sibling(name));
    // An index may name files in a folder below its own.
    if (file.kind != Location::Kind::Url && file.path.contains('/')) {
        Location folder = file;
        folder.path = file.path.section('/', 0, -2);
        indexes.push_back(folder.sibling(usualIndexName));
    }
    return indexes;
}

Status checkShardCount(const NumberedName& name) {
    if (name.count <= limits::shards)
        return {};
    return fail(ErrorCode::OverLimit, fillIn(Tr::tr("A model may have 1 to %1 shards; this is past the limit."),
                                             formatCount(limits::shards)));
}

std::vector<Location> numberedFrom(uint32_t first, uint32_t count, const Location& file, const NumberedName& name) {
    std::vector<Location> shards;
    for (uint32_t number = first; number < first + count; ++number)
        shards.push_back(file.sibling(name.nameOf(number)));
    return shards;
}

/// A name such as "10-of-12" does not show whether the others are padded.
Result<NumberedName> withPaddingOfOthers(NumberedName name, const Location& file, const Neighbourhood& around) {
    NumberedName padded = name;
    padded.width = int(QString::number(name.count).size());
    if (name.width >= padded.width || padded.nameOf(name.number) != file.fileName())
        return name;
    TS_ASSIGN(const bool isPadded, around.has(file.sibling(padded.nameOf(1))));
    return isPadded ? padded : name;
}

Result<ModelFiles> safetensorsByName(const Location& file, const Neighbourhood& around) {
    const std::optional<NumberedName> parsed = NumberedName::parseShard(file.fileName());
    if (!parsed)
        return ModelFiles{.shards = {file}};
    TS_TRY(checkShardCount(*parsed));
    TS_ASSIGN(const NumberedName name, withPaddingOfOthers(*parsed, file, around));
    TS_ASSIGN(const bool countsFromZero, around.has(file.sibling(name.nameOf(0))));
    if (!countsFromZero)
        return ModelFiles{.shards = numberedFrom(1, name.count, file, name)};

    // "Of 2" is then the last number for some publishers, and the count for others.
    const Location last = file.sibling(name.nameOf(name.count));
    TS_ASSIGN(const bool hasLast, around.has(last));
    ModelFiles files{.shards = numberedFrom(0, hasLast ? name.count + 1 : name.count, file, name)};
    if (!hasLast) {
        const QString pattern = Tr::tr("The shards count from 0, and no index says whether there should be a %1.");
        files.problems.push_back(
            Problem::of(ProblemKind::ShardCountUnsure, fillIn(pattern, printable(last.fileName()))));
    }
    return files;
}

/// A warning if files that are numbered like `file` lie beside it, and the index does not name them.
std::vector<Problem> shardsLeftOutBy(const ShardIndex& index, const Location& file,
                                     const std::vector<ListedFile>& beside) {
    const std::optional<NumberedName> own = NumberedName::parseShard(file.fileName());
    QSet<QString> indexed;
    for (const Location& shard : index.shards)
        indexed << shard.fileName();
    QStringList names;
    for (const ListedFile& neighbour : beside) {
        const std::optional<NumberedName> other = NumberedName::parseShard(neighbour.path);
        if (own && other && other->before == own->before && other->after == own->after &&
            !indexed.contains(neighbour.path))
            names << printable(neighbour.path);
    }
    if (names.isEmpty())
        return {};
    const QString pattern = Tr::tr("The index %1 leaves out %2, so those tensors are not shown.");
    return {
        Problem::of(ProblemKind::IndexStale, fillIn(pattern, printable(index.location.fileName()), formatSome(names)))};
}

Result<ModelFiles> filesOfSafetensors(const Storage& storage, Location file, const ByteSource& opened,
                                      const std::stop_token& stop) {
    // So that the folder above has a name.
    if (file.kind == Location::Kind::Path)
        file.path = QFileInfo(file.path).absoluteFilePath();
    const Neighbourhood around(storage, file, opened, stop);
    TS_ASSIGN(const std::vector<ListedFile> beside, around.list());
    std::vector<Problem> problems;
    for (const Location& location : possibleIndexesOf(file, beside)) {
        const bool isBeside = location.sibling(file.fileName()).path == file.path;
        const bool isMeantForFile = isBeside && modelStem(location.fileName()) == modelStem(file.fileName());
        Result<ShardIndex> index = readIndex(storage, around.pinned(location), stop);
        if (!index) {
            if (around.isFaultOfConnection(index.error()))
                return Failure(index.error());
            // It is there, and nothing else tells reliably which files the model has.
            if (isMeantForFile && !beside.empty() && failedWith(index, ErrorCode::Denied))
                return within(location.address(), Result<ModelFiles>(Failure(index.error())));
            const bool isBroken = failedWith(index, ErrorCode::Damaged) || failedWith(index, ErrorCode::NotAModel);
            if (isMeantForFile && isBroken && !beside.empty())
                problems.push_back(
                    Problem::of(ProblemKind::IndexStale, unreadableIndexMessage(location, index.error())));
            continue;
        }
        if (index->names(file)) {
            TS_ASSIGN(std::vector<Location> shards, indexedLocations(index->content, location));
            std::vector<Problem> omitted = shardsLeftOutBy(*index, file, beside);
            return ModelFiles{.shards = std::move(shards),
                              .index = location,
                              .indexContent = std::move(index->content),
                              .problems = std::move(omitted)};
        }
        const bool mustBeInUse = isMeantForFile || (isBeside && location.fileName() == usualIndexName);
        TS_ASSIGN(const bool isInUse, mustBeInUse ? around.hasAny(index->shards) : true);
        if (!isInUse)
            problems.push_back(Problem::of(ProblemKind::IndexStale, staleIndexMessage(*index)));
    }
    TS_ASSIGN(ModelFiles files, safetensorsByName(file, around));
    files.problems.insert(files.problems.end(), problems.begin(), problems.end());
    return files;
}

/// The number of shards that the file's own keys give. Zero if it is no shard.
Result<uint64_t> claimedShardCount(const Storage& storage, const SourcePtr& opened, const std::stop_token& stop) {
    const Result<FileContent> content = readContent(opened, &storage.cache(), stop);
    if (failedWith(content, ErrorCode::Cancelled) || failedWith(content, ErrorCode::Network))
        return Failure(content.error());
    if (!content || content->shards.size() != 1)
        return 0;
    return findUnsigned(content->shards.front().metadata, "split.count").value_or(0);
}

/// A whole model may be named "step-3-of-10.gguf", so such a name counts only if the keys agree.
Result<ModelFiles> filesOfOddlyNamedGguf(const Storage& storage, const Location& file, const NumberedName& parsed,
                                         const SourcePtr& opened, const std::stop_token& stop) {
    TS_ASSIGN(const uint64_t claimed, claimedShardCount(storage, opened, stop));
    if (claimed < 2 || (claimed != parsed.count && claimed != parsed.count + 1))
        return ModelFiles{.shards = {file}};
    TS_TRY(checkShardCount(parsed));
    const Neighbourhood around(storage, file, *opened, stop);
    TS_ASSIGN(const NumberedName name, withPaddingOfOthers(parsed, file, around));
    TS_ASSIGN(const bool hasZero, around.has(file.sibling(name.nameOf(0))));
    const uint32_t first = hasZero || claimed > name.count ? 0 : 1;

    const QString pattern =
        Tr::tr("llama.cpp finds shards only by names with a hyphen and five digits, counted from 1. "
               "Rename them to %1 and so on.");
    const QString wanted = shardFileName(modelStem(file.fileName()), 1, claimed);
    return ModelFiles{.shards = numberedFrom(first, claimed, file, name),
                      .problems = {Problem::of(ProblemKind::ShardNames, fillIn(pattern, printable(wanted)))}};
}

/// The model that a stale index was most likely written for. Empty if it is not clear.
std::optional<Location> heirOf(const Location& index, std::vector<ListedFile> beside) {
    std::erase_if(beside, [](const ListedFile& file) { return !isSafetensorsName(file.path); });
    std::vector<CatalogEntry> models = catalogOf(Location::ofPath("."), beside).entries;
    const auto hasOtherName = [stem = modelStem(index.fileName())](const CatalogEntry& model) {
        return modelStem(model.files.front().path) != stem;
    };
    // A lone file of another name is more likely an adapter or a draft.
    if (models.size() != 1 || models.front().files.size() == 1)
        std::erase_if(models, hasOtherName);
    if (models.size() != 1)
        return std::nullopt;
    return index.sibling(models.front().files.front().path);
}

} // namespace

Result<ModelFiles> filesOfIndex(const Storage& storage, const Location& index, Json content, const ByteSource& opened,
                                const std::stop_token& stop) {
    TS_ASSIGN(std::vector<Location> shards, indexedLocations(content, index));
    const Neighbourhood around(storage, index, opened, stop);
    TS_ASSIGN(const bool isInUse, around.hasAny(shards));
    if (isInUse)
        return ModelFiles{.shards = std::move(shards), .index = index, .indexContent = std::move(content)};

    const QString stale = staleIndexMessage({.location = index, .shards = std::move(shards)});
    TS_ASSIGN(std::vector<ListedFile> beside, around.list());
    const std::optional<Location> heir = heirOf(index, std::move(beside));
    if (!heir)
        return fail(ErrorCode::NotFound, stale, index.address());
    TS_ASSIGN(ModelFiles files, safetensorsByName(*heir, around));
    files.problems.push_back(Problem::of(ProblemKind::IndexStale, stale));
    return files;
}

Result<ModelFiles> findModelFiles(const Storage& storage, const Location& file, const SourcePtr& opened,
                                  const std::stop_token& stop) {
    assert(opened);
    const QString name = file.fileName();
    if (isIndexName(name)) {
        TS_ASSIGN(ShardIndex index, within(file.address(), readIndex(storage, pinnedLike(file, *opened), stop)));
        return filesOfIndex(storage, file, std::move(index.content), *opened, stop);
    }
    if (isSafetensorsName(name))
        return filesOfSafetensors(storage, file, *opened, stop);
    if (std::vector<Location> blobs = blobsOfSplitModel(file, stop); !blobs.empty())
        return ModelFiles{.shards = std::move(blobs)};
    const std::optional<NumberedName> numbered = NumberedName::parseShard(name);
    if (numbered && !NumberedName::parse(name))
        return filesOfOddlyNamedGguf(storage, file, *numbered, opened, stop);
    TS_ASSIGN(std::vector<Location> shards, shardLocations(file));
    return ModelFiles{.shards = std::move(shards)};
}

} // namespace tensorscope
