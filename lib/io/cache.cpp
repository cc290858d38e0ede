#include <tensorscope/core/job.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/cache.h>
#include <tensorscope/io/local_file.h>

#include <QDirIterator>
#include <QTemporaryFile>

namespace tensorscope {

namespace {

// A header or answer is one file: this line, the label, the content's SHA-256, then the content.
const QByteArray firstLine = "tensorscope-cache 1\n";
// A model is a folder. This file in it holds the label, is the lock, and its time is the model's last use.
const QString markerName = "/.entry";

QString labelIn(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.readLine(64) == firstLine
               ? QString::fromUtf8(file.readLine(4096).trimmed())
               : QString();
}

QByteArray preamble(const QString& label) {
    return firstLine + printable(label).toUtf8() + '\n';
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
    const QString path = pathOf(kind, key);
    if (m_root.isEmpty() || !QDir().mkpath(QFileInfo(path).path()))
        return;
    // Not flushed: the digest exposes a file that a power cut left incomplete.
    QTemporaryFile file(path + ".XXXXXX");
    const bool written = file.open() && file.write(preamble(label) + Sha256::of(bytes).c_str() + '\n') > 0 &&
                         file.write(bytes.data(), qint64(bytes.size())) == qint64(bytes.size()) && file.flush();
    if (written && platform::renameFile(file.fileName(), path, true)) {
        file.setAutoRemove(false);
        m_grew = true;
    }
}

Result<Cache::Reservation> Cache::reserveModel(std::string_view key, const QString& label, uint64_t bytes,
                                               const std::stop_token& stop) {
    if (m_root.isEmpty() || bytes > m_limit)
        return fail(
            ErrorCode::OverLimit,
            fillIn(
                Tr::tr(
                    "This model (%1) is larger than the cache limit (%2). Save it to a folder with -o, or raise the limit."),
                formatBytes(bytes), formatBytes(m_limit)),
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
            m_grew = true;
            return Reservation{folder, std::move(*lock)};
        }
        // NotFound means that another process evicted the folder just now.
        if (lock.error().code != ErrorCode::Busy && lock.error().code != ErrorCode::NotFound)
            return Failure(lock.error());
        TS_TRY(sleepFor(std::chrono::milliseconds(50), stop));
    }
}

void Cache::publishCopy(std::string_view identity, const QString& path) {
    // Kept apart from the answers, whose eviction must not hide a model that is still here.
    const QByteArray record =
        QByteArray::number(QFileInfo(path).size()) + ' ' + QDir(m_root).relativeFilePath(path).toUtf8();
    [[maybe_unused]] const Status written =
        writeWholeFile(m_root + "/copies/" + Sha256::of(identity).c_str(), viewOf(record), Existing::Replace);
}

QString Cache::findCopy(std::string_view identity, bool use) const {
    if (m_root.isEmpty())
        return {};
    const QString recordPath = m_root + "/copies/" + Sha256::of(identity).c_str();
    const QString record = QString::fromUtf8(readWholeFile(recordPath).value_or(""));
    const QString relative = record.section(' ', 1);
    const QFileInfo copy(m_root + '/' + relative);
    if (!copy.isFile() || QString::number(copy.size()) != record.section(' ', 0, 0))
        return {};
    if (use)
        platform::touch(m_root + '/' + relative.section('/', 0, 1) + markerName);
    return copy.filePath();
}

std::vector<Cache::Entry> Cache::entries() const {
    std::vector<std::pair<int64_t, Entry>> dated;
    for (const Kind kind : {Kind::Header, Kind::Answer, Kind::Model}) {
        if (m_root.isEmpty())
            break;
        for (const QFileInfo& item : QDir(fillIn("%1/%2s", m_root, cacheKindName(kind)))
                                         .entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort)) {
            const QString marker = item.filePath() + (kind == Kind::Model ? markerName : "");
            const int64_t used = platform::factsOf(marker).value_or(platform::FileFacts()).modifiedNanoseconds;
            dated.push_back({used,
                             {kind, labelIn(marker), item.filePath(),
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
    if (entry.kind != Kind::Model)
        return QFile::remove(entry.path);
    const Result<platform::File> lock = platform::File::openLocked(entry.path + markerName);
    // Moved aside first, so that a process which reserves the model meanwhile gets a folder of its own.
    const QString doomed = entry.path + fillIn(".%1.removed", QCoreApplication::applicationPid());
    if (!lock || !QDir().rename(entry.path, doomed))
        return false;
    const QByteArray mention = QFileInfo(entry.path).fileName().toUtf8();
    for (const QFileInfo& record : QDir(m_root + "/copies").entryInfoList(QDir::Files, QDir::NoSort))
        if (readWholeFile(record.filePath()).value_or("").contains(mention) && !QFileInfo::exists(entry.path))
            QFile::remove(record.filePath());
    return QDir(doomed).removeRecursively();
}

uint64_t Cache::shrinkTo(uint64_t bytes) {
    const std::vector<Entry> all = entries();
    uint64_t total = 0;
    for (const Entry& entry : all)
        total += entry.bytes;
    uint64_t freed = 0;
    for (auto oldest = all.rbegin(); oldest != all.rend() && (total - freed > bytes || bytes == 0); ++oldest)
        freed += remove(*oldest) ? oldest->bytes : 0;
    return freed;
}

void Cache::trim() {
    if (m_grew.exchange(false))
        shrinkTo(m_limit);
}

uint64_t Cache::clear() {
    return shrinkTo(0);
}

} // namespace tensorscope
