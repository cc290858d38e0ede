#include <tensorscope/core/job.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/io/http_client.h>
#include <tensorscope/io/location.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

std::optional<double> askedDelay(const HttpResponse& response) {
    static const QRegularExpression exhausted(R"(\br=0\s*;\s*t=(\d+))");
    const QRegularExpressionMatch limit = exhausted.match(QString::fromLatin1(response.header("ratelimit")));
    if (response.status == 429 && limit.hasMatch())
        return limit.captured(1).toDouble() + 1;
    return response.number("retry-after");
}

} // namespace

bool Backoff::isTransient(int status) {
    return status == 408 || status == 429 || status == 500 || (status >= 502 && status <= 504);
}

Status Backoff::after(const Error& error, const std::stop_token& stop) {
    const bool mayReconnect = m_patience == Patience::Transfer && !m_environment.offline;
    if (error.code != ErrorCode::Network && !(error.code == ErrorCode::Offline && mayReconnect))
        return Failure(error);
    return wait(error, std::nullopt, stop);
}

Status Backoff::after(const HttpResponse& response, const std::stop_token& stop) {
    return wait(refusal(response).value(), askedDelay(response), stop);
}

Status Backoff::wait(const Error& error, std::optional<double> askedSeconds, const std::stop_token& stop) {
    // The Hub's rate limit windows are five minutes long.
    constexpr double longestAskedSeconds = 330;
    const double ownSeconds =
        std::chrono::duration<double>(m_environment.firstRetryDelay).count() * std::min(1 << m_failures, 80);
    const bool wasSilent = std::chrono::steady_clock::now() - m_attemptStarted >= m_environment.silenceLimit;
    m_failures += wasSilent && m_patience == Patience::Interactive ? 3 : 1;
    if (m_failures > (m_patience == Patience::Transfer ? 9 : 7) || askedSeconds > longestAskedSeconds)
        return Failure(error);
    const double seconds = std::max(ownSeconds, askedSeconds.value_or(0));
    if (askedSeconds && m_environment.onNotice)
        m_environment.onNotice(fillIn(Tr::tr("The server asked for a pause. Waiting %1."), formatDuration(seconds)));
    TS_TRY(sleepFor(std::chrono::duration<double>(seconds), stop));
    m_attemptStarted = std::chrono::steady_clock::now();
    return {};
}

Result<HttpResponse> HttpClient::attempt(HttpRequest request, Route route, const BodySink& sink,
                                         const std::stop_token& stop) {
    std::map<QByteArray, QByteArray> hubHeaders;
    for (int hop = 0; hop <= limits::redirects; ++hop) {
        request.bearerToken = route != Route::Plain && sameOrigin(request.url, m_environment.endpoint)
                                  ? m_environment.token().secret
                                  : QByteArray();
        TS_ASSIGN(HttpResponse response, m_transport.send(request, sink, stop));
        response.headers.merge(hubHeaders);
        if (!response.redirects())
            return response;

        const QUrl target = request.url.resolved(QUrl::fromEncoded(response.header("location")));
        if (target.scheme() != "https" && (target.scheme() != "http" || request.url.scheme() == "https"))
            return fail(
                ErrorCode::Protocol,
                fillIn(Tr::tr("%1 redirected to an insecure address, which was not followed."), request.url.host()));
        response.url = request.url = target;
        if (route == Route::WithinHub && !sameOrigin(target, m_environment.endpoint))
            return response;
        for (const char* name : {"x-repo-commit", "x-linked-etag", "x-linked-size"})
            if (response.headers.contains(name))
                hubHeaders[name] = response.header(name);
    }
    return fail(ErrorCode::OverLimit,
                fillIn(Tr::tr("The server redirected more than the limit of %1 times."), limits::redirects));
}

Result<HttpResponse> HttpClient::send(const HttpRequest& request, Route route, const BodySink& sink,
                                      const std::stop_token& stop, Backoff::Patience patience) {
    Backoff backoff(m_environment, patience);
    while (true) {
        Result<HttpResponse> response = attempt(request, route, sink, stop);
        if (response && !Backoff::isTransient(response->status))
            return response;
        TS_TRY(response ? backoff.after(*response, stop) : backoff.after(response.error(), stop));
    }
}

Failure refusal(const HttpResponse& response) {
    const int status = response.status;
    if (status == 404 || status == 410)
        return fail(ErrorCode::NotFound,
                    fillIn(Tr::tr("The file was not found on the server (HTTP %1). Check the link."), status));
    if (status == 401 || status == 403)
        return fail(
            ErrorCode::Denied,
            fillIn(Tr::tr("The server denied access (HTTP %1). The link may have expired or need a login."), status));
    if (status == 429)
        return fail(
            ErrorCode::Network,
            Tr::tr(
                "The server's rate limit was reached (HTTP 429). Try again in a few minutes; on the Hub, a token raises the limit."));
    return fail(Backoff::isTransient(status) ? ErrorCode::Network : ErrorCode::Protocol,
                fillIn(Tr::tr("The server answered with HTTP %1. Try again later."), status));
}

} // namespace tensorscope
