#pragma once

#include <tensorscope/core/result.h>

#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

class QNetworkAccessManager;

namespace tensorscope {

/// The process's connections, as many as its budget allows. Each has a thread and a network manager of its own, so
/// Qt's six connections for one manager never queue a request.
class ConnectionPool {
public:
    using Work = std::function<void(QNetworkAccessManager&)>;

    /// The pool lives while someone holds it, so its threads end before the QCoreApplication does.
    static std::shared_ptr<ConnectionPool> shared();

    ConnectionPool();
    ~ConnectionPool();

    /// Waits for a connection, and runs `work` on its thread.
    Status run(const Work& work, const std::stop_token& stop);

private:
    class Connection;

    Result<std::unique_ptr<Connection>> borrow(const std::stop_token& stop);
    void giveBack(std::unique_ptr<Connection> connection);

    std::mutex m_mutex;
    std::vector<std::unique_ptr<Connection>> m_idle;
    int m_borrowed = 0;
};

} // namespace tensorscope
