// Files on Windows.
#include <tensorscope/core/job.h>
#include <tensorscope/io/detail/file_errors.h>
#include <tensorscope/io/detail/spelling.h>
#include <tensorscope/io/platform.h>

#include <QDir>
#include <QUuid>

#include <windows.h>
// This has to follow it.
#include <winioctl.h>

#include <memory>
#include <thread>
#include <utility>

namespace tensorscope::platform {
namespace {

/// No handle lets the file be renamed or removed under it, so an open file always has its name.
constexpr DWORD usualSharing = FILE_SHARE_READ | FILE_SHARE_WRITE;

/// Windows keeps everybody else from a locked range, so the lock is on a byte that no file reaches.
constexpr uint64_t lockedByte = uint64_t(1) << 62;

/// A call's count has 32 bits, and a network share may refuse far less.
constexpr size_t longestCall = 32 << 20;

/// ERROR_DISK_QUOTA_EXCEEDED, which MinGW's headers lack.
constexpr DWORD quotaExceeded = 1295;

/// Stands for a link or a device where a file was wanted.
constexpr DWORD notRegular = ERROR_BAD_FILE_TYPE;

HANDLE handleOf(intptr_t native) {
    return reinterpret_cast<HANDLE>(native); // NOLINT(performance-no-int-to-ptr): a handle is no address.
}

Failure systemError(DWORD code, const QString& path) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE: return fileErrors::notFound(path);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return fileErrors::exists(path);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
    case quotaExceeded: return fileErrors::diskFull(path);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: return fileErrors::openElsewhere(path);
    case ERROR_TOO_MANY_OPEN_FILES: return outOfResources();
    case notRegular: return fileErrors::notRegular(path);
    case ERROR_ACCESS_DENIED: return fileErrors::other(ErrorCode::Denied, int(code), path);
    default: return fileErrors::other(ErrorCode::Disk, int(code), path);
    }
}

Status statusOf(DWORD code, const QString& path) {
    return code == ERROR_SUCCESS ? Status() : systemError(code, path);
}

/// The error code of the call that has just returned `succeeded`.
DWORD codeAfter(bool succeeded) {
    return succeeded ? ERROR_SUCCESS : ::GetLastError();
}

/// Absolute, and with the prefix that lifts the limit of 260 characters.
std::wstring nativePath(const QString& path) {
    const std::wstring typed = QDir::toNativeSeparators(path).toStdWString();
    std::wstring full(::GetFullPathNameW(typed.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(::GetFullPathNameW(typed.c_str(), DWORD(full.size()), full.data(), nullptr));
    if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)"))
        return full;
    if (full.starts_with(LR"(\\)"))
        return LR"(\\?\UNC)" + full.substr(1);
    return LR"(\\?\)" + full;
}

/// Virus scanners, the search indexer and our own reads hold a file for moments, so `attempt` is made again meanwhile.
DWORD outlastingReaders(const std::function<DWORD()>& attempt) {
    constexpr std::chrono::milliseconds longestPause(1024);
    DWORD code = attempt();
    for (std::chrono::milliseconds pause(1); code == ERROR_SHARING_VIOLATION && pause <= longestPause; pause *= 2) {
        std::this_thread::sleep_for(pause);
        code = attempt();
    }
    return code;
}

using Entry = std::unique_ptr<void, decltype(&::CloseHandle)>;

/// A file or folder, opened so that it is in nobody's way. Null if that fails.
Entry openEntry(const QString& path, DWORD access, DWORD flags = 0) {
    HANDLE handle = ::CreateFileW(nativePath(path).c_str(), access, usualSharing | FILE_SHARE_DELETE, nullptr,
                                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, &::CloseHandle};
}

template <class Info>
std::optional<Info> infoOf(HANDLE handle, FILE_INFO_BY_HANDLE_CLASS kind) {
    Info info{};
    if (::GetFileInformationByHandleEx(handle, kind, &info, sizeof info) == 0)
        return std::nullopt;
    return info;
}

/// Since 1970. Windows counts tenths of microseconds since 1601, and has zero where a file system keeps no such time.
int64_t nanosecondsOf(LARGE_INTEGER time) {
    constexpr int64_t ticksUntil1970 = 116'444'736'000'000'000;
    constexpr int64_t nanosecondsPerTick = 100;
    constexpr int64_t mostTicks = INT64_MAX / nanosecondsPerTick;
    return std::clamp<int64_t>(time.QuadPart - ticksUntil1970, 0, mostTicks) * nanosecondsPerTick;
}

std::pair<uint64_t, uint64_t> nodeOf(HANDLE handle, const QString& path) {
    // Only this id is unique on ReFS, and FAT lacks it.
    if (const auto id = infoOf<FILE_ID_INFO>(handle, FileIdInfo)) {
        std::array<uint64_t, 2> halves{};
        std::memcpy(halves.data(), &id->FileId, sizeof halves);
        if (halves[0] != 0 || halves[1] != 0)
            return {id->VolumeSerialNumber ^ halves[1], halves[0]};
    }
    BY_HANDLE_FILE_INFORMATION info{};
    ::GetFileInformationByHandle(handle, &info);
    const uint64_t index = uint64_t(info.nFileIndexHigh) << 32 | info.nFileIndexLow;
    // Some network drives give every file the index zero. They have no links, so the path tells files apart.
    return {info.dwVolumeSerialNumber, index != 0 ? index : qHash(QFileInfo(path).absoluteFilePath().toCaseFolded())};
}

FileFacts factsFrom(HANDLE handle, const QString& path) {
    const auto basic = infoOf<FILE_BASIC_INFO>(handle, FileBasicInfo).value_or(FILE_BASIC_INFO());
    const auto standard = infoOf<FILE_STANDARD_INFO>(handle, FileStandardInfo).value_or(FILE_STANDARD_INFO());
    LARGE_INTEGER allocated = standard.AllocationSize;
    if ((basic.FileAttributes & FILE_ATTRIBUTE_SPARSE_FILE) != 0) {
        if (const auto stored = infoOf<FILE_COMPRESSION_INFO>(handle, FileCompressionInfo))
            allocated = stored->CompressedFileSize;
    }
    return {.size = uint64_t(standard.EndOfFile.QuadPart),
            .allocatedBytes = uint64_t(allocated.QuadPart),
            .modifiedNanoseconds = nanosecondsOf(basic.LastWriteTime),
            .node = nodeOf(handle, path),
            .changedNanoseconds = nanosecondsOf(basic.ChangeTime),
            .names = std::max<uint64_t>(standard.NumberOfLinks, 1)};
}

std::optional<FileFacts> factsAt(const QString& path, DWORD flags) {
    const Entry entry = openEntry(path, FILE_READ_ATTRIBUTES, flags);
    return entry ? std::optional(factsFrom(entry.get(), path)) : std::nullopt;
}

/// A symbolic link or a junction. OneDrive's files are reparse points too, but stand for no other name.
bool isLink(const QString& path) {
    const Entry entry = openEntry(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    if (!entry)
        return false;
    const auto info = infoOf<FILE_ATTRIBUTE_TAG_INFO>(entry.get(), FileAttributeTagInfo);
    return info && (info->FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(info->ReparseTag) != 0;
}

OVERLAPPED positionAt(uint64_t offset) {
    OVERLAPPED position{};
    position.Offset = DWORD(offset);
    position.OffsetHigh = DWORD(offset >> 32);
    return position;
}

DWORD lock(HANDLE handle, DWORD flags) {
    OVERLAPPED position = positionAt(lockedByte);
    return codeAfter(::LockFileEx(handle, flags, 0, 1, 0, &position) != 0);
}

/// Unless a file is sparse, a write far into it first fills all before it with zeros. FAT has no such files.
void setSparse(HANDLE handle, bool isSparse) {
    FILE_SET_SPARSE_BUFFER request{.SetSparse = BOOLEAN(isSparse)};
    DWORD returned = 0;
    ::DeviceIoControl(handle, FSCTL_SET_SPARSE, &request, sizeof request, nullptr, 0, &returned, nullptr);
}

/// Elsewhere it is the folder's permission that counts, so here too a read-only file may be replaced or removed.
DWORD despiteReadOnly(const std::wstring& path, const std::function<DWORD()>& attempt) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_READONLY) == 0)
        return attempt();
    ::SetFileAttributesW(path.c_str(), attributes & ~DWORD(FILE_ATTRIBUTE_READONLY));
    const DWORD code = attempt();
    if (code != ERROR_SUCCESS)
        ::SetFileAttributesW(path.c_str(), attributes);
    return code;
}

DWORD tryRemoving(const QString& path) {
    const std::wstring name = nativePath(path);
    return despiteReadOnly(name, [&] { return codeAfter(::DeleteFileW(name.c_str()) != 0); });
}

/// Whether somebody's handle keeps it from being replaced.
bool isHeldOpen(const QString& path) {
    return !openEntry(path, DELETE, FILE_FLAG_OPEN_REPARSE_POINT) && ::GetLastError() == ERROR_SHARING_VIOLATION;
}

DWORD tryRenaming(const QString& from, const QString& to, bool replace) {
    const std::wstring source = nativePath(from);
    const std::wstring target = nativePath(to);
    const DWORD flags = MOVEFILE_WRITE_THROUGH | (replace ? MOVEFILE_REPLACE_EXISTING : 0);
    const auto move = [&] { return codeAfter(::MoveFileExW(source.c_str(), target.c_str(), flags) != 0); };
    if (!replace) {
        const DWORD code = move();
        // That is how Windows reports a folder with an open file in it.
        return code == ERROR_ACCESS_DENIED && QFileInfo(from).isDir() ? ERROR_SHARING_VIOLATION : code;
    }
    const DWORD code = despiteReadOnly(target, move);
    // Windows reports an open target as a lack of permission. If we may delete it, it was open a moment ago.
    if (code == ERROR_ACCESS_DENIED && !QFileInfo(to).isDir() && (isHeldOpen(to) || openEntry(to, DELETE)))
        return ERROR_SHARING_VIOLATION;
    return code;
}

/// For a file that had the facts `before` when its lock was given up: `attempt` is not made once another run has
/// written to it or replaced it.
DWORD whileStillOurs(const QString& path, const FileFacts& before, const std::function<DWORD()>& attempt) {
    return outlastingReaders([&]() -> DWORD {
        const std::optional<FileFacts> now = factsOf(path);
        if (!now)
            return ERROR_FILE_NOT_FOUND;
        return now->node == before.node && now->size == before.size ? attempt() : ERROR_LOCK_VIOLATION;
    });
}

} // namespace

std::optional<FileFacts> factsOf(const QString& path) {
    return factsAt(path, 0);
}

std::optional<FileFacts> factsOfEntry(const QString& path) {
    return factsAt(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

QString withStoredSpelling(const QString& path) {
    // These would be taken for a pattern.
    if (path.contains('*') || path.contains('?'))
        return path;
    WIN32_FIND_DATAW entry{};
    HANDLE search = ::FindFirstFileW(nativePath(path).c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return path;
    ::FindClose(search);
    return path.left(path.lastIndexOf('/') + 1) + QString::fromWCharArray(entry.cFileName);
}

Result<File> File::open(const QString& path, Mode mode) {
    const bool writes = mode != Mode::Read;
    if (writes && isLink(path))
        return systemError(notRegular, path);
    const std::wstring name = nativePath(path);
    const DWORD access = writes ? GENERIC_READ | GENERIC_WRITE : GENERIC_READ;
    const DWORD creation = mode == Mode::CreateOrUpdate ? OPEN_ALWAYS : OPEN_EXISTING;
    HANDLE handle = INVALID_HANDLE_VALUE;
    const DWORD code = outlastingReaders([&] {
        handle = ::CreateFileW(name.c_str(), access, usualSharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
        return codeAfter(handle != INVALID_HANDLE_VALUE);
    });
    if (code != ERROR_SUCCESS)
        return systemError(QFileInfo(path).isDir() ? notRegular : code, path);

    File file(reinterpret_cast<Native>(handle), path);
    if (::GetFileType(handle) != FILE_TYPE_DISK)
        return systemError(notRegular, path);
    if (writes && file.facts().size == 0)
        setSparse(handle, true);
    return file;
}

Result<File> File::openLocked(const QString& path) {
    TS_ASSIGN(File file, open(path, Mode::CreateOrUpdate));
    // Any other failure means a file system without locks, where the work goes on without one.
    if (lock(handleOf(file.m_native), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY) == ERROR_LOCK_VIOLATION)
        return fileErrors::locked(path);
    return file;
}

Result<File> File::openTemporary(const QString& folder) {
    const QString path = folder + "/tensorscope-" + QUuid::createUuid().toString(QUuid::Id128);
    HANDLE handle = ::CreateFileW(nativePath(path).c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                  FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return systemError(::GetLastError(), folder);
    setSparse(handle, true);
    return File(reinterpret_cast<Native>(handle), path);
}

void File::close() {
    if (m_native == closed)
        return;
    HANDLE handle = handleOf(std::exchange(m_native, closed));
    // Windows may take its time over the locks of a closed handle.
    OVERLAPPED position = positionAt(lockedByte);
    ::UnlockFileEx(handle, 0, 1, 0, &position);
    ::CloseHandle(handle);
}

void File::lockShared() const {
    lock(handleOf(m_native), 0);
}

FileFacts File::facts() const {
    return factsFrom(handleOf(m_native), m_path);
}

Status File::read(uint64_t offset, std::span<uint8_t> into) const {
    size_t done = 0;
    while (done < into.size()) {
        OVERLAPPED position = positionAt(offset + done);
        const auto wanted = DWORD(std::min(into.size() - done, longestCall));
        DWORD count = 0;
        const DWORD code = codeAfter(::ReadFile(handleOf(m_native), &into[done], wanted, &count, &position) != 0);
        if (code != ERROR_SUCCESS && code != ERROR_HANDLE_EOF)
            return systemError(code, m_path);
        if (count == 0)
            return fileErrors::shrank(m_path, offset + done);
        done += count;
    }
    return {};
}

Status File::write(uint64_t offset, std::span<const uint8_t> bytes) const {
    size_t done = 0;
    while (done < bytes.size()) {
        OVERLAPPED position = positionAt(offset + done);
        const auto wanted = DWORD(std::min(bytes.size() - done, longestCall));
        DWORD count = 0;
        if (::WriteFile(handleOf(m_native), &bytes[done], wanted, &count, &position) == 0)
            return systemError(::GetLastError(), m_path);
        done += count;
    }
    return {};
}

Status File::resize(uint64_t size) const {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = int64_t(size);
    const bool isResized = ::SetFileInformationByHandle(handleOf(m_native), FileEndOfFileInfo, &end, sizeof end) != 0;
    return statusOf(codeAfter(isResized), m_path);
}

void File::startFlush(uint64_t /*offset*/, uint64_t /*length*/) const {
    // Windows has no such call, and starts by itself within seconds.
}

Status File::flush() const {
    return statusOf(codeAfter(::FlushFileBuffers(handleOf(m_native)) != 0), m_path);
}

Status File::closeAndRename(const QString& to, bool replace) {
    // A finished file is an ordinary one. This does nothing to one that was opened for reading.
    setSparse(handleOf(m_native), false);
    const FileFacts before = facts();
    close();
    return statusOf(whileStillOurs(m_path, before, [&] { return tryRenaming(m_path, to, replace); }), to);
}

Status File::closeAndRenameFolder(const QString& to) {
    close();
    // This fails while any file in the folder is open, and so if another program has taken the lock since.
    return renameFile(QFileInfo(m_path).path(), to, /*replace=*/false);
}

void File::closeAndRemove() {
    if (m_native == closed)
        return;
    const FileFacts before = facts();
    close();
    whileStillOurs(m_path, before, [&] { return tryRemoving(m_path); });
}

Status File::takePlaceOf(File& other) {
    const uint64_t size = facts().size;
    const FileFacts replaced = other.facts();
    close();
    other.close();
    const auto replace = [&] { return tryRenaming(m_path, other.m_path, /*replace=*/true); };
    TS_TRY(statusOf(whileStillOurs(other.m_path, replaced, replace), other.m_path));
    TS_ASSIGN(File reopened, openLocked(other.m_path));
    // By its size, since FAT gives a renamed file another index.
    if (reopened.facts().size != size)
        return fileErrors::locked(other.m_path);
    *this = std::move(reopened);
    return {};
}

Status renameFile(const QString& from, const QString& to, bool replace) {
    return statusOf(outlastingReaders([&] { return tryRenaming(from, to, replace); }), to);
}

bool removeFile(const QString& path) {
    return outlastingReaders([&] { return tryRemoving(path); }) == ERROR_SUCCESS;
}

Status makeLink(const QString& target, const QString& path) {
    const std::wstring name = nativePath(path);
    const std::wstring text = QDir::toNativeSeparators(target).toStdWString();
    ::CreateSymbolicLinkW(name.c_str(), text.c_str(), SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE);
    if (isLink(path))
        return {};
    const std::wstring existing = nativePath(QFileInfo(path).dir().filePath(target));
    return statusOf(codeAfter(::CreateHardLinkW(name.c_str(), existing.c_str(), nullptr) != 0), path);
}

void flushFolder(const QString& folder) {
    if (const Entry entry = openEntry(folder, GENERIC_WRITE))
        ::FlushFileBuffers(entry.get());
}

void touch(const QString& path) {
    // The usual clock moves in ticks of milliseconds, too coarse to order uses.
    FILETIME now{};
    ::GetSystemTimePreciseAsFileTime(&now);
    if (const Entry entry = openEntry(path, FILE_WRITE_ATTRIBUTES))
        ::SetFileTime(entry.get(), nullptr, &now, &now);
}

std::optional<uint64_t> freeBytes(const QString& folder) {
    ULARGE_INTEGER available{};
    // The root of a share needs its last separator.
    if (::GetDiskFreeSpaceExW(nativePath(folder + '/').c_str(), &available, nullptr, nullptr) == 0)
        return std::nullopt;
    return available.QuadPart;
}

} // namespace tensorscope::platform
