#pragma once

#include <tensorscope/core/result.h>

#include <optional>

// Whether what is to be written fits on the disk.

namespace tensorscope {

/// The path if it is a folder, and otherwise the closest one above it, as an output's own may not have been made yet.
QString nearestFolder(const QString& path);

/// Fails with Disk, and blames `source`, if there is too little room. A file system that does not say passes.
Status checkFits(uint64_t neededBytes, std::optional<uint64_t> freeBytes, const QString& source = {});

} // namespace tensorscope
