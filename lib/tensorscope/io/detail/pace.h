#pragma once

#include <QString>

#include <chrono>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <set>

namespace tensorscope {

/// What is known of each server that has answered. Any thread may call any member.
class ServerRecords {
public:
    void noteAnswer(const QString& server);
    bool hasAnswered(const QString& server) const;
    void noteService(const QString& server);
    bool hasServed(const QString& server) const;

    /// `rate` is one connection's, in bytes a second.
    void addRate(const QString& server, double rate);
    /// The median of the latest rates. Slow ones count too, so it follows a network that slows down as a whole.
    std::optional<double> typicalRate(const QString& server) const;

private:
    mutable std::mutex m_mutex;
    std::map<QString, std::deque<double>> m_rates;
    std::set<QString> m_serving;
};

/// Measures one reply against its siblings from the same server. Only the time spent waiting for the server counts,
/// so that a slow disk or a speed limit is not blamed on the connection.
class Pace {
public:
    using Clock = std::chrono::steady_clock;

    Pace(ServerRecords& records, QString server, Clock::duration window)
        : m_records(records), m_server(std::move(server)), m_window(window) {}

    /// Call when the body begins. The wait for it is the server's, and a new connection would have it too.
    void start();
    /// `handling` is how long we took over those bytes.
    void received(uint64_t bytes, Clock::duration handling);
    /// True once for each full window in which the reply was far slower than its siblings.
    bool lags();
    /// Call after a complete reply.
    void finish();

private:
    ServerRecords& m_records;
    QString m_server;
    Clock::duration m_window;
    std::optional<Clock::time_point> m_windowStart;
    uint64_t m_bytes = 0;
};

} // namespace tensorscope
