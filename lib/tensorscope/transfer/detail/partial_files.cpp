#include <tensorscope/io/input_files.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/transfer/detail/partial_files.h>
#include <tensorscope/transfer/journal.h>
#include <tensorscope/transfer/transfer.h>

#include <QDir>
#include <QUuid>

namespace tensorscope {

namespace {

// The tag is this, the run, a space, the percent-encoded way from the file's folder to the journal, and a line break.
// The way is relative so that the user may move the folder.
const QByteArray tagStart = "\ntensorscope-owner ";
constexpr uint64_t longestTag = 16 << 10;

QDir realFolderOf(const QString& path) {
    return {QFileInfo(QFileInfo(path).path()).canonicalFilePath()};
}

Failure noLongerOurs(const OutputFile& file) {
    return fail(
        ErrorCode::Disk,
        Tr::tr(
            "The partial file was removed, replaced or changed while it was being written. Try again; what is still right is kept."),
        partialPath(file.path));
}

bool isUntouched(const platform::FileFacts& now, const platform::FileFacts& before) {
    return now.node == before.node && now.size == before.size &&
           now.modifiedNanoseconds == before.modifiedNanoseconds && now.changedNanoseconds == before.changedNanoseconds;
}

/// Empty if it has none.
QByteArray readTag(const platform::File& partial) {
    const uint64_t size = partial.facts().size;
    QByteArray tail(qsizetype(std::min(size, longestTag)), '\0');
    if (!partial.read(size - tail.size(), {reinterpret_cast<uint8_t*>(tail.data()), size_t(tail.size())}))
        return {};
    const qsizetype start = tail.lastIndexOf(tagStart);
    return start >= 0 && tail.endsWith('\n') ? tail.mid(start) : QByteArray();
}

} // namespace

uint64_t finalSizeOf(const platform::File& partial) {
    return partial.facts().size - readTag(partial).size();
}

bool isSameFile(const QString& a, const QString& b) {
    const std::optional<platform::FileFacts> first = platform::factsOf(a);
    const std::optional<platform::FileFacts> second = platform::factsOf(b);
    return first && second && first->node == second->node;
}

QString journalOwning(const platform::File& partial, const QString& path) {
    const QByteArray tag = readTag(partial);
    if (tag.isEmpty())
        return {};
    const QByteArray way = tag.mid(tagStart.size()).trimmed().split(' ').value(1);
    const QString journal = realFolderOf(path).filePath(QString::fromUtf8(QByteArray::fromPercentEncoding(way)));
    const bool isJournal = journal.endsWith(Journal::pathFor({})) && QFileInfo(journal).isFile();
    return isJournal ? QDir::cleanPath(journal) : QString();
}

void removePartialFile(const QString& partial, const QString& journal) {
    if (!QFileInfo::exists(partial))
        return;
    Result<platform::File> file = platform::File::openLocked(partial);
    if (!file)
        return;
    const QString owner = journalOwning(*file, partial);
    if (owner.isEmpty() || isSameFile(owner, journal))
        file->closeAndRemove();
}

PartialFiles::PartialFiles(const QString& journalPath)
    : m_journalPath(resolvedPath(journalPath)), m_run(QUuid::createUuid().toByteArray(QUuid::Id128)) {}

QByteArray PartialFiles::tagOf(const OutputFile& file) const {
    const QString way = realFolderOf(file.path).relativeFilePath(m_journalPath);
    return tagStart + m_run + ' ' + way.toUtf8().toPercentEncoding("/") + '\n';
}

Status PartialFiles::claim(const OutputFile& file, Content content, const QStringList& heldJournals) const {
    const QString path = partialPath(file.path);
    // Writing through a link would change some other file. Only a file with our own pieces may have a second name.
    if (QFileInfo(path).isSymLink())
        platform::removeFile(path);
    TS_ASSIGN(platform::File partial, platform::File::openLocked(path));
    const QString owner = journalOwning(partial, path);
    const auto isOwner = [&](const QString& journal) { return isSameFile(owner, journal); };
    if (!owner.isEmpty() && !isOwner(m_journalPath) && std::none_of(heldJournals.begin(), heldJournals.end(), isOwner))
        TS_TRY(platform::File::openLocked(owner));
    if (partial.facts().names > 1 && content == Content::Clear) {
        partial.closeAndRemove();
        TS_ASSIGN(partial, platform::File::openLocked(path));
    }

    if (content == Content::Clear)
        TS_TRY(partial.resize(0));
    const QByteArray tag = tagOf(file);
    TS_TRY(partial.write(file.size, bytesOf(viewOf(tag))));
    return partial.resize(file.size + tag.size());
}

Status PartialFiles::checkOurs(const platform::File& partial, const OutputFile& file) const {
    const QByteArray expected = tagStart + m_run;
    QByteArray found(expected.size(), '\0');
    const Status read = partial.read(file.size, {reinterpret_cast<uint8_t*>(found.data()), size_t(found.size())});
    if (!read || found != expected)
        return noLongerOurs(file);
    return {};
}

Result<platform::File> PartialFiles::open(const OutputFile& file) const {
    Result<platform::File> partial = platform::File::open(partialPath(file.path), platform::File::Mode::Update);
    if (failedWith(partial, ErrorCode::NotFound))
        return noLongerOurs(file);
    if (!partial)
        return partial;
    partial->lockShared();
    TS_TRY(checkOurs(*partial, file));
    return partial;
}

Status PartialFiles::checkUntouched(const OutputFile& file, const platform::FileFacts& verified) const {
    const std::optional<platform::FileFacts> now = platform::factsOf(partialPath(file.path));
    if (!now || !isUntouched(*now, verified))
        return noLongerOurs(file);
    return {};
}

Status PartialFiles::publish(const OutputFile& file, const platform::FileFacts& verified, Existing existing) const {
    // Held until the rename, so that no other run claims the file once it has no tag.
    TS_ASSIGN(platform::File partial, open(file));
    TS_TRY(checkUntouched(file, verified));
    TS_TRY(partial.resize(file.size));
    TS_TRY(partial.flush());
    return partial.closeAndRename(file.path, existing == Existing::Replace);
}

} // namespace tensorscope
