#pragma once

#include <tensorscope/io/platform.h>

#include <QDateTime>

#include <atomic>
#include <stop_token>

namespace tensorscope {

/// Headers, answers for offline use, and whole models, under one size limit. Processes may share it.
/// A cache that cannot be read or written only costs time, so most calls cannot fail.
class Cache {
public:
    enum class Kind { Header, Answer, Model };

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

    /// Empty if absent or damaged. `kind` is Header or Answer.
    std::optional<QByteArray> load(Kind kind, std::string_view key) const;
    void store(Kind kind, std::string_view key, const QString& label, std::string_view bytes);

    /// Waits while another process holds the same model, and evicts to make room for `bytes`.
    Result<Reservation> reserveModel(std::string_view key, const QString& label, uint64_t bytes,
                                     const std::stop_token& stop);
    /// Records that the finished file at `path`, inside a reserved folder, has the content `identity`.
    void publishCopy(std::string_view identity, const QString& path);
    /// The path of a whole copy, or an empty string. `use` keeps the model from being evicted next.
    QString findCopy(std::string_view identity, bool use = true) const;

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
    uint64_t shrinkTo(uint64_t bytes);

    QString m_root;
    uint64_t m_limit;
    std::atomic<bool> m_grew = false;
};

/// For scripts, and for people.
std::string_view cacheKindName(Cache::Kind kind);
QString cacheKindTitle(Cache::Kind kind);

} // namespace tensorscope
