#pragma once

#include "support/gguf_builder.h"
#include "support/suite.h"

#include <tensorscope/formats/open_model.h>

#include <QTemporaryDir>

namespace tensorscope::test {

struct CommandResult {
    int status;
    QString out;
    QString err;

    Json json() const { return must(Json::parse(out.toStdString())); }
};

/// A temporary home for one test. While it lives, no setting, cache, token or endpoint of the machine is in reach.
class Sandbox {
public:
    explicit Sandbox(const QString& endpoint = "http://127.0.0.1:1");

    /// An absolute name stays as it is.
    QString path(const QString& name) const { return QDir::isAbsolutePath(name) ? name : m_folder.filePath(name); }

    /// Returns its path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;
    /// Changes a file in place, as `dd conv=notrunc` does.
    void overwrite(const QString& name, qint64 offset, const QByteArray& bytes) const;
    /// Makes `name` a symbolic link to `target`, or a hard one where there are none.
    void link(const QString& target, const QString& name) const;
    /// The names in a folder, hidden ones too.
    QStringList list(const QString& folder) const;

    /// With waits short enough for tests.
    static Environment environment();

    static Result<CheckpointPtr> open(const QString& address) { return openModel(Storage(environment()), address); }

    static CommandResult run(const QStringList& arguments);

private:
    QTemporaryDir m_folder;
};

CheckpointPtr modelOf(const QByteArray& file);
QByteArray storedBytesOf(const Checkpoint& model, std::string_view name);
std::vector<float> valuesOf(const Checkpoint& model, std::string_view name);
/// "severity: message" for each problem.
QString problemsOf(const std::vector<Problem>& problems);
/// The names of their kinds, in order and parted by spaces.
QString kindsOf(const std::vector<Problem>& problems);
/// The built program of that name.
QString programPath(const QString& name);

/// False under Wine, and for most users of Windows.
bool hasSymbolicLinks();

/// Under Wine, this gets the letter of the drive that stands for the root.
inline const QString systemFont = QFileInfo("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf").absoluteFilePath();

} // namespace tensorscope::test

#define TS_NEEDS_SYMBOLIC_LINKS()                                                                                      \
    do {                                                                                                               \
        if (!tensorscope::test::hasSymbolicLinks())                                                                    \
            QSKIP("no symbolic links can be made here");                                                               \
    } while (false)

/// For a test that runs `sh`, or sets a limit on a process.
#define TS_NEEDS_UNIX()                                                                                                \
    do {                                                                                                               \
        if (tensorscope::isWindows)                                                                                    \
            QSKIP("this needs a Unix shell or its limits");                                                            \
    } while (false)
