#pragma once

#include <tensorscope/io/local_file.h>
#include <tensorscope/io/record_folder.h>
#include <tensorscope/transfer/requests.h>

namespace tensorscope {

/// An unfinished request, as it is kept between runs.
struct StoredJob {
    /// From `RecordFolder::newId`.
    QString id;
    Request request;
    Existing existing = Existing::Refuse;
    /// What it writes, where the request's output does not say: the files of a fetch, or shards.
    QStringList files;
    /// The sources that had a password or signature. That is not kept, and has to be given again.
    QStringList privateLinks;

    /// Its files and its output, as `resolvedPath` spells them.
    QStringList ownedPaths() const;
};

/// The unfinished jobs of all windows, one file each. A store holds a lock on the jobs that are its own, so no other
/// runs or removes them. A job owns its paths, and of two that name the same one, the older does.
/// Any thread may call any member.
class JobStore {
public:
    explicit JobStore(QString folder) : m_records(std::move(folder)) {}

    /// Takes over the jobs that no store holds, the oldest first. One that cannot be read stays on disk, and `faults`
    /// says why.
    std::vector<StoredJob> adoptOrphans(std::vector<Error>& faults);
    /// Adds a job, or changes one of this store's.
    Status save(const StoredJob& job);
    /// Does nothing unless the job is this store's.
    void remove(const QString& id);

    /// The paths of every window's jobs.
    QStringList ownedPaths() const;
    /// Fails with Busy if another job owns one of this one's paths. A job without an id is younger than any.
    Status checkMayWrite(const StoredJob& job) const;
    /// Whether another job names one of its paths, and so may have work there.
    bool sharesPaths(const StoredJob& job) const;

private:
    std::vector<StoredJob> readableJobs() const;

    RecordFolder m_records;
};

} // namespace tensorscope
