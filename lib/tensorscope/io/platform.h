#pragma once

#include <tensorscope/core/result.h>
#include <tensorscope/core/system.h>

#include <functional>

// The one seam to the operating system. The files platform_*.cpp implement the part on files, and process_*.cpp the
// rest.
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
/// Windows neither renames nor removes a file that is open, so an open file's name is changed through its members only.
class File {
public:
    enum class Mode { Read, Update, CreateOrUpdate };

    /// Opening for writing never follows a symbolic link.
    static Result<File> open(const QString& path, Mode mode);
    /// Opens or creates `path` and locks it until the file is closed or the process dies. Fails with Busy if held.
    static Result<File> openLocked(const QString& path);
    /// A new file in `folder`, which is gone once it is closed or the process dies.
    static Result<File> openTemporary(const QString& folder);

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

    // Where the system allows it, the lock lasts until the name has changed. Windows closes the file first, and then
    // leaves it alone if another program has taken it. Each closes the file even if it fails.

    /// As `renameFile`.
    Status closeAndRename(const QString& to, bool replace);
    /// Renames the folder that holds the file.
    Status closeAndRenameFolder(const QString& to);
    void closeAndRemove();

    /// Gives this locked file the name of the locked file `other`, and closes that. This one ends open and locked.
    Status takePlaceOf(File& other);

private:
    /// A descriptor, or a handle of Windows.
    using Native = intptr_t;
    static constexpr Native closed = -1;

    File(Native native, QString path) : m_native(native), m_path(std::move(path)) {}

    void close();

    Native m_native;
    QString m_path;
};

/// Atomic. Without `replace`, fails with Exists rather than overwrite. Fails with Busy where an open file is in the
/// way.
Status renameFile(const QString& from, const QString& to, bool replace);
/// Removes a link itself, and a file that is read-only too. False if nothing was removed.
bool removeFile(const QString& path);
/// Makes `path` a symbolic link to `target`, which counts from the link's folder. Where Windows does not let the user
/// make one, it is a hard link.
Status makeLink(const QString& target, const QString& path);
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
/// Lets `std::cout` and `std::cerr` carry UTF-8 unchanged to files and pipes, and legibly to a terminal. On Windows, a
/// program with a window joins the console that started it.
void prepareStandardStreams();
/// What `main` was given after the program's name, as UTF-8.
std::vector<std::string> arguments(int argc, char** argv);
/// Whether the process could open so many more files or sockets just now.
bool hasSpareDescriptors(int count);
/// A hint for memory that is about to be filled.
void preferHugePages(void* memory, size_t bytes);
bool errorStreamIsTerminal();
bool hasDisplay();

} // namespace tensorscope::platform
