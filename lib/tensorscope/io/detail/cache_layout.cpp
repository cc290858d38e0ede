#include <tensorscope/io/detail/cache_layout.h>

#include <QDirIterator>

namespace tensorscope::cacheLayout {

namespace {

constexpr const char* versionLine = "tensorscope-cache 1\n";

// A damaged file may be huge and have no line break, so lines are read only so far.
constexpr qint64 longestVersionLine = 64;
constexpr qint64 longestLabel = 4096;

} // namespace

QString folderOf(const QString& root, Cache::Kind kind) {
    return fillIn("%1/%2s", root, cacheKindName(kind));
}

QString recordFolder(const QString& root) {
    return root + "/copies";
}

QString markerIn(const QString& modelFolder) {
    return modelFolder + "/.entry";
}

QByteArray preamble(const QString& label) {
    return versionLine + printable(label).toUtf8() + '\n';
}

bool readVersionLine(QIODevice& file) {
    return file.readLine(longestVersionLine) == versionLine;
}

QString labelIn(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !readVersionLine(file))
        return {};
    return QString::fromUtf8(file.readLine(longestLabel).trimmed());
}

uint64_t bytesUnder(const QString& folder) {
    uint64_t bytes = 0;
    QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext())
        bytes += files.nextFileInfo().size();
    return bytes;
}

CopyRecord CopyRecord::parse(const QByteArray& text) {
    const QString line = QString::fromUtf8(text);
    return {.size = line.section(' ', 0, 0), .path = line.section(' ', 1)};
}

QByteArray CopyRecord::text() const {
    return (size + ' ' + path).toUtf8();
}

} // namespace tensorscope::cacheLayout
