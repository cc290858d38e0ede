#pragma once

#include <tensorscope/core/byte_source.h>
#include <tensorscope/io/environment.h>

#include <map>
#include <memory>
#include <mutex>
#include <stop_token>

namespace tensorscope {

struct HttpRequest {
    QUrl url;
    bool headOnly = false;
    std::optional<ByteRange> range;
    QByteArray bearerToken;
};

struct HttpResponse {
    QUrl url;
    int status = 0;
    /// By lower-case name.
    std::map<QByteArray, QByteArray> headers;

    QByteArray header(const QByteArray& name) const;
    std::optional<uint64_t> number(const QByteArray& name) const;

    bool succeeded() const { return status >= 200 && status < 300; }

    bool redirects() const { return status >= 300 && status < 400 && !header("location").isEmpty(); }
};

/// Gets a successful reply's body in pieces, the first of them empty. Returning false hangs up, which is no failure.
using BodySink = std::function<bool(const HttpResponse&, std::span<const uint8_t>)>;

/// Single HTTP exchanges as blocking calls, without redirects or retries. Needs a QCoreApplication.
/// Each call in flight has its own thread and network manager, so Qt's six connections per manager never queue one.
class HttpTransport {
public:
    explicit HttpTransport(const Environment& environment);
    ~HttpTransport();

    /// Any status is a success here. Fails with Offline if there was no connection, and with Network if it broke.
    Result<HttpResponse> send(const HttpRequest& request, const BodySink& sink, const std::stop_token& stop);

private:
    class Connection;

    const Environment& m_environment;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Connection>> m_idle;
};

} // namespace tensorscope
