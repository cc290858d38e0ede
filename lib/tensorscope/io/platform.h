#pragma once

#include <tensorscope/core/result.h>

#include <functional>

// The one seam to the operating system. platform_posix.cpp is its only implementation.
namespace tensorscope::platform {

struct FileFacts {
    uint64_t size = 0;
    uint64_t allocatedBytes = 0;
    int64_t modifiedNanoseconds = 0;
    /// Equal for two names of one file.
    std::pair<uint64_t, uint64_t> node;
    /// When the content or the attributes last changed. Unlike the time of modification, no program can set it.
    int64_t changedNanoseconds = 0;
    /// The hard links to it.
    uint64_t names = 1;
};

/// Empty if there is no such file.
std::optional<FileFacts> factsOf(const QString& path);
/// The same, but of a symbolic link itself.
std::optional<FileFacts> factsOfEntry(const QString& path);

/// An open regular file with positioned reads and writes, which threads may share.
class File {
public:
    enum class Mode { Read, Update, CreateOrUpdate };

    /// Opening for writing never follows a symbolic link.
    static Result<File> open(const QString& path, Mode mode);
    /// Opens or creates `path` and locks it until the file is closed or the process dies. Fails with Busy if held.
    static Result<File> openLocked(const QString& path);

    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File();

    /// Waits until no other opening has the file locked, and keeps `openLocked` out until the file is closed.
    void lockShared() const;

    FileFacts facts() const;
    Status read(uint64_t offset, std::span<uint8_t> into) const;
    Status write(uint64_t offset, std::span<const uint8_t> bytes) const;
    Status resize(uint64_t size) const;
    /// Lets the disk start on a written range, so that `flush` has less to wait for.
    void startFlush(uint64_t offset, uint64_t length) const;
    /// Returns once all written bytes would survive a power cut.
    Status flush() const;

private:
    File(int descriptor, QString path) : m_descriptor(descriptor), m_path(std::move(path)) {}

    int m_descriptor;
    QString m_path;
};

/// Atomic. Without `replace`, fails with Exists rather than overwrite.
Status renameFile(const QString& from, const QString& to, bool replace);
/// Makes the folder's new and renamed entries survive a power cut.
void flushFolder(const QString& folder);
/// Marks a file as just used.
void touch(const QString& path);
std::optional<uint64_t> freeBytes(const QString& folder);
/// The RAM that the system manages. Zero if unknown.
uint64_t physicalMemory();
/// Lets a process hold thousands of shards open and dozens of threads within a small address space, and fits the
/// budget to the limits that remain. Call it first.
void prepareProcess();
/// Whether the process could open so many more files or sockets just now.
bool hasSpareDescriptors(int count);
/// A hint for memory that is about to be filled.
void preferHugePages(void* memory, size_t bytes);
bool errorStreamIsTerminal();
bool hasDisplay();

} // namespace tensorscope::platform
