#include <tensorscope/core/published_hash.h>
#include <tensorscope/io/detail/spelling.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/mending/detail/provenance.h>

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

#include <cassert>

namespace tensorscope {

namespace {

QString smallFile(const QString& path) {
    constexpr uint64_t largest = 4096;
    return QString::fromUtf8(readWholeFile(path, largest).value_or(""));
}

/// The path, and then each one that it links to. Their folders hold no links.
QStringList linkChainOf(const QString& path) {
    constexpr int mostLinks = 8;
    QStringList chain;
    for (QString step = path; !step.isEmpty() && chain.size() < mostLinks;
         step = QFileInfo(chain.back()).symLinkTarget()) {
        const QFileInfo entry(step);
        const QString inRealFolder = QDir(resolvedPath(entry.absolutePath())).filePath(entry.fileName());
        chain << platform::withStoredSpelling(inRealFolder);
    }
    return chain;
}

std::optional<SnapshotFile> snapshotFileAt(const QString& path) {
    static const QRegularExpression layout(R"(^(.*/(model|dataset|space)s--([^/]+))/snapshots/([^/]+)/(.+)$)");
    const QRegularExpressionMatch match = layout.match(path);
    if (!match.hasMatch())
        return std::nullopt;
    const QString kind = match.captured(2) == "model" ? QString() : match.captured(2) + "s/";
    return SnapshotFile{.folder = match.captured(1),
                        .repository = kind + match.captured(3).replace("--", "/"),
                        .commit = match.captured(4),
                        .path = match.captured(5)};
}

/// The hash in a blob's name. Empty for any other file.
std::string hashOfBlob(const QString& path) {
    const QFileInfo entry(path);
    std::string name = entry.fileName().remove("sha256-").toStdString();
    return entry.dir().dirName() == "blobs" && isGitHash(name) ? name : std::string();
}

/// Recent clients share one file between repositories, as "blobs/XX/XETHASH".
bool isSharedBlob(const QString& path) {
    static const QRegularExpression layout("/blobs/[0-9a-f]{2}/[0-9a-f]{64}$");
    return path.contains(layout);
}

std::optional<SnapshotFile> snapshotLinkingTo(const QString& blob) {
    QDirIterator files(blob.section('/', 0, -3) + "/snapshots", QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file(files.next());
        if (file.symLinkTarget() == blob)
            return snapshotFileAt(file.filePath());
    }
    return std::nullopt;
}

/// The branch or tag that the snapshot was downloaded as. An old snapshot has lost its name, and was most likely main.
QString branchOf(const SnapshotFile& file) {
    const QString refs = file.folder + "/refs";
    QStringList branches;
    for (const ListedFile& ref : listLocalFiles(refs, /*depth=*/3, {}))
        if (smallFile(refs + '/' + ref.path).trimmed() == file.commit)
            branches << ref.path;
    return branches.isEmpty() || branches.contains("main") ? "main" : branches.front();
}

/// The Hub's client, when it downloads to a folder, notes a commit and a hash for each file below that folder.
std::string hashNotedByHubClient(const QString& path) {
    constexpr int deepestFile = 4;
    for (int depth = 1; depth <= deepestFile; ++depth) {
        const QString note = path.section('/', 0, -depth - 1) + "/.cache/huggingface/download/" +
                             path.section('/', -depth) + ".metadata";
        std::string hash = smallFile(note).section('\n', 1, 1).trimmed().toStdString();
        if (isGitHash(hash))
            return hash;
    }
    return {};
}

void addStoreFacts(Provenance& found, const QStringList& chain) {
    for (const QString& step : chain) {
        if (!found.snapshot)
            found.snapshot = snapshotFileAt(step);
        if (found.snapshot || isSharedBlob(step))
            found.keeper = Keeper::HubCache;
        found.hash = hashOfBlob(step);
        if (found.hash.empty())
            continue;
        found.keeper = QFileInfo(step).fileName().startsWith("sha256-") ? Keeper::Ollama : Keeper::HubCache;
        if (!found.snapshot && found.keeper == Keeper::HubCache)
            found.snapshot = snapshotLinkingTo(step);
        return;
    }
}

} // namespace

Provenance provenanceOf(const Storage& storage, const QString& path) {
    const QStringList chain = linkChainOf(path);
    Provenance found{.path = QFileInfo(path).absoluteFilePath()};
    addStoreFacts(found, chain);
    if (found.snapshot) {
        found.path = found.snapshot->fullPath();
        found.source = DownloadRecords::sourceOf({.kind = Location::Kind::Hub,
                                                  .path = found.snapshot->path,
                                                  .repository = found.snapshot->repository,
                                                  .revision = branchOf(*found.snapshot)});
        return found;
    }

    const QString& cache = storage.environment().cacheFolder;
    if (!cache.isEmpty() && chain.back().startsWith(resolvedPath(cache) + '/'))
        found.keeper = Keeper::OwnCache;
    found.record = storage.records().find(path);
    if (!found.record)
        found.editedHeaders = storage.records().editedHeadersLike(path);
    else if (found.record->editedHeader)
        found.editedHeaders = {*found.record->editedHeader};
    if (found.record)
        found.source = found.record->source;
    if (found.record && found.hash.empty())
        found.hash = found.record->hash;
    if (found.hash.empty())
        found.hash = hashNotedByHubClient(chain.back());
    return found;
}

QString keeperTitle(Keeper keeper) {
    assert(keeper != Keeper::User);
    if (keeper == Keeper::HubCache)
        return Tr::tr("the Hugging Face cache");
    return keeper == Keeper::Ollama ? Tr::tr("Ollama's store") : Tr::tr("Tensorscope's cache");
}

} // namespace tensorscope
