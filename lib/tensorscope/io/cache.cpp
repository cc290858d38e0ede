#include <tensorscope/core/job.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/cache.h>
#include <tensorscope/io/detail/copy_seal.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/quant/checked.h>

#include <QDirIterator>
#include <QTemporaryFile>

namespace tensorscope {

namespace {

// A header or answer is one file: this line, the label, the content's SHA-256, then the content.
const QByteArray firstLine = "tensorscope-cache 1\n";
// A model is a folder. This file in it holds the label, is the lock, and its time is the model's last use.
const QString markerName = "/.entry";
// The bytes in use when they were last counted, plus all that was added since, and the time of that count. It spares
// each run a look at every entry.
const QString usageName = "/usage";

QString labelIn(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.readLine(64) == firstLine
               ? QString::fromUtf8(file.readLine(4096).trimmed())
               : QString();
}

QByteArray preamble(const QString& label) {
    return firstLine + printable(label).toUtf8() + '\n';
}

/// Always of one length, so that it covers the text before it.
std::string usageText(uint64_t bytes, qint64 countedAt) {
    constexpr qsizetype length = 48;
    return fillIn("%1 %2", bytes, countedAt).leftJustified(length).toStdString();
}

uint64_t bytesUnder(const QString& folder) {
    uint64_t bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        bytes += files.nextFileInfo().size();
    return bytes;
}

} // namespace

std::string_view cacheKindName(Cache::Kind kind) {
    return kind == Cache::Kind::Header ? "header" : kind == Cache::Kind::Answer ? "answer" : "model";
}

QString cacheKindTitle(Cache::Kind kind) {
    return kind == Cache::Kind::Header   ? Tr::tr("Header")
           : kind == Cache::Kind::Answer ? Tr::tr("Listing")
                                         : Tr::tr("Model");
}

Cache::Cache(const QString& folder, uint64_t limit)
    : m_root(folder.isEmpty() ? folder : QDir(folder).absoluteFilePath("v1")), m_limit(limit) {}

QString Cache::pathOf(Kind kind, std::string_view key) const {
    return fillIn("%1/%2s/%3", m_root, cacheKindName(kind), Sha256::of(key).substr(0, 32));
}

std::optional<QByteArray> Cache::load(Kind kind, std::string_view key) const {
    QFile file(pathOf(kind, key));
    if (m_root.isEmpty() || !file.open(QIODevice::ReadOnly) || file.readLine(64) != firstLine)
        return std::nullopt;
    file.readLine();
    const QByteArray digest = file.readLine(80).trimmed();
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
    // Not flushed: the digest exposes a file that a power cut left incomplete.
    QTemporaryFile file(path + ".XXXXXX");
    const bool written = file.open() && file.write(preamble(label) + Sha256::of(bytes).c_str() + '\n') > 0 &&
                         file.write(bytes.data(), qint64(bytes.size())) == qint64(bytes.size()) && file.flush();
    if (written && platform::renameFile(file.fileName(), path, true)) {
        file.setAutoRemove(false);
        m_addedBytes += file.size();
    }
}

void Cache::forget(Kind kind, std::string_view key) {
    if (!m_root.isEmpty())
        QFile::remove(pathOf(kind, key));
}

Result<Cache::Reservation> Cache::reserveModel(std::string_view key, const QString& label, uint64_t bytes,
                                               const std::stop_token& stop) {
    if (m_root.isEmpty() || bytes > m_limit)
        return fail(ErrorCode::OverLimit, Remedy::SaveToFolder,
                    fillIn(Tr::tr("This model (%1) is larger than the cache limit (%2)."), formatBytes(bytes),
                           formatBytes(m_limit)),
                    label);
    const QString folder = pathOf(Kind::Model, key);
    while (true) {
        if (!QDir().mkpath(folder))
            return fail(ErrorCode::Disk, Tr::tr("The folder cannot be created."), folder);
        Result<platform::File> lock = platform::File::openLocked(folder + markerName);
        if (lock) {
            TS_TRY(lock->write(0, bytesOf(viewOf(preamble(label)))));
            platform::touch(folder + markerName);
            shrinkTo(m_limit - bytes + std::min(bytes, bytesUnder(folder)));
            m_addedBytes += bytes;
            return Reservation{folder, std::move(*lock)};
        }
        // NotFound means that another process evicted the folder just now.
        if (lock.error().code != ErrorCode::Busy && lock.error().code != ErrorCode::NotFound)
            return Failure(lock.error());
        TS_TRY(sleepFor(std::chrono::milliseconds(50), stop));
    }
}

QString Cache::recordOf(std::string_view identity) const {
    return m_root + "/copies/" + Sha256::of(identity).c_str();
}

void Cache::publishCopy(std::string_view identity, const QString& path) {
    CopySeal(recordOf(identity), path, identity).create();
    // Kept apart from the answers, whose eviction must not hide a model that is still here.
    const QByteArray record =
        QByteArray::number(QFileInfo(path).size()) + ' ' + QDir(m_root).relativeFilePath(path).toUtf8();
    [[maybe_unused]] const Status written = writeWholeFile(recordOf(identity), viewOf(record), Existing::Replace);
}

QString Cache::findCopy(std::string_view identity, bool use) const {
    if (m_root.isEmpty())
        return {};
    const QString record = QString::fromUtf8(readWholeFile(recordOf(identity)).value_or(""));
    const QString relative = record.section(' ', 1);
    const QFileInfo copy(m_root + '/' + relative);
    if (!copy.isFile() || QString::number(copy.size()) != record.section(' ', 0, 0))
        return {};
    if (use)
        platform::touch(m_root + '/' + relative.section('/', 0, 1) + markerName);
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
    QFile::remove(record);
    QFile::remove(CopySeal::pathFor(record));
    QFile::remove(copy);
    job.notify(fillIn(Tr::tr("The cached copy of %1 was damaged, and has been dropped."),
                      printable(QFileInfo(copy).fileName())));
}

QStringList Cache::foldersLabelled(const QString& label) const {
    if (m_root.isEmpty())
        return {};
    QStringList folders;
    for (const QFileInfo& folder : QDir(m_root + "/models").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (labelIn(folder.filePath() + markerName) == printable(label))
            folders << folder.filePath();
    return folders;
}

void Cache::rekeyModel(const QString& folder, std::string_view key) {
    const QString target = pathOf(Kind::Model, key);
    const Result<platform::File> lock = platform::File::openLocked(folder + markerName);
    if (lock && !QFileInfo::exists(target))
        QDir().rename(folder, target);
}

std::vector<Cache::Entry> Cache::entries() const {
    std::vector<Entry> all = unlabelledEntries();
    for (Entry& entry : all)
        entry.label = labelIn(entry.kind == Kind::Model ? entry.path + markerName : entry.path);
    return all;
}

std::vector<Cache::Entry> Cache::unlabelledEntries() const {
    std::vector<std::pair<int64_t, Entry>> dated;
    for (const Kind kind : {Kind::Header, Kind::Answer, Kind::Model}) {
        if (m_root.isEmpty())
            break;
        for (const QFileInfo& item : QDir(fillIn("%1/%2s", m_root, cacheKindName(kind)))
                                         .entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort)) {
            const QString marker = item.filePath() + (kind == Kind::Model ? markerName : "");
            const int64_t used = platform::factsOf(marker).value_or(platform::FileFacts()).modifiedNanoseconds;
            dated.push_back({used,
                             {kind, QString(), item.filePath(),
                              kind == Kind::Model ? bytesUnder(item.filePath()) : uint64_t(item.size()),
                              QDateTime::fromMSecsSinceEpoch(used / 1'000'000)}});
        }
    }
    std::sort(dated.begin(), dated.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<Entry> all;
    all.reserve(dated.size());
    for (auto& [used, entry] : dated)
        all.push_back(std::move(entry));
    return all;
}

bool Cache::remove(const Entry& entry) {
    const bool removed = removeEntry(entry);
    if (entry.kind == Kind::Model)
        removeRecordsWithoutCopy();
    return removed;
}

bool Cache::removeEntry(const Entry& entry) {
    if (entry.kind != Kind::Model)
        return QFile::remove(entry.path);
    const Result<platform::File> lock = platform::File::openLocked(entry.path + markerName);
    // Moved aside first, so that a process which reserves the model meanwhile gets a folder of its own.
    const QString doomed = entry.path + fillIn(".%1.removed", QCoreApplication::applicationPid());
    if (!lock || !QDir().rename(entry.path, doomed))
        return false;
    return QDir(doomed).removeRecursively();
}

void Cache::removeRecordsWithoutCopy() {
    for (const QFileInfo& record : QDir(m_root + "/copies").entryInfoList(QDir::Files, QDir::NoSort)) {
        const bool isSeal = !record.suffix().isEmpty();
        if (isSeal)
            continue;
        const Result<QByteArray> text = readWholeFile(record.filePath());
        if (!text || QFileInfo::exists(m_root + '/' + QString::fromUtf8(*text).section(' ', 1)))
            continue;
        QFile::remove(record.filePath());
        QFile::remove(CopySeal::pathFor(record.filePath()));
    }
}

uint64_t Cache::shrinkTo(uint64_t bytes) {
    const std::vector<Entry> all = unlabelledEntries();
    uint64_t total = 0;
    for (const Entry& entry : all)
        total += entry.bytes;
    uint64_t freed = 0;
    for (auto oldest = all.rbegin(); oldest != all.rend() && (total - freed > bytes || bytes == 0); ++oldest)
        freed += removeEntry(*oldest) ? oldest->bytes : 0;
    if (freed > 0)
        removeRecordsWithoutCopy();
    setUsage(total - freed);
    return freed;
}

/// False if the entries have to be counted: the sum is unknown, old, or past the limit.
bool Cache::addToUsage(uint64_t bytes) {
    // Earlier releases and the user change the cache without a word, so the sum is not trusted for long.
    constexpr qint64 trustedSeconds = 24 * 3600;
    const Result<platform::File> lock = platform::File::openLocked(m_root + usageName);
    if (!lock)
        return false;
    const QByteArrayList fields = readWholeFile(m_root + usageName).value_or("").simplified().split(' ');
    const qint64 countedAt = fields.value(1).toLongLong();
    const uint64_t usage = saturatingAdd(fields.value(0).toULongLong(), bytes);
    if (std::abs(double(QDateTime::currentSecsSinceEpoch()) - double(countedAt)) > trustedSeconds || usage > m_limit)
        return false;
    return lock->write(0, bytesOf(usageText(usage, countedAt))).has_value();
}

void Cache::setUsage(uint64_t bytes) {
    if (m_root.isEmpty())
        return;
    // Whoever cannot write the sum, or finds none, counts again.
    if (const Result<platform::File> lock = platform::File::openLocked(m_root + usageName)) {
        [[maybe_unused]] const Status written =
            lock->write(0, bytesOf(usageText(bytes, QDateTime::currentSecsSinceEpoch())));
    }
}

void Cache::trim() {
    const uint64_t added = m_addedBytes.exchange(0);
    if (added > 0 && !addToUsage(added))
        shrinkTo(m_limit);
}

uint64_t Cache::clear() {
    return shrinkTo(0);
}

} // namespace tensorscope
