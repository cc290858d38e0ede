#pragma once

#include <tensorscope/io/http_transport.h>

namespace tensorscope {

/// Spaces out and bounds the attempts at one request.
class Backoff {
public:
    enum class Patience {
        /// Someone waits for the answer, and no connection means offline.
        Interactive,
        /// The server has answered before, so an outage is worth sitting out.
        Transfer,
    };

    Backoff(const Environment& environment, Patience patience) : m_environment(environment), m_patience(patience) {}

    /// Waits before the next attempt, or returns the error if there should be none.
    Status after(const Error& error, const std::stop_token& stop);
    /// The same for a reply that `isTransient`. Honours the server's rate limit headers.
    Status after(const HttpResponse& response, const std::stop_token& stop);

    /// After progress, the attempts start anew.
    void reset() { m_failures = 0; }

    static bool isTransient(int status);

private:
    Status wait(const Error& error, std::optional<double> askedSeconds, const std::stop_token& stop);

    const Environment& m_environment;
    Patience m_patience;
    int m_failures = 0;
    std::chrono::steady_clock::time_point m_attemptStarted = std::chrono::steady_clock::now();
};

/// HTTP with redirects, retries and the one rule for tokens: only the Hub's origin sees them.
class HttpClient {
public:
    enum class Route {
        Plain,
        /// Sends the token to the Hub's origin.
        Hub,
        /// The same, and stops at the first redirect that leaves it. Keeps the Hub's headers from every hop.
        WithinHub,
    };

    explicit HttpClient(Environment environment) : m_environment(std::move(environment)), m_transport(m_environment) {}

    const Environment& environment() const { return m_environment; }

    /// One attempt, following redirects. `url` of the response is where it ended, or where it was sent on to.
    Result<HttpResponse> attempt(HttpRequest request, Route route, const BodySink& sink, const std::stop_token& stop);
    /// With retries. The sink's empty first piece marks the start of each attempt.
    Result<HttpResponse> send(const HttpRequest& request, Route route, const BodySink& sink,
                              const std::stop_token& stop, Backoff::Patience patience = Backoff::Patience::Interactive);

private:
    Environment m_environment;
    HttpTransport m_transport;
};

/// The error for a status that an ordinary server refused with.
Failure refusal(const HttpResponse& response);

} // namespace tensorscope
