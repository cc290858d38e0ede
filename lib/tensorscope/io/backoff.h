#pragma once

#include <tensorscope/io/http_transport.h>

namespace tensorscope {

/// Spaces out and bounds the attempts at one request.
class Backoff {
public:
    enum class Patience {
        /// Someone waits for the answer, and no connection means offline.
        Interactive,
        /// The server has answered before, so a short outage is worth sitting out.
        Transfer,
    };

    Backoff(const Environment& environment, Patience patience) : m_environment(environment), m_patience(patience) {}

    /// Changes to Transfer. With `wait`, failures are bounded by its time rather than by their number.
    void becomePatient(OutageWait* wait);

    /// Waits before the next attempt, or returns the error if there should be none.
    Status after(const Error& error, const std::stop_token& stop);
    /// The same for a reply that `isTransient`. Honours the server's rate limit headers.
    Status after(const HttpResponse& response, const std::stop_token& stop);
    /// The same for a reply that was wrong. Whatever the error's code, it gets a few more attempts.
    Status afterWrongAnswer(const Error& error, const std::stop_token& stop);

    /// After progress, the attempts start anew.
    void reset();

    static bool isTransient(int status);

private:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    Seconds delayAfter(int failures) const;
    Status waitBriefly(const Error& error, std::optional<Seconds> asked, const std::stop_token& stop);
    Status waitOutOutage(const Error& error, std::optional<Seconds> asked, const std::stop_token& stop);

    const Environment& m_environment;
    Patience m_patience;
    OutageWait* m_outageWait = nullptr;
    int m_failures = 0;
    int m_wrongAnswers = 0;
    Clock::time_point m_attemptStarted = Clock::now();
    std::optional<Clock::time_point> m_outageStarted;
};

} // namespace tensorscope
