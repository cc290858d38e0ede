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
    /// A partial reply that is far slower than its siblings fails with Network, so that a new connection takes over.
    bool replacesIfSlow = false;
    /// How many attempts at the same bytes have failed before. Only for the log.
    int retry = 0;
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

class ConnectionPool;
class ServerRecords;
class TrustedCertificates;

/// Single HTTP exchanges as blocking calls, without redirects or retries. Needs a QCoreApplication.
/// All transports share the connections and the speed of the process's budget.
class HttpTransport {
public:
    explicit HttpTransport(const Environment& environment);
    ~HttpTransport();

    /// Any status is a success here. Fails with Offline if there was no connection, and with Network if it broke.
    Result<HttpResponse> send(const HttpRequest& request, const BodySink& sink, const std::stop_token& stop);

    /// Whether the link's server has ever answered this transport.
    bool hasAnswered(const QUrl& url) const;
    /// Whether one of its answers was a range of a file or a Hub's, and so no error page.
    bool hasServed(const QUrl& url) const;

private:
    const Environment& m_environment;
    std::shared_ptr<ConnectionPool> m_pool;
    std::unique_ptr<ServerRecords> m_servers;
    std::unique_ptr<TrustedCertificates> m_certificates;
};

} // namespace tensorscope
