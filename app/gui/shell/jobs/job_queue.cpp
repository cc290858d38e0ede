#include "gui/shell/jobs/job_queue.h"

#include "gui/widgets/remedies.h"

#include <tensorscope/core/json_writer.h>
#include <tensorscope/transfer/fetch.h>

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace tensorscope::gui {
namespace {

struct StoredJob {
    QString id;
    Request request;
    Existing existing;
};

Result<StoredJob> readJob(const QFileInfo& file) {
    TS_ASSIGN(const QByteArray text, readWholeFile(file.filePath(), limits::tensorListBytes));
    TS_ASSIGN(const Json json, Json::parseLarge(viewOf(text), limits::tensorListValues));
    if (json["version"].toUnsigned() != 1)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This was written by a newer Tensorscope. Update the program to use it."));
    TS_ASSIGN(Request request, decodeRequest(json["plan"]));
    return StoredJob{.id = file.completeBaseName(),
                     .request = std::move(request),
                     .existing = json["replace"].isTrue() ? Existing::Replace : Existing::Refuse};
}

/// A job that cannot be read stays on disk, and `notify` hears why.
std::vector<StoredJob> storedJobs(const QString& folder, const std::function<void(const QString&)>& notify) {
    std::vector<StoredJob> jobs;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        if (Result<StoredJob> job = within(file.filePath(), readJob(file)))
            jobs.push_back(std::move(*job));
        else
            notify(job.error().describe());
    }
    return jobs;
}

} // namespace

QString JobQueue::Entry::title() const {
    const auto* fetch = std::get_if<FetchRequest>(&request);
    return printable((fetch ? publicAddress(fetch->source) : outputOf(request)).section('/', -1));
}

JobQueue::JobQueue(Workspace& workspace, QString folder) : m_workspace(workspace), m_folder(std::move(folder)) {
    m_timer.setInterval(250);
    connect(&m_timer, &QTimer::timeout, this, &JobQueue::poll);
    if (!m_folder.isEmpty())
        restore();
}

void JobQueue::restore() {
    m_restoring.start([folder = m_folder, notify = m_workspace.storage().environment().onNotice](
                          Job&) { return Result<std::vector<StoredJob>>(storedJobs(folder, notify)); },
                      [this](const Result<std::vector<StoredJob>>& jobs) {
                          for (const StoredJob& job : jobs.value_or(std::vector<StoredJob>())) {
                              if (std::any_of(m_entries.begin(), m_entries.end(),
                                              [&](const auto& entry) { return entry->id == job.id; }))
                                  continue;
                              Entry& entry = *m_entries.emplace_back(std::make_unique<Entry>());
                              std::tie(entry.request, entry.existing, entry.id, entry.state) =
                                  std::tuple(job.request, job.existing, job.id, State::Paused);
                              emit listChanged();
                          }
                      });
}

int JobQueue::activeCount() const {
    return int(std::count_if(m_entries.begin(), m_entries.end(), [](const auto& entry) { return entry->isActive(); }));
}

void JobQueue::add(const Request& request, Existing existing) {
    const auto same = std::find_if(m_entries.begin(), m_entries.end(), [&](const auto& entry) {
        return !entry->isFinished() && entry->existing == existing &&
               encodeRequest(entry->request) == encodeRequest(request);
    });
    if (same != m_entries.end())
        return resume(same - m_entries.begin());
    Entry& entry = *m_entries.emplace_back(std::make_unique<Entry>());
    entry.request = request;
    entry.existing = existing;
    entry.id = fillIn("%1-%2", QDateTime::currentMSecsSinceEpoch(), QUuid::createUuid().toString(QUuid::Id128).left(8));
    const std::string text = std::string(R"({"format": "tensorscope-job", "version": 1, "replace": )") +
                             (existing == Existing::Replace ? "true" : "false") + R"(, "plan": )" +
                             encodeRequest(request) + '}';
    if (!m_folder.isEmpty())
        writeInBackground(
            [text, path = m_folder + '/' + entry.id + ".json", notify = m_workspace.storage().environment().onNotice] {
                if (const Status stored = writeWholeFile(path, text, Existing::Replace); !stored)
                    notify(stored.error().describe());
            });
    emit listChanged();
    startWaiting();
}

void JobQueue::startWaiting() {
    constexpr int atOnce = 2;
    for (const auto& entry : m_entries)
        if (entry->state == State::Waiting && std::count_if(m_entries.begin(), m_entries.end(), [](const auto& other) {
                                                  return other->task.isRunning();
                                              }) < atOnce)
            start(*entry);
    emit progressChanged();
}

void JobQueue::start(Entry& entry) {
    entry.state = State::Running;
    entry.error.clear();
    entry.bytesPerSecond = 0;
    entry.countdown.reset();
    // The speed limit is the process's, so that two jobs share it and a change takes effect at once.
    const TransferOptions options{.workers = m_workspace.settings().workers,
                                  .existing = entry.existing,
                                  .outageWait = std::chrono::seconds(m_workspace.settings().outageSeconds)};
    entry.task.start([storage = m_workspace.storage(), request = entry.request,
                      options](Job& job) { return runRequest(storage, request, options, job); },
                     [this, &entry](const Result<QStringList>& files) { conclude(entry, files); });
    if (m_timer.isActive())
        return;
    m_timer.start();
    m_sincePoll.start();
}

void JobQueue::conclude(Entry& entry, const Result<QStringList>& files) {
    if (files) {
        entry.state = State::Done;
        entry.files = *files;
        forget(entry);
        emit finished(entry.request, entry.files);
    } else if (entry.state == State::Cancelling) {
        discard(entry);
    } else if (entry.state == State::Pausing) {
        entry.state = State::Paused;
    } else {
        entry.state = State::Failed;
        entry.error = explain(files.error());
    }
    startWaiting();
}

void JobQueue::forget(const Entry& entry) {
    if (!m_folder.isEmpty())
        writeInBackground([path = m_folder + '/' + entry.id + ".json"] { QFile::remove(path); });
}

void JobQueue::discard(Entry& entry) {
    entry.state = State::Cancelling;
    entry.task.start([request = entry.request](Job&) { return discardRequest(request); },
                     [this, &entry](const Status&) {
                         // If another run holds the output, its files are that run's to keep.
                         entry.state = State::Cancelled;
                         forget(entry);
                         startWaiting();
                     });
}

void JobQueue::pause(size_t index) {
    Entry& entry = *m_entries[index];
    if (entry.state > State::Running)
        return;
    entry.state = entry.state == State::Running ? State::Pausing : State::Paused;
    entry.task.stop();
    emit progressChanged();
}

void JobQueue::resume(size_t index) {
    Entry& entry = *m_entries[index];
    if (entry.state == State::Paused || entry.state == State::Failed)
        entry.state = State::Waiting;
    startWaiting();
}

void JobQueue::cancel(size_t index) {
    Entry& entry = *m_entries[index];
    if (entry.isFinished() || entry.state == State::Cancelling)
        return;
    entry.state = State::Cancelling;
    if (entry.task.isRunning())
        entry.task.stop();
    else
        discard(entry);
    emit progressChanged();
}

void JobQueue::clearFinished() {
    std::erase_if(m_entries, [](const auto& entry) { return entry->isFinished(); });
    emit listChanged();
}

void JobQueue::poll() {
    const double seconds = double(std::max<qint64>(1, m_sincePoll.restart())) / 1000;
    for (const auto& entry : m_entries) {
        Job* job = entry->state == State::Running ? entry->task.job() : nullptr;
        if (!job || job->done() + job->total() == 0)
            continue;
        const uint64_t before = std::max(entry->done, job->resumed());
        entry->done = job->done();
        entry->total = job->total();
        entry->stage = job->stage();
        entry->countdown = job->countdown();
        const double speed = double(entry->done - std::min(entry->done, before)) / seconds;
        entry->bytesPerSecond = entry->bytesPerSecond > 0 ? 0.85 * entry->bytesPerSecond + 0.15 * speed : speed;
        for (const QString& notice : job->takeNotices())
            emit m_workspace.announced(Severity::Warning, notice);
    }
    if (activeCount() == 0)
        m_timer.stop();
    emit progressChanged();
}

} // namespace tensorscope::gui
