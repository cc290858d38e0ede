#pragma once

#include <tensorscope/core/json.h>
#include <tensorscope/io/platform.h>

#include <functional>
#include <map>
#include <mutex>

namespace tensorscope {

/// A folder of JSON records that several running programs share. Each holds a lock on its own records, which ends
/// with the program, so what a crash leaves behind is free for the next. Any thread may call any member.
class RecordFolder {
public:
    using Reader = std::function<Status(const QString& id, const Json& record)>;

    explicit RecordFolder(QString folder) : m_folder(std::move(folder)) {}

    ~RecordFolder();
    RecordFolder(const RecordFolder&) = delete;
    RecordFolder& operator=(const RecordFolder&) = delete;

    /// Sorts by age.
    static QString newId();

    /// Takes over the records that nobody holds, the oldest first. One that cannot be read, or that `read` refuses,
    /// stays on disk and free. Returns the errors of those.
    std::vector<Error> adoptOrphans(const Reader& read);
    /// Reads everybody's records, and passes over those that cannot be read.
    void readAll(const Reader& read) const;

    /// Adds a record, or replaces one of our own.
    Status write(const QString& id, std::string_view json);
    /// Does nothing unless the record is our own.
    void remove(const QString& id);

private:
    QString recordPath(const QString& id) const;
    QString lockPath(const QString& id) const;
    QStringList ids() const;
    Status readOne(const QString& id, const Reader& read) const;
    Status hold(const QString& id);
    void release(const QString& id);

    const QString m_folder;
    std::mutex m_mutex;
    std::map<QString, platform::File> m_locks;
};

} // namespace tensorscope
