#pragma once

#include <tensorscope/io/platform.h>

namespace tensorscope {

/// What of a plan is safely on disk. Holding one locks its output against other runs.
/// It is appended to or replaced whole, and a line that a crash cut short counts for nothing.
/// An entry of version 1 is a chunk's number. Version 2 adds the chunk's pieces; see docs/formats.md.
class Journal {
public:
    /// The entry that `seal` adds.
    static constexpr std::string_view sealEntry = "sealed";

    static QString pathFor(const QString& output) { return output + ".tensorscope-journal"; }

    /// Fails with Busy if another run holds it.
    static Result<Journal> open(const QString& output);

    const QString& path() const { return m_path; }

    /// Zero if the journal is new or unreadable.
    uint64_t version() const { return m_version; }

    /// Empty if the journal is new or unreadable.
    const std::string& fingerprint() const { return m_fingerprint; }

    /// The outputs whose partial files it describes, from the journal's folder.
    const QStringList& files() const { return m_files; }

    /// The same as paths. One that would lead out of the journal's folder is empty.
    QStringList outputs() const;

    const std::vector<std::string>& entries() const { return m_entries; }

    const std::vector<uint64_t>& finishedChunks() const { return m_finished; }

    bool hasProgress() const { return !m_entries.empty(); }

    /// All is written and verified, and the files were being renamed.
    bool isSealed() const { return m_sealed; }

    /// Replaces the journal in one step with one of version 2. `outputs` are paths.
    Status rewrite(const std::string& fingerprint, const QStringList& outputs, const std::vector<std::string>& entries);
    /// `entry` has no white space. Call only after the bytes that it names are flushed. Not thread-safe.
    Status add(const std::string& entry);
    Status seal();

    /// Empties the journal and begins one of version 1, for a caller that copies chunks itself.
    Status restart(const std::string& fingerprint, const QStringList& files);
    /// Adds a chunk's number to such a journal.
    Status record(uint64_t chunk);

    /// Makes the records so far survive a power cut. Any thread may call it.
    Status flush() const { return m_file.flush(); }

    /// Nothing can be added afterwards.
    void remove();

private:
    Journal(platform::File file, QString path) : m_file(std::move(file)), m_path(std::move(path)) {}

    Status parse(std::string_view text);
    void note(std::string_view entry);
    Status write(uint64_t version, const std::string& fingerprint, const QStringList& files,
                 const std::vector<std::string>& entries);
    bool isStillAtPath() const;

    platform::File m_file;
    QString m_path;
    uint64_t m_end = 0;
    uint64_t m_version = 0;
    std::string m_fingerprint;
    QStringList m_files;
    std::vector<std::string> m_entries;
    std::vector<uint64_t> m_finished;
    bool m_sealed = false;
};

} // namespace tensorscope
