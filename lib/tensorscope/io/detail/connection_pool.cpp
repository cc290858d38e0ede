#include <tensorscope/core/budget.h>
#include <tensorscope/core/job.h>
#include <tensorscope/core/thread.h>
#include <tensorscope/io/detail/connection_pool.h>
#include <tensorscope/io/platform.h>

#include <QEventLoop>
#include <QNetworkAccessManager>

#include <condition_variable>

namespace tensorscope {

class ConnectionPool::Connection {
public:
    /// Null if the system has no room for another.
    static std::unique_ptr<Connection> create() {
        // Qt aborts if an event loop gets no descriptor, and a connection has two loops and its sockets.
        constexpr int descriptors = 8;
        if (!platform::hasSpareDescriptors(descriptors))
            return nullptr;
        try {
            return std::make_unique<Connection>();
        } catch (const std::system_error&) {
            return nullptr;
        }
    }

    Status run(const Work& work) {
        std::unique_lock lock(m_mutex);
        m_work = &work;
        m_changed.notify_all();
        m_changed.wait(lock, [this] { return m_work == nullptr; });
        return m_ranOutOfMemory ? outOfMemory() : Status();
    }

private:
    void serve(const std::stop_token& stop) {
        const QEventLoop createsDispatcher;
        std::optional<QNetworkAccessManager> manager;
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, stop, [this] { return m_work != nullptr; })) {
            m_ranOutOfMemory = false;
            try {
                if (!manager)
                    manager.emplace();
                (*m_work)(*manager);
            } catch (const std::bad_alloc&) {
                m_ranOutOfMemory = true;
            }
            m_work = nullptr;
            m_changed.notify_all();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    const Work* m_work = nullptr;
    bool m_ranOutOfMemory = false;
    Thread m_thread{[this](const std::stop_token& stop) { serve(stop); }};
};

std::shared_ptr<ConnectionPool> ConnectionPool::shared() {
    static std::mutex mutex;
    static std::weak_ptr<ConnectionPool> current;
    const std::lock_guard lock(mutex);
    std::shared_ptr<ConnectionPool> pool = current.lock();
    if (!pool) {
        pool = std::make_shared<ConnectionPool>();
        current = pool;
    }
    return pool;
}

ConnectionPool::ConnectionPool() {
    // So that giving a connection back cannot fail.
    m_idle.reserve(NetworkLimits::mostConnections);
}

ConnectionPool::~ConnectionPool() = default;

Status ConnectionPool::run(const Work& work, const std::stop_token& stop) {
    TS_ASSIGN(const Allowance::Share share, Budget::ofProcess().connections.take(stop));
    TS_ASSIGN(std::unique_ptr<Connection> connection, borrow(stop));
    Status status = connection->run(work);
    giveBack(std::move(connection));
    return status;
}

Result<std::unique_ptr<ConnectionPool::Connection>> ConnectionPool::borrow(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(m_mutex);
        std::unique_ptr<Connection> connection;
        if (m_idle.empty()) {
            connection = Connection::create();
        } else {
            connection = std::move(m_idle.back());
            m_idle.pop_back();
        }
        if (connection) {
            ++m_borrowed;
            return connection;
        }
        if (m_borrowed == 0)
            return outOfResources();
        // The system bears fewer than the budget thought, so the ones that exist take turns.
        lock.unlock();
        TS_TRY(sleepFor(std::chrono::milliseconds(10), stop));
    }
}

void ConnectionPool::giveBack(std::unique_ptr<Connection> connection) {
    const int allowed = Budget::ofProcess().connections.size();
    const std::lock_guard lock(m_mutex);
    --m_borrowed;
    m_idle.push_back(std::move(connection));
    // The user may have lowered the limit meanwhile.
    while (!m_idle.empty() && m_borrowed + std::ssize(m_idle) > allowed)
        m_idle.erase(m_idle.begin());
}

} // namespace tensorscope
