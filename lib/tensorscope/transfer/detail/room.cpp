#include <tensorscope/core/text.h>
#include <tensorscope/transfer/detail/room.h>

#include <QDir>

namespace tensorscope {

QString nearestFolder(const QString& path) {
    QString folder = path;
    while (!QFileInfo(folder).isDir() && !QDir(folder).isRoot())
        folder = QFileInfo(folder).path();
    return folder;
}

Status checkFits(uint64_t neededBytes, std::optional<uint64_t> freeBytes, const QString& source) {
    if (!freeBytes || neededBytes <= *freeBytes)
        return {};
    return fail(ErrorCode::Disk,
                fillIn(Tr::tr("There is not enough free space: %1 is needed and %2 is free."), formatBytes(neededBytes),
                       formatBytes(*freeBytes)),
                source);
}

} // namespace tensorscope
