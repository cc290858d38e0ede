#pragma once

#include <tensorscope/io/cache.h>

/// What lies under the cache's root:
///
///     headers/KEY, answers/KEY    one file each: the preamble, a line with the content's SHA-256, the content
///     models/KEY/                 a model's files and its marker
///     copies/IDENTITY             a CopyRecord, which leads from a file's content to its copy in a model
///     usage                       a running sum, which spares each run a look at every entry
namespace tensorscope::cacheLayout {

QString folderOf(const QString& root, Cache::Kind kind);
QString recordFolder(const QString& root);
/// The marker holds the model's preamble and is its lock. Its time is the model's last use.
QString markerIn(const QString& modelFolder);

/// Two lines: the format's version, and the label.
QByteArray preamble(const QString& label);
/// Reads the first line. False if it is not that of a preamble.
bool readVersionLine(QIODevice& file);
/// Empty if the file has no preamble.
QString labelIn(const QString& path);

uint64_t bytesUnder(const QString& folder);

/// One line: the size, a space, the path.
struct CopyRecord {
    /// In decimal.
    QString size;
    /// From the cache's root.
    QString path;

    static CopyRecord parse(const QByteArray& text);
    QByteArray text() const;
};

} // namespace tensorscope::cacheLayout
