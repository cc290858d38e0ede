#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/core/patchwork.h>
#include <tensorscope/transfer/journal.h>

namespace tensorscope {

/// What a repair has learnt of a published file so far. Bytes that differ from the guess lie at their final offsets
/// in a sparse file beside the model, which stays untouched until the hash has proved them.
///
/// The journal has the checksum of each range that was fetched. A later run trusts a range only if the disk still has
/// that checksum, so nothing needs flushing, and no crash can make it believe wrong bytes.
class Staging {
public:
    static QString pathFor(const QString& destination) { return destination + ".tensorscope-repair"; }

    /// Takes over what an earlier run fetched of the content `identity`. Fails with Busy while another run holds it.
    static Result<std::unique_ptr<Staging>> open(const QString& destination, const std::string& identity,
                                                 Patchwork guess, Job& job);
    /// The ranges that such a run would probably not fetch again. Reads only the journal.
    static ByteRanges earlierWork(const QString& destination, const std::string& identity);
    /// Removes what an earlier run left, unless one is running.
    static void discardLeftovers(const QString& destination);

    /// Leaves nothing behind if it holds nothing.
    ~Staging();

    /// Where the result is known to equal what the server sent.
    const ByteRanges& settled() const { return m_settled; }

    /// What the staging file holds in place of the guess.
    const ByteRanges& staged() const { return m_staged; }

    /// Takes published bytes, and says whether they change the result. Threads may call it for different ranges.
    Result<bool> accept(uint64_t offset, std::span<const uint8_t> bytes);
    /// The guess with the staged bytes over it.
    Result<Patchwork> result() const;

    /// Copies the rest of the result into the staging file, which then is the whole file. Progress is in bytes.
    Status complete(Job& job);

    bool isComplete() const { return m_staged.bytes() == m_guess.size(); }

    const QString& path() const { return m_path; }

    /// Gives the complete file the name `destination`, in place of what has it.
    Status publish(const QString& destination) { return m_file.closeAndRename(destination, /*replace=*/true); }

    /// Removes the journal, and the staging file if it still has its name.
    void remove();

private:
    Staging(QString path, Journal journal, platform::File file, Patchwork guess);

    Status resume(Job& job);

    const QString m_path;
    Journal m_journal;
    platform::File m_file;
    const Patchwork m_guess;
    const SourcePtr m_guessed;
    /// Guards the journal and the ranges.
    std::mutex m_mutex;
    ByteRanges m_settled;
    ByteRanges m_staged;
    bool m_isRemoved = false;
};

} // namespace tensorscope
