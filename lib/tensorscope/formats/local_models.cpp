#include <tensorscope/formats/detail/ollama_store.h>
#include <tensorscope/formats/file_names.h>
#include <tensorscope/formats/local_models.h>
#include <tensorscope/io/local_file.h>

#include <QDir>

namespace tensorscope {

namespace {

QString variable(const char* name) {
    return expandHome(qEnvironmentVariable(name));
}

QString firstSet(const QStringList& candidates) {
    const auto found =
        std::find_if(candidates.begin(), candidates.end(), [](const QString& path) { return !path.isEmpty(); });
    return found == candidates.end() ? QString() : *found;
}

QString ifFolder(const QString& path) {
    return QFileInfo(path).isDir() ? path : QString();
}

QString smallFile(const QString& path) {
    constexpr uint64_t largest = 1 << 20;
    return QString::fromUtf8(readWholeFile(path, largest).value_or("")).trimmed();
}

Json smallJson(const QString& path) {
    return Json::parse(smallFile(path).toStdString()).value_or(Json());
}

std::vector<CatalogEntry> entriesBelow(const QString& folder, int depth, const std::stop_token& stop) {
    const Storage localOnly(Environment{.offline = true});
    const std::vector<ListedFile> files = listLocalFiles(folder, depth, stop);
    return readCatalog(localOnly, Location::ofPath(folder), files, stop).value_or(Catalog()).entries;
}

LocalModel modelOf(const CatalogEntry& entry, const QString& name) {
    return {.name = name,
            .path = entry.location.path,
            .kind = entry.kind,
            .bytes = entry.bytes,
            .files = entry.files.size(),
            .missingFiles = entry.missingFiles};
}

/// Without a `repository`, the models are named by their paths.
void addFolder(std::vector<LocalModel>& models, const QString& folder, const QString& repository,
               const std::stop_token& stop) {
    constexpr int deepestFolder = 8;
    for (const CatalogEntry& entry : entriesBelow(folder, deepestFolder, stop)) {
        if (entry.kind == EntryKind::Manifest)
            continue;
        const QString& path = entry.files.front().path;
        const QString name = repository.isEmpty() ? path.left(path.lastIndexOf('/') + 1) + modelStem(path)
                                                  : repository + ':' + entry.label;
        models.push_back(modelOf(entry, name));
    }
}

/// The Hub's client keeps "models--OWNER--NAME/snapshots/COMMIT", and main's commit in "refs/main".
void addHubCache(std::vector<LocalModel>& models, const QString& root, const std::stop_token& stop) {
    constexpr int commitDigits = 7;
    for (const QFileInfo& repository : QDir(root).entryInfoList({"models--*"}, QDir::Dirs)) {
        const QString name = repository.fileName().section("--", 1).replace("--", "/");
        const QString mainCommit = smallFile(repository.filePath() + "/refs/main");
        const QFileInfoList snapshots =
            QDir(repository.filePath() + "/snapshots").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (const QFileInfo& snapshot : snapshots) {
            const QString commit = snapshot.fileName();
            const bool needsCommit = snapshots.size() > 1 && commit != mainCommit;
            addFolder(models, snapshot.filePath(), needsCommit ? name + '@' + commit.left(commitDigits) : name, stop);
        }
    }
}

void addOllama(std::vector<LocalModel>& models, const QString& root, const std::stop_token& stop) {
    for (const OllamaModel& stored : ollamaModelsIn(root, stop)) {
        LocalModel model{.name = stored.name, .path = stored.path, .kind = stored.kind, .files = 0};
        for (const QString& blob : stored.blobs) {
            const QFileInfo file(blob);
            ++(file.isFile() ? model.files : model.missingFiles);
            model.bytes += file.size();
        }
        models.push_back(model);
    }
}

QString lmStudioFolder() {
    const QString home = expandHome("~");
    const QString studio = firstSet({variable("LMSTUDIO_HOME"), smallFile(home + "/.lmstudio-home-pointer"),
                                     ifFolder(home + "/.cache/lm-studio"), home + "/.lmstudio"});
    const QString chosen = smallJson(studio + "/settings.json")["downloadsFolder"].text();
    return QDir::fromNativeSeparators(firstSet({ifFolder(chosen), studio + "/models"}));
}

} // namespace

QString LocalModel::title() const {
    return missingFiles > 0 ? fillIn(Tr::tr("%1 (incomplete)"), name) : name;
}

std::vector<ModelStore> modelStores(const QStringList& extraFolders) {
    using Layout = ModelStore::Layout;
    std::vector<ModelStore> candidates = {
        {.owner = "Hugging Face", .folder = Environment::hubCacheFolder(), .layout = Layout::HubCache},
        {.owner = "llama.cpp", .folder = Environment::llamaCacheFolder(), .layout = Layout::HubCache},
        {.owner = "LM Studio", .folder = lmStudioFolder(), .layout = Layout::Folder},
    };
    for (const QString& folder : ollamaFolders())
        candidates.push_back({.owner = "Ollama", .folder = folder, .layout = Layout::Ollama});
    for (const QString& folder : extraFolders)
        candidates.push_back({.owner = QDir(folder).dirName(), .folder = expandHome(folder), .layout = Layout::Folder});

    // Two programs may have been pointed at one folder.
    std::vector<ModelStore> stores;
    QStringList seen;
    for (const ModelStore& store : candidates) {
        const QString real = QFileInfo(store.folder).canonicalFilePath();
        if (QFileInfo(real).isDir() && !seen.contains(real))
            stores.push_back(store);
        seen << real;
    }
    return stores;
}

std::vector<LocalModel> scanStore(const ModelStore& store, const std::stop_token& stop) {
    std::vector<LocalModel> models;
    if (store.layout == ModelStore::Layout::Ollama) {
        addOllama(models, store.folder, stop);
    } else if (store.layout == ModelStore::Layout::Folder) {
        addFolder(models, store.folder, {}, stop);
    } else {
        addHubCache(models, store.folder, stop);
        // Older llama.cpp keeps its files flat, in the same folder.
        for (const CatalogEntry& entry : entriesBelow(store.folder, /*depth=*/0, stop))
            models.push_back(modelOf(entry, modelStem(entry.location.path)));
    }
    std::stable_sort(models.begin(), models.end(), [](const LocalModel& a, const LocalModel& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    return models;
}

} // namespace tensorscope
