#include <tensorscope/core/logging.h>
#include <tensorscope/io/detail/request_log.h>
#include <tensorscope/io/location.h>

#include <QRegularExpression>

namespace tensorscope {

QString loggableLink(const QUrl& url, const QUrl& endpoint) {
    static const QRegularExpression hubPath("^/api/|/resolve/");
    static const QRegularExpression plainFileName(R"(^[\w.-]+\.(gguf|safetensors|tpack|json)$)");
    const QString origin =
        url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (sameOrigin(url, endpoint) && url.path().contains(hubPath))
        return origin + url.path();
    // Other servers may sign a link in its path.
    if (url.fileName().contains(plainFileName))
        return origin + "/.../" + url.fileName();
    return origin + "/...";
}

void logRequest(const HttpRequest& request, const Result<HttpResponse>& response, std::chrono::milliseconds time,
                const QUrl& endpoint) {
    QStringList words = {request.headOnly ? "HEAD" : "GET", loggableLink(request.url, endpoint)};
    if (request.range)
        words << fillIn("range=%1-%2", request.range->offset, request.range->offset + request.range->length - 1);
    words << fillIn("retry=%1", request.retry);
    words << fillIn("time=%1ms", time.count());
    if (response)
        words << fillIn("status=%1", response->status);
    else
        words << "failed:" << response.error().message;
    logEvent(httpLog(), words.join(' '));
}

} // namespace tensorscope
