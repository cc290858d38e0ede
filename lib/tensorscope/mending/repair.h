#pragma once

#include <tensorscope/analysis/metadata_diff.h>
#include <tensorscope/io/storage.h>
#include <tensorscope/mending/file_state.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

struct RepairRequest {
    /// A file, any shard, or a folder with one model.
    QString local;
    /// Empty for where it was downloaded from.
    QString source;
    /// A folder for the mended model, which leaves the local one as it is. Empty to mend that.
    QString output;
    /// Takes a file that has its downloaded size to be intact, rather than reading it. Enough to look for an update.
    bool trustsDownload = false;
    /// A header that was edited in place stays, and only the weights under it are mended.
    bool keepsEdits = false;
};

struct FileRepair {
    /// Where the published file will be.
    QString path;
    FileState state = FileState::Unknown;
    uint64_t size = 0;
    /// It was trusted to be as it was downloaded.
    bool isUnread = false;
    /// Something has to be written, or the model is to be opened by another path.
    bool needsWork = false;
    /// What is known to be wrong and still has to be fetched.
    uint64_t wantedBytes = 0;
    /// Nothing shows where it differs, so it is compared until its hash agrees.
    bool needsSearch = false;
    /// It is written anew beside the old file, and needs its whole size in free space.
    bool isRewritten = false;
};

struct RepairWork;

/// What a run does when a hash still disagrees after all that was planned, and only comparing the rest can help.
enum class Searching {
    /// With a notice on the job.
    GoesOn,
    /// Fails with OverLimit, and keeps what it has fetched.
    Stops,
};

/// What a repair will do, as far as can be known before the weights are fetched.
struct RepairPlan {
    /// The first published file, at the commit that was read.
    QString source;
    std::vector<FileRepair> files;
    /// How the published headers differ from the local ones.
    std::vector<ChangeLine> changes;
    QStringList notes;
    /// Reasons to think again before starting.
    QStringList warnings;
    /// Set if it would undo a change that was made on purpose, or replace what looks like another model. It then runs
    /// only with `Existing::Replace`.
    std::optional<Error> objection;
    /// What planning has downloaded: headers and samples.
    uint64_t plannedBytes = 0;
    /// An estimate of the whole download, with that. A file that needs a search counts whole.
    uint64_t downloadBytes = 0;
    /// For the caller to set. It does not apply to a file whose search is planned.
    Searching searching = Searching::GoesOn;
    std::shared_ptr<const RepairWork> work;

    bool needsWork() const;
    bool needsSearch() const;
    /// Nothing is broken: each file that needs work is an older revision.
    bool isUpdate() const;
    /// "12 MB", or "up to 48 GB".
    QString describeCost() const;
    /// "1 file to mend: about 12 MB of 269 GB to download."
    QString headline() const;
};

/// Reads the local files, and of the published ones the headers and a few samples. Writes nothing.
Result<RepairPlan> planRepair(const Storage& storage, const RepairRequest& request, Job& job);

struct RepairOutcome {
    /// The model's files now.
    QStringList paths;
    /// With those of the plan.
    uint64_t downloadBytes = 0;
    /// Every file is known to have its source's hash now.
    bool isVerified = false;
    /// The cost, and what is proved, as a sentence or two.
    QString summary;
};

/// No local file changes before all the new ones have been proved by their hashes. After a cancel, a failure or a
/// kill, a new plan resumes from what was fetched. Progress is in bytes.
Result<RepairOutcome> runRepair(const Storage& storage, const RepairPlan& plan, const TransferOptions& options,
                                Job& job);

/// Whether a repair would mend this problem of a local model, unless the published one has it too.
bool isMendable(const Problem& problem);

/// A command line that does the same. Never holds credentials.
QString commandOf(const RepairRequest& request, Existing existing);

} // namespace tensorscope
