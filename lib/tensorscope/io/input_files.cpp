#include <tensorscope/io/detail/spelling.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/io/platform.h>

#include <QDir>
#include <QFileInfo>

namespace tensorscope {

InputFiles::InputFiles(const QStringList& paths) {
    for (const QString& path : paths)
        add(path);
}

void InputFiles::add(const QString& path) {
    const std::optional<platform::FileFacts> facts = platform::factsOf(path);
    if (!facts)
        return;
    const std::lock_guard lock(m_mutex);
    if (m_nodes.insert(facts->node).second)
        m_paths << QFileInfo(path).canonicalFilePath();
}

QStringList InputFiles::paths() const {
    const std::lock_guard lock(m_mutex);
    return m_paths;
}

Status InputFiles::checkOutput(const QString& output) const {
    QStringList readings = {output};
    // "new/../model.gguf" names nothing until "new" is made. And Qt drops "link/.." where the system follows the link.
    if (output.contains(".."))
        readings << resolvedPath(output) << QDir::cleanPath(output);
    const std::lock_guard lock(m_mutex);
    for (const QString& path : readings) {
        const std::optional<platform::FileFacts> facts = platform::factsOf(path);
        if (facts && m_nodes.contains(facts->node))
            return fail(ErrorCode::Mismatch,
                        Tr::tr("The output is one of the sources, and a source is never changed. Choose another name."),
                        output);
    }
    return {};
}

QString resolvedPath(const QString& path) {
    // Windows itself takes ".." by the letter, and knows what a drive, a share or a lone separator starts from.
    const QString fromHere = QDir::isAbsolutePath(path) ? path : QDir::currentPath() + '/' + path;
    const QString absolute = isWindows ? QFileInfo(path).absoluteFilePath() : fromHere;
    const bool isOnShare = isWindows && absolute.startsWith("//");
    // The root is "", "C:" or "//server/share".
    const int lastOfRoot = isOnShare ? 3 : 0;
    QString resolved = absolute.section('/', 0, lastOfRoot) + '/';
    for (const QString& step : absolute.section('/', lastOfRoot + 1).split('/', Qt::SkipEmptyParts)) {
        // `resolved` holds no link, so its ".." can be taken by the letter.
        resolved = QDir::cleanPath(resolved.endsWith('/') ? resolved + step : resolved + '/' + step);
        const QString canonical = QFileInfo(resolved).canonicalFilePath();
        if (!canonical.isEmpty())
            resolved = platform::withStoredSpelling(canonical);
    }
    return resolved;
}

} // namespace tensorscope
