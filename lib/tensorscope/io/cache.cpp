// Stores and finds the cache's entries. cache_eviction.cpp removes them.
#include <tensorscope/core/job.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/cache.h>
#include <tensorscope/io/detail/cache_layout.h>
#include <tensorscope/io/detail/copy_seal.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>

#include <QDir>
#include <QUuid>

namespace tensorscope {

using cacheLayout::CopyRecord;
using cacheLayout::markerIn;

namespace {

/// Not flushed to the disk: the digest exposes a file that a power cut left incomplete.
bool writeEntry(const QString& path, const QByteArray& head, std::string_view content) {
    QFile file(path);
    // The header of a private model is for its owner alone.
    if (!file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        return false;
    if (file.write(head) <= 0)
        return false;
    if (file.write(content.data(), std::ssize(content)) != std::ssize(content))
        return false;
    return file.flush();
}

/// Creates a model's folder, and waits until no other process holds it.
Result<platform::File> lockModel(const QString& folder, const std::stop_token& stop) {
    constexpr std::chrono::milliseconds pollInterval(50);
    while (true) {
        if (!QDir().mkpath(folder))
            return fail(ErrorCode::Disk, Tr::tr("The folder cannot be created."), folder);
        Result<platform::File> lock = platform::File::openLocked(markerIn(folder));
        // NotFound means that another process evicted the folder just now.
        if (!failedWith(lock, ErrorCode::Busy) && !failedWith(lock, ErrorCode::NotFound))
            return lock;
        TS_TRY(sleepFor(pollInterval, stop));
    }
}

} // namespace

std::string_view cacheKindName(Cache::Kind kind) {
    switch (kind) {
    case Cache::Kind::Header: return "header";
    case Cache::Kind::Answer: return "answer";
    case Cache::Kind::Sample: return "sample";
    case Cache::Kind::Model: break;
    }
    return "model";
}

QString cacheKindTitle(Cache::Kind kind) {
    switch (kind) {
    case Cache::Kind::Header: return Tr::tr("Header");
    case Cache::Kind::Answer: return Tr::tr("Listing");
    case Cache::Kind::Sample: return Tr::tr("Sample");
    case Cache::Kind::Model: break;
    }
    return Tr::tr("Model");
}

Cache::Cache(const QString& folder, uint64_t limit)
    : m_root(folder.isEmpty() ? folder : QDir(folder).absoluteFilePath("v1")), m_limit(limit) {}

QString Cache::pathOf(Kind kind, std::string_view key) const {
    constexpr size_t nameDigits = 32;
    return fillIn("%1/%2", cacheLayout::folderOf(m_root, kind), Sha256::of(key).substr(0, nameDigits));
}

std::optional<QByteArray> Cache::load(Kind kind, std::string_view key) const {
    constexpr qint64 longestDigestLine = 80;
    if (m_root.isEmpty())
        return std::nullopt;
    QFile file(pathOf(kind, key));
    if (!file.open(QIODevice::ReadOnly) || !cacheLayout::readVersionLine(file))
        return std::nullopt;
    // Skips the label.
    file.readLine();
    const QByteArray digest = file.readLine(longestDigestLine).trimmed();
    QByteArray content = file.readAll();
    if (Sha256::of(viewOf(content)) != viewOf(digest))
        return std::nullopt;
    platform::touch(file.fileName());
    return content;
}

void Cache::store(Kind kind, std::string_view key, const QString& label, std::string_view bytes) {
    if (const std::optional<QByteArray> stored = load(kind, key); stored && viewOf(*stored) == bytes)
        return;
    const QString path = pathOf(kind, key);
    if (m_root.isEmpty() || !QDir().mkpath(QFileInfo(path).path()))
        return;
    // Other processes see the entry whole or not at all.
    const QString draft = path + '.' + QUuid::createUuid().toString(QUuid::Id128);
    const QByteArray head = cacheLayout::preamble(label) + Sha256::of(bytes).c_str() + '\n';
    if (writeEntry(draft, head, bytes) && platform::renameFile(draft, path, /*replace=*/true))
        m_addedBytes += head.size() + bytes.size();
    else
        platform::removeFile(draft);
}

void Cache::forget(Kind kind, std::string_view key) {
    if (!m_root.isEmpty())
        platform::removeFile(pathOf(kind, key));
}

Result<Cache::Reservation> Cache::reserveModel(std::string_view key, const QString& label, uint64_t bytes,
                                               const std::stop_token& stop) {
    if (m_root.isEmpty() || bytes > m_limit)
        return fail(ErrorCode::OverLimit, Remedy::SaveToFolder,
                    fillIn(Tr::tr("This model (%1) is larger than the cache limit (%2)."), formatBytes(bytes),
                           formatBytes(m_limit)),
                    label);
    const QString folder = pathOf(Kind::Model, key);
    TS_ASSIGN(platform::File lock, lockModel(folder, stop));
    TS_TRY(lock.write(0, bytesOf(viewOf(cacheLayout::preamble(label)))));
    platform::touch(markerIn(folder));

    // What an interrupted run has left in the folder needs no new room.
    const uint64_t missingBytes = bytes - std::min(bytes, cacheLayout::bytesUnder(folder));
    shrinkTo(m_limit - missingBytes);
    m_addedBytes += bytes;
    return Reservation{.folder = folder, .lock = std::move(lock)};
}

QString Cache::recordOf(std::string_view identity) const {
    return cacheLayout::recordFolder(m_root) + '/' + Sha256::of(identity).c_str();
}

void Cache::publishCopy(std::string_view identity, const QString& path) {
    CopySeal(recordOf(identity), path, identity).create();
    // Kept apart from the answers, whose eviction must not hide a model that is still here.
    const CopyRecord record{.size = QString::number(QFileInfo(path).size()),
                            .path = QDir(m_root).relativeFilePath(path)};
    [[maybe_unused]] const Status written =
        writeWholeFile(recordOf(identity), viewOf(record.text()), Existing::Replace);
}

QString Cache::findCopy(std::string_view identity, bool use) const {
    if (m_root.isEmpty())
        return {};
    const CopyRecord record = CopyRecord::parse(readWholeFile(recordOf(identity)).value_or(""));
    const QFileInfo copy(m_root + '/' + record.path);
    if (!copy.isFile() || QString::number(copy.size()) != record.size)
        return {};
    if (use) {
        // The path starts with "models/KEY".
        const QString modelFolder = m_root + '/' + record.path.section('/', 0, 1);
        platform::touch(markerIn(modelFolder));
    }
    return copy.filePath();
}

Result<QString> Cache::findIntactCopy(std::string_view identity, Scrutiny scrutiny, Job& job) {
    QString copy = findCopy(identity);
    if (copy.isEmpty())
        return copy;
    const QString record = recordOf(identity);
    const Result<bool> isIntact = CopySeal(record, copy, identity).isIntact(scrutiny == Scrutiny::Always, job);
    if (failedWith(isIntact, ErrorCode::Cancelled))
        return cancelled();
    // A copy that cannot be read just now may still be right.
    if (!isIntact)
        return QString();
    if (*isIntact)
        return copy;
    dropCopy(identity, copy, job);
    return QString();
}

Result<bool> Cache::confirmCopy(std::string_view identity, std::string_view publishedHash, Job& job) {
    const QString copy = findCopy(identity);
    const Result<SourcePtr> file = openLocalFile(copy);
    if (!file)
        return false;
    job.start((*file)->size(), 0, Tr::tr("Verifying"));
    TS_ASSIGN(const std::string found, hashLike(publishedHash, **file, (*file)->size(), job));
    if (found != publishedHash)
        dropCopy(identity, copy, job);
    return found == publishedHash;
}

void Cache::dropCopy(std::string_view identity, const QString& copy, Job& job) {
    const QString record = recordOf(identity);
    platform::removeFile(record);
    platform::removeFile(CopySeal::pathFor(record));
    platform::removeFile(copy);
    job.notify(fillIn(Tr::tr("The cached copy of %1 was damaged, and has been dropped."),
                      printable(QFileInfo(copy).fileName())));
}

QStringList Cache::foldersLabelled(const QString& label) const {
    if (m_root.isEmpty())
        return {};
    QStringList folders;
    for (const QFileInfo& folder :
         QDir(cacheLayout::folderOf(m_root, Kind::Model)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (cacheLayout::labelIn(markerIn(folder.filePath())) == printable(label))
            folders << folder.filePath();
    return folders;
}

void Cache::rekeyModel(const QString& folder, std::string_view key) {
    const QString target = pathOf(Kind::Model, key);
    if (Result<platform::File> lock = platform::File::openLocked(markerIn(folder)))
        std::ignore = lock->closeAndRenameFolder(target);
}

} // namespace tensorscope
