#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/io/storage.h>
#include <tensorscope/transfer/requests.h>
#include <tensorscope/transfer/transfer_plan.h>

namespace tensorscope {

/// What a request would cost and meet on the disk, known before anything is written.
struct Estimate {
    /// "228 tensors, 256 GB at 2.75 bpw, 256 GB to download", or "2 changes, 9.05 MB".
    QString headline;
    /// What the user should know before starting.
    QStringList notes;
    /// The files that it would write. Empty for a fetch into the cache.
    QStringList files;
    /// Those of them that are there already.
    QStringList existingFiles;
    /// It cannot end without replacing one. A fetch keeps files that are right, which those of the right size may be.
    bool mustReplace = false;
    /// The room that it still needs, which is less than the files' size if it resumes.
    uint64_t neededBytes = 0;
    /// Empty where the file system does not say, and without an output.
    std::optional<uint64_t> freeBytes;
    /// Reasons to think again before starting.
    QStringList warnings;
    /// The files that it would read, as they are now.
    std::vector<SourcePtr> sources;

    /// Fails with SourceChanged if one of those is no longer the file that `shown` was read from.
    Status checkSourcesOf(const Checkpoint& shown) const;
    /// Fails with Disk if there is too little room.
    Status checkRoom() const;
};

/// For these two, `plan` is that of `request`.
QString headlineOf(const Request& request, const TransferPlan& plan);
Estimate estimateOf(const Request& request, const TransferPlan& plan);
/// Plans any request, reading only headers. Fails if an output would replace a source or one of `inputs`.
Result<Estimate> estimateRequest(const Storage& storage, const Request& request, const QStringList& inputs, Job& job);

/// `wanted`, or else "NAME-2.gguf" and so on: the first path with no file, no shards and no unfinished download, that
/// is not among `taken`.
QString freeOutputPath(const QString& wanted, const QStringList& taken = {});

} // namespace tensorscope
