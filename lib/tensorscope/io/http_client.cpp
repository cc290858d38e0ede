#include <tensorscope/core/job.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/io/detail/http_status.h>
#include <tensorscope/io/http_client.h>
#include <tensorscope/io/location.h>

namespace tensorscope {

namespace {

/// Whether a redirect leads to another resolver, rather than to the file's data.
bool leadsToResolver(const HttpResponse& redirect, const QUrl& from, const QUrl& to, const QUrl& endpoint) {
    // A small file has no linked size, and is served from a second address on the Hub.
    const bool describesFile = !redirect.header("x-linked-etag").isEmpty();
    if (describesFile && redirect.number("x-linked-size"))
        return false;
    if (sameOrigin(to, endpoint) || sameOrigin(to, from))
        return true;
    // A mirror may pass the request on to the Hub that it copies.
    const QString prefix = sameOrigin(from, endpoint) ? endpoint.path() : QString();
    const QString asked = from.path().startsWith(prefix) ? from.path().mid(prefix.size()) : from.path();
    return !describesFile && !to.hasQuery() && to.path().endsWith(asked);
}

Failure refusalByStatus(const HttpResponse& response) {
    const int status = response.status;
    if (status == httpStatus::paymentRequired || response.header("x-error-code") == "EgressLimitReached")
        return fail(ErrorCode::Denied, fillIn(Tr::tr("The account's download allowance is used up (HTTP %1). Wait "
                                                     "until it is renewed, or raise it on the Hub."),
                                              status));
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
    if (Backoff::isTransient(status))
        return fail(ErrorCode::Network, fillIn(Tr::tr("The server answered with HTTP %1. Try again later."), status));
    return fail(ErrorCode::Protocol, fillIn(Tr::tr("The server refused the request (HTTP %1)."), status));
}

} // namespace

QByteArray HttpClient::tokenFor(const QUrl& url, Route route) const {
    if (route == Route::Plain)
        return {};
    if (sameOrigin(url, m_environment.endpoint))
        return m_environment.token().secret;
    // A mirror may redirect to the Hub itself, which gets a token that it issued but never the mirror's own.
    if (!sameOrigin(url, Environment().endpoint))
        return {};
    const QByteArray secret = m_environment.token().secret;
    return secret.startsWith("hf_") ? secret : QByteArray();
}

Result<HttpResponse> HttpClient::exchange(HttpRequest request, const QByteArray& token, const BodySink& sink,
                                          const std::stop_token& stop) {
    const bool startsWithout = m_isTokenRefused;
    request.bearerToken = startsWithout ? QByteArray() : token;
    TS_ASSIGN(HttpResponse first, m_transport.send(request, sink, stop));
    if (token.isEmpty() || first.status != httpStatus::unauthorized)
        return first;

    // The Hub may refuse an expired token even for a public repository. And a refused one may have been renewed.
    request.bearerToken = startsWithout ? token : QByteArray();
    TS_ASSIGN(HttpResponse second, m_transport.send(request, sink, stop));
    if (second.status == httpStatus::unauthorized)
        return startsWithout ? second : first;
    if (Backoff::isTransient(second.status))
        return second;
    const bool wasRefused = m_isTokenRefused.exchange(!startsWithout);
    if (!startsWithout && !wasRefused && m_environment.onNotice) {
        const QString pattern = Tr::tr("The Hub did not accept the token from %1, which may have expired. "
                                       "Public repositories are read without it.");
        m_environment.onNotice(fillIn(pattern, printable(m_environment.token().origin)));
    }
    return second;
}

Result<HttpResponse> HttpClient::attempt(HttpRequest request, Route route, const BodySink& sink,
                                         const std::stop_token& stop) {
    std::map<QByteArray, QByteArray> hubHeaders;
    for (int hop = 0; hop <= limits::redirects; ++hop) {
        TS_ASSIGN(HttpResponse response, exchange(request, tokenFor(request.url, route), sink, stop));
        response.headers.merge(hubHeaders);
        if (!response.redirects())
            return response;

        const QUrl target = request.url.resolved(QUrl::fromEncoded(response.header("location")));
        if (target.scheme() != "https" && (target.scheme() != "http" || request.url.scheme() == "https"))
            return fail(
                ErrorCode::Protocol,
                fillIn(Tr::tr("%1 redirected to an insecure address, which was not followed."), request.url.host()));
        response.url = target;
        if (route == Route::WithinHub && !leadsToResolver(response, request.url, target, m_environment.endpoint))
            return response;
        request.url = target;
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
    for (HttpRequest counted = request;; ++counted.retry) {
        Result<HttpResponse> response = attempt(counted, route, sink, stop);
        if (response && !Backoff::isTransient(response->status))
            return response;
        TS_TRY(response ? backoff.after(*response, stop) : backoff.after(response.error(), stop));
    }
}

Failure refusal(const HttpResponse& response) {
    return withServersWords(refusalByStatus(response), response);
}

Failure withServersWords(Failure failure, const HttpResponse& response) {
    constexpr qsizetype longestQuote = 300;
    const QByteArray words = response.header("x-error-message");
    // A link in them could be a signed one.
    const bool mayHoldSecret = words.contains("://") && words.contains('?');
    if (!words.isEmpty() && !mayHoldSecret)
        failure.value().message +=
            ' ' + fillIn(Tr::tr("The server says: \"%1\""), printable(viewOf(words.left(longestQuote))));
    return failure;
}

} // namespace tensorscope
