#include <tensorscope/core/logging.h>
#include <tensorscope/core/outage_wait.h>
#include <tensorscope/io/http_client.h>

#include <QDateTime>
#include <QRegularExpression>

namespace tensorscope {

namespace {

using Seconds = std::chrono::duration<double>;

QDateTime httpDate(QByteArray text) {
    return QDateTime::fromString(QString::fromLatin1(text.replace("GMT", "+0000")), Qt::RFC2822Date);
}

std::optional<Seconds> askedDelay(const HttpResponse& response) {
    static const QRegularExpression exhausted(R"(\br=0\s*;\s*t=(\d+))");
    const QRegularExpressionMatch limit = exhausted.match(QString::fromLatin1(response.header("ratelimit")));
    if (response.status == 429 && limit.hasMatch())
        return Seconds(limit.captured(1).toDouble() + 1);
    if (const std::optional<uint64_t> seconds = response.number("retry-after"))
        return Seconds(double(*seconds));
    // A date counts from the server's clock, as ours may be wrong.
    const QDateTime until = httpDate(response.header("retry-after"));
    const QDateTime now = httpDate(response.header("date"));
    if (until.isValid() && now.isValid())
        return Seconds(double(now.secsTo(until)));
    return std::nullopt;
}

Status pauseBeforeRetry(Seconds delay, const Error& cause, const std::stop_token& stop) {
    const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(delay);
    logEvent(httpLog(), fillIn("retrying in %1ms: %2", milliseconds.count(), cause.message));
    return sleepFor(delay, stop);
}

} // namespace

bool Backoff::isTransient(int status) {
    const bool isGatewayFault = status >= 502 && status <= 504;
    // Cloudflare's codes for a server behind it that is down.
    const bool isEdgeFault = status >= 520 && status <= 530;
    const bool isLoginPortal = status == 511;
    return status == 408 || status == 429 || status == 500 || isGatewayFault || isEdgeFault || isLoginPortal;
}

void Backoff::becomePatient(OutageWait* wait) {
    m_patience = Patience::Transfer;
    m_outageWait = wait;
}

void Backoff::reset() {
    m_failures = 0;
    m_wrongAnswers = 0;
    m_outageStarted.reset();
}

Status Backoff::after(const Error& error, const std::stop_token& stop) {
    const bool mayReconnect = m_patience == Patience::Transfer && !m_environment.offline;
    const bool mayPass = error.code == ErrorCode::Network || (error.code == ErrorCode::Offline && mayReconnect);
    if (!mayPass)
        return Failure(error);
    return m_outageWait ? waitOutOutage(error, std::nullopt, stop) : waitBriefly(error, std::nullopt, stop);
}

Status Backoff::after(const HttpResponse& response, const std::stop_token& stop) {
    const Error error = refusal(response).value();
    const std::optional<Seconds> asked = askedDelay(response);
    return m_outageWait ? waitOutOutage(error, asked, stop) : waitBriefly(error, asked, stop);
}

Status Backoff::afterWrongAnswer(const Error& error, const std::stop_token& stop) {
    constexpr int retriesWhileWatched = 4;
    constexpr int retriesInJob = 7;
    const bool isJobUnderWay = m_outageWait && m_outageWait->hasProgress();
    if (m_wrongAnswers >= (isJobUnderWay ? retriesInJob : retriesWhileWatched))
        return Failure(error);
    const Seconds delay = delayAfter(m_wrongAnswers);
    ++m_wrongAnswers;
    // The first is mostly an expired link, which needs no pause.
    if (m_wrongAnswers > 1)
        TS_TRY(pauseBeforeRetry(delay, error, stop));
    m_attemptStarted = Clock::now();
    return {};
}

Backoff::Seconds Backoff::delayAfter(int failures) const {
    constexpr int longestInFirstDelays = 80;
    constexpr int doublingsToLongest = 7;
    return m_environment.firstRetryDelay * std::min(1 << std::min(failures, doublingsToLongest), longestInFirstDelays);
}

Status Backoff::waitBriefly(const Error& error, std::optional<Seconds> asked, const std::stop_token& stop) {
    // The Hub's rate limit windows are five minutes long.
    constexpr Seconds longestAsked(330);
    constexpr int interactiveRetries = 7;
    constexpr int transferRetries = 9;
    // Silence has already cost the user its whole limit.
    constexpr int failuresForSilence = 3;

    const Seconds delay = std::max(delayAfter(m_failures), asked.value_or(Seconds(0)));
    const bool isInteractive = m_patience == Patience::Interactive;
    const bool wasSilent = Clock::now() - m_attemptStarted >= m_environment.silenceLimit;
    m_failures += wasSilent && isInteractive ? failuresForSilence : 1;
    if (m_failures > (isInteractive ? interactiveRetries : transferRetries) || asked > longestAsked)
        return Failure(error);
    if (asked && m_environment.onNotice)
        m_environment.onNotice(
            fillIn(Tr::tr("The server asked for a pause. Waiting %1."), formatDuration(delay.count())));
    if (m_environment.onRetry)
        m_environment.onRetry(error);
    TS_TRY(pauseBeforeRetry(delay, error, stop));
    m_attemptStarted = Clock::now();
    return {};
}

Status Backoff::waitOutOutage(const Error& error, std::optional<Seconds> asked, const std::stop_token& stop) {
    // The longer an outage has lasted, the less it matters how soon its end is noticed.
    constexpr int outagePerDelay = 20;
    constexpr Seconds longestDelay(60);
    // A cut connection is no outage, so even a job that may not wait tries again this often.
    constexpr int quickRetries = 3;

    const Clock::time_point now = Clock::now();
    if (!m_outageStarted)
        m_outageStarted = now;
    const Seconds lasted = now - *m_outageStarted;
    const Seconds remaining = m_outageWait->limit() - lasted;
    const bool isQuickRetry = m_failures < quickRetries;
    if (remaining <= Seconds(0) && !isQuickRetry) {
        Error last = error;
        last.message += ' ' + fillIn(Tr::tr("Gave up after %1. What is done is kept, and the next run resumes."),
                                     formatDuration(lasted.count()));
        return Failure(last);
    }

    const Seconds ownDelay = std::max(delayAfter(m_failures), std::min(lasted / outagePerDelay, longestDelay));
    const Seconds longestAllowed = std::max(remaining, isQuickRetry ? ownDelay : Seconds(0));
    const Seconds delay = std::min(std::max(ownDelay, asked.value_or(Seconds(0))), longestAllowed);
    ++m_failures;
    if (!isQuickRetry || asked)
        m_outageWait->job().startCountdown({.cause = error.message,
                                            .nextAttempt = now + std::chrono::duration_cast<Clock::duration>(delay),
                                            .givesUp = *m_outageStarted + m_outageWait->limit()});
    return pauseBeforeRetry(delay, error, stop);
}

} // namespace tensorscope
