#include <tensorscope/io/detail/file_errors.h>

namespace tensorscope::fileErrors {
namespace {

/// Windows ends its sentences itself, and other systems do not.
QString asSentence(const QString& reason) {
    return reason.endsWith('.') || reason.endsWith(u'。') ? reason : reason + '.';
}

} // namespace

Failure notFound(const QString& path) {
    return fail(ErrorCode::NotFound, Tr::tr("There is no such file or folder."), path);
}

Failure exists(const QString& path) {
    return fail(ErrorCode::Exists, Remedy::Replace, Tr::tr("The output already exists."), path);
}

Failure diskFull(const QString& path) {
    return fail(ErrorCode::Disk, Tr::tr("The disk is full. Free some space and try again."), path);
}

Failure notRegular(const QString& path) {
    return fail(ErrorCode::Unsupported, Tr::tr("This is not a regular file."), path);
}

Failure locked(const QString& path) {
    return fail(ErrorCode::Busy,
                Tr::tr("Another run is already writing this output. Wait for it, or choose another name."), path);
}

Failure openElsewhere(const QString& path) {
    return fail(ErrorCode::Busy, Tr::tr("Another program has this file open. Close it there, and try again."), path);
}

Failure shrank(const QString& path, uint64_t offset) {
    return fail(ErrorCode::SourceChanged, Tr::tr("The file shrank while it was being read. Open it again."), path,
                offset);
}

Failure cannotWrite(const QString& reason, const QString& path) {
    return fail(ErrorCode::Disk, fillIn(Tr::tr("The file cannot be written: %1"), asSentence(reason)), path);
}

Failure other(ErrorCode kind, int code, const QString& path) {
    return fail(kind, asSentence(qt_error_string(code)), path);
}

} // namespace tensorscope::fileErrors
