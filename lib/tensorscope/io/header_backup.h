#pragma once

#include <tensorscope/core/byte_source.h>
#include <tensorscope/io/platform.h>

// Overwrites the start of a file so that a kill cannot ruin it. The old bytes lie beside the file meanwhile.

namespace tensorscope {

/// Where they lie. A link leads to the backup of the file that it names.
QString headerBackupPath(const QString& path);

/// `file` is the one at `path`, and locked. `header` must not be longer than it.
Status replaceHeader(const platform::File& file, const QString& path, const QByteArray& header);
/// Undoes a `replaceHeader` that was interrupted, if there was one.
Status restoreHeader(const platform::File& file, const QString& path);
/// The local file as it was before such an interruption, and marked so; otherwise `file` itself. Writes nothing.
SourcePtr withSavedHeader(const SourcePtr& file);

} // namespace tensorscope
