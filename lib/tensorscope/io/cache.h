#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/io/platform.h>

#include <QDateTime>

#include <atomic>
#include <stop_token>

namespace tensorscope {

/// Headers, answers for offline use, samples' results and whole models, under one size limit. Processes may share it.
/// A cache that cannot be read or written only costs time, so most calls cannot fail.
class Cache {
public:
    enum class Kind { Header, Answer, Model, Sample };

    struct Entry {
        Kind kind;
        QString label;
        QString path;
        uint64_t bytes;
        QDateTime lastUsed;
    };

    /// A model's folder, held against eviction and other writers while this lives.
    struct Reservation {
        QString folder;
        platform::File lock;
    };

    /// An empty folder turns the cache off.
    Cache(const QString& folder, uint64_t limit);

    /// Empty if absent or damaged. `kind` is any but Model.
    std::optional<QByteArray> load(Kind kind, std::string_view key) const;
    void store(Kind kind, std::string_view key, const QString& label, std::string_view bytes);
    /// For an entry that is whole, but whose content turned out to be wrong.
    void forget(Kind kind, std::string_view key);

    /// Waits while another process holds the same model, and evicts to make room for `bytes`.
    Result<Reservation> reserveModel(std::string_view key, const QString& label, uint64_t bytes,
                                     const std::stop_token& stop);
    /// Records that the finished file at `path`, inside a reserved folder, has the content `identity`.
    void publishCopy(std::string_view identity, const QString& path);
    /// The path of a whole copy, or an empty string. `use` keeps the model from being evicted next.
    QString findCopy(std::string_view identity, bool use = true) const;

    enum class Scrutiny {
        /// Reads the copy only if something has touched it since it was last found right.
        IfTouched,
        /// Always reads it, which also shows what a failing disk did.
        Always,
    };

    /// As `findCopy`, but a copy that is damaged is dropped, with a notice on the job. Progress is in bytes.
    Result<QString> findIntactCopy(std::string_view identity, Scrutiny scrutiny, Job& job);

    /// Reads the copy whole, and drops it unless it has `publishedHash`. False if it was dropped or is not there.
    Result<bool> confirmCopy(std::string_view identity, std::string_view publishedHash, Job& job);
    /// The folders of the models with this label, finished or not.
    QStringList foldersLabelled(const QString& label) const;
    /// Gives a model's folder to `key`, unless that has one or the folder is being written.
    void rekeyModel(const QString& folder, std::string_view key);

    /// The most recently used first.
    std::vector<Entry> entries() const;
    /// Evicts the least recently used entries until the limit holds, if anything was added.
    void trim();
    /// Removes all but what is being written. Returns the bytes freed.
    uint64_t clear();
    /// False if the entry is being written.
    bool remove(const Entry& entry);

    const QString& folder() const { return m_root; }

    uint64_t limit() const { return m_limit; }

private:
    QString pathOf(Kind kind, std::string_view key) const;
    QString recordOf(std::string_view identity) const;
    std::vector<Entry> unlabelledEntries() const;
    void dropCopy(std::string_view identity, const QString& copy, Job& job);
    bool removeEntry(const Entry& entry);
    void removeRecordsWithoutCopy();
    uint64_t shrinkTo(uint64_t bytes);
    bool addToUsage(uint64_t bytes);
    void setUsage(uint64_t bytes);

    QString m_root;
    uint64_t m_limit;
    /// Since the last trim.
    std::atomic<uint64_t> m_addedBytes = 0;
};

/// The stable name, which JSON and the folders on disk use, and the translated one to show.
std::string_view cacheKindName(Cache::Kind kind);
QString cacheKindTitle(Cache::Kind kind);

} // namespace tensorscope
