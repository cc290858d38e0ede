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
    QString path(const QString& name) const { return name.startsWith('/') ? name : m_folder.filePath(name); }

    /// Returns its path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;
    /// Changes a file in place, as `dd conv=notrunc` does.
    void overwrite(const QString& name, qint64 offset, const QByteArray& bytes) const;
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

inline const QString systemFont = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

} // namespace tensorscope::test
