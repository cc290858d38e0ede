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
    const QString absolute = QDir::isAbsolutePath(path) ? path : QDir::currentPath() + '/' + path;
    QString resolved = absolute.section('/', 0, 0) + '/';
    for (const QString& step : absolute.section('/', 1).split('/', Qt::SkipEmptyParts)) {
        // `resolved` holds no link, so its ".." can be taken by the letter.
        resolved = QDir::cleanPath(resolved + '/' + step);
        const QString canonical = QFileInfo(resolved).canonicalFilePath();
        if (!canonical.isEmpty())
            resolved = canonical;
    }
    return resolved;
}

} // namespace tensorscope
