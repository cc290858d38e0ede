#pragma once

#include "gui/document/preferences.h"
#include "gui/document/transfer_order.h"
#include "gui/widgets/task.h"

#include <tensorscope/transfer/job_store.h>

#include <QElapsedTimer>
#include <QTimer>

namespace tensorscope::gui {

/// This window's downloads and other writes, two at a time. Each unfinished one is in the `JobStore`, which gives it
/// its output paths for itself and offers it again after a restart.
class JobQueue : public QObject {
    Q_OBJECT

public:
    enum class State { Waiting, Running, Pausing, Cancelling, Paused, Failed, Done, Cancelled };

    struct Entry : StoredJob {
        State state = State::Waiting;
        /// It does not start before the store has it.
        bool isStored = false;
        uint64_t done = 0;
        /// Zero while unknown.
        uint64_t total = 0;
        double bytesPerSecond = 0;
        QString stage;
        /// Set while it waits for a server.
        std::optional<Countdown> countdown;
        /// Set while it is Failed.
        std::optional<Error> error;
        /// Set once it is Done.
        QStringList written;
        /// See `TransferOrder`.
        FateListener onFate;
        Task task;

        QString title() const;
        /// It is at work, or will be without being asked.
        bool isActive() const;

        bool isFinished() const { return state == State::Done || state == State::Cancelled; }
    };

    /// `folder` is where all windows keep their jobs.
    JobQueue(Preferences& preferences, const QString& folder);

    const std::shared_ptr<JobStore>& store() const { return m_store; }

    /// The oldest first.
    size_t size() const { return m_entries.size(); }

    const Entry& at(size_t index) const { return *m_entries[index]; }

    int activeCount() const;
    int unfinishedCount() const;

    /// `job` gets its id here.
    void add(const StoredJob& job, const FateListener& onFate = {});
    /// Takes over the jobs that no window holds, paused.
    void adoptOrphans();

    void pause(const QString& id);
    /// Also retries one that failed.
    void resume(const QString& id);
    /// Retries one that failed on an existing output, and lets it replace that.
    void replaceOutput(const QString& id);
    /// Removes its partial files.
    void cancel(const QString& id);
    void clearFinished();

    /// A source whose password or signature is lost or was refused. Empty if there is none.
    QString linkToAskFor(const Entry& entry) const;
    void rememberLink(const QUrl& link);

signals:
    void added(const tensorscope::gui::JobQueue::Entry& entry);
    /// The entry goes right after this.
    void removing(const tensorscope::gui::JobQueue::Entry& entry);
    /// Of any entry's state or progress.
    void changed();
    /// A job is Done.
    void finished();
    void announced(tensorscope::Severity severity, const QString& message);

private:
    struct Run;

    /// Null if there is none.
    Entry* find(const QString& id);
    Entry* findTwinOf(const StoredJob& job);
    Entry& append(const StoredJob& job);
    void storeThenStart(Entry& entry);
    void startWaiting();
    void start(Entry& entry);
    void conclude(Entry& entry, const Run& run);
    void discard(Entry& entry);
    void forget(const Entry& entry);
    void poll();
    void announceNotices(const Entry& entry, const QStringList& notices);

    Preferences& m_preferences;
    const std::shared_ptr<JobStore> m_store;
    std::vector<std::unique_ptr<Entry>> m_entries;
    /// Each fault of the store is told once, though it is met at every look for orphans.
    QStringList m_toldFaults;
    QTimer m_pollTimer;
    QElapsedTimer m_sincePoll;
};

} // namespace tensorscope::gui
