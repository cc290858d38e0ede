#include <tensorscope/core/sha256.h>
#include <tensorscope/formats/detail/ollama_store.h>
#include <tensorscope/io/local_file.h>

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace tensorscope {

namespace {

constexpr std::string_view layerPrefix = "application/vnd.ollama.image.";

Json jsonAt(const QString& path) {
    // A manifest may have a layer for each tensor.
    constexpr uint64_t largest = 32 << 20;
    return Json::parse(viewOf(readWholeFile(path, largest).value_or(""))).value_or(Json());
}

/// Empty unless the digest is a hash and nothing else, since it becomes part of a path.
QString blobPath(const QString& root, const Json& descriptor) {
    constexpr qsizetype algorithmLength = std::string_view("sha256:").size();
    const QString hash = descriptor["digest"].text().trimmed().toLower().mid(algorithmLength);
    return Sha256::isDigest(hash.toStdString()) ? root + "/blobs/sha256-" + hash : QString();
}

QStringList blobsOfType(const QString& root, const Json& manifest, std::string_view type) {
    const std::string wanted = std::string(layerPrefix) + std::string(type);
    QStringList blobs;
    for (const Json& layer : manifest["layers"].items()) {
        const std::string_view mediaType = layer["mediaType"].string();
        const QString blob = mediaType.substr(0, mediaType.find(';')) == wanted ? blobPath(root, layer) : QString();
        if (!blob.isEmpty())
            blobs << blob;
    }
    blobs.removeDuplicates();
    return blobs;
}

/// Adds the model unless none of it is here, as in a list whose other builds were never pulled.
void addIfPresent(std::vector<OllamaModel>& models, OllamaModel model) {
    const auto present = std::find_if(model.blobs.begin(), model.blobs.end(),
                                      [](const QString& blob) { return QFileInfo(blob).isFile(); });
    if (present == model.blobs.end())
        return;
    if (model.path.isEmpty())
        model.path = *present;
    const auto isSame = [&](const OllamaModel& other) { return other.blobs == model.blobs; };
    if (std::none_of(models.begin(), models.end(), isSame))
        models.push_back(std::move(model));
}

void addBuild(std::vector<OllamaModel>& models, const QString& root, const Json& manifest, const QString& path) {
    addIfPresent(models, {.blobs = blobsOfType(root, manifest, "model")});
    addIfPresent(models, {.path = path, .blobs = blobsOfType(root, manifest, "tensor")});
    addIfPresent(models, {.kind = EntryKind::Draft, .blobs = blobsOfType(root, manifest, "draft")});
    for (const QString& blob : blobsOfType(root, manifest, "projector"))
        addIfPresent(models, {.kind = EntryKind::Projector, .blobs = {blob}});
    for (const QString& blob : blobsOfType(root, manifest, "adapter"))
        addIfPresent(models, {.kind = EntryKind::Adapter, .blobs = {blob}});
}

/// Without their names. A tag may be a list of builds, each inline or in a blob.
std::vector<OllamaModel> modelsOfManifest(const QString& root, const QString& path) {
    const Json json = jsonAt(path);
    std::vector<OllamaModel> models;
    addBuild(models, root, json, path);
    for (const Json& build : json["manifests"].items()) {
        if (!build["layers"].isNull())
            addBuild(models, root, build, path);
        else if (const QString blob = blobPath(root, build); !blob.isEmpty())
            addBuild(models, root, jsonAt(blob), blob);
    }
    return models;
}

/// Ollama leaves its own registry and library out of a name.
QString shortName(QString name) {
    static const QRegularExpression implied(R"(^((registry\.ollama\.ai|ollama\.com)/)?(library/)?)");
    return name.remove(implied);
}

/// The store that a blob or a manifest lies in. Empty for any other file.
QString storeOf(const Location& file) {
    static const QRegularExpression layout("^(.*)/(blobs/sha256-[0-9a-f]{64}|manifests(-v2)?/.+)$");
    if (file.kind != Location::Kind::Path)
        return {};
    const QString root = layout.match(QFileInfo(file.path).absoluteFilePath()).captured(1);
    return !root.isEmpty() && QFileInfo(root + "/blobs").isDir() ? root : QString();
}

std::vector<Location> locationsOf(const QStringList& paths) {
    std::vector<Location> locations;
    for (const QString& path : paths)
        locations.push_back(Location::ofPath(path));
    return locations;
}

/// Empty if the file is in no store, or no manifest names it.
std::optional<OllamaModel> modelHolding(const Location& file, const std::stop_token& stop) {
    const QString root = storeOf(file);
    if (root.isEmpty())
        return std::nullopt;
    const QString path = QFileInfo(file.path).absoluteFilePath();
    for (OllamaModel& model : ollamaModelsIn(root, stop)) {
        // A tensor's blob is a file in itself, and may belong to many models.
        const bool opensByBlob = model.blobs.contains(model.path);
        if (model.path == path || (opensByBlob && model.blobs.contains(path)))
            return std::move(model);
    }
    return std::nullopt;
}

} // namespace

QStringList ollamaFolders() {
    if (!qEnvironmentVariableIsEmpty("OLLAMA_MODELS"))
        return {expandHome(qEnvironmentVariable("OLLAMA_MODELS"))};
    const QString own = expandHome("~") + "/.ollama/models";
    if (thisSystem != System::Linux)
        return {own};
    // The others are those of the service that Ollama's installer and Arch's package set up.
    return {own, "/usr/share/ollama/.ollama/models", "/var/lib/ollama", "/var/lib/ollama/.ollama/models"};
}

std::vector<OllamaModel> ollamaModelsIn(const QString& root, const std::stop_token& stop) {
    constexpr int deepestManifest = 5;
    std::vector<OllamaModel> models;
    std::set<QString> names;
    // A tag in the newer folder hides the one of the same name in the older.
    for (const QString& folder : {root + "/manifests-v2/", root + "/manifests/"}) {
        for (const ListedFile& tag : listLocalFiles(folder, deepestManifest, stop)) {
            const QString name = shortName(tag.path.section('/', 0, -2) + ':' + tag.path.section('/', -1));
            if (!names.insert(name.toLower()).second)
                continue;
            for (OllamaModel& model : modelsOfManifest(root, folder + tag.path)) {
                model.name = name;
                models.push_back(std::move(model));
            }
        }
    }
    return models;
}

QString findOllamaModel(const QString& name, const std::stop_token& stop) {
    const QString wanted = shortName(name.contains(':') ? name : name + ":latest");
    for (const QString& root : ollamaFolders())
        for (const OllamaModel& model : ollamaModelsIn(root, stop))
            if (model.kind == EntryKind::Model && model.name.compare(wanted, Qt::CaseInsensitive) == 0)
                return model.path;
    return {};
}

std::vector<Location> blobsOfSplitModel(const Location& file, const std::stop_token& stop) {
    const std::optional<OllamaModel> model = modelHolding(file, stop);
    if (!model || model->blobs.size() < 2 || !model->blobs.contains(model->path))
        return {};
    return locationsOf(model->blobs);
}

QString ollamaNameOf(const Location& file) {
    // It is also the start of the names of files that are written from the model.
    static const QRegularExpression separators("[/:]");
    return modelHolding(file, {}).value_or(OllamaModel()).name.replace(separators, "-");
}

bool isOllamaManifest(const Json& json) {
    const auto isOllamas = [](const Json& layer) { return layer["mediaType"].string().starts_with(layerPrefix); };
    return std::ranges::any_of(json["layers"].items(), isOllamas) ||
           json["mediaType"].string().starts_with("application/vnd.ollama.manifest.list");
}

Result<std::vector<Location>> blobsOfManifest(const Location& manifest) {
    const QString root = storeOf(manifest);
    const QString path = QFileInfo(manifest.path).absoluteFilePath();
    std::vector<OllamaModel> models = root.isEmpty() ? std::vector<OllamaModel>() : modelsOfManifest(root, path);
    std::erase_if(models, [](const OllamaModel& model) { return model.kind != EntryKind::Model; });
    // The other builds of a list can be opened by their blobs.
    std::stable_partition(models.begin(), models.end(), [&](const OllamaModel& model) { return model.path == path; });
    if (models.empty())
        return fail(ErrorCode::NotFound, Tr::tr("This is a manifest of Ollama's, and the model that it names is not "
                                                "beside it. Open it in Ollama's store, after a pull."));
    return locationsOf(models.front().blobs);
}

} // namespace tensorscope
