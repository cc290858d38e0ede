#include <tensorscope/core/json_writer.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/transfer/job_store.h>

#include <QSet>

namespace tensorscope {

namespace {

constexpr uint64_t jobVersion = 1;

Result<StoredJob> decodeJob(const QString& id, const Json& json) {
    if (json["version"].toUnsigned() != jobVersion)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This was written by a newer Tensorscope. Update the program to use it."));
    TS_ASSIGN(Request request, decodeRequest(json["plan"]));
    return StoredJob{.id = id,
                     .request = std::move(request),
                     .existing = json["replace"].isTrue() ? Existing::Replace : Existing::Refuse,
                     .files = json["files"].texts(),
                     .privateLinks = json["private_links"].texts()};
}

Result<std::string> encodeJob(const StoredJob& job) {
    TS_ASSIGN(const Json plan, Json::parseLarge(encodeRequest(job.request), limits::tensorListValues));
    JsonWriter json;
    json.beginObject();
    json.field("format", "tensorscope-job");
    json.field("version", jobVersion);
    json.field("replace", job.existing == Existing::Replace);
    json.field("plan", plan);
    json.key("files").array(job.files);
    json.key("private_links").array(job.privateLinks);
    json.endObject();
    return json.text() + '\n';
}

RecordFolder::Reader addingTo(std::vector<StoredJob>& jobs) {
    return [&jobs](const QString& id, const Json& record) -> Status {
        TS_ASSIGN(StoredJob job, decodeJob(id, record));
        jobs.push_back(std::move(job));
        return {};
    };
}

/// Empty if there is none.
QString sharedPathOf(const StoredJob& a, const StoredJob& b) {
    const QStringList ofA = a.ownedPaths();
    const QSet<QString> owned(ofA.begin(), ofA.end());
    for (const QString& path : b.ownedPaths())
        if (owned.contains(path))
            return path;
    return {};
}

} // namespace

QStringList StoredJob::ownedPaths() const {
    QStringList paths = files;
    // A fetch's output is a folder that it shares with others.
    if (!std::holds_alternative<FetchRequest>(request))
        paths << outputOf(request);
    for (QString& path : paths)
        path = resolvedPath(path);
    return paths;
}

std::vector<StoredJob> JobStore::readableJobs() const {
    std::vector<StoredJob> jobs;
    m_records.readAll(addingTo(jobs));
    return jobs;
}

std::vector<StoredJob> JobStore::adoptOrphans(std::vector<Error>& faults) {
    std::vector<StoredJob> adopted;
    faults = m_records.adoptOrphans(addingTo(adopted));
    return adopted;
}

Status JobStore::save(const StoredJob& job) {
    TS_ASSIGN(const std::string text, encodeJob(job));
    return m_records.write(job.id, text);
}

void JobStore::remove(const QString& id) {
    m_records.remove(id);
}

QStringList JobStore::ownedPaths() const {
    QStringList paths;
    for (const StoredJob& job : readableJobs())
        paths += job.ownedPaths();
    return paths;
}

Status JobStore::checkMayWrite(const StoredJob& job) const {
    for (const StoredJob& other : readableJobs()) {
        const bool isOlder = job.id.isEmpty() || other.id < job.id;
        if (!isOlder)
            continue;
        if (const QString path = sharedPathOf(job, other); !path.isEmpty())
            return fail(
                ErrorCode::Busy,
                Tr::tr("An unfinished job writes this file. Choose another name, or finish or cancel that job."), path);
    }
    return {};
}

bool JobStore::sharesPaths(const StoredJob& job) const {
    const std::vector<StoredJob> jobs = readableJobs();
    return std::any_of(jobs.begin(), jobs.end(), [&](const StoredJob& other) {
        return other.id != job.id && !sharedPathOf(job, other).isEmpty();
    });
}

} // namespace tensorscope
