#pragma once

#include <tensorscope/core/result.h>

// What the platform files say of a failure, in the same words on each system.
namespace tensorscope::fileErrors {

Failure notFound(const QString& path);
Failure exists(const QString& path);
Failure diskFull(const QString& path);
Failure notRegular(const QString& path);
Failure locked(const QString& path);
Failure openElsewhere(const QString& path);
Failure shrank(const QString& path, uint64_t offset);
Failure cannotWrite(const QString& reason, const QString& path);
/// `code` is the system's, which words it.
Failure other(ErrorCode kind, int code, const QString& path);

} // namespace tensorscope::fileErrors
