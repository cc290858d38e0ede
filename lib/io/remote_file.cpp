#include <tensorscope/core/limits.h>
#include <tensorscope/io/remote_file.h>

namespace tensorscope {

namespace {

class RemoteFile : public ByteSource {
public:
    RemoteFile(std::shared_ptr<Network> network, Location location, RemoteFacts facts)
        : ByteSource(std::move(facts.info)), m_network(std::move(network)), m_location(std::move(location)),
          m_validator(std::move(facts.validator)), m_prefix(std::move(facts.prefix)),
          m_ignoresRanges(facts.ignoresRanges), m_dataUrl(isPinned() ? facts.dataUrl : m_location.fileUrl()) {
        if (isPinned())
            m_location.revision = info().commit;
    }

    Status stream(uint64_t offset, uint64_t length, const ByteSink& sink, const std::stop_token& stop) const override {
        TS_TRY(checkRange(offset, length));
        ByteRange left{offset, length};
        if (offset < uint64_t(m_prefix.size()))
            TS_TRY(deliver(bytesOf(viewOf(m_prefix).substr(offset, length)), left, sink));
        return within(info().address, download(left, sink, stop));
    }

    Status verifyUnchanged(const std::stop_token& stop) const override {
        if (isPinned())
            return {};
        TS_ASSIGN(const RemoteFacts now, within(info().address, probeRemoteFile(*m_network, m_location, stop)));
        return now.info.identity == info().identity ? Status() : changed();
    }

    bool ignoresRanges() const override { return m_ignoresRanges; }

private:
    bool isPinned() const { return !info().commit.isEmpty(); }

    Failure changed() const {
        return fail(ErrorCode::SourceChanged,
                    Tr::tr("The file changed on the server while it was being read. Try again to get the new version."),
                    info().address);
    }

    static Status deliver(std::span<const uint8_t> piece, ByteRange& left, const ByteSink& sink) {
        if (piece.empty())
            return {};
        left.offset += piece.size();
        left.length -= piece.size();
        return sink(piece);
    }

    Backoff::Patience patience() const {
        return info().offline ? Backoff::Patience::Interactive : Backoff::Patience::Transfer;
    }

    Result<QUrl> resolveAgain(const std::stop_token& stop) const {
        TS_ASSIGN(const Resolution resolution, m_network->hub.resolve(m_location, stop, patience()));
        const bool sameContent = resolution.size.value_or(size()) == size() &&
                                 (info().sha256.empty() || viewOf(resolution.contentHash) == info().sha256);
        return sameContent ? Result<QUrl>(resolution.dataUrl) : changed();
    }

    /// Checks a reply against what was asked, and returns how many of its bytes come before the range.
    Result<uint64_t> bytesToSkip(const HttpResponse& response, const ByteRange& wanted) const {
        TS_TRY(checkNotEncoded(response));
        if (const QByteArray validator = validatorOf(response);
            !isPinned() && !validator.isEmpty() && validator != m_validator)
            return changed();
        if (response.status == 206) {
            const auto range = contentRangeOf(response);
            if (range && range->total.value_or(size()) != size())
                return changed();
            // A shorter range is legal; the rest is asked for again.
            if (!range || range->first != wanted.offset || range->last < range->first ||
                range->last >= wanted.offset + wanted.length ||
                response.number("content-length").value_or(range->last - range->first + 1) !=
                    range->last - range->first + 1)
                return fail(ErrorCode::Protocol, Tr::tr("The server sent other bytes than were asked for."));
            return 0;
        }
        if (response.status != 200)
            return refusal(response);
        if (response.number("content-length").value_or(size()) != size())
            return changed();
        m_ignoresRanges = m_ignoresRanges || wanted.length != size();
        if (wanted.offset > limits::unaskedBytes || (m_discarded += wanted.offset) > limits::unaskedBytes * 2)
            return rangesIgnored(info());
        return wanted.offset;
    }

    /// One request. A failure of the sink or of the reply's checks is put in `fatal`, as it is not worth a retry.
    Result<HttpResponse> request(const QUrl& url, ByteRange& left, const ByteSink& sink, Status& fatal,
                                 const std::stop_token& stop) const {
        uint64_t skip = 0;
        const auto receive = [&](const HttpResponse& response, std::span<const uint8_t> piece) {
            if (piece.empty()) {
                fatal = bytesToSkip(response, left).map([&](uint64_t bytes) { skip = bytes; });
                if (fatal)
                    share(url);
                return fatal.has_value();
            }
            const uint64_t skipped = std::min<uint64_t>(skip, piece.size());
            skip -= skipped;
            const uint64_t taken = std::min<uint64_t>(piece.size() - skipped, left.length);
            fatal = deliver(piece.subspan(skipped, taken), left, sink);
            // A reply that ends where asked is read to its end, which keeps the connection.
            return fatal && skipped + taken == piece.size();
        };
        return m_network->http.attempt(
            {url, false, left},
            m_location.kind == Location::Kind::Hub ? HttpClient::Route::Hub : HttpClient::Route::Plain, receive, stop);
    }

    Status download(ByteRange left, const ByteSink& sink, const std::stop_token& stop) const {
        Backoff backoff(m_network->http.environment(), patience());
        QUrl url = sharedUrl();
        for (int freshRefusals = 0; left.length > 0;) {
            const bool fresh = url.isEmpty();
            if (fresh) {
                TS_ASSIGN(url, resolveAgain(stop));
            }
            const uint64_t before = left.length;
            Status fatal;
            const Result<HttpResponse> response = request(url, left, sink, fatal, stop);
            if (!fatal || left.length == 0)
                return fatal;
            if (left.length < before)
                backoff.reset();

            if (!response) {
                TS_TRY(backoff.after(response.error(), stop));
            } else if (response->succeeded()) {
                if (left.length == before)
                    TS_TRY(backoff.after(
                        Error{ErrorCode::Network,
                              fillIn(Tr::tr("The connection to %1 broke before the reply was complete."), url.host())},
                        stop));
            } else if (Backoff::isTransient(response->status)) {
                TS_TRY(backoff.after(*response, stop));
            } else if (response->status == 403 && isPinned() && (freshRefusals += fresh ? 1 : 0) < 3) {
                url.clear();
            } else {
                return response->status == 416 ? changed() : refusal(*response);
            }
        }
        return {};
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
    mutable std::atomic<bool> m_ignoresRanges;
    mutable std::atomic<uint64_t> m_discarded = 0;
    mutable std::mutex m_mutex;
    mutable QUrl m_dataUrl;
};

} // namespace

Failure rangesIgnored(const SourceInfo& file) {
    return fail(
        ErrorCode::RangeIgnored,
        fillIn(
            Tr::tr(
                "The server ignores Range requests, so it can only send the whole file (%1). Fetch the whole model, then open your copy."),
            formatBytes(file.size)),
        file.address);
}

SourcePtr remoteFile(std::shared_ptr<Network> network, Location location, RemoteFacts facts) {
    return std::make_shared<RemoteFile>(std::move(network), std::move(location), std::move(facts));
}

} // namespace tensorscope
