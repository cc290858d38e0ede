#include "gui/shell/jobs/job_queue.h"

#include "gui/widgets/background.h"

#include <tensorscope/transfer/fetch.h>

#include <cassert>

namespace tensorscope::gui {
namespace {

constexpr int jobsAtOnce = 2;

struct Orphan {
    StoredJob job;
    UnfinishedWork work;
};

struct Adoption {
    std::vector<Orphan> orphans;
    std::vector<Error> faults;
};

Adoption adoptFrom(JobStore& store) {
    Adoption adoption;
    for (const StoredJob& job : store.adoptOrphans(adoption.faults))
        adoption.orphans.push_back({.job = job, .work = unfinishedWorkOf(job.request)});
    return adoption;
}

void updateProgress(JobQueue::Entry& entry, const Job& job, double seconds) {
    constexpr double weightOfLatest = 0.15;
    const uint64_t before = std::max(entry.done, job.resumed());
    entry.done = job.done();
    entry.total = job.total();
    entry.stage = job.stage();
    const double speed = double(entry.done - std::min(entry.done, before)) / seconds;
    const bool isFirst = entry.bytesPerSecond == 0;
    entry.bytesPerSecond = isFirst ? speed : std::lerp(entry.bytesPerSecond, speed, weightOfLatest);
}

void tell(const JobQueue::Entry& entry, Fate fate) {
    if (entry.onFate)
        entry.onFate(fate);
}

} // namespace

/// All that one attempt leaves, as a job may end between two polls.
struct JobQueue::Run {
    Result<QStringList> written;
    QStringList notices;
    UnfinishedWork work;
};

QString JobQueue::Entry::title() const {
    const auto* fetch = std::get_if<FetchRequest>(&request);
    const QString path = fetch ? publicAddress(fetch->source) : outputOf(request);
    return printable(path.section('/', -1));
}

bool JobQueue::Entry::isActive() const {
    return !isFinished() && state != State::Paused && state != State::Failed;
}

JobQueue::JobQueue(Preferences& preferences, const QString& folder)
    : m_preferences(preferences), m_store(std::make_shared<JobStore>(folder)) {
    m_pollTimer.setInterval(std::chrono::milliseconds(250));
    connect(&m_pollTimer, &QTimer::timeout, this, &JobQueue::poll);
    adoptOrphans();
}

int JobQueue::activeCount() const {
    return int(std::count_if(m_entries.begin(), m_entries.end(), std::mem_fn(&Entry::isActive)));
}

int JobQueue::unfinishedCount() const {
    return int(std::count_if(m_entries.begin(), m_entries.end(), std::not_fn(&Entry::isFinished)));
}

JobQueue::Entry* JobQueue::find(const QString& id) {
    for (const auto& entry : m_entries)
        if (entry->id == id)
            return entry.get();
    return nullptr;
}

JobQueue::Entry* JobQueue::findTwinOf(const StoredJob& job) {
    const std::string plan = encodeRequest(job.request);
    for (const auto& entry : m_entries) {
        const bool goesOn = !entry->isFinished() && entry->state != State::Cancelling;
        if (goesOn && entry->existing == job.existing && encodeRequest(entry->request) == plan)
            return entry.get();
    }
    return nullptr;
}

JobQueue::Entry& JobQueue::append(const StoredJob& job) {
    Entry& entry = *m_entries.emplace_back(std::make_unique<Entry>());
    static_cast<StoredJob&>(entry) = job;
    return entry;
}

void JobQueue::adoptOrphans() {
    const auto adopt = [store = m_store] { return adoptFrom(*store); };
    runAfterWrites(this, adopt, [this](const Adoption& adoption) {
        for (const Orphan& orphan : adoption.orphans) {
            Entry& entry = append(orphan.job);
            entry.state = State::Paused;
            entry.isStored = true;
            entry.done = orphan.work.done;
            entry.total = orphan.work.total;
            emit added(entry);
        }
        for (const Error& fault : adoption.faults) {
            if (m_toldFaults.contains(fault.describe()))
                continue;
            m_toldFaults << fault.describe();
            emit announced(Severity::Warning, fault.describe());
        }
        emit changed();
    });
}

void JobQueue::add(const StoredJob& job, const FateListener& onFate) {
    if (Entry* twin = findTwinOf(job)) {
        twin->onFate = onFate;
        tell(*twin, Fate::Pending);
        resume(twin->id);
        return;
    }
    Entry& entry = append(job);
    entry.id = RecordFolder::newId();
    entry.onFate = onFate;
    for (const QString& source : sourcesOf(job.request))
        if (m_preferences.access().hasSecretsFor(publicAddress(source)))
            entry.privateLinks << publicAddress(source);
    tell(entry, Fate::Pending);
    emit added(entry);
    storeThenStart(entry);
}

void JobQueue::storeThenStart(Entry& entry) {
    entry.isStored = false;
    const auto save = [store = m_store, job = static_cast<const StoredJob&>(entry)] {
        return std::pair(store->save(job), unfinishedWorkOf(job.request));
    };
    runAfterWrites(this, save, [this, id = entry.id](const std::pair<Status, UnfinishedWork>& outcome) {
        const auto& [saved, work] = outcome;
        Entry* stored = find(id);
        if (!stored)
            return;
        if (!saved)
            announceNotices(*stored, {fillIn(Tr::tr("It will not be offered again after a restart. %1"),
                                             saved.error().describe())});
        stored->isStored = true;
        stored->done = work.done;
        stored->total = work.total;
        startWaiting();
    });
    emit changed();
}

void JobQueue::startWaiting() {
    const auto isRunning = [](const auto& entry) { return entry->task.isRunning(); };
    for (const auto& entry : m_entries) {
        const bool isReady = entry->state == State::Waiting && entry->isStored && !isRunning(entry);
        if (isReady && std::count_if(m_entries.begin(), m_entries.end(), isRunning) < jobsAtOnce)
            start(*entry);
    }
    emit changed();
}

void JobQueue::start(Entry& entry) {
    entry.state = State::Running;
    entry.bytesPerSecond = 0;
    entry.countdown.reset();
    // The speed limit is the process's, so that two jobs share it and a change takes effect at once.
    const TransferOptions options{.workers = m_preferences.settings().workers,
                                  .existing = entry.existing,
                                  .outageWait = std::chrono::seconds(m_preferences.settings().outageSeconds)};
    const auto attempt = [storage = m_preferences.storage(), store = m_store,
                          stored = static_cast<const StoredJob&>(entry), options](Job& job) -> Result<Run> {
        TS_TRY(store->checkMayWrite(stored));
        Run run{.written = runRequest(storage, stored.request, options, job)};
        run.notices = job.takeNotices();
        if (!run.written)
            run.work = unfinishedWorkOf(stored.request);
        return run;
    };
    entry.task.start(attempt, [this, &entry](const Result<Run>& run) {
        conclude(entry, run ? *run : Run{.written = Failure(run.error())});
    });
    if (m_pollTimer.isActive())
        return;
    m_pollTimer.start();
    m_sincePoll.start();
}

void JobQueue::conclude(Entry& entry, const Run& run) {
    announceNotices(entry, run.notices);
    if (run.work.total > 0) {
        entry.done = run.work.done;
        entry.total = run.work.total;
    }
    if (run.written) {
        entry.state = State::Done;
        entry.written = *run.written;
        forget(entry);
        tell(entry, Fate::Written);
        emit finished();
    } else if (entry.state == State::Cancelling) {
        discard(entry);
    } else if (entry.state == State::Pausing) {
        entry.state = State::Paused;
    } else if (entry.state == State::Running) {
        entry.state = State::Failed;
        entry.error = run.written.error();
        tell(entry, Fate::Unwritten);
    }
    // One that was resumed while it was still pausing is Waiting, and starts again here.
    startWaiting();
}

void JobQueue::forget(const Entry& entry) {
    writeInBackground([store = m_store, id = entry.id] { store->remove(id); });
}

void JobQueue::discard(Entry& entry) {
    assert(entry.state == State::Cancelling);
    const auto removeFiles = [store = m_store, stored = static_cast<const StoredJob&>(entry)](Job&) -> Status {
        // What lies at a path that another job names is that job's.
        return store->sharesPaths(stored) ? Status() : discardRequest(stored.request);
    };
    entry.task.start(removeFiles, [this, &entry](const Status& removed) {
        // Busy means that another run holds the output, and its files are that run's to keep.
        if (!removed && removed.error().code != ErrorCode::Busy)
            announceNotices(entry, {removed.error().describe()});
        entry.state = State::Cancelled;
        forget(entry);
        tell(entry, Fate::Unwritten);
        startWaiting();
    });
}

void JobQueue::pause(const QString& id) {
    Entry* entry = find(id);
    if (!entry || (entry->state != State::Waiting && entry->state != State::Running))
        return;
    entry->state = entry->task.isRunning() ? State::Pausing : State::Paused;
    entry->task.stop();
    emit changed();
}

void JobQueue::resume(const QString& id) {
    Entry* entry = find(id);
    if (!entry || (entry->state != State::Pausing && entry->state != State::Paused && entry->state != State::Failed))
        return;
    entry->state = State::Waiting;
    entry->error.reset();
    tell(*entry, Fate::Pending);
    startWaiting();
}

void JobQueue::replaceOutput(const QString& id) {
    Entry* entry = find(id);
    if (!entry || entry->state != State::Failed)
        return;
    entry->existing = Existing::Replace;
    storeThenStart(*entry);
    resume(id);
}

void JobQueue::cancel(const QString& id) {
    Entry* entry = find(id);
    if (!entry || entry->isFinished() || entry->state == State::Cancelling)
        return;
    entry->state = State::Cancelling;
    entry->error.reset();
    if (entry->task.isRunning())
        entry->task.stop();
    else
        discard(*entry);
    emit changed();
}

void JobQueue::clearFinished() {
    for (const auto& entry : m_entries)
        if (entry->isFinished())
            emit removing(*entry);
    std::erase_if(m_entries, std::mem_fn(&Entry::isFinished));
    emit changed();
}

QString JobQueue::linkToAskFor(const Entry& entry) const {
    for (const QString& link : entry.privateLinks) {
        const bool wasRefused = entry.error && entry.error->code == ErrorCode::Denied && entry.error->source == link;
        if (wasRefused || !m_preferences.access().hasSecretsFor(link))
            return link;
    }
    return {};
}

void JobQueue::rememberLink(const QUrl& link) {
    m_preferences.access().rememberSecrets(link);
}

void JobQueue::poll() {
    const double seconds = double(std::max<qint64>(1, m_sincePoll.restart())) / 1000;
    for (const auto& entry : m_entries) {
        if (entry->state != State::Running)
            continue;
        Job& job = *entry->task.job();
        entry->countdown = job.countdown();
        // While it plans, the figures of its last run still hold.
        if (job.done() + job.total() > 0)
            updateProgress(*entry, job, seconds);
        announceNotices(*entry, job.takeNotices());
    }
    if (activeCount() == 0)
        m_pollTimer.stop();
    emit changed();
}

void JobQueue::announceNotices(const Entry& entry, const QStringList& notices) {
    for (const QString& notice : notices)
        emit announced(Severity::Warning, fillIn("%1: %2", entry.title(), notice));
}

} // namespace tensorscope::gui
