#include <tensorscope/core/sha256.h>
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
    return QString::fromUtf8(readWholeFile(path, 1 << 20).value_or("")).trimmed();
}

Json smallJson(const QString& path) {
    return Json::parse(smallFile(path).toStdString()).value_or(Json());
}

void addFolder(std::vector<LocalModel>& models, const QString& folder, const QString& repository,
               const std::stop_token& stop) {
    constexpr int deepestFolder = 8;
    for (const CatalogEntry& entry :
         catalogOf(Location::ofPath(folder), listLocalFiles(folder, deepestFolder, stop)).entries) {
        if (entry.kind == EntryKind::Manifest)
            continue;
        const QString& path = entry.files.front().path;
        const QString name = repository.isEmpty() ? path.left(path.lastIndexOf('/') + 1) + modelStem(path)
                                                  : repository + ':' + entry.label;
        models.push_back({name, entry.location.path, entry.kind, entry.bytes, entry.files.size()});
    }
}

void addHubCache(std::vector<LocalModel>& models, const QString& root, const std::stop_token& stop) {
    for (const QFileInfo& repository : QDir(root).entryInfoList({"models--*"}, QDir::Dirs)) {
        const QString name = repository.fileName().section("--", 1).replace("--", "/");
        const QString main = smallFile(repository.filePath() + "/refs/main");
        const QFileInfoList snapshots =
            QDir(repository.filePath() + "/snapshots").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (const QFileInfo& snapshot : snapshots)
            addFolder(models, snapshot.filePath(),
                      snapshots.size() == 1 || snapshot.fileName() == main ? name
                                                                           : name + '@' + snapshot.fileName().left(7),
                      stop);
    }
}

void addOllama(std::vector<LocalModel>& models, const QString& root, const std::stop_token& stop) {
    for (const ListedFile& manifest : listLocalFiles(root + "/manifests", 5, stop)) {
        QString name = manifest.path.section('/', 0, -2) + ':' + manifest.path.section('/', -1);
        for (const QString implied : {"registry.ollama.ai/", "library/"})
            if (name.startsWith(implied))
                name.remove(0, implied.size());
        const Json json = smallJson(root + "/manifests/" + manifest.path);
        for (const Json& layer : json["layers"].items()) {
            const bool isProjector = layer["mediaType"].string().ends_with(".projector");
            const QString hash = layer["digest"].text().section(':', 1);
            const QFileInfo blob(root + "/blobs/sha256-" + hash);
            if ((isProjector || layer["mediaType"].string().ends_with(".model")) &&
                Sha256::isDigest(hash.toStdString()) && blob.isFile())
                models.push_back({name, blob.filePath(), isProjector ? EntryKind::Projector : EntryKind::Model,
                                  uint64_t(blob.size())});
        }
    }
}

} // namespace

std::vector<ModelStore> modelStores(const QStringList& extraFolders) {
    using Layout = ModelStore::Layout;
    const QString home = QDir::homePath();
    const QString studio = firstSet({variable("LMSTUDIO_HOME"), smallFile(home + "/.lmstudio-home-pointer"),
                                     ifFolder(home + "/.cache/lm-studio"), home + "/.lmstudio"});
    std::vector<ModelStore> candidates = {
        {"Hugging Face",
         firstSet({variable("HF_HUB_CACHE"), variable("HUGGINGFACE_HUB_CACHE"), Environment::hubHome() + "/hub"}),
         Layout::HubCache},
        {"llama.cpp", firstSet({variable("LLAMA_CACHE"), Environment::userCacheFolder() + "/llama.cpp"}),
         Layout::HubCache},
        {"LM Studio",
         firstSet({ifFolder(smallJson(studio + "/settings.json")["downloadsFolder"].text()), studio + "/models"}),
         Layout::Folder},
        {"Ollama",
         firstSet({variable("OLLAMA_MODELS"), ifFolder(home + "/.ollama/models"), "/usr/share/ollama/.ollama/models"}),
         Layout::Ollama},
    };
    for (const QString& folder : extraFolders)
        candidates.push_back({QDir(folder).dirName(), expandHome(folder), Layout::Folder});

    std::vector<ModelStore> stores;
    QStringList seen;
    for (const ModelStore& store : candidates) {
        const QString real = QFileInfo(store.folder).canonicalFilePath();
        if (!ifFolder(real).isEmpty() && !seen.contains(real))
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
        for (const CatalogEntry& entry :
             catalogOf(Location::ofPath(store.folder), listLocalFiles(store.folder, 0, stop)).entries)
            models.push_back(
                {modelStem(entry.location.path), entry.location.path, entry.kind, entry.bytes, entry.files.size()});
    }
    std::stable_sort(models.begin(), models.end(), [](const LocalModel& a, const LocalModel& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    return models;
}

} // namespace tensorscope
