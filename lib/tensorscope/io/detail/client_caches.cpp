#include <tensorscope/core/published_hash.h>
#include <tensorscope/io/detail/client_caches.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/storage.h>

#include <QDir>

namespace tensorscope {

namespace {

QString smallText(const QString& path) {
    constexpr uint64_t largest = 1 << 20;
    return QString::fromUtf8(readWholeFile(path, largest).value_or("")).trimmed();
}

/// A link's path and revision are typed or come from a server, and become part of a path here.
bool staysInCache(const Location& location) {
    return location.kind == Location::Kind::Hub && staysInFolder(location.path) && staysInFolder(location.revision);
}

/// "models--OWNER--NAME", with "snapshots/COMMIT/PATH" as links to "blobs/HASH", and commits in "refs/BRANCH".
class RepositoryFolder {
public:
    RepositoryFolder(const QString& root, const Location& location) {
        // The Hub ignores the case of a name, and a client keeps it as it was typed.
        const QString name = location.apiPath().replace("/", "--");
        const QStringList spellings = QDir(root).entryList({name}, QDir::Dirs);
        m_path = root + '/' + (spellings.isEmpty() || spellings.contains(name) ? name : spellings.front());
    }

    /// That of the revision, or those that start so. For main, the older ones follow, since a client moves the
    /// branch when it fetches any file. Empty if it has not seen that revision.
    QStringList commitsOf(const QString& revision) const {
        constexpr qsizetype shortestCommit = 7;
        const QString noted = smallText(m_path + "/refs/" + revision);
        QStringList found = isCommit(noted) ? QStringList(noted) : QStringList();
        for (const QString& commit : commits()) {
            const bool isMeant = revision.size() >= shortestCommit && commit.startsWith(revision);
            if (isCommit(commit) && commit != noted && (isMeant || (revision == "main" && !isOfOtherBranch(commit))))
                found << commit;
        }
        return found;
    }

    QString snapshot(const QString& commit) const { return m_path + "/snapshots/" + commit; }

    QString blob(const std::string& hash) const { return m_path + "/blobs/" + fromUtf8(hash); }

    /// The newest first.
    QStringList commits() const {
        return QDir(m_path + "/snapshots").entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    }

private:
    bool isOfOtherBranch(const QString& commit) const {
        constexpr int deepestRef = 3;
        const auto namesIt = [&](const ListedFile& ref) { return smallText(m_path + "/refs/" + ref.path) == commit; };
        return std::ranges::any_of(listLocalFiles(m_path + "/refs", deepestRef, {}), namesIt);
    }

    QString m_path;
};

/// Empty where the file system has no links, and a snapshot holds the files themselves.
std::string hashOfLinkedBlob(const QString& link) {
    std::string name = QFileInfo(link).symLinkTarget().section('/', -1).toStdString();
    return isGitHash(name) ? name : std::string();
}

/// A client makes a file's link or its note when the download is complete, so a later write is somebody's edit.
bool isUntouchedSince(const QString& file, const QString& marker) {
    constexpr int64_t slackNanoseconds = 2'000'000'000;
    const std::optional<platform::FileFacts> content = platform::factsOf(file);
    const std::optional<platform::FileFacts> noted = platform::factsOfEntry(marker);
    return content && noted && content->modifiedNanoseconds <= noted->modifiedNanoseconds + slackNanoseconds;
}

void addFromSnapshots(std::vector<ClientCopy>& copies, const RepositoryFolder& folder, const Location& file,
                      const SourceInfo& published) {
    const std::string& hash = publishedHashOf(published);
    // The files of one model then come from one folder.
    QStringList commits = folder.commits();
    if (commits.removeOne(published.commit))
        commits.prepend(published.commit);
    for (const QString& commit : std::as_const(commits)) {
        const QString path = folder.snapshot(commit) + '/' + file.path;
        const std::string linked = hashOfLinkedBlob(path);
        const bool isSame = linked.empty() || hash.empty() ? commit == published.commit : linked == hash;
        if (isSame)
            copies.push_back({.path = path, .isVouchedFor = isUntouchedSince(path, path)});
    }
    if (!hash.empty())
        copies.push_back({.path = folder.blob(hash)});
}

/// Before March 2026, llama.cpp kept "OWNER_NAME_PATH", its ".etag", and "manifest=OWNER=NAME=TAG.json".
class FlatFolder {
public:
    FlatFolder(const QString& root, const Location& location) : m_root(root), m_repository(location.repository) {}

    /// In the case in which it is on the disk, if it is.
    QString pathOf(const QString& file) const {
        const QString name = flatName(m_repository + '/' + file);
        return m_root.filePath(m_root.exists(name) ? name : m_root.entryList({name}, QDir::Files).value(0, name));
    }

    /// The SHA-256 in the manifest that names the file. Empty if there is none.
    std::string notedHash(const QString& file) const {
        const QString pattern = "manifest=" + QString(m_repository).replace('/', '=') + "=*.json";
        for (const QFileInfo& manifest : m_root.entryInfoList({pattern}, QDir::Files, QDir::Time)) {
            const Json json = Json::parse(smallText(manifest.filePath()).toStdString()).value_or(Json());
            for (const char* part : {"ggufFile", "mmprojFile"}) {
                const std::string_view hash = json[part]["lfs"]["sha256"].string();
                if (flatName(json[part]["rfilename"].text()) == flatName(file) && isGitHash(hash))
                    return std::string(hash);
            }
        }
        return {};
    }

    bool vouchesFor(const QString& file, const std::string& hash) const {
        const QString etag = pathOf(file) + ".etag";
        const bool isNoted = notedHash(file) == hash || smallText(etag).remove('"').toStdString() == hash;
        return !hash.empty() && isNoted && isUntouchedSince(pathOf(file), etag);
    }

    std::vector<ListedFile> files() const {
        const QString prefix = flatName(m_repository) + '_';
        const QStringList foreign = prefixesOfOtherRepositories();
        std::vector<ListedFile> found;
        for (const QFileInfo& file : m_root.entryInfoList({prefix + "*.gguf"}, QDir::Files)) {
            const auto isOwner = [&](const QString& other) {
                return other.size() > prefix.size() && file.fileName().startsWith(other);
            };
            if (std::none_of(foreign.begin(), foreign.end(), isOwner))
                found.push_back({.path = file.fileName().mid(prefix.size()), .size = uint64_t(file.size())});
        }
        return found;
    }

private:
    static QString flatName(QString path) { return path.replace('/', '_'); }

    /// The files of "o/r_v2" start like those of "o/r".
    QStringList prefixesOfOtherRepositories() const {
        QStringList prefixes;
        for (const QString& manifest : m_root.entryList({"manifest=*.json"}, QDir::Files))
            prefixes << manifest.section('=', 1, 2).replace('=', '_') + '_';
        return prefixes;
    }

    QDir m_root;
    QString m_repository;
};

} // namespace

std::vector<ClientCopy> findClientCopies(const QStringList& roots, const Location& file, const SourceInfo& published) {
    if (!staysInCache(file) || !published.sizeKnown)
        return {};
    std::vector<ClientCopy> copies;
    for (const QString& root : roots) {
        addFromSnapshots(copies, RepositoryFolder(root, file), file, published);
        const FlatFolder flat(root, file);
        const QString path = flat.pathOf(file.path);
        // Without a server, such a file is all that is known of the published one.
        const bool isOnlyWitness = published.offline && published.commit.isEmpty();
        if (QFileInfo::exists(path))
            copies.push_back(
                {.path = path, .isVouchedFor = isOnlyWitness || flat.vouchesFor(file.path, published.sha256)});
    }
    std::erase_if(copies, [&](const ClientCopy& copy) {
        const QFileInfo entry(copy.path);
        return !entry.isFile() || uint64_t(entry.size()) != published.size;
    });
    return copies;
}

Result<bool> isRightCopy(const ClientCopy& copy, const SourceInfo& published, Cache::Scrutiny scrutiny, Cache& verdicts,
                         Job& job) {
    // Hashing this much takes less time than one request does.
    constexpr uint64_t quicklyHashed = 32'000'000;
    const std::string& hash = publishedHashOf(published);
    if (hash.empty())
        return copy.isVouchedFor;
    const std::optional<platform::FileFacts> facts = platform::factsOf(copy.path);
    const Result<SourcePtr> file = openLocalFile(copy.path);
    if (!facts || !file)
        return false;

    const QString realPath = resolvedPath(copy.path);
    const std::string key = fillIn("hash of %1 %2 %3", realPath, facts->changedNanoseconds, hash.size()).toStdString();
    const bool mustRead = scrutiny == Cache::Scrutiny::Always;
    std::string found = verdicts.load(Cache::Kind::Answer, key).value_or("").toStdString();
    if (found.empty() && !mustRead && facts->size > quicklyHashed)
        return copy.isVouchedFor;
    if (found.empty() || (mustRead && found == hash)) {
        job.start(facts->size, 0, Tr::tr("Verifying"));
        TS_ASSIGN(found, hashLike(hash, **file, facts->size, job));
        verdicts.store(Cache::Kind::Answer, key, published.address, found);
    }
    if (found != hash)
        job.notify(fillIn(Tr::tr("%1 is not the published file, so it is not used."), printable(realPath)));
    return found == hash;
}

std::optional<ClientRecord> recallFromClients(const QStringList& roots, const Location& file) {
    if (!staysInCache(file))
        return std::nullopt;
    for (const QString& root : roots) {
        const RepositoryFolder folder(root, file);
        for (const QString& commit : folder.commitsOf(file.revision)) {
            const QString path = folder.snapshot(commit) + '/' + file.path;
            if (QFileInfo(path).isFile())
                return ClientRecord{.commit = commit, .hash = hashOfLinkedBlob(path), .path = path};
        }
        const FlatFolder flat(root, file);
        const QFileInfo flatFile(flat.pathOf(file.path));
        if (file.revision == "main" && flatFile.isFile())
            return ClientRecord{.hash = flat.notedHash(file.path), .path = flatFile.filePath()};
    }
    return std::nullopt;
}

std::vector<ListedFile> listFromClients(const QStringList& roots, const Location& folder, const std::stop_token& stop) {
    constexpr int deepestFolder = 8;
    if (!staysInCache(folder))
        return {};
    std::map<QString, uint64_t> sizes;
    for (const QString& root : roots) {
        const RepositoryFolder repository(root, folder);
        std::vector<ListedFile> files;
        for (const QString& commit : repository.commitsOf(folder.revision))
            std::ranges::copy(listLocalFiles(repository.snapshot(commit), deepestFolder, stop),
                              std::back_inserter(files));
        if (files.empty() && folder.revision == "main")
            files = FlatFolder(root, folder).files();
        for (const ListedFile& file : files)
            sizes.try_emplace(file.path, file.size);
    }
    std::vector<ListedFile> files;
    for (const auto& [path, size] : sizes)
        if (folder.path.isEmpty() || path.startsWith(folder.path + '/'))
            files.push_back({.path = path, .size = size});
    return files;
}

} // namespace tensorscope
