#pragma once

#include <tensorscope/core/result.h>

#include <QStringList>

#include <mutex>
#include <set>

namespace tensorscope {

/// The local files that one piece of work reads, so that none of its outputs replaces one. Files are told apart as the
/// file system does, so links and other spellings of a path make no difference. Any thread may call any member.
class InputFiles {
public:
    InputFiles() = default;
    explicit InputFiles(const QStringList& paths);

    /// What is no file, such as a link to a server, is passed over.
    void add(const QString& path);
    /// Absolute and without symbolic links, one for each file.
    QStringList paths() const;

    /// Fails with Mismatch if writing to `output` would replace one of the files.
    Status checkOutput(const QString& output) const;

private:
    mutable std::mutex m_mutex;
    std::set<std::pair<uint64_t, uint64_t>> m_nodes;
    QStringList m_paths;
};

/// Where `path` leads once its missing folders have been made: absolute, without `..` and without symbolic links.
QString resolvedPath(const QString& path);

} // namespace tensorscope
