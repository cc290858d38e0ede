#include <tensorscope/io/http_transport.h>

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

#include <condition_variable>
#include <thread>

namespace tensorscope {

namespace {

constexpr qint64 readBufferBytes = 1 << 20;

QNetworkRequest toQt(const HttpRequest& request) {
    QNetworkRequest qt(request.url);
    // Qt's own redirects would carry the token to the other host, and its HTTP/2 ignores back-pressure.
    qt.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    qt.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    qt.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    qt.setRawHeader("Accept-Encoding", "identity");
    qt.setRawHeader("User-Agent", "tensorscope/" TENSORSCOPE_VERSION);
    if (const auto& range = request.range)
        qt.setRawHeader("Range", fillIn("bytes=%1-%2", range->offset, range->offset + range->length - 1).toLatin1());
    if (!request.bearerToken.isEmpty())
        qt.setRawHeader("Authorization", "Bearer " + request.bearerToken);
    return qt;
}

QNetworkProxy proxyFor(const QUrl& target, const QString& setting) {
    if (target.host() == "localhost" || QHostAddress(target.host()).isLoopback())
        return QNetworkProxy::NoProxy;
    if (setting.isEmpty())
        return QNetworkProxy::DefaultProxy;
    const QUrl url(setting.contains("://") ? setting : "http://" + setting);
    return {url.scheme().startsWith("socks") ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
            quint16(url.port(8080)), url.userName(), url.password()};
}

/// Qt's own text is not used where it may quote the link, which can be a signed one.
Failure transportError(const QNetworkReply& reply, bool answered) {
    const QString host = reply.url().host();
    if (reply.error() == QNetworkReply::SslHandshakeFailedError)
        return fail(ErrorCode::Protocol,
                    fillIn(Tr::tr("No secure connection to %1 could be made: %2"), host, reply.errorString()));
    if (answered || reply.error() == QNetworkReply::RemoteHostClosedError)
        return fail(ErrorCode::Network,
                    fillIn(Tr::tr("The connection to %1 broke before the reply was complete."), host));
    return fail(ErrorCode::Offline,
                fillIn(Tr::tr("%1 cannot be reached. You may be offline: check the connection and the proxy."), host));
}

Result<HttpResponse> exchange(QNetworkAccessManager& manager, const Environment& environment,
                              const HttpRequest& request, const BodySink& sink, const std::stop_token& stop) {
    thread_local std::vector<uint8_t> buffer(readBufferBytes / 4);
    manager.setProxy(proxyFor(request.url, environment.proxy));
    const std::unique_ptr<QNetworkReply> reply(request.headOnly ? manager.head(toQt(request))
                                                                : manager.get(toQt(request)));
    reply->setReadBufferSize(readBufferBytes);

    QEventLoop loop;
    QTimer silence;
    silence.setTimerType(Qt::PreciseTimer);
    HttpResponse response{.url = request.url};
    bool hungUp = false;
    qint64 discarded = 0;
    const auto drain = [&] {
        if (response.status == 0) {
            response.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
            for (const auto& [name, value] : reply->rawHeaderPairs())
                response.headers[name.toLower()] = value;
            hungUp = response.succeeded() && sink && !sink(response, {});
        }
        while (!hungUp && reply->bytesAvailable() > 0) {
            const qint64 count = reply->read(reinterpret_cast<char*>(buffer.data()), qint64(buffer.size()));
            if (count <= 0)
                break;
            if (response.succeeded() && sink)
                hungUp = !sink(response, std::span(buffer).first(count));
            else
                hungUp = (discarded += count) > readBufferBytes;
        }
        // Restarted after the sink, so that a slow disk or a speed limit does not count as silence.
        silence.start(environment.silenceLimit);
        if (hungUp || reply->isFinished())
            loop.quit();
    };
    for (const auto signal : {&QNetworkReply::metaDataChanged, &QNetworkReply::finished})
        QObject::connect(reply.get(), signal, &loop, drain);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, drain);
    QObject::connect(&silence, &QTimer::timeout, &loop, &QEventLoop::quit);
    silence.start(environment.silenceLimit);
    {
        const std::stop_callback onStop(stop, [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
        loop.exec();
    }

    reply->disconnect(&loop);
    const bool finished = reply->isFinished();
    if (!finished)
        reply->abort();
    if (hungUp)
        return response;
    if (stop.stop_requested())
        return cancelled();
    if (!finished)
        return fail(ErrorCode::Network, fillIn(Tr::tr("%1 sent nothing for %2."), request.url.host(),
                                               formatDuration(double(environment.silenceLimit.count()) / 1000)));
    if (response.status == 0 || (response.succeeded() && reply->error() != QNetworkReply::NoError))
        return transportError(*reply, response.status != 0);
    return response;
}

} // namespace

class HttpTransport::Connection {
public:
    using Task = std::function<void(QNetworkAccessManager&)>;

    void run(const Task& task) {
        std::unique_lock lock(m_mutex);
        m_task = &task;
        m_changed.notify_all();
        m_changed.wait(lock, [this] { return m_task == nullptr; });
    }

private:
    void serve(const std::stop_token& stop) {
        const QEventLoop createsDispatcher;
        QNetworkAccessManager manager;
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, stop, [this] { return m_task != nullptr; })) {
            (*m_task)(manager);
            m_task = nullptr;
            m_changed.notify_all();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    const Task* m_task = nullptr;
    std::jthread m_thread{[this](const std::stop_token& stop) { serve(stop); }};
};

QByteArray HttpResponse::header(const QByteArray& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? QByteArray() : found->second;
}

std::optional<uint64_t> HttpResponse::number(const QByteArray& name) const {
    bool isNumber = false;
    const qlonglong value = header(name).toLongLong(&isNumber);
    return isNumber && value >= 0 ? std::optional<uint64_t>(value) : std::nullopt;
}

HttpTransport::HttpTransport(const Environment& environment) : m_environment(environment) {}

HttpTransport::~HttpTransport() = default;

Result<HttpResponse> HttpTransport::send(const HttpRequest& request, const BodySink& sink,
                                         const std::stop_token& stop) {
    if (stop.stop_requested())
        return cancelled();
    if (m_environment.offline)
        return fail(ErrorCode::Offline, Tr::tr("Offline mode is on (HF_HUB_OFFLINE), and this is not in the cache."));
    std::unique_lock lock(m_mutex);
    if (m_idle.empty())
        m_idle.push_back(std::make_unique<Connection>());
    std::unique_ptr<Connection> connection = std::move(m_idle.back());
    m_idle.pop_back();
    lock.unlock();

    Result<HttpResponse> result;
    connection->run(
        [&](QNetworkAccessManager& manager) { result = exchange(manager, m_environment, request, sink, stop); });
    lock.lock();
    m_idle.push_back(std::move(connection));
    return result;
}

} // namespace tensorscope
