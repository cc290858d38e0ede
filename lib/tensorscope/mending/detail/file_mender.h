#pragma once

#include <tensorscope/core/outage_wait.h>
#include <tensorscope/core/speed_limit.h>
#include <tensorscope/mending/detail/file_work.h>
#include <tensorscope/mending/detail/staging.h>

namespace tensorscope {

/// What the files of one run share.
struct RepairRun {
    const Storage& storage;
    const RepairWork& work;
    const TransferOptions& options;
    Job& job;
    Searching searching;
    SpeedLimit speedLimit{options.speedLimit};
    OutageWait outageWait{job, options.outageWait};
};

/// Fetches into a file's staging until the result has the published hash, trying the cheapest ideas first.
class FileMender {
public:
    FileMender(RepairRun& run, const FileWork& file, Staging& staging) : m_run(run), m_file(file), m_staging(staging) {}

    /// The digest of the result. Without a published hash, all of it has been compared instead.
    Result<FileDigest> mend();

private:
    /// These say whether the result is right now.
    Result<bool> tryRanges(const ByteRanges& ranges);
    Result<bool> tryDamage();
    Result<bool> tryTensors();
    Result<bool> search();
    Result<bool> prove();

    ByteRanges whole() const;
    /// What the publisher has sent, in this run or an earlier one.
    ByteRanges known() const;
    /// Also what is known. Gives the bytes of the pieces that changed the result. Progress is in bytes.
    Result<uint64_t> fetch(const ByteRanges& ranges);
    Result<uint64_t> fetchInPieces(const std::vector<ByteRange>& requests);

    RepairRun& m_run;
    const FileWork& m_file;
    Staging& m_staging;
    /// Of the result as it is. Empty after a change.
    std::optional<FileDigest> m_digest;
};

} // namespace tensorscope
