#pragma once

#include <tensorscope/core/byte_source.h>
#include <tensorscope/core/limits.h>

namespace tensorscope {

/// The file stays open if the budget allows. Otherwise it is opened for each read, and must keep its name.
Result<SourcePtr> openLocalFile(const QString& path);
/// The file stays open whatever the budget says, so its name may be removed.
Result<SourcePtr> openFileForGood(const QString& path);
/// A local copy that stands in for the remote file that `info` describes.
Result<SourcePtr> openLocalCopy(const QString& path, SourceInfo info);

Result<QByteArray> readWholeFile(const QString& path, uint64_t mostBytes = limits::jsonBytes);

enum class Existing { Refuse, Replace };

/// The file appears whole or not at all.
Status writeWholeFile(const QString& path, const std::function<Status(const ByteSink&)>& produce, Existing existing);
Status writeWholeFile(const QString& path, std::string_view bytes, Existing existing);
/// Fails with Exists if something is at `path` and may not be replaced.
Status checkVacant(const QString& path, Existing existing);

/// Fails if writing `output` would replace the file at `source`, under whatever name.
Status checkNotSource(const QString& output, const QString& source);

/// A name from a file or a server as one harmless path component. Different names stay different.
QString safeFileName(std::string_view name);
/// The same for each step of a path within a repository.
QString safeRelativePath(const QString& path);
/// Expands a leading `~`.
QString expandHome(const QString& path);

} // namespace tensorscope
