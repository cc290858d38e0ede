#pragma once

#include <tensorscope/core/byte_source.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/io/paths.h>
#include <tensorscope/io/platform.h>

namespace tensorscope {

/// The file stays open if the budget allows, though never on Windows, where nobody could then replace or remove it.
/// Otherwise it is opened for each read, and must keep its name.
Result<SourcePtr> openLocalFile(const QString& path);
/// Reads what `File::openTemporary` made in `folder`, and keeps it open whatever the budget says.
SourcePtr temporarySource(platform::File file, const QString& folder);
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

} // namespace tensorscope
