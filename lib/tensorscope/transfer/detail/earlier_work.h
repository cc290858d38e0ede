#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/transfer/detail/pieces.h>
#include <tensorscope/transfer/journal.h>

namespace tensorscope {

/// What interrupted runs left at a plan's outputs.
struct EarlierWork {
    /// The pieces that this plan wants too, by its own file numbers.
    Pieces pieces;
    /// For each of the plan's files, whether it is already right under its final name.
    std::vector<bool> isPublished;
    /// What was downloaded, is still on disk, and is of no use to this plan.
    uint64_t unwantedBytes = 0;
    /// The partial files of the plan's journal that the plan has no place for.
    QStringList strayFiles;
    /// The other journals that own partial files of this plan. Holding them keeps their runs out.
    std::vector<Journal> otherJournals;
};

/// Moves the partial file of a published file that a new commit renamed to where the plan wants it.
Status followRenamedFiles(const TransferPlan& plan, Journal& journal);

/// Changes nothing on disk. Fails with Busy if a running journal owns one of the plan's partial files.
Result<EarlierWork> findEarlierWork(const TransferPlan& plan, const Journal& journal, Job& job);

} // namespace tensorscope
