// Files on Linux and macOS.
#include <tensorscope/core/job.h>
#include <tensorscope/io/detail/file_errors.h>
#include <tensorscope/io/detail/spelling.h>
#include <tensorscope/io/platform.h>

#include <QFile>
#include <QFileInfo>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace tensorscope::platform {
namespace {

/// The error that `errno` stands for.
Failure systemError(const QString& path) {
    const int code = errno;
    if (code == ENOENT)
        return fileErrors::notFound(path);
    if (code == EEXIST)
        return fileErrors::exists(path);
    if (code == ENOSPC || code == EDQUOT)
        return fileErrors::diskFull(path);
    if (code == EMFILE || code == ENFILE)
        return outOfResources();
    return fileErrors::other(code == EACCES ? ErrorCode::Denied : ErrorCode::Disk, code, path);
}

int64_t nanosecondsOf(const timespec& time) {
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

FileFacts factsFrom(const struct stat& status) {
    // The unit of st_blocks, whatever the file system's own blocks are.
    constexpr uint64_t blockBytes = 512;
#ifdef __APPLE__
    const timespec& modified = status.st_mtimespec;
    const timespec& changed = status.st_ctimespec;
#else
    const timespec& modified = status.st_mtim;
    const timespec& changed = status.st_ctim;
#endif
    return {.size = uint64_t(status.st_size),
            .allocatedBytes = uint64_t(status.st_blocks) * blockBytes,
            .modifiedNanoseconds = nanosecondsOf(modified),
            .node = {status.st_dev, status.st_ino},
            .changedNanoseconds = nanosecondsOf(changed),
            .names = status.st_nlink};
}

int openFlagsOf(File::Mode mode) {
    switch (mode) {
    case File::Mode::Read: return O_RDONLY;
    case File::Mode::Update: return O_RDWR | O_NOFOLLOW;
    case File::Mode::CreateOrUpdate: break;
    }
    return O_RDWR | O_NOFOLLOW | O_CREAT;
}

/// As `rename`, but fails with EEXIST rather than overwrite.
int renameExclusively(const char* from, const char* to) {
#ifdef __APPLE__
    return ::renamex_np(from, to, RENAME_EXCL);
#else
    return ::renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE);
#endif
}

bool reachesDisk(int descriptor) {
#ifdef __APPLE__
    // There, fsync stops at the drive's own cache. Some file systems can do no more.
    return ::fcntl(descriptor, F_FULLFSYNC) == 0 || ::fsync(descriptor) == 0;
#else
    return ::fdatasync(descriptor) == 0;
#endif
}

} // namespace

std::optional<FileFacts> factsOf(const QString& path) {
    struct stat status {};

    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return factsFrom(status);
}

std::optional<FileFacts> factsOfEntry(const QString& path) {
    struct stat status {};

    if (::lstat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return factsFrom(status);
}

QString withStoredSpelling(const QString& path) {
    return path;
}

Result<File> File::open(const QString& path, Mode mode) {
    // The umask takes from these.
    constexpr mode_t permissions = 0666;
    // Without O_NONBLOCK, opening a pipe would wait for its other end.
    const int flags = openFlagsOf(mode) | O_CLOEXEC | O_NONBLOCK;
    File file(::open(QFile::encodeName(path).constData(), flags, permissions), path);

    struct stat status {};

    if (file.m_native == closed || ::fstat(int(file.m_native), &status) != 0)
        return systemError(path);
    if (!S_ISREG(status.st_mode))
        return fileErrors::notRegular(path);
    return file;
}

Result<File> File::openLocked(const QString& path) {
    while (true) {
        TS_ASSIGN(File file, open(path, Mode::CreateOrUpdate));
        // Any other failure means a file system without locks, where the work goes on without one.
        if (::flock(int(file.m_native), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
            return fileErrors::locked(path);
        // The last holder may have removed the file between our open and our lock.
        if (const auto current = factsOf(path); current && current->node == file.facts().node)
            return file;
    }
}

Result<File> File::openTemporary(const QString& folder) {
    QByteArray name = QFile::encodeName(folder + "/tensorscope-XXXXXX");
    File file(::mkostemp(name.data(), O_CLOEXEC), folder);
    if (file.m_native == closed)
        return systemError(folder);
    // The open file lives on without its name.
    ::unlink(name.constData());
    return file;
}

void File::close() {
    if (m_native != closed)
        ::close(int(std::exchange(m_native, closed)));
}

void File::lockShared() const {
    while (::flock(int(m_native), LOCK_SH) != 0 && errno == EINTR) {
        // A signal ended the wait.
    }
}

FileFacts File::facts() const {
    struct stat status {};

    ::fstat(int(m_native), &status);
    return factsFrom(status);
}

Status File::read(uint64_t offset, std::span<uint8_t> into) const {
    size_t done = 0;
    while (done < into.size()) {
        const ssize_t count = ::pread(int(m_native), &into[done], into.size() - done, off_t(offset + done));
        if (count == 0)
            return fileErrors::shrank(m_path, offset + done);
        if (count >= 0)
            done += count;
        else if (errno != EINTR)
            return systemError(m_path);
    }
    return {};
}

Status File::write(uint64_t offset, std::span<const uint8_t> bytes) const {
    size_t done = 0;
    while (done < bytes.size()) {
        const ssize_t count = ::pwrite(int(m_native), &bytes[done], bytes.size() - done, off_t(offset + done));
        if (count >= 0)
            done += count;
        else if (errno != EINTR)
            return systemError(m_path);
    }
    return {};
}

Status File::resize(uint64_t size) const {
    return ::ftruncate(int(m_native), off_t(size)) == 0 ? Status() : systemError(m_path);
}

void File::startFlush([[maybe_unused]] uint64_t offset, [[maybe_unused]] uint64_t length) const {
#ifdef __linux__
    ::sync_file_range(int(m_native), off_t(offset), off_t(length), SYNC_FILE_RANGE_WRITE);
#endif
}

Status File::flush() const {
    return reachesDisk(int(m_native)) ? Status() : systemError(m_path);
}

Status File::closeAndRename(const QString& to, bool replace) {
    Status renamed = renameFile(m_path, to, replace);
    close();
    return renamed;
}

Status File::closeAndRenameFolder(const QString& to) {
    Status renamed = renameFile(QFileInfo(m_path).path(), to, /*replace=*/false);
    close();
    return renamed;
}

void File::closeAndRemove() {
    if (m_native != closed)
        removeFile(m_path);
    close();
}

Status File::takePlaceOf(File& other) {
    TS_TRY(renameFile(m_path, other.m_path, /*replace=*/true));
    m_path = other.m_path;
    other.close();
    return {};
}

Status renameFile(const QString& from, const QString& to, bool replace) {
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    if (!replace) {
        if (renameExclusively(source.constData(), target.constData()) == 0)
            return {};
        // Some network file systems lack the flag.
        if (errno != EINVAL && errno != ENOSYS && errno != ENOTSUP)
            return systemError(to);
        if (factsOf(to)) {
            errno = EEXIST;
            return systemError(to);
        }
    }
    return ::rename(source.constData(), target.constData()) == 0 ? Status() : systemError(to);
}

bool removeFile(const QString& path) {
    return ::unlink(QFile::encodeName(path).constData()) == 0;
}

Status makeLink(const QString& target, const QString& path) {
    const bool isMade = ::symlink(QFile::encodeName(target).constData(), QFile::encodeName(path).constData()) == 0;
    return isMade ? Status() : systemError(path);
}

void flushFolder(const QString& folder) {
    const int descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    ::fsync(descriptor);
    ::close(descriptor);
}

void touch(const QString& path) {
    // The kernel's own "now" moves in ticks of milliseconds, too coarse to order uses.
    timespec now{};
    ::clock_gettime(CLOCK_REALTIME, &now);
    const timespec accessedAndModified[] = {now, now};
    ::utimensat(AT_FDCWD, QFile::encodeName(path).constData(), accessedAndModified, 0);
}

std::optional<uint64_t> freeBytes(const QString& folder) {
    struct statvfs status {};

    if (::statvfs(QFile::encodeName(folder).constData(), &status) != 0 || status.f_blocks == 0)
        return std::nullopt;
    return uint64_t(status.f_bavail) * status.f_frsize;
}

} // namespace tensorscope::platform
