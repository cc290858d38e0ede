// The process's limits, memory and terminal on Linux and macOS.
#include <tensorscope/core/budget.h>
#include <tensorscope/core/job.h>
#include <tensorscope/io/platform.h>

#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <climits>
#include <csignal>
#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tensorscope::platform {
namespace {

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
    // macOS refuses more than its OPEN_MAX.
    constexpr rlim_t wanted = thisSystem == System::Mac ? 10240 : 65536;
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

void prepareStandardStreams() {
    // The streams carry bytes, and a terminal reads them as UTF-8.
}

std::vector<std::string> arguments(int argc, char** argv) {
    return {argv + 1, argv + argc};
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

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr size_t hugePage = 2 << 20;
    // std::align moves `memory` up to the first whole page, and takes what it skips from `bytes`.
    if (std::align(hugePage, hugePage, memory, bytes))
        ::madvise(memory, bytes - bytes % hugePage, MADV_HUGEPAGE);
#endif
}

bool errorStreamIsTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

bool hasDisplay() {
    if (thisSystem == System::Mac)
        return true;
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

} // namespace tensorscope::platform
