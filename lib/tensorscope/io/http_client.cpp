#include <tensorscope/core/job.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/io/http_client.h>
#include <tensorscope/io/location.h>

namespace tensorscope {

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
    for (HttpRequest counted = request;; ++counted.retry) {
        Result<HttpResponse> response = attempt(counted, route, sink, stop);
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
