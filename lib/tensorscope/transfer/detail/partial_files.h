#pragma once

#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/transfer/transfer_plan.h>

namespace tensorscope {

// Several journals can name one partial file: two links to one model, or two spellings of one folder. So each partial
// file ends in a tag that names the journal and the run that own it. A lock for each file would do too, but a plan
// may have more files than a process has descriptors.

/// The journal that the tag of `partial` names. Empty if it has no tag, or if that journal is gone.
QString journalOwning(const platform::File& partial, const QString& path);
/// Its size without the tag.
uint64_t finalSizeOf(const platform::File& partial);
/// Whether two paths name one file that exists.
bool isSameFile(const QString& a, const QString& b);
/// Removes a partial file, unless it belongs to another journal than `journal` or is being written.
void removePartialFile(const QString& partial, const QString& journal);

/// The partial files of one run. Any thread may call any member.
class PartialFiles {
public:
    explicit PartialFiles(const QString& journalPath);

    enum class Content { Keep, Clear };

    /// Makes the partial file this run's, creating it if need be. Fails with Busy if a running journal owns it that is
    /// not among `heldJournals`.
    Status claim(const OutputFile& file, Content content, const QStringList& heldJournals) const;
    /// Fails if the file is no longer this run's. While it is open, no other run can claim it.
    Result<platform::File> open(const OutputFile& file) const;
    /// Fails unless the file is this run's, and untouched since it had the facts `verified`.
    Status checkUntouched(const OutputFile& file, const platform::FileFacts& verified) const;
    /// Removes the tag and gives the file its name.
    Status publish(const OutputFile& file, const platform::FileFacts& verified, Existing existing) const;

private:
    QByteArray tagOf(const OutputFile& file) const;
    Status checkOurs(const platform::File& partial, const OutputFile& file) const;

    /// Absolute and without symbolic links.
    QString m_journalPath;
    QByteArray m_run;
};

} // namespace tensorscope
