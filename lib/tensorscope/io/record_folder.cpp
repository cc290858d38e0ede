#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/io/record_folder.h>

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace tensorscope {

RecordFolder::~RecordFolder() {
    for (auto& [id, lock] : m_locks)
        lock.closeAndRemove();
}

QString RecordFolder::newId() {
    // Two ids of one millisecond would otherwise sort by chance.
    static std::mutex mutex;
    static qint64 latest = 0;
    const std::lock_guard guard(mutex);
    latest = std::max(latest + 1, QDateTime::currentMSecsSinceEpoch());
    constexpr int randomDigits = 8;
    return fillIn("%1-%2", latest, QUuid::createUuid().toString(QUuid::Id128).left(randomDigits));
}

QString RecordFolder::recordPath(const QString& id) const {
    return m_folder + '/' + id + ".json";
}

// A record is replaced whole when it changes, so it cannot carry the lock itself.
QString RecordFolder::lockPath(const QString& id) const {
    return m_folder + '/' + id + ".lock";
}

QStringList RecordFolder::ids() const {
    QStringList found;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        found << file.completeBaseName();
    return found;
}

Status RecordFolder::readOne(const QString& id, const Reader& read) const {
    TS_ASSIGN(const QByteArray text, readWholeFile(recordPath(id), limits::tensorListBytes));
    TS_ASSIGN(const Json record, Json::parseLarge(viewOf(text), limits::tensorListValues));
    return read(id, record);
}

Status RecordFolder::hold(const QString& id) {
    if (m_locks.contains(id))
        return {};
    TS_ASSIGN(platform::File lock, platform::File::openLocked(lockPath(id)));
    m_locks.emplace(id, std::move(lock));
    return {};
}

void RecordFolder::release(const QString& id) {
    m_locks.at(id).closeAndRemove();
    m_locks.erase(id);
}

std::vector<Error> RecordFolder::adoptOrphans(const Reader& read) {
    const std::lock_guard guard(m_mutex);
    std::vector<Error> faults;
    for (const QString& id : ids()) {
        if (m_locks.contains(id))
            continue;
        if (const Status held = hold(id); !held) {
            if (held.error().code != ErrorCode::Busy)
                faults.push_back(held.error());
            continue;
        }
        const Status adopted = within(recordPath(id), readOne(id, read));
        if (adopted)
            continue;
        release(id);
        // Its last holder may have removed it since the folder was listed.
        if (adopted.error().code != ErrorCode::NotFound)
            faults.push_back(adopted.error());
    }
    return faults;
}

void RecordFolder::readAll(const Reader& read) const {
    for (const QString& id : ids())
        std::ignore = readOne(id, read);
}

Status RecordFolder::write(const QString& id, std::string_view json) {
    const std::lock_guard guard(m_mutex);
    QDir().mkpath(m_folder);
    TS_TRY(hold(id));
    return writeWholeFile(recordPath(id), json, Existing::Replace);
}

void RecordFolder::remove(const QString& id) {
    const std::lock_guard guard(m_mutex);
    if (!m_locks.contains(id))
        return;
    platform::removeFile(recordPath(id));
    release(id);
}

} // namespace tensorscope
