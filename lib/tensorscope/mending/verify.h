#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/core/problem.h>
#include <tensorscope/io/storage.h>
#include <tensorscope/mending/file_state.h>

namespace tensorscope {

struct VerifiedFile {
    QString path;
    FileState state = FileState::Unknown;
    /// Empty if the file is missing.
    std::string sha256;
    /// Empty if there is none. For a small file it may be git's hash, and for joined parts it has one for each.
    std::string published;
    /// Of an older revision, where it is known.
    QString commit;

    /// The state as a sentence.
    Problem verdict() const;
};

struct VerifiedModel {
    /// The first published file, at the commit that was compared. Empty if only the download's own hashes were.
    QString source;
    std::vector<VerifiedFile> files;

    bool matches() const;
};

/// Hashes a local model's files, several at once, and compares them with what is published now. `source` may be empty
/// where `originOf` knows it. If that cannot be reached, the hashes that the files were downloaded with stand in, with
/// a notice. The chunks of files that match are recorded for a later repair. Progress is in bytes.
Result<VerifiedModel> verifyModel(const Storage& storage, const QString& local, const QString& source, Job& job);

/// Where a local model was downloaded from, as our records or the Hub cache tell it. Empty if unknown. Reads no server.
QString originOf(const Storage& storage, const QString& local, const std::stop_token& stop = {});

} // namespace tensorscope
