#pragma once

#include "gui/document/workspace.h"

#include <tensorscope/transfer/requests.h>

#include <QElapsedTimer>
#include <QTimer>

namespace tensorscope::gui {

/// Downloads and other writes, two at a time. Each unfinished one is kept on disk, and offered again after a restart.
class JobQueue : public QObject {
    Q_OBJECT

public:
    enum class State { Waiting, Running, Pausing, Cancelling, Paused, Failed, Done, Cancelled };

    struct Entry {
        Request request;
        Existing existing = Existing::Refuse;
        QString id;
        State state = State::Waiting;
        uint64_t done = 0;
        uint64_t total = 0;
        double bytesPerSecond = 0;
        QString stage;
        /// Set while it waits for a server.
        std::optional<Countdown> countdown;
        QString error;
        QStringList files;
        Task task;

        QString title() const;

        bool isActive() const { return state <= State::Cancelling; }

        bool isFinished() const { return state >= State::Done; }
    };

    /// An empty `folder` keeps jobs from being stored.
    JobQueue(Workspace& workspace, QString folder);

    size_t size() const { return m_entries.size(); }

    const Entry& at(size_t index) const { return *m_entries[index]; }

    int activeCount() const;

    void add(const Request& request, Existing existing);
    void pause(size_t index);
    /// Also retries one that failed.
    void resume(size_t index);
    /// Removes its partial files.
    void cancel(size_t index);
    void clearFinished();

signals:
    /// Jobs were added or removed.
    void listChanged();
    void progressChanged();
    void finished(const tensorscope::Request& request, const QStringList& files);

private:
    void restore();
    void startWaiting();
    void start(Entry& entry);
    void conclude(Entry& entry, const Result<QStringList>& files);
    void discard(Entry& entry);
    void forget(const Entry& entry);
    void poll();

    Workspace& m_workspace;
    QString m_folder;
    std::vector<std::unique_ptr<Entry>> m_entries;
    QTimer m_timer;
    QElapsedTimer m_sincePoll;
    Task m_restoring;
};

} // namespace tensorscope::gui
