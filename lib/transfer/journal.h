#pragma once

#include <tensorscope/io/platform.h>

namespace tensorscope {

/// Which chunks of a plan are safely on disk. Holding one locks its output against other runs.
/// It is only ever appended to, and a line that a crash cut short counts for nothing.
class Journal {
public:
    static QString pathFor(const QString& output) { return output + ".tensorscope-journal"; }

    /// Fails with Busy if another run holds it.
    static Result<Journal> open(const QString& output);

    /// Empty if the journal is new or unreadable.
    const std::string& fingerprint() const { return m_fingerprint; }

    /// The outputs whose partial files it describes, from the journal's folder.
    const QStringList& files() const { return m_files; }

    const std::vector<uint64_t>& finishedChunks() const { return m_finished; }

    /// All is written and verified, and the files were being renamed.
    bool isSealed() const { return m_sealed; }

    Status restart(const std::string& fingerprint, const QStringList& files);
    /// Call only after the chunk's bytes are flushed. Not thread-safe.
    Status record(uint64_t chunk);
    Status seal();

    /// Makes the records so far survive a power cut. Any thread may call it.
    Status flush() const { return m_file.flush(); }

    void remove();

private:
    Journal(platform::File file, QString path) : m_file(std::move(file)), m_path(std::move(path)) {}

    Status append(const std::string& line);

    platform::File m_file;
    QString m_path;
    uint64_t m_end = 0;
    std::string m_fingerprint;
    QStringList m_files;
    std::vector<uint64_t> m_finished;
    bool m_sealed = false;
};

} // namespace tensorscope
