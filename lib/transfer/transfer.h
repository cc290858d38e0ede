#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/transfer/transfer_plan.h>

namespace tensorscope {

struct TransferOptions {
    int workers = 8;
    /// Bytes a second over all workers, or zero for no limit.
    uint64_t speedLimit = 0;
    Existing existing = Existing::Refuse;
};

/// Carries out a plan, or the rest of it. Files get their names only once all are complete.
/// After a cancel or a passing failure the partial files and the journal stay, and the same plan resumes from them.
/// Progress is in source bytes.
Status runTransfer(const TransferPlan& plan, const TransferOptions& options, Job& job);

/// Removes what an unfinished transfer to `output` left behind. Fails with Busy if it is running.
Status discardTransfer(const QString& output);

/// Where a file grows until it is complete. Not plain ".part", which may be a browser's unfinished download.
inline QString partialPath(const QString& path) {
    return path + ".tensorscope-part";
}

} // namespace tensorscope
