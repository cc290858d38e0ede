#include <tensorscope/core/budget.h>
#include <tensorscope/core/job.h>
#include <tensorscope/io/platform.h>

#include <QFile>

#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <climits>
#include <csignal>
#include <utility>

namespace tensorscope::platform {
namespace {

/// The error that `errno` stands for.
Failure systemError(const QString& path) {
    const int code = errno;
    if (code == ENOENT)
        return fail(ErrorCode::NotFound, Tr::tr("There is no such file or folder."), path);
    if (code == EEXIST)
        return fail(ErrorCode::Exists, Remedy::Replace, Tr::tr("The output already exists."), path);
    if (code == ENOSPC || code == EDQUOT)
        return fail(ErrorCode::Disk, Tr::tr("The disk is full. Free some space and try again."), path);
    if (code == EMFILE || code == ENFILE)
        return outOfResources();
    return fail(code == EACCES ? ErrorCode::Denied : ErrorCode::Disk, qt_error_string(code) + '.', path);
}

int64_t nanosecondsOf(const timespec& time) {
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

FileFacts factsFrom(const struct stat& status) {
    // The unit of st_blocks, whatever the file system's own blocks are.
    constexpr uint64_t blockBytes = 512;
    return {.size = uint64_t(status.st_size),
            .allocatedBytes = uint64_t(status.st_blocks) * blockBytes,
            .modifiedNanoseconds = nanosecondsOf(status.st_mtim),
            .node = {status.st_dev, status.st_ino},
            .changedNanoseconds = nanosecondsOf(status.st_ctim),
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

/// A quarter of the usual 8 MB, so that many threads fit a small address space.
constexpr size_t threadStackBytes = 2 << 20;

/// How many things of `cost` fit into the limit on `resource` once `reserved` is set aside.
int affordable(int resource, uint64_t reserved, uint64_t cost) {
    rlimit limit{};
    if (::getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return INT_MAX;
    const uint64_t spare = limit.rlim_cur - std::min<uint64_t>(limit.rlim_cur, reserved);
    return int(std::min<uint64_t>(spare / cost, INT_MAX));
}

/// Shares the limits on descriptors and address space out among connections, threads and open files.
SystemLimits systemLimits() {
    // For the standard streams, Qt, a journal and the cache.
    constexpr uint64_t reservedDescriptors = 24;
    // A connection holds up to six descriptors, a thread two and a file one. They get a half, a quarter and a quarter.
    constexpr uint64_t descriptorsPerConnection = 12;
    constexpr uint64_t descriptorsPerThread = 8;
    constexpr uint64_t descriptorsPerFile = 4;
    // For the libraries and the allocator's arenas. Most of the rest is left to the models' headers.
    constexpr uint64_t reservedBytes = 400'000'000;
    constexpr uint64_t bytesPerConnection = 24 * threadStackBytes;
    constexpr uint64_t bytesPerThread = 12 * threadStackBytes;

    const int wantedThreads = NetworkLimits::mostConnections + processorCount();
    return {.connections = std::min(affordable(RLIMIT_NOFILE, reservedDescriptors, descriptorsPerConnection),
                                    affordable(RLIMIT_AS, reservedBytes, bytesPerConnection)),
            .threads = std::min({wantedThreads, affordable(RLIMIT_NOFILE, reservedDescriptors, descriptorsPerThread),
                                 affordable(RLIMIT_AS, reservedBytes, bytesPerThread)}),
            .openFiles = affordable(RLIMIT_NOFILE, reservedDescriptors, descriptorsPerFile)};
}

void raiseDescriptorLimit() {
    constexpr rlim_t wanted = 65536;
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) != 0)
        return;
    files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, wanted));
    ::setrlimit(RLIMIT_NOFILE, &files);
}

/// By default, glibc reserves a large stack and an allocator's arena for each new thread.
void makeThreadsSmall() {
#ifdef __GLIBC__
    constexpr int mostArenas = 4;
    ::mallopt(M_ARENA_MAX, mostArenas);
    pthread_attr_t attributes;
    ::pthread_attr_init(&attributes);
    ::pthread_attr_setstacksize(&attributes, threadStackBytes);
    ::pthread_setattr_default_np(&attributes);
    ::pthread_attr_destroy(&attributes);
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

Result<File> File::open(const QString& path, Mode mode) {
    // The umask takes from these.
    constexpr mode_t permissions = 0666;
    // Without O_NONBLOCK, opening a pipe would wait for its other end.
    const int flags = openFlagsOf(mode) | O_CLOEXEC | O_NONBLOCK;
    File file(::open(QFile::encodeName(path).constData(), flags, permissions), path);

    struct stat status {};

    if (file.m_descriptor < 0 || ::fstat(file.m_descriptor, &status) != 0)
        return systemError(path);
    if (!S_ISREG(status.st_mode))
        return fail(ErrorCode::Unsupported, Tr::tr("This is not a regular file."), path);
    return file;
}

Result<File> File::openLocked(const QString& path) {
    while (true) {
        TS_ASSIGN(File file, open(path, Mode::CreateOrUpdate));
        // Any other failure means a file system without locks, where the work goes on without one.
        if (::flock(file.m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
            return fail(ErrorCode::Busy,
                        Tr::tr("Another run is already writing this output. Wait for it, or choose another name."),
                        path);
        // The last holder may have removed the file between our open and our lock.
        if (const auto current = factsOf(path); current && current->node == file.facts().node)
            return file;
    }
}

File::File(File&& other) noexcept
    : m_descriptor(std::exchange(other.m_descriptor, -1)), m_path(std::move(other.m_path)) {}

File& File::operator=(File&& other) noexcept {
    std::swap(m_descriptor, other.m_descriptor);
    m_path.swap(other.m_path);
    return *this;
}

File::~File() {
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

void File::lockShared() const {
    while (::flock(m_descriptor, LOCK_SH) != 0 && errno == EINTR) {
        // A signal ended the wait.
    }
}

FileFacts File::facts() const {
    struct stat status {};

    ::fstat(m_descriptor, &status);
    return factsFrom(status);
}

Status File::read(uint64_t offset, std::span<uint8_t> into) const {
    size_t done = 0;
    while (done < into.size()) {
        const ssize_t count = ::pread(m_descriptor, &into[done], into.size() - done, off_t(offset + done));
        if (count == 0)
            return fail(ErrorCode::SourceChanged, Tr::tr("The file shrank while it was being read. Open it again."),
                        m_path, offset + done);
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
        const ssize_t count = ::pwrite(m_descriptor, &bytes[done], bytes.size() - done, off_t(offset + done));
        if (count >= 0)
            done += count;
        else if (errno != EINTR)
            return systemError(m_path);
    }
    return {};
}

Status File::resize(uint64_t size) const {
    return ::ftruncate(m_descriptor, off_t(size)) == 0 ? Status() : systemError(m_path);
}

void File::startFlush(uint64_t offset, uint64_t length) const {
    ::sync_file_range(m_descriptor, off_t(offset), off_t(length), SYNC_FILE_RANGE_WRITE);
}

Status File::flush() const {
    return ::fdatasync(m_descriptor) == 0 ? Status() : systemError(m_path);
}

Status renameFile(const QString& from, const QString& to, bool replace) {
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    if (!replace) {
        if (::renameat2(AT_FDCWD, source.constData(), AT_FDCWD, target.constData(), RENAME_NOREPLACE) == 0)
            return {};
        // Some network file systems lack the flag.
        if (errno != EINVAL && errno != ENOSYS)
            return systemError(to);
        if (factsOf(to)) {
            errno = EEXIST;
            return systemError(to);
        }
    }
    return ::rename(source.constData(), target.constData()) == 0 ? Status() : systemError(to);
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

uint64_t physicalMemory() {
    const long pages = sysconf(_SC_PHYS_PAGES);
    return pages > 0 ? uint64_t(pages) * uint64_t(sysconf(_SC_PAGESIZE)) : 0;
}

void prepareProcess() {
    raiseDescriptorLimit();
    // Past a file size limit, the write should fail with a message rather than kill the process.
    std::signal(SIGXFSZ, SIG_IGN);
    makeThreadsSmall();
    Budget::ofProcess().setSystemLimits(systemLimits());
}

bool hasSpareDescriptors(int count) {
    std::vector<int> opened;
    while (std::ssize(opened) < count) {
        const int descriptor = ::open("/", O_RDONLY | O_CLOEXEC);
        if (descriptor < 0)
            break;
        opened.push_back(descriptor);
    }
    const bool ranOut = std::ssize(opened) < count && (errno == EMFILE || errno == ENFILE);
    for (const int descriptor : opened)
        ::close(descriptor);
    return !ranOut;
}

void preferHugePages(void* memory, size_t bytes) {
    constexpr size_t hugePage = 2 << 20;
    // std::align moves `memory` up to the first whole page, and takes what it skips from `bytes`.
    if (std::align(hugePage, hugePage, memory, bytes))
        ::madvise(memory, bytes - bytes % hugePage, MADV_HUGEPAGE);
}

bool errorStreamIsTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

} // namespace tensorscope::platform
