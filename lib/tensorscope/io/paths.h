#pragma once

#include <tensorscope/core/result.h>
#include <tensorscope/core/system.h>

// Inside the library, a path's steps are parted by '/' on every system. Where a function takes a `System`, it follows
// that system's rules wherever it runs.
namespace tensorscope {

/// A name from a file or a server as one path component that is harmless on every system. Different names stay
/// different.
QString safeFileName(std::string_view name);
/// The same for each step of a path within a repository. Its files name each other, so a name that only Windows
/// reserves is changed only there.
QString safeRelativePath(const QString& path, System system);
QString safeRelativePath(const QString& path);

/// Whether a relative path from a stranger leads nowhere but below its folder, on any system.
bool staysInFolder(const QString& path);
/// Equal for two paths that differ only in what the system's usual disks ignore.
QString comparablePath(const QString& path, System system = thisSystem);
/// Fails if the system cannot give a file this name, or would write to a device or a hidden stream instead.
Status checkOutputName(const QString& path, System system = thisSystem);

/// A path as a user typed it. Expands a leading `~`, and on Windows takes backslashes for separators.
QString expandHome(const QString& path);
/// The path that a `file:` link names, with Windows' drive letter or server.
QString pathOfFileLink(const QString& link, System system = thisSystem);

} // namespace tensorscope
