#include <tensorscope/core/budget.h>
#include <tensorscope/core/job.h>
#include <tensorscope/io/detail/connection_pool.h>
#include <tensorscope/io/detail/pace.h>
#include <tensorscope/io/detail/proxy_choice.h>
#include <tensorscope/io/detail/request_log.h>
#include <tensorscope/io/detail/trusted_certificates.h>
#include <tensorscope/io/http_transport.h>

#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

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

QString serverOf(const QUrl& url) {
    return url.adjusted(QUrl::RemoveUserInfo).authority();
}

/// One request and its reply, on the thread of a connection.
class Exchange {
public:
    Exchange(const Environment& environment, ServerRecords& servers, const HttpRequest& request, const BodySink& sink,
             const std::stop_token& stop)
        : m_environment(environment), m_servers(servers), m_request(request), m_sink(sink), m_stop(stop),
          m_pace(servers, serverOf(request.url), environment.paceWindow), m_response{.url = request.url} {}

    Result<HttpResponse> run(QNetworkAccessManager& manager, const QNetworkRequest& request) {
        manager.setProxy(proxyFor(m_request.url, m_environment.currentProxy()));
        m_reply.reset(m_request.headOnly ? manager.head(request) : manager.get(request));
        m_reply->setReadBufferSize(readBufferBytes);
        waitForEnd();

        const bool finished = m_reply->isFinished();
        if (!finished)
            m_reply->abort();
        if (m_failure)
            return Failure(*m_failure);
        if (m_hungUp)
            return m_response;
        if (m_stop.stop_requested())
            return cancelled();
        if (!finished)
            return silenceError();
        if (m_response.status == 0 || (m_response.succeeded() && m_reply->error() != QNetworkReply::NoError))
            return transportError();
        m_pace.finish();
        return m_response;
    }

private:
    std::chrono::milliseconds silenceLimit() const {
        const std::optional<std::chrono::milliseconds>& answerLimit = m_environment.answerLimit;
        if (!answerLimit || m_response.status != 0)
            return m_environment.silenceLimit;
        return m_request.headOnly ? *answerLimit : std::max(*answerLimit, m_environment.silenceLimit);
    }

    Failure silenceError() const {
        const QString time = formatDuration(std::chrono::duration<double>(silenceLimit()).count());
        QString message = fillIn(Tr::tr("%1 sent nothing for %2."), m_request.url.host(), time);
        if (m_response.status == 0)
            message += ' ' + Tr::tr("For a slow mirror, raise HF_HUB_ETAG_TIMEOUT.");
        return fail(ErrorCode::Network, message);
    }

    void waitForEnd() {
        constexpr int looksInWindow = 8;
        const auto onNews = [this] { takeNews(); };
        QObject::connect(m_reply.get(), &QNetworkReply::metaDataChanged, &m_loop, onNews);
        QObject::connect(m_reply.get(), &QNetworkReply::readyRead, &m_loop, onNews);
        QObject::connect(m_reply.get(), &QNetworkReply::finished, &m_loop, onNews);
        QObject::connect(m_reply.get(), &QNetworkReply::sslErrors, &m_loop, [this] { m_distrustsCertificate = true; });
        QObject::connect(&m_silence, &QTimer::timeout, &m_loop, &QEventLoop::quit);
        m_silence.setTimerType(Qt::PreciseTimer);
        m_silence.start(silenceLimit());
        QTimer paceCheck;
        QObject::connect(&paceCheck, &QTimer::timeout, &m_loop, [this] { checkPace(); });
        paceCheck.start(m_environment.paceWindow / looksInWindow);

        const std::stop_callback onStop(m_stop,
                                        [this] { QMetaObject::invokeMethod(&m_loop, "quit", Qt::QueuedConnection); });
        m_loop.exec();
        m_reply->disconnect(&m_loop);
    }

    void takeNews() {
        // No exception may pass through Qt's event loop.
        try {
            if (m_response.status == 0)
                takeHeaders();
            takeBody();
        } catch (const std::bad_alloc&) {
            m_failure = outOfMemory().value();
        }
        // Restarted after the sink, so that a slow disk or a speed limit does not count as silence.
        m_silence.start(silenceLimit());
        if (m_hungUp || m_failure || m_reply->isFinished())
            m_loop.quit();
    }

    void takeHeaders() {
        m_response.status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (m_response.status == 0)
            return;
        for (const auto& [name, value] : m_reply->rawHeaderPairs())
            m_response.headers[name.toLower()] = value;
        m_servers.noteAnswer(serverOf(m_request.url));
        if (m_response.status == 206 || !m_response.header("x-repo-commit").isEmpty())
            m_servers.noteService(serverOf(m_request.url));
        if (m_response.succeeded() && m_sink)
            m_hungUp = !m_sink(m_response, {});
        m_pace.start();
    }

    void takeBody() {
        thread_local std::vector<uint8_t> buffer(readBufferBytes / 4);
        while (!m_hungUp && !m_failure && m_reply->bytesAvailable() > 0) {
            const qint64 count = m_reply->read(reinterpret_cast<char*>(buffer.data()), qint64(buffer.size()));
            if (count <= 0)
                return;
            m_hasBody = true;
            const Pace::Clock::time_point arrived = Pace::Clock::now();
            if (m_response.succeeded() && m_sink) {
                m_hungUp = !m_sink(m_response, std::span(buffer).first(count));
            } else {
                m_discarded += count;
                m_hungUp = m_discarded > readBufferBytes;
            }
            if (const Status spent = Budget::ofProcess().speed.spend(count, m_stop); !spent)
                m_failure = spent.error();
            m_pace.received(count, Pace::Clock::now() - arrived);
        }
    }

    void checkPace() {
        // Only a partial reply can be taken up where it stopped. One without a byte yet is left to the silence limit,
        // so that each replacement makes progress.
        if (!m_pace.lags() || !m_request.replacesIfSlow || m_response.status != 206 || !m_hasBody)
            return;
        m_failure =
            Error{ErrorCode::Network, fillIn(Tr::tr("The connection to %1 is too slow."), m_request.url.host())};
        m_loop.quit();
    }

    /// Qt's own text is not used where it may quote the link, which can be a signed one.
    Failure transportError() const {
        const QString host = m_request.url.host();
        if (m_reply->error() == QNetworkReply::SslHandshakeFailedError) {
            // If it worked before, a broken link or a login portal is in the way, and may go again.
            const ErrorCode code =
                m_servers.hasAnswered(serverOf(m_request.url)) ? ErrorCode::Network : ErrorCode::Protocol;
            QString message =
                fillIn(Tr::tr("No secure connection to %1 could be made: %2"), host, m_reply->errorString());
            if (m_distrustsCertificate)
                message +=
                    '\n' +
                    Tr::tr("If your organization has an authority of its own, name its certificate in SSL_CERT_FILE.");
            return fail(code, message);
        }
        if (m_response.status != 0 || m_reply->error() == QNetworkReply::RemoteHostClosedError)
            return fail(ErrorCode::Network,
                        fillIn(Tr::tr("The connection to %1 broke before the reply was complete."), host));
        return fail(
            ErrorCode::Offline,
            fillIn(Tr::tr("%1 cannot be reached. You may be offline: check the connection and the proxy."), host));
    }

    const Environment& m_environment;
    ServerRecords& m_servers;
    const HttpRequest& m_request;
    const BodySink& m_sink;
    const std::stop_token& m_stop;
    Pace m_pace;
    HttpResponse m_response;
    std::unique_ptr<QNetworkReply> m_reply;
    QEventLoop m_loop;
    QTimer m_silence;
    /// The sink wanted no more, which is no failure.
    bool m_hungUp = false;
    bool m_hasBody = false;
    bool m_distrustsCertificate = false;
    qint64 m_discarded = 0;
    std::optional<Error> m_failure;
};

} // namespace

QByteArray HttpResponse::header(const QByteArray& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? QByteArray() : found->second;
}

std::optional<uint64_t> HttpResponse::number(const QByteArray& name) const {
    bool isNumber = false;
    const qlonglong value = header(name).toLongLong(&isNumber);
    return isNumber && value >= 0 ? std::optional<uint64_t>(value) : std::nullopt;
}

HttpTransport::HttpTransport(const Environment& environment)
    : m_environment(environment), m_pool(ConnectionPool::shared()), m_servers(std::make_unique<ServerRecords>()),
      m_certificates(std::make_unique<TrustedCertificates>()) {}

HttpTransport::~HttpTransport() = default;

Result<HttpResponse> HttpTransport::send(const HttpRequest& request, const BodySink& sink,
                                         const std::stop_token& stop) {
    if (stop.stop_requested())
        return cancelled();
    if (m_environment.offline)
        return fail(ErrorCode::Offline, Tr::tr("Offline mode is on (HF_HUB_OFFLINE), and this is not in the cache."));
    QNetworkRequest prepared = toQt(request);
    TS_TRY(m_certificates->applyTo(prepared));
    Result<HttpResponse> result;
    const auto exchange = [&](QNetworkAccessManager& manager) {
        QElapsedTimer clock;
        clock.start();
        result = Exchange(m_environment, *m_servers, request, sink, stop).run(manager, prepared);
        logRequest(request, result, std::chrono::milliseconds(clock.elapsed()), m_environment.endpoint);
    };
    TS_TRY(m_pool->run(exchange, stop));
    return result;
}

bool HttpTransport::hasAnswered(const QUrl& url) const {
    return m_servers->hasAnswered(serverOf(url));
}

bool HttpTransport::hasServed(const QUrl& url) const {
    return m_servers->hasServed(serverOf(url));
}

} // namespace tensorscope
