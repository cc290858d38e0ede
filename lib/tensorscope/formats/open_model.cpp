#include <tensorscope/core/job.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/logging.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/file_set.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/formats/signature.h>
#include <tensorscope/formats/tensor_map.h>

#include <QElapsedTimer>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

namespace tensorscope {

namespace {

constexpr uint64_t firstReadBytes = 64 << 10;

/// One file's shards, or its JSON.
struct Content {
    std::vector<ParsedShard> shards;
    std::optional<Json> json;
};

Result<Json> readJson(PrefixReader& prefix) {
    // A map lists every tensor, so it may be larger than other JSON.
    const bool isMap = startsLikeTensorMap(viewOf(prefix.bytes()));
    const uint64_t mostBytes = isMap ? limits::tensorListBytes : limits::jsonBytes;
    if (prefix.available() > mostBytes)
        return fail(ErrorCode::OverLimit,
                    fillIn(Tr::tr("The file is larger than the limit of %1."), formatBytes(mostBytes)));
    TS_TRY(prefix.grow(prefix.available()));
    prefix.remember(prefix.available());
    return Json::parseLarge(viewOf(prefix.bytes()), isMap ? limits::tensorListValues : limits::jsonValues);
}

Result<Content> readContentFrom(PrefixReader prefix, Cache* cache, const std::stop_token& stop) {
    if (prefix.bytes().isEmpty())
        TS_TRY(prefix.grow(firstReadBytes));
    TS_ASSIGN(const Signature signature, identify(viewOf(prefix.bytes())));
    Content content;
    if (signature == Signature::Font)
        return fail(ErrorCode::NotAModel, Remedy::EncodeFont, Tr::tr("This is a font, not a font GGUF."));
    if (signature == Signature::Json) {
        TS_ASSIGN(content.json, readJson(prefix));
    } else if (signature == Signature::Gguf) {
        TS_ASSIGN(content.shards, readGguf(std::move(prefix), cache, stop));
    } else {
        TS_ASSIGN(content.shards.emplace_back(),
                  signature == Signature::Pack ? readPack(prefix) : readSafetensors(prefix));
    }
    return content;
}

bool looksDamaged(const Result<Content>& content) {
    if (!content)
        return content.error().code == ErrorCode::Damaged || content.error().code == ErrorCode::NotAModel ||
               content.error().code == ErrorCode::OverLimit || content.error().code == ErrorCode::Unsupported;
    return std::any_of(content->shards.begin(), content->shards.end(),
                       [](const ParsedShard& parsed) { return !parsed.complete; });
}

Result<Content> readContent(const SourcePtr& source, Cache* cache, const std::stop_token& stop) {
    PrefixReader prefix(source, 0, cache, stop);
    Result<Content> content = readContentFrom(prefix, cache, stop);
    // The cache may have kept a server's wrong answer. Only the server can tell whether the file itself is damaged.
    if (looksDamaged(content) && prefix.forgetCached())
        return readContentFrom(std::move(prefix), cache, stop);
    return content;
}

/// What the way to a file means for its model. `whole` is all its parts as one.
std::vector<Problem> accessProblems(const FileParts& parts, const ByteSource& whole) {
    std::vector<Problem> problems;
    if (!parts.missing.isEmpty()) {
        const QString pattern = Tr::tr("The part %1 is missing, so nothing from there on can be read.");
        problems.push_back(Problem::of(ProblemKind::PartMissing, fillIn(pattern, printable(parts.missing))));
    } else if (parts.sources.size() > 1) {
        const QString pattern =
            Tr::tr("The file is split into %1 parts. Join them with cat before loading it in llama.cpp.");
        problems.push_back(Problem::of(ProblemKind::SplitIntoParts, fillIn(pattern, parts.sources.size())));
    }
    if (whole.info().offline) {
        const QString message = Tr::tr("Offline: this is the model as it was last seen, from the cache.");
        problems.push_back(Problem::of(ProblemKind::Offline, message));
    }
    if (whole.ignoresRanges()) {
        const QString message =
            Tr::tr("The server ignores Range requests. Headers can be read, but single tensors only from small files.");
        problems.push_back(Problem::of(ProblemKind::RangesIgnored, message));
    }
    return problems;
}

Result<Content> readParts(const Storage& storage, const FileParts& parts, const std::stop_token& stop) {
    const SourcePtr source = parts.sources.size() == 1 ? parts.sources.front() : joinedSource(parts.sources);
    TS_ASSIGN(Content content, within(source->info().address, readContent(source, &storage.cache(), stop)));
    if (content.shards.empty())
        return content;
    for (Problem& problem : accessProblems(parts, *source))
        content.shards.front().problems.push_back(std::move(problem));
    return content;
}

/// A file that stands alone is numbered by its own keys, which shows up a shard that lost its name.
Checkpoint assembleAlone(std::vector<ParsedShard> shards) {
    uint64_t count = 1;
    for (ParsedShard& parsed : shards) {
        const uint64_t claimed = findUnsigned(parsed.metadata, "split.count").value_or(1);
        if (claimed > 1)
            parsed.shard.number =
                std::min(findUnsigned(parsed.metadata, "split.no").value_or(0), limits::shards - 1) + 1;
        count = std::max<uint64_t>({count, std::min(claimed, limits::shards), parsed.shard.number});
    }
    return assemble(std::move(shards), count);
}

Result<Checkpoint> assembleSet(std::vector<Result<Content>>& files, const std::vector<Location>& locations) {
    std::vector<ParsedShard> shards;
    std::vector<Problem> unreadable;
    uint64_t tensors = 0;
    for (uint32_t i = 0; i < files.size(); ++i) {
        if (!files[i]) {
            if (files[i].error().code != ErrorCode::NotFound)
                unreadable.push_back(Problem::of(ProblemKind::ShardUnreadable, files[i].error().describe()));
            continue;
        }
        for (ParsedShard& parsed : files[i]->shards)
            parsed.shard.address = locations[i].address();
        if (files.size() == 1 || files[i]->shards.size() == files.size())
            return assembleAlone(std::move(files[i]->shards));
        files[i]->shards.front().shard.number = i + 1;
        tensors += shards.emplace_back(std::move(files[i]->shards.front())).tensors.size();
    }
    if (shards.empty())
        return Failure(files.front().error());
    if (tensors > limits::tensors)
        return fail(ErrorCode::OverLimit, fillIn(Tr::tr("The header claims %1 tensors; the limit is %2."),
                                                 formatCount(tensors), formatCount(limits::tensors)));
    Checkpoint checkpoint = assemble(std::move(shards), files.size());
    checkpoint.problems.insert(checkpoint.problems.end(), unreadable.begin(), unreadable.end());
    return checkpoint;
}

/// Reads all shards at the commit of `opened`, which is one of them or their index.
Result<Checkpoint> readSet(const Storage& storage, const std::vector<Location>& locations, const FileParts& opened,
                           const std::stop_token& stop) {
    const ByteSource& anchor = *opened.sources.front();
    std::vector<Result<Content>> files(locations.size());
    const auto readShard = [&](size_t i, const std::stop_token& halt) -> Status {
        const bool isOpen = locations[i].address() == anchor.info().address;
        Result<FileParts> parts = isOpen ? opened : openParts(storage, pinnedLike(locations[i], anchor), halt);
        files[i] = parts.and_then([&](const FileParts& found) { return readParts(storage, found, halt); });
        if (files[i] && files[i]->json)
            files[i] = within(locations[i].address(), Result<Content>(unrecognizedJson(*files[i]->json)));
        // What is wrong with one file is a problem of the model. What is wrong with the connection is not.
        const bool isTheFile = files[i] || failedWith(files[i], ErrorCode::NotFound) ||
                               failedWith(files[i], ErrorCode::NotAModel) || failedWith(files[i], ErrorCode::Damaged);
        return isTheFile ? Status() : Failure(files[i].error());
    };
    TS_TRY(parallelFor(locations.size(), anchor.info().remote ? parallelOpens : 1, stop, readShard));
    return assembleSet(files, locations);
}

void compareWithIndex(Checkpoint& checkpoint, const Json& index) {
    const TensorLookup lookup(checkpoint);
    QStringList absent;
    for (const auto& [name, file] : index["weight_map"].members())
        if (!lookup.find(name))
            absent << printable(name);
    if (!checkpoint.complete || absent.isEmpty())
        return;
    const QString message = fillIn(Tr::tr("The index lists tensors that no shard holds: %1."), formatSome(absent));
    checkpoint.problems.push_back(Problem::of(ProblemKind::IndexMismatch, message));
}

Result<Checkpoint> readModel(const Storage& storage, const Location& file, const FileParts& opened,
                             const std::stop_token& stop) {
    TS_ASSIGN(const std::vector<Location> locations, shardLocations(file));
    if (locations.size() > 1)
        return readSet(storage, locations, opened, stop);
    std::vector<Result<Content>> files(1);
    TS_ASSIGN(files.front(), readParts(storage, opened, stop));
    const std::optional<Json>& json = files.front()->json;
    if (!json)
        return assembleSet(files, locations);
    if (looksLikeTensorMap(*json))
        return readTensorMap(*json);
    if ((*json)["models"].as<Json::Array>())
        return fail(ErrorCode::Ambiguous,
                    Tr::tr("This is a pack manifest. Name one of its models by adding :ID to the address."));
    if ((*json)["weight_map"].members().empty())
        return unrecognizedJson(*json);
    TS_ASSIGN(const std::vector<Location> indexed, indexedLocations(*json, file));
    TS_ASSIGN(Checkpoint checkpoint, readSet(storage, indexed, opened, stop));
    compareWithIndex(checkpoint, *json);
    return checkpoint;
}

QString fallbackName(const Location& file) {
    QString stem = modelStem(file.fileName());
    if (stem != "model")
        return stem;
    return file.kind == Location::Kind::Hub ? file.repository.section('/', -1) : file.address().section('/', -2, -2);
}

Result<std::optional<Catalog>> readManifest(const Storage& storage, const Location& location,
                                            const std::stop_token& stop) {
    TS_ASSIGN(const SourcePtr source, storage.open(location, stop));
    TS_ASSIGN(const Content content, within(location.address(), readContent(source, &storage.cache(), stop)));
    if (!content.json || !(*content.json)["models"].as<Json::Array>())
        return std::nullopt;
    Catalog catalog = catalogOfManifest(*content.json, location, storage.environment().endpoint);
    for (CatalogEntry& entry : catalog.entries)
        entry.cached = storage.isCached(entry.location);
    return catalog;
}

/// True unless the name promises weights. Such files are left unread here, as their servers may give no size.
bool mayBeManifest(const Location& location) {
    const QString name = location.fileName();
    return name.contains("manifest", Qt::CaseInsensitive) ||
           (name.endsWith(".json", Qt::CaseInsensitive) && !name.endsWith(".index.json", Qt::CaseInsensitive));
}

Result<Target> chooseFrom(Catalog catalog, const QString& tag) {
    Result<CatalogEntry> entry = catalog.choose(tag);
    return Target{std::move(catalog), std::move(entry)};
}

/// Adds the local files that belong to the model although they were not opened: those that a map names, and parts
/// after a gap.
void addUnopenedFiles(const Storage& storage, const Checkpoint& checkpoint, InputFiles& inputs) {
    for (const Shard& shard : checkpoint.shards) {
        const Result<Location> file = storage.locate(shard.address);
        if (!file || file->kind != Location::Kind::Path)
            continue;
        inputs.add(file->path);
        const auto name = NumberedName::parse(file->fileName());
        if (!name || name->scheme == NumberedName::Scheme::Shards)
            continue;
        const uint64_t parts = name->count > 0 ? std::min<uint64_t>(name->count, limits::shards) : limits::parts;
        for (uint32_t number = 1; number <= parts; ++number)
            inputs.add(file->sibling(name->nameOf(number)).path);
    }
}

/// Names no file: a local path tells about its owner, and the requests have been logged already.
void logOpened(const Checkpoint& checkpoint, qint64 milliseconds) {
    QString line = fillIn("%1 architecture=%2 shards=%3/%4 tensors=%5 time=%6ms", formatName(checkpoint.format),
                          checkpoint.architecture(), checkpoint.shards.size(), checkpoint.shardCount,
                          checkpoint.tensors.size(), milliseconds);
    for (const Problem& problem : checkpoint.problems)
        line += fillIn(" problem=%1", problemKindName(problem.kind));
    logEvent(openLog(), line);
}

/// `storage` records to `inputs`.
Result<CheckpointPtr> openFile(const Storage& storage, InputFiles& inputs, const Location& file,
                               const std::stop_token& stop) {
    QElapsedTimer clock;
    clock.start();
    TS_ASSIGN(const FileParts opened, openParts(storage, file, stop));
    TS_ASSIGN(Checkpoint checkpoint, within(file.address(), readModel(storage, file, opened, stop)));
    checkpoint.address = file.address();
    checkpoint.pinnedAddress = pinnedLike(file, *opened.sources.front()).address();
    checkpoint.fallbackName = fallbackName(file);
    addUnopenedFiles(storage, checkpoint, inputs);
    checkpoint.inputs = inputs.paths();
    storage.cache().trim();
    logOpened(checkpoint, clock.elapsed());
    return std::make_shared<const Checkpoint>(std::move(checkpoint));
}

} // namespace

Result<Target> findTarget(const Storage& storage, const QString& address, const std::stop_token& stop) {
    static const QRegularExpression namedInManifest(R"(^(.+\.json)[:#]([^/]+)$)",
                                                    QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch named =
        namedInManifest.match(QFileInfo::exists(address) ? QString() : address.trimmed());
    TS_ASSIGN(const Location location, storage.locate(named.hasMatch() ? named.captured(1) : address));

    const bool isFolder =
        location.isFolder || (location.kind == Location::Kind::Path && QFileInfo(location.path).isDir());
    // An hf:// link does not say whether its path is a folder.
    if (isFolder || (location.kind == Location::Kind::Hub && modelStem(location.path) == location.fileName())) {
        const Result<std::vector<ListedFile>> files = storage.list(location, stop);
        if (isFolder && !files)
            return Failure(files.error());
        if (isFolder || (files && !files->empty() && files->front().path != location.path))
            return chooseFrom(catalogOf(location, *files), location.quant);
    }
    if (mayBeManifest(location)) {
        TS_ASSIGN(std::optional<Catalog> manifest, readManifest(storage, location, stop));
        if (manifest)
            return chooseFrom(std::move(*manifest), named.captured(2));
    }
    return Target{std::nullopt, CatalogEntry{.label = fallbackName(location), .location = location}};
}

Result<CheckpointPtr> openModel(const Storage& storage, const Location& file, const std::stop_token& stop) {
    const auto inputs = std::make_shared<InputFiles>();
    return openFile(storage.recordingTo(inputs), *inputs, file, stop);
}

Result<CheckpointPtr> openModel(const Storage& storage, const QString& address, const std::stop_token& stop) {
    const auto inputs = std::make_shared<InputFiles>();
    const Storage recording = storage.recordingTo(inputs);
    TS_ASSIGN(const Target target, findTarget(recording, address, stop));
    TS_ASSIGN(const CatalogEntry entry, target.entry);
    return openFile(recording, *inputs, entry.location, stop);
}

Result<CheckpointPtr> openModel(const SourcePtr& source, const std::stop_token& stop) {
    TS_ASSIGN(Content content, within(source->info().address, readContent(source, nullptr, stop)));
    if (content.json && !looksLikeTensorMap(*content.json))
        return unrecognizedJson(*content.json);
    for (ParsedShard& parsed : content.shards)
        parsed.shard.address = source->info().address;
    TS_ASSIGN(Checkpoint checkpoint, content.json ? readTensorMap(*content.json)
                                                  : Result<Checkpoint>(assembleAlone(std::move(content.shards))));
    checkpoint.address = source->info().address;
    checkpoint.pinnedAddress = source->info().pinnedAddress;
    checkpoint.fallbackName = modelStem(source->info().fileName);
    checkpoint.inputs = InputFiles({source->info().address}).paths();
    return std::make_shared<const Checkpoint>(std::move(checkpoint));
}

Result<std::vector<CheckpointPtr>> openModels(const Storage& storage, const QStringList& addresses,
                                              const std::stop_token& stop) {
    QStringList distinct = addresses;
    distinct.removeDuplicates();
    std::vector<CheckpointPtr> opened(distinct.size());

    TS_TRY(parallelFor(opened.size(), modelsAtOnce, stop, [&](size_t i, const std::stop_token& halt) {
        return openModel(storage, distinct.at(qsizetype(i)), halt).map([&](CheckpointPtr model) {
            opened[i] = std::move(model);
        });
    }));
    QHash<QString, CheckpointPtr> byAddress;
    for (qsizetype i = 0; i < distinct.size(); ++i)
        byAddress[distinct[i]] = opened[i];
    std::vector<CheckpointPtr> models;
    for (const QString& address : addresses)
        models.push_back(byAddress[address]);
    return models;
}

Result<CheckpointPtr> withWeights(const Storage& storage, const CheckpointPtr& checkpoint,
                                  const std::stop_token& stop) {
    if (!checkpoint->isMap)
        return checkpoint;
    std::vector<Location> locations;
    for (const Shard& shard : checkpoint->shards) {
        TS_ASSIGN(const Location location, storage.locate(shard.address));
        if (locations.empty() || locations.back().address() != location.address())
            locations.push_back(location);
    }
    const auto inputs = std::make_shared<InputFiles>(checkpoint->inputs);
    const Storage recording = storage.recordingTo(inputs);
    TS_ASSIGN(const FileParts opened, openParts(recording, locations.front(), stop));
    TS_ASSIGN(Checkpoint live, readSet(recording, locations, opened, stop));
    const auto same = [&](const Tensor& mapped, const Tensor& found) {
        return fromUtf8(mapped.name) == fromUtf8(found.name) && mapped.dims == found.dims &&
               mapped.typeName() == found.typeName() && mapped.shard == found.shard &&
               checkpoint->fileOffset(mapped) == live.fileOffset(found);
    };
    const auto [mapped, found] = std::mismatch(checkpoint->tensors.begin(), checkpoint->tensors.end(),
                                               live.tensors.begin(), live.tensors.end(), same);
    if (mapped != checkpoint->tensors.end() || found != live.tensors.end())
        return fail(
            ErrorCode::SourceChanged,
            fillIn(
                Tr::tr(
                    "The model has changed since this tensor map was made: %1 differs. Open the model itself, or make a new map."),
                mapped != checkpoint->tensors.end() ? mapped->name : found->name),
            checkpoint->address);
    live.address = locations.front().address();
    live.pinnedAddress = pinnedLike(locations.front(), *opened.sources.front()).address();
    live.fallbackName = checkpoint->fallbackName;
    live.inputs = inputs->paths();
    return std::make_shared<const Checkpoint>(std::move(live));
}

} // namespace tensorscope
