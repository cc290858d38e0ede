#include <tensorscope/core/checksum.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/patchwork.h>
#include <tensorscope/io/header_backup.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>

#include <QFileInfo>

namespace tensorscope {

namespace {

constexpr uint64_t backupVersion = 1;
constexpr std::string_view backupFormat = "tensorscope-header";

/// The stretch of a file that changes. Both versions have one length.
struct Backup {
    uint64_t offset = 0;
    QByteArray before;
    QByteArray after;
};

std::string encode(const Backup& backup) {
    const QByteArray both = backup.before + backup.after;
    JsonWriter json;
    json.beginObject().field("format", backupFormat).field("version", backupVersion);
    json.field("offset", backup.offset).field("xxh3", Checksum::of(bytesOf(viewOf(both))));
    return json.endObject().text() + '\n' + both.toStdString();
}

Result<Backup> load(const QString& backupPath) {
    TS_ASSIGN(const QByteArray text, readWholeFile(backupPath, 2 * limits::headerBytes));
    const qsizetype lineEnd = text.indexOf('\n');
    const Json json = Json::parse(viewOf(text.left(lineEnd))).value_or(Json());
    const QByteArray both = text.mid(lineEnd + 1);
    if (json["version"].toUnsigned().value_or(0) > backupVersion)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This was written by a newer Tensorscope. Update the program to use it."), backupPath);
    if (json["format"].string() != backupFormat || json["xxh3"].toUnsigned() != Checksum::of(bytesOf(viewOf(both))))
        return fail(ErrorCode::Damaged, Tr::tr("This saved header is damaged. Remove it to go on."), backupPath);
    return Backup{.offset = json["offset"].toUnsigned().value_or(0),
                  .before = both.first(both.size() / 2),
                  .after = both.last(both.size() / 2)};
}

/// False if another file has taken the name since. An interrupted write leaves each byte either old or new.
bool belongsTo(const Backup& backup, const ByteSource& file) {
    const Result<QByteArray> now = file.readBytes(backup.offset, backup.before.size(), {});
    if (!now)
        return false;
    for (qsizetype i = 0; i < now->size(); ++i)
        if (now->at(i) != backup.before.at(i) && now->at(i) != backup.after.at(i))
            return false;
    return true;
}

void flushFolderOf(const QString& path) {
    platform::flushFolder(QFileInfo(path).absolutePath());
}

Status writeAndRemoveBackup(const platform::File& file, uint64_t offset, const QByteArray& bytes,
                            const QString& backupPath) {
    TS_TRY(file.write(offset, bytesOf(viewOf(bytes))));
    TS_TRY(file.flush());
    platform::removeFile(backupPath);
    flushFolderOf(backupPath);
    return {};
}

} // namespace

QString headerBackupPath(const QString& path) {
    return (QFileInfo(path).isSymLink() ? resolvedPath(path) : path) + ".tensorscope-header";
}

Status replaceHeader(const platform::File& file, const QString& path, const QByteArray& header) {
    QByteArray old(header.size(), Qt::Uninitialized);
    TS_TRY(file.read(0, {reinterpret_cast<uint8_t*>(old.data()), size_t(old.size())}));
    if (old == header)
        return {};
    // The less is written, the shorter is the moment in which other programs see neither header.
    const qsizetype first = std::mismatch(old.cbegin(), old.cend(), header.cbegin()).first - old.cbegin();
    const qsizetype end = old.crend() - std::mismatch(old.crbegin(), old.crend(), header.crbegin()).first;
    const Backup backup{.offset = uint64_t(first),
                        .before = old.sliced(first, end - first),
                        .after = header.sliced(first, end - first)};

    const QString backupPath = headerBackupPath(path);
    TS_TRY(writeWholeFile(backupPath, encode(backup), Existing::Replace));
    flushFolderOf(backupPath);
    return writeAndRemoveBackup(file, backup.offset, backup.after, backupPath);
}

Status restoreHeader(const platform::File& file, const QString& path) {
    const QString backupPath = headerBackupPath(path);
    if (!QFileInfo::exists(backupPath))
        return {};
    TS_ASSIGN(const Backup backup, load(backupPath));
    TS_ASSIGN(const SourcePtr current, openLocalFile(path));
    if (!belongsTo(backup, *current)) {
        platform::removeFile(backupPath);
        return {};
    }
    return writeAndRemoveBackup(file, backup.offset, backup.before, backupPath);
}

SourcePtr withSavedHeader(const SourcePtr& file) {
    const QString backupPath = headerBackupPath(file->info().address);
    if (!QFileInfo::exists(backupPath))
        return file;
    const Result<Backup> backup = load(backupPath);
    if (!backup || !belongsTo(*backup, *file))
        return file;
    Patchwork before(file->size());
    before.lay({.range = {.offset = 0, .length = file->size()}, .source = file});
    before.lay({.range = {.offset = backup->offset, .length = uint64_t(backup->before.size())},
                .source = memorySource(backup->before)});
    SourceInfo info = file->info();
    info.hasUnfinishedEdit = true;
    return before.toSource(std::move(info));
}

} // namespace tensorscope
