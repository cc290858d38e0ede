// Lists the cache's entries, and keeps them within its limit.
#include <tensorscope/io/cache.h>
#include <tensorscope/io/detail/cache_layout.h>
#include <tensorscope/io/detail/copy_seal.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/quant/checked.h>

#include <QDir>

#include <cassert>

namespace tensorscope {

namespace {

/// The content of the usage file.
struct Usage {
    /// The bytes in use when they were last counted, plus all that was added since.
    uint64_t bytes;
    /// In seconds since 1970.
    qint64 countedAt;

    /// A missing or damaged file gives a count of long ago.
    static Usage read(const QString& path) {
        const QByteArrayList fields = readWholeFile(path).value_or("").simplified().split(' ');
        return {.bytes = fields.value(0).toULongLong(), .countedAt = fields.value(1).toLongLong()};
    }

    Status writeTo(const platform::File& file) const {
        // Always of one length, so that it covers the text before it.
        constexpr qsizetype length = 48;
        const std::string text = fillIn("%1 %2", bytes, countedAt).leftJustified(length).toStdString();
        return file.write(0, bytesOf(text));
    }
};

QString usagePath(const QString& root) {
    return root + "/usage";
}

/// The file that holds an entry's label, and whose time is its last use.
QString labelFileOf(const Cache::Entry& entry) {
    return entry.kind == Cache::Kind::Model ? cacheLayout::markerIn(entry.path) : entry.path;
}

struct DatedEntry {
    /// Finer than the entry's own time, so that uses within one millisecond keep their order.
    int64_t usedNanoseconds;
    Cache::Entry entry;
};

DatedEntry inspect(Cache::Kind kind, const QFileInfo& item) {
    constexpr int64_t nanosecondsPerMillisecond = 1'000'000;
    Cache::Entry entry{.kind = kind, .path = item.filePath()};
    const std::optional<platform::FileFacts> facts = platform::factsOf(labelFileOf(entry));
    const int64_t used = facts ? facts->modifiedNanoseconds : 0;
    entry.bytes = kind == Cache::Kind::Model ? cacheLayout::bytesUnder(entry.path) : uint64_t(item.size());
    entry.lastUsed = QDateTime::fromMSecsSinceEpoch(used / nanosecondsPerMillisecond);
    return {.usedNanoseconds = used, .entry = std::move(entry)};
}

} // namespace

std::vector<Cache::Entry> Cache::entries() const {
    std::vector<Entry> all = unlabelledEntries();
    for (Entry& entry : all)
        entry.label = cacheLayout::labelIn(labelFileOf(entry));
    return all;
}

/// The most recently used first. Eviction needs no labels, and reading them would open every file.
std::vector<Cache::Entry> Cache::unlabelledEntries() const {
    if (m_root.isEmpty())
        return {};
    std::vector<DatedEntry> dated;
    for (const Kind kind : {Kind::Header, Kind::Answer, Kind::Sample, Kind::Model}) {
        const QDir folder(cacheLayout::folderOf(m_root, kind));
        for (const QFileInfo& item : folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort))
            dated.push_back(inspect(kind, item));
    }
    const auto isNewer = [](const DatedEntry& a, const DatedEntry& b) { return a.usedNanoseconds > b.usedNanoseconds; };
    std::sort(dated.begin(), dated.end(), isNewer);

    std::vector<Entry> all;
    all.reserve(dated.size());
    for (DatedEntry& item : dated)
        all.push_back(std::move(item.entry));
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
        return platform::removeFile(entry.path);
    Result<platform::File> lock = platform::File::openLocked(cacheLayout::markerIn(entry.path));
    if (!lock)
        return false;
    // Moved aside first, so that a process which reserves the model meanwhile gets a folder of its own.
    const QString doomed = entry.path + fillIn(".%1.removed", QCoreApplication::applicationPid());
    if (!lock->closeAndRenameFolder(doomed))
        return false;
    return QDir(doomed).removeRecursively();
}

void Cache::removeRecordsWithoutCopy() {
    for (const QFileInfo& record : QDir(cacheLayout::recordFolder(m_root)).entryInfoList(QDir::Files, QDir::NoSort)) {
        const bool isSeal = !record.suffix().isEmpty();
        if (isSeal)
            continue;
        const Result<QByteArray> text = readWholeFile(record.filePath());
        if (!text || QFileInfo::exists(m_root + '/' + cacheLayout::CopyRecord::parse(*text).path))
            continue;
        platform::removeFile(record.filePath());
        platform::removeFile(CopySeal::pathFor(record.filePath()));
    }
}

/// Evicts the least recently used entries until at most `bytes` are left, if it can. Returns the bytes freed.
uint64_t Cache::shrinkTo(uint64_t bytes) {
    const std::vector<Entry> all = unlabelledEntries();
    uint64_t total = 0;
    for (const Entry& entry : all)
        total += entry.bytes;

    // Shrinking to nothing also removes the entries that have no size.
    const bool removesAll = bytes == 0;
    uint64_t freed = 0;
    for (auto oldest = all.rbegin(); oldest != all.rend(); ++oldest) {
        if (total - freed <= bytes && !removesAll)
            break;
        if (removeEntry(*oldest))
            freed += oldest->bytes;
    }
    assert(freed <= total);
    if (freed > 0)
        removeRecordsWithoutCopy();
    setUsage(total - freed);
    return freed;
}

/// False if the entries have to be counted: the sum is unknown, old, or past the limit.
bool Cache::addToUsage(uint64_t bytes) {
    // Earlier releases and the user change the cache without a word, so the sum is not trusted for long.
    constexpr qint64 trustedSeconds = 24 * 3600;
    const Result<platform::File> lock = platform::File::openLocked(usagePath(m_root));
    if (!lock)
        return false;
    Usage usage = Usage::read(usagePath(m_root));
    usage.bytes = saturatingAdd(usage.bytes, bytes);
    // In doubles, which no time in a damaged file can overflow.
    const double age = std::abs(double(QDateTime::currentSecsSinceEpoch()) - double(usage.countedAt));
    if (age > trustedSeconds || usage.bytes > m_limit)
        return false;
    return usage.writeTo(*lock).has_value();
}

void Cache::setUsage(uint64_t bytes) {
    if (m_root.isEmpty())
        return;
    // Whoever cannot write the sum, or finds none, counts again.
    const Result<platform::File> lock = platform::File::openLocked(usagePath(m_root));
    if (!lock)
        return;
    const Usage usage{.bytes = bytes, .countedAt = QDateTime::currentSecsSinceEpoch()};
    [[maybe_unused]] const Status written = usage.writeTo(*lock);
}

void Cache::trim() {
    const uint64_t added = m_addedBytes.exchange(0);
    if (added == 0)
        return;
    const bool isWithinLimit = addToUsage(added);
    if (!isWithinLimit)
        shrinkTo(m_limit);
}

uint64_t Cache::clear() {
    return shrinkTo(0);
}

} // namespace tensorscope
