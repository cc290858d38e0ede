#pragma once

#include <tensorscope/io/storage.h>

namespace tensorscope {

/// Whose a local file is. A store names its files by their content, so none may be changed where it lies.
enum class Keeper { User, HubCache, Ollama, OwnCache };

/// A file's place in the Hub client's cache: "ROOT/models--OWNER--NAME/snapshots/COMMIT/PATH".
struct SnapshotFile {
    /// Up to the repository's name.
    QString folder;
    QString repository;
    QString commit;
    QString path;

    QString fullPath() const { return folder + "/snapshots/" + commit + '/' + path; }
};

/// What the disk tells of where a file came from. The file itself may be missing.
struct Provenance {
    /// As given, but for a blob or a link that leads into a snapshot, its name there.
    QString path;
    Keeper keeper = Keeper::User;
    /// An address. Empty if unknown.
    QString source;
    /// What it was published with when it was downloaded. Empty if unknown.
    std::string hash;
    std::optional<DownloadRecord> record;
    /// The checksums of headers that an edit in place has given this file, or one that it may be a copy of.
    std::vector<uint64_t> editedHeaders;
    /// Set if the keeper is the Hub cache, and a snapshot has the file.
    std::optional<SnapshotFile> snapshot;
};

Provenance provenanceOf(const Storage& storage, const QString& path);
/// "the Hugging Face cache", for a sentence. Not for `Keeper::User`.
QString keeperTitle(Keeper keeper);

} // namespace tensorscope
