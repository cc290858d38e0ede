#pragma once

#include <tensorscope/core/file_digest.h>
#include <tensorscope/io/location.h>

namespace tensorscope {

/// What is known of one local file.
struct DownloadRecord {
    QString path;
    /// Where it came from, at the branch that was asked for. Empty for a file that was only edited here.
    QString source;
    /// The hash that was published for it then. May be empty.
    std::string hash;
    uint64_t size = 0;
    /// Set after an edit in place: the checksum of the header that it wrote.
    std::optional<uint64_t> editedHeader;
};

/// Where downloaded files came from, and their chunks' checksums. Neither is in the cache, as they are needed long
/// after a download. A record that cannot be read or written only makes a repair dearer, so no call fails.
class DownloadRecords {
public:
    /// An empty folder keeps no records.
    explicit DownloadRecords(QString folder) : m_folder(std::move(folder)) {}

    /// How a record spells a source: without credentials, and for the Hub without the endpoint, which may change.
    static QString sourceOf(const Location& location);

    /// Also finds a file that was moved under its name, if it still resembles what was downloaded.
    std::optional<DownloadRecord> find(const QString& path) const;
    void store(DownloadRecord record) const;
    /// The `editedHeader` of each file of this name, wherever it is, so that a copy of an edited file is known too.
    std::vector<uint64_t> editedHeadersLike(const QString& path) const;

    /// Of the file that was published with that hash.
    std::optional<ChunkSums> findChunks(std::string_view hash) const;
    void storeChunks(std::string_view hash, const ChunkSums& chunks) const;

private:
    /// Holds the records of all files with this one's name.
    QString folderOfNamesakes(const QString& realPath) const;
    QString recordPath(const QString& realPath) const;
    QString chunksPath(std::string_view hash) const;
    /// The newest first.
    std::vector<DownloadRecord> namesakesOf(const QString& realPath) const;
    bool hasMovedTo(const DownloadRecord& record, const QString& realPath) const;

    QString m_folder;
};

} // namespace tensorscope
