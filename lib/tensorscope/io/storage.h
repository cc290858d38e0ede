#pragma once

#include <tensorscope/core/byte_source.h>
#include <tensorscope/io/download_records.h>
#include <tensorscope/io/hub_client.h>
#include <tensorscope/io/input_files.h>

namespace tensorscope {

struct Network;

/// The way to every file: on disk, at a link or on the Hub. Calls block, and any thread may make them.
/// Copies share connections and cache. Remote files need a QCoreApplication.
class Storage {
public:
    explicit Storage(const Environment& environment = Environment::fromSystem());

    const Environment& environment() const;
    HubClient& hub() const;
    Cache& cache() const;
    DownloadRecords records() const;

    /// A copy that adds each local file that it opens to `inputs`.
    Storage recordingTo(std::shared_ptr<InputFiles> inputs) const;

    /// A copy that reads nothing from other programs' caches.
    Storage withoutBorrowing() const;

    /// A link gets back the password or signature that the environment's `access` has kept for it.
    Result<Location> locate(const QString& text) const;
    /// Lets `access` keep a link's password or signature. `locate` and `probe` do so themselves.
    void rememberSecrets(const Location& location) const;

    /// Reads nothing yet. A file that our cache or another client's holds whole is read from there, unless it is
    /// damaged.
    /// The result may have no known size, in which case only `streamWhole` reads it.
    Result<SourcePtr> probe(const Location& location, const std::stop_token& stop) const;
    /// As `probe`, but a small file of unknown size is read into memory, and a large one is refused.
    Result<SourcePtr> open(const Location& location, const std::stop_token& stop) const;
    /// Another client's copy of a file of the Hub, if there is one and reading it whole shows it right. Else null.
    Result<SourcePtr> borrowVerified(const Location& location, const SourceInfo& published, Job& job) const;
    /// One request without a range, for servers that give no size. The sink gets an empty piece when an attempt starts.
    Status streamWhole(const Location& location, const ByteSink& sink, const std::stop_token& stop) const;

    /// The files at and below a local or Hub folder.
    Result<std::vector<ListedFile>> list(const Location& folder, const std::stop_token& stop) const;
    /// Whether a whole copy is in the cache, without any request.
    bool isCached(const Location& location) const;
    /// Whether the server behind `address`, or the Hub if that is empty, has worked since this storage was made.
    bool hasBeenServedBy(const QString& address) const;

private:
    Result<QString> findIntactCopy(const SourceInfo& file, const std::stop_token& stop) const;
    Result<SourcePtr> borrow(const Location& location, const SourceInfo& published, Cache::Scrutiny scrutiny,
                             Job& job) const;
    void passOnNotices(Job& job) const;
    void record(const QString& path) const;

    std::shared_ptr<Network> m_network;
    std::vector<std::shared_ptr<InputFiles>> m_records;
    bool m_borrows = true;
};

/// Walks a local folder to `depth` levels below it. Skips what is hidden or unreadable, and visits a linked folder
/// once.
std::vector<ListedFile> listLocalFiles(const QString& folder, int depth, const std::stop_token& stop);

} // namespace tensorscope
