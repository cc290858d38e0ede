#pragma once

#include <tensorscope/core/file_digest.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/settings.h>
#include <tensorscope/transfer/transfer_plan.h>

namespace tensorscope {

struct TransferOptions {
    int workers = 8;
    /// Bytes a second over all workers, or zero for no limit.
    uint64_t speedLimit = 0;
    Existing existing = Existing::Refuse;
    /// How long a server that has answered before may fail before the transfer does.
    std::chrono::milliseconds outageWait = Settings::defaultOutageWait;
    /// An unfinished download of something else at the output counts as an existing output if more than this would be
    /// lost. Less is fetched again in seconds.
    uint64_t expendableBytes = 100'000'000;
    /// Files that the caller read to make the request, such as a plan or a template. None is replaced.
    QStringList inputs;
    /// Hears of each file that was read back and has its published hash.
    std::function<void(const OutputFile&, const ChunkSums&)> onHashMatched;
};

/// Fails if an output of the plan would replace one of its inputs or of `otherInputs`, or if two have one name.
Status checkOutputs(const TransferPlan& plan, const QStringList& otherInputs = {});

/// Carries out a plan, or the rest of it. Files get their names only once all were read back and found right.
/// After a cancel or a failure the partial files and the journal stay, and any plan that wants the same bytes in the
/// same place resumes from them. Progress is in source bytes.
Status runTransfer(const TransferPlan& plan, const TransferOptions& options, Job& job);

/// Removes what an unfinished transfer to `output` left behind. Fails with Busy if it is running.
Status discardTransfer(const QString& output);

/// Where a file grows until it is complete. Not plain ".part", which may be a browser's unfinished download.
inline QString partialPath(const QString& path) {
    return path + ".tensorscope-part";
}

} // namespace tensorscope
