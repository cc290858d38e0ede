#pragma once

#include <tensorscope/io/backoff.h>

#include <atomic>

namespace tensorscope {

/// HTTP with redirects, retries and the one rule for tokens: only the Hub sees them.
class HttpClient {
public:
    enum class Route {
        Plain,
        /// Sends the token to the Hub's origin.
        Hub,
        /// The same, and stops at the redirect to the file's data. Keeps the Hub's headers from every hop.
        WithinHub,
    };

    explicit HttpClient(Environment environment) : m_environment(std::move(environment)), m_transport(m_environment) {}

    const Environment& environment() const { return m_environment; }

    bool hasAnswered(const QUrl& url) const { return m_transport.hasAnswered(url); }

    bool hasServed(const QUrl& url) const { return m_transport.hasServed(url); }

    /// One attempt, following redirects. `url` of the response is where it ended, or where it was sent on to.
    Result<HttpResponse> attempt(HttpRequest request, Route route, const BodySink& sink, const std::stop_token& stop);
    /// With retries. The sink's empty first piece marks the start of each attempt.
    Result<HttpResponse> send(const HttpRequest& request, Route route, const BodySink& sink,
                              const std::stop_token& stop, Backoff::Patience patience = Backoff::Patience::Interactive);

private:
    QByteArray tokenFor(const QUrl& url, Route route) const;
    /// One exchange, which is made again with or without the token if it is refused.
    Result<HttpResponse> exchange(HttpRequest request, const QByteArray& token, const BodySink& sink,
                                  const std::stop_token& stop);

    Environment m_environment;
    HttpTransport m_transport;
    /// The Hub has refused the token where it answered without one.
    std::atomic<bool> m_isTokenRefused = false;
};

/// The error for a status that an ordinary server refused with.
Failure refusal(const HttpResponse& response);
/// Adds the reason that the server gave, if any.
Failure withServersWords(Failure failure, const HttpResponse& response);

} // namespace tensorscope
