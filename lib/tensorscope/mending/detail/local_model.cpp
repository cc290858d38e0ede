#include <tensorscope/core/checksum.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/formats/open_model.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/mending/detail/local_model.h>

#include <QFileInfo>

namespace tensorscope {

namespace {

/// The files that `path` implies by its name.
QStringList pathsOfSet(const QString& path) {
    const Location file = Location::ofPath(path);
    const std::optional<NumberedName> name = NumberedName::parse(file.fileName());
    if (!name)
        return {path};
    const bool isCounted = name->count > 0;
    const uint64_t count = isCounted ? std::min<uint64_t>(name->count, limits::shards) : limits::parts;
    QStringList paths;
    for (uint32_t number = 1; number <= count; ++number) {
        const QString sibling = file.sibling(name->nameOf(number)).path;
        if (isCounted || number == name->number || QFileInfo::exists(sibling))
            paths << sibling;
    }
    return paths;
}

Result<QString> pathNamedBy(const Storage& storage, const QString& address, const std::stop_token& stop) {
    // The name of a missing shard could be read as a repository's.
    QString typed = expandHome(address);
    const QStringList set = pathsOfSet(typed);
    if (std::any_of(set.begin(), set.end(), [](const QString& path) { return QFileInfo(path).isFile(); }))
        return typed;
    TS_ASSIGN(const Location location, storage.locate(address));
    if (location.kind != Location::Kind::Path)
        return fail(ErrorCode::NotFound, Tr::tr("There is no such file or folder. This needs a model on this disk."),
                    publicAddress(address));
    TS_ASSIGN(const Target target, findTarget(storage, address, stop));
    TS_ASSIGN(const CatalogEntry entry, target.entry);
    return entry.location.path;
}

} // namespace

bool hasProblem(const Checkpoint& model, std::initializer_list<ProblemKind> kinds) {
    const auto isOfKind = [&](const Problem& problem) {
        return std::find(kinds.begin(), kinds.end(), problem.kind) != kinds.end();
    };
    return std::any_of(model.problems.begin(), model.problems.end(), isOfKind);
}

bool ModelFile::hasSoundHeader() const {
    return header && !hasProblem(*header, {ProblemKind::HeaderDamaged, ProblemKind::Overlap, ProblemKind::Gap,
                                           ProblemKind::ShapeMisfit});
}

bool ModelFile::isVisiblyBroken() const {
    const std::optional<NumberedName> name = NumberedName::parse(QFileInfo(path()).fileName());
    const bool isPart = name && name->scheme != NumberedName::Scheme::Shards;
    if (isPart || path().endsWith(".json", Qt::CaseInsensitive))
        return false;
    return !header || hasProblem(*header, {ProblemKind::HeaderDamaged, ProblemKind::Truncated, ProblemKind::Overlap});
}

QString ModelFile::describeEdit(const Checkpoint* published) const {
    if (!hasSoundHeader())
        return {};
    const QString name = printable(QFileInfo(path()).fileName());
    const std::optional<DownloadRecord>& record = provenance.record;
    const uint64_t dataStart = header->shards.front().dataStart;
    const std::vector<uint64_t>& edited = provenance.editedHeaders;
    if (!edited.empty() && std::ranges::count(edited, headerChecksumOf(*source, dataStart).value_or(0)) > 0)
        return fillIn(Tr::tr("%1 was edited in place."), name);

    // Shards that got each other's names are a mistake.
    const std::optional<NumberedName> numbered = NumberedName::parse(QFileInfo(path()).fileName());
    if (numbered && header->shardCount > 1 && numbered->number != header->shards.front().number)
        return {};
    // No accident changes a file's size and leaves it whole.
    const bool isWhole =
        !hasProblem(*header, {ProblemKind::Truncated, ProblemKind::UnusedBytes}) && header->unpadded.isEmpty();
    if (record && !record->source.isEmpty() && record->size != source->size() && isWhole)
        return fillIn(Tr::tr("%1 was rewritten after it was downloaded."), name);

    // A publisher may have used this program too.
    if (!provenance.hash.empty())
        return {};
    const bool isPublishedPadded = published && findValue(published->metadata, paddingKey);
    const bool isPublishedDerived = published && derivationOf(*published) != Derivation::None;
    if (findValue(header->metadata, paddingKey) && !isPublishedPadded)
        return fillIn(Tr::tr("%1 was edited in place."), name);
    if (derivationOf(*header) != Derivation::None && !isPublishedDerived)
        return fillIn(Tr::tr("%1 is a hybrid or a subset, made from other files."), name);
    return {};
}

Result<CheckpointPtr> readHeaderIfAny(const SourcePtr& file, const std::stop_token& stop) {
    Result<CheckpointPtr> header = openModel(file, stop);
    for (const ErrorCode code :
         {ErrorCode::NotAModel, ErrorCode::Damaged, ErrorCode::OverLimit, ErrorCode::Unsupported})
        if (failedWith(header, code))
            return nullptr;
    if (header && (*header)->isMap)
        return nullptr;
    return header;
}

Result<uint64_t> headerChecksumOf(const ByteSource& file, uint64_t dataStart) {
    TS_ASSIGN(const QByteArray header, file.readBytes(0, std::min(dataStart, file.size()), {}));
    return Checksum::of(bytesOf(viewOf(header)));
}

Result<ModelFilePtr> openModelFile(const Storage& storage, const QString& path, const std::stop_token& stop) {
    ModelFile file{.provenance = provenanceOf(storage, path)};
    const Result<SourcePtr> source = openLocalFile(file.path());
    if (!failedWith(source, ErrorCode::NotFound)) {
        TS_ASSIGN(file.source, Result<SourcePtr>(source));
        TS_ASSIGN(file.header, readHeaderIfAny(file.source, stop));
    }
    return std::make_shared<const ModelFile>(std::move(file));
}

QString LocalFiles::source() const {
    if (!named->provenance.source.isEmpty())
        return named->provenance.source;
    for (const ModelFilePtr& file : all)
        if (!file->provenance.source.isEmpty())
            return file->provenance.source;
    return {};
}

Result<LocalFiles> findLocalFiles(const Storage& storage, const QString& address, const std::stop_token& stop) {
    TS_ASSIGN(const QString path, pathNamedBy(storage, address, stop));
    LocalFiles files;
    TS_ASSIGN(files.named, openModelFile(storage, path, stop));
    for (const QString& each : pathsOfSet(files.named->path())) {
        ModelFilePtr& file = files.all.emplace_back(files.named);
        if (each != files.named->path()) {
            TS_ASSIGN(file, openModelFile(storage, each, stop));
        }
    }
    const auto isThere = [](const ModelFilePtr& file) { return file->source != nullptr; };
    if (std::none_of(files.all.begin(), files.all.end(), isThere))
        return fail(ErrorCode::NotFound, Tr::tr("There is no such file or folder."), path);
    return files;
}

} // namespace tensorscope
