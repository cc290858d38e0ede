#include <tensorscope/core/outage_wait.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/io/detail/http_status.h>
#include <tensorscope/io/detail/range_reply.h>
#include <tensorscope/io/remote_file.h>

namespace tensorscope {

namespace {

/// How a failed request is followed up.
enum class Reaction {
    /// Another attempt would end the same way.
    GiveUp,
    /// The server is down or busy, which can last.
    WaitOut,
    /// The server answered, but wrongly. That is rarely more than a slip of one of its machines.
    AskAgain,
};

struct Setback {
    Reaction reaction;
    Error error;
    /// Set if the server refused with a status that may come with a wait.
    std::optional<HttpResponse> refusal;
};

Setback giveUp(const Error& error) {
    return {.reaction = Reaction::GiveUp, .error = error};
}

Setback waitOut(const Error& error) {
    return {.reaction = Reaction::WaitOut, .error = error};
}

Setback waitOutRefusal(const HttpResponse& response) {
    return {.reaction = Reaction::WaitOut, .error = refusal(response).value(), .refusal = response};
}

Setback askAgain(const Error& error) {
    return {.reaction = Reaction::AskAgain, .error = error};
}

Setback setbackOf(const Error& error) {
    if (error.code == ErrorCode::Cancelled)
        return giveUp(error);
    if (error.code == ErrorCode::Network || error.code == ErrorCode::Offline)
        return waitOut(error);
    return askAgain(error);
}

class RemoteFile : public ByteSource {
public:
    RemoteFile(std::shared_ptr<Network> network, Location location, RemoteFacts facts)
        : ByteSource(std::move(facts.info)), m_network(std::move(network)), m_location(std::move(location)),
          m_validator(std::move(facts.validator)), m_prefix(std::move(facts.prefix)),
          m_dataUrl(isPinned() ? facts.dataUrl : m_location.fileUrl()) {
        m_history.ignored = facts.ignoresRanges;
        // A pinned file is mostly opened without any range request, so its opening proves nothing.
        m_history.honoured = !isPinned() && !facts.ignoresRanges;
        if (isPinned())
            m_location.revision = info().commit;
    }

    Status stream(uint64_t offset, uint64_t length, const ByteSink& sink, const std::stop_token& stop) const override {
        return within(info().address, download({.offset = offset, .length = length}, sink, /*wait=*/nullptr, stop));
    }

    Status streamPatiently(ByteRange range, const ByteSink& sink, OutageWait& wait,
                           const std::stop_token& stop) const override {
        return within(info().address, download(range, sink, &wait, stop));
    }

    Status verifyUnchanged(const std::stop_token& stop) const override {
        if (isPinned())
            return {};
        TS_ASSIGN(const RemoteFacts now, within(info().address, probeRemoteFile(*m_network, m_location, stop)));
        return now.info.identity == info().identity ? Status() : changedOnServer(info());
    }

    bool ignoresRanges() const override { return m_history.ignored; }

private:
    /// One range on its way, over any number of attempts.
    struct Download {
        ByteRange left;
        const ByteSink& sink;
        /// Null for a read that somebody is waiting for, which does not sit out an outage.
        OutageWait* wait;
        /// Empty if it has to be resolved.
        QUrl url;
        /// Since the last byte came.
        int failures = 0;
    };

    /// A file at a commit of the Hub cannot change, so it needs no validator.
    bool isPinned() const { return !info().commit.isEmpty(); }

    Status download(ByteRange range, const ByteSink& sink, OutageWait* wait, const std::stop_token& stop) const {
        TS_TRY(checkRange(range.offset, range.length));
        Download download{.left = range, .sink = sink, .wait = wait, .url = sharedUrl()};
        TS_TRY(deliverPrefix(download));

        Backoff backoff(m_network->http.environment(), Backoff::Patience::Interactive);
        while (download.left.length > 0) {
            const uint64_t leftBefore = download.left.length;
            const std::optional<Setback> setback =
                download.url.isEmpty() ? resolve(download, stop) : request(download, stop);
            if (download.left.length < leftBefore) {
                backoff.reset();
                download.failures = 0;
                if (wait)
                    wait->noteProgress();
            }
            if (!setback)
                continue;
            ++download.failures;
            if (hasMetServer(download))
                backoff.becomePatient(wait);
            TS_TRY(follow(*setback, backoff, stop));
        }
        return {};
    }

    static Status follow(const Setback& setback, Backoff& backoff, const std::stop_token& stop) {
        if (setback.reaction == Reaction::GiveUp)
            return Failure(setback.error);
        if (setback.reaction == Reaction::AskAgain)
            return backoff.afterWrongAnswer(setback.error, stop);
        return setback.refusal ? backoff.after(*setback.refusal, stop) : backoff.after(setback.error, stop);
    }

    /// Hands on what the probe has brought of the range already.
    Status deliverPrefix(Download& download) const {
        if (download.left.offset >= uint64_t(m_prefix.size()) || download.left.length == 0)
            return {};
        const std::string_view known = viewOf(m_prefix).substr(download.left.offset, download.left.length);
        download.left.offset += known.size();
        download.left.length -= known.size();
        return download.sink(bytesOf(known));
    }

    /// A server that was never reached is more likely blocked or misspelt than down, so it is not waited for.
    bool hasMetServer(const Download& download) const {
        if (download.wait && download.wait->hasProgress())
            return true;
        const QUrl& server = download.url.isEmpty() ? m_location.url : download.url;
        return info().offline ? m_network->http.hasServed(server) : m_network->http.hasAnswered(server);
    }

    /// A page is an outage only from a server that is known to have the file.
    bool hasServedFile(const Download& download) const {
        return m_history.honoured || (download.wait && download.wait->hasProgress());
    }

    /// Asks the Hub for a new link to the data. Empty if `download` got one.
    std::optional<Setback> resolve(Download& download, const std::stop_token& stop) const {
        const Result<HttpResponse> response = m_network->hub.attemptResolve(m_location, stop);
        if (!response)
            return setbackOf(response.error());
        if (Backoff::isTransient(response->status))
            return waitOutRefusal(*response);
        const Result<Resolution> resolution = m_network->hub.resolutionOf(*response, m_location);
        if (!resolution)
            return setbackOf(resolution.error());

        const std::string& hash = publishedHashOf(info());
        const bool isSameContent =
            resolution->size.value_or(size()) == size() &&
            (hash.empty() || resolution->contentHash.isEmpty() || viewOf(resolution->contentHash) == hash);
        if (isSameContent) {
            download.url = resolution->dataUrl;
            return std::nullopt;
        }
        if (resolution->contentHash.isEmpty() && hasServedFile(download))
            return waitOut(pageInPlaceOf(info()).value());
        return askAgain(changedOnServer(info()).value());
    }

    /// One attempt at the rest of the range. Empty if it brought all of it, or a part that the server chose.
    std::optional<Setback> request(Download& download, const std::stop_token& stop) const {
        constexpr int insistingAttempts = 2;
        const uint64_t leftBefore = download.left.length;
        RangeReply reply({.file = info(),
                          .validator = isPinned() ? nullptr : &m_validator,
                          .history = m_history,
                          .insistsOnRange = download.failures < insistingAttempts},
                         download.left, download.sink);
        const auto receive = [&](const HttpResponse& response, std::span<const uint8_t> piece) {
            const bool goesOn = reply.receive(response, piece);
            if (goesOn && piece.empty())
                share(download.url);
            return goesOn;
        };
        const HttpRequest request{
            .url = download.url, .range = download.left, .replacesIfSlow = true, .retry = download.failures};
        const auto route = m_location.kind == Location::Kind::Hub ? HttpClient::Route::Hub : HttpClient::Route::Plain;
        const Result<HttpResponse> response = m_network->http.attempt(request, route, receive, stop);
        if (response && response->succeeded())
            reply.finish();

        if (!reply.delivery())
            return giveUp(reply.delivery().error());
        if (download.left.length == 0)
            return std::nullopt;
        if (!reply.verdict())
            return setbackOfVerdict(reply.verdict().error(), download);
        if (!response)
            return setbackOfFailure(response.error(), download);
        if (!response->succeeded())
            return setbackOfRefusal(*response, download);
        if (download.left.length < leftBefore)
            return std::nullopt;
        const QString message =
            fillIn(Tr::tr("The connection to %1 broke before the reply was complete."), download.url.host());
        return waitOut({.code = ErrorCode::Network, .message = message});
    }

    Setback setbackOfVerdict(const Error& error, const Download& download) const {
        if (error.code == ErrorCode::RangeIgnored && m_history.ignored)
            return giveUp(error);
        if (error.code == ErrorCode::Network && hasServedFile(download))
            return waitOut(error);
        return askAgain(error);
    }

    Setback setbackOfFailure(const Error& error, Download& download) const {
        // The server of a signed link may be gone for good, and the Hub may name another.
        const bool hasGoneAway = error.code == ErrorCode::Offline && download.failures > 0 && hasMetServer(download);
        if (isPinned() && hasGoneAway)
            download.url.clear();
        return setbackOf(error);
    }

    Setback setbackOfRefusal(const HttpResponse& response, Download& download) const {
        if (Backoff::isTransient(response.status))
            return waitOutRefusal(response);
        // The range was checked against the size, so the file has shrunk.
        if (response.status == httpStatus::rangeNotSatisfiable)
            return askAgain(changedOnServer(info()).value());
        // A signed link expires.
        if (isPinned())
            download.url.clear();
        return askAgain(refusal(response).value());
    }

    QUrl sharedUrl() const {
        const std::lock_guard lock(m_mutex);
        return m_dataUrl;
    }

    /// A new signed link is shared only once it has worked, so that other readers cannot use it up first.
    void share(const QUrl& url) const {
        const std::lock_guard lock(m_mutex);
        m_dataUrl = url;
    }

    std::shared_ptr<Network> m_network;
    Location m_location;
    QByteArray m_validator;
    QByteArray m_prefix;
    mutable RangeHistory m_history;
    mutable std::mutex m_mutex;
    mutable QUrl m_dataUrl;
};

} // namespace

Failure rangesIgnored(const SourceInfo& file) {
    const QString pattern = Tr::tr("The server ignores Range requests, so it can only send the whole file (%1). "
                                   "Fetch the whole model, then open your copy.");
    return fail(ErrorCode::RangeIgnored, fillIn(pattern, formatBytes(file.size)), file.address);
}

SourcePtr remoteFile(std::shared_ptr<Network> network, Location location, RemoteFacts facts) {
    return std::make_shared<RemoteFile>(std::move(network), std::move(location), std::move(facts));
}

} // namespace tensorscope
