// From an address to the file that it names, or to the models among which it leaves a choice.
#include <tensorscope/formats/detail/file_content.h>
#include <tensorscope/formats/detail/model_reader.h>
#include <tensorscope/formats/detail/ollama_store.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/open_model.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace tensorscope {

namespace {

struct SplitAddress {
    QString file;
    /// The ID of `manifest.json:ID`; empty for any other address.
    QString modelId;
};

SplitAddress splitOffModelId(const QString& address) {
    static const QRegularExpression namedInManifest(R"(^(.+\.json)[:#]([^/]+)$)",
                                                    QRegularExpression::CaseInsensitiveOption);
    // A file may really have such a name.
    if (QFileInfo::exists(address))
        return {.file = address};
    const QRegularExpressionMatch match = namedInManifest.match(address.trimmed());
    if (!match.hasMatch())
        return {.file = address};
    return {.file = match.captured(1), .modelId = match.captured(2)};
}

/// Empty if the location is a file.
Result<std::optional<Catalog>> readFolder(const Storage& storage, const Location& location,
                                          const std::stop_token& stop) {
    const bool isLocalFolder = location.kind == Location::Kind::Path && QFileInfo(location.path).isDir();
    if (location.isFolder || isLocalFolder) {
        TS_ASSIGN(const std::vector<ListedFile> files, storage.list(location, stop));
        return readCatalog(storage, location, files, stop);
    }

    // An hf:// link does not say whether its path is a folder. Without a model's extension, only a listing can tell.
    const bool mayBeFolder = location.kind == Location::Kind::Hub && modelStem(location.path) == location.fileName();
    if (!mayBeFolder)
        return std::nullopt;
    const Result<std::vector<ListedFile>> files = storage.list(location, stop);
    const bool hasFilesBelow = files && !files->empty() && files->front().path != location.path;
    if (!hasFilesBelow)
        return std::nullopt;
    return readCatalog(storage, location, *files, stop);
}

/// True unless the name promises weights. Such files are left unread here, as their servers may give no size.
bool mayBeManifest(const Location& location) {
    const QString name = location.fileName();
    return name.contains("manifest", Qt::CaseInsensitive) ||
           (name.endsWith(".json", Qt::CaseInsensitive) && !name.contains(".index.", Qt::CaseInsensitive));
}

/// Empty if the file is something else.
Result<std::optional<Catalog>> readManifest(const Storage& storage, const Location& location,
                                            const std::stop_token& stop) {
    TS_ASSIGN(const SourcePtr source, storage.open(location, stop));
    TS_ASSIGN(const FileContent content, within(location.address(), readContent(source, &storage.cache(), stop)));
    if (!content.json || !(*content.json)["models"].as<Json::Array>())
        return std::nullopt;
    Catalog catalog = catalogOfManifest(*content.json, location, storage.environment().endpoint);
    for (CatalogEntry& entry : catalog.entries)
        entry.cached = storage.isCached(entry.location);
    return catalog;
}

Target chooseFrom(Catalog catalog, const QString& tag) {
    Result<CatalogEntry> entry = catalog.choose(tag);
    return {.catalog = std::move(catalog), .entry = std::move(entry)};
}

Target targetOfFile(const Location& file) {
    return {.entry = CatalogEntry{.label = fallbackNameOf(file), .location = file}};
}

/// "owner/NAME.gguf" reads as a path, but a repository may have such a name. Empty unless the Hub has it.
std::optional<Catalog> readRepositoryNamedLikeFile(const Storage& storage, const QString& path,
                                                   const std::stop_token& stop) {
    const QStringList steps = path.split('/');
    if (steps.size() != 2 || steps.front().isEmpty() || QFileInfo::exists(steps.front()))
        return std::nullopt;
    const Result<Location> repository = storage.locate("hf://" + path);
    return repository ? readFolder(storage, *repository, stop).value_or(std::nullopt) : std::nullopt;
}

Result<Target> findAt(const Storage& storage, const Location& location, const QString& modelId,
                      const std::stop_token& stop) {
    TS_ASSIGN(std::optional<Catalog> folder, readFolder(storage, location, stop));
    if (folder) {
        Target target = chooseFrom(std::move(*folder), location.quant);
        if (failedWith(target.entry, ErrorCode::NotFound) && location.kind == Location::Kind::Hub &&
            storage.environment().offline)
            target.entry.error().message.prepend(Tr::tr("Offline, only what is in a cache is known.") + ' ');
        return target;
    }
    if (location.kind == Location::Kind::Path) {
        if (std::optional<Catalog> repository = readRepositoryNamedLikeFile(storage, location.path, stop))
            return chooseFrom(std::move(*repository), {});
    }
    if (mayBeManifest(location)) {
        TS_ASSIGN(std::optional<Catalog> manifest, readManifest(storage, location, stop));
        if (manifest)
            return chooseFrom(std::move(*manifest), modelId);
    }
    return targetOfFile(location);
}

} // namespace

Result<Target> findTarget(const Storage& storage, const QString& address, const std::stop_token& stop) {
    const SplitAddress split = splitOffModelId(address);
    TS_ASSIGN(const Location location, storage.locate(split.file));
    Result<Target> target = findAt(storage, location, split.modelId, stop);

    // A name that leads nowhere else may be one that Ollama gave a model.
    const bool isAbsentPath = location.kind == Location::Kind::Path && !QFileInfo::exists(location.path);
    const bool isAbsentRepository = location.kind == Location::Kind::Hub && !target;
    if ((isAbsentPath && !(target && target->catalog)) || isAbsentRepository) {
        static const QRegularExpression separators("[/:]");
        if (const QString path = findOllamaModel(address.trimmed(), stop); !path.isEmpty())
            return Target{.entry = CatalogEntry{.label = address.trimmed().replace(separators, "-"),
                                                .location = Location::ofPath(path)}};
    }
    return target;
}

} // namespace tensorscope
