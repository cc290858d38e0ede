#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/remote_file.h>

#include <QRegularExpression>
#include <QUrlQuery>

namespace tensorscope {

namespace {

/// Enough for the whole header of most shards after the first.
constexpr qsizetype probeBytes = 64 << 10;

std::string answerKey(const Location& location) {
    return "file " + location.fileUrl().toEncoded().toStdString();
}

Location pinnedTo(Location location, const QString& commit) {
    if (!commit.isEmpty())
        location.revision = commit;
    return location;
}

SourceInfo describe(const Location& location, const QString& commit) {
    const bool onHub = location.kind == Location::Kind::Hub;
    return {.address = location.address(),
            .pinnedAddress = pinnedTo(location, commit).address(),
            .fileName = location.fileName(),
            .origin = onHub ? location.repository + '/' + location.path
                            : publicAddress(location.url.adjusted(QUrl::RemoveQuery)),
            .commit = commit,
            .remote = true};
}

void remember(Network& network, const Location& location, const RemoteFacts& facts) {
    const SourceInfo& info = facts.info;
    JsonWriter json;
    json.beginObject()
        .field("commit", info.commit)
        .field("size", info.sizeKnown ? std::optional(info.size) : std::nullopt);
    json.field("identity", info.identity).field("sha256", info.sha256).field("versioned", info.versioned);
    json.field("git_hash", info.gitHash).field("unsigned_identity", info.unsignedIdentity);
    json.field("validator", viewOf(facts.validator.toHex())).field("ignores_ranges", facts.ignoresRanges).endObject();
    network.cache.store(Cache::Kind::Answer, answerKey(location), info.address, json.text());
    if (!info.commit.isEmpty() && info.commit != location.revision)
        network.cache.store(Cache::Kind::Answer, answerKey(pinnedTo(location, info.commit)), info.pinnedAddress,
                            json.text());
}

std::string identityOf(const std::string& link, const RemoteFacts& facts) {
    return "url:" + Sha256::of(link + ' ' + facts.validator.toStdString() + ' ' + std::to_string(facts.info.size));
}

/// The link without the parts of its query that change when it is signed again. What names the file stays.
QUrl withoutSignature(QUrl link) {
    static const QRegularExpression signing(
        "^x-(amz|goog)-|^(se|st|sk[a-z]+)$|sig|token|policy|credential|auth|expires|jwt|hmac|key-pair|accesskey",
        QRegularExpression::CaseInsensitiveOption);
    QUrlQuery kept;
    for (const auto& [name, value] : QUrlQuery(link).queryItems())
        if (!signing.match(name).hasMatch())
            kept.addQueryItem(name, value);
    link.setQuery(kept);
    return link;
}

struct Probe {
    RemoteFacts facts;
    /// Some hop of the request was answered by a Hub.
    bool metHub = false;
};

/// A ranged GET rather than a HEAD: links signed for GET refuse HEAD, and the bytes are wanted anyway.
Result<Probe> probeOnce(Network& network, const Location& location, const std::stop_token& stop) {
    RemoteFacts facts{describe(location, {})};
    const auto collect = [&](const HttpResponse& response, std::span<const uint8_t> piece) {
        if (piece.empty())
            facts.prefix.clear();
        facts.prefix.append(textOf(piece).data(), qsizetype(piece.size()));
        return facts.prefix.size() < probeBytes + (response.status == 206 ? 1 : 0);
    };
    const auto route = location.kind == Location::Kind::Hub ? HttpClient::Route::Hub : HttpClient::Route::Plain;
    TS_ASSIGN(const HttpResponse response,
              network.http.send({location.fileUrl(), false, ByteRange{0, probeBytes}}, route, collect, stop));
    const auto range = contentRangeOf(response);
    std::optional<uint64_t> size;
    if (response.status == 416)
        size = 0;
    else if (!response.succeeded())
        return refusal(response);
    else if (response.status != 206)
        size = response.number("content-length");
    else if (range && range->first == 0)
        size = range->total;
    else
        return fail(ErrorCode::Protocol, Tr::tr("The server sent other bytes than were asked for."));
    TS_TRY(checkNotEncoded(response));

    facts.ignoresRanges = response.status == 200;
    facts.validator = validatorOf(response);
    facts.info.size = size.value_or(0);
    facts.info.sizeKnown = size.has_value();
    facts.info.versioned = !facts.validator.isEmpty();
    facts.info.identity = identityOf(answerKey(location), facts);
    // A date and a size are too easily equal for two files.
    const QUrl bareLink = withoutSignature(location.fileUrl());
    if (!response.header("etag").isEmpty() && bareLink.query() != location.fileUrl().query())
        facts.info.unsignedIdentity = identityOf(bareLink.toEncoded().toStdString(), facts);
    facts.prefix.truncate(qsizetype(std::min(size.value_or(probeBytes), range ? range->last + 1 : UINT64_MAX)));
    return Probe{std::move(facts), !response.header("x-repo-commit").isEmpty()};
}

/// A page or a wrong reply is asked for again a few times. After that, the page is what the link leads to.
Result<Probe> probeByRange(Network& network, const Location& location, const std::stop_token& stop) {
    Backoff backoff(network.http.environment(), Backoff::Patience::Interactive);
    for (int attempt = 1;; ++attempt) {
        Result<Probe> probe = probeOnce(network, location, stop);
        bool asksAgain = failedWith(probe, ErrorCode::Protocol);
        if (probe) {
            const RemoteFacts& facts = probe->facts;
            // One whole file in place of a range does not show that the server has no ranges.
            const bool isWholeFile = facts.ignoresRanges && facts.prefix.size() >= probeBytes;
            asksAgain = isUnexpectedPage(location.fileName(), viewOf(facts.prefix)) || (isWholeFile && attempt == 1);
        }
        if (!asksAgain || !backoff.afterWrongAnswer({ErrorCode::Protocol}, stop))
            return stop.stop_requested() ? cancelled() : probe;
    }
}

void setPublishedHash(SourceInfo& info, const Resolution& resolution) {
    if (!isGitHash(viewOf(resolution.contentHash)))
        return;
    if (resolution.isInGit)
        info.gitHash = resolution.contentHash.toStdString();
    else
        info.sha256 = resolution.contentHash.toStdString();
}

RemoteFacts pinnedFacts(const Location& location, const Resolution& resolution) {
    RemoteFacts facts{.info = describe(location, resolution.commit), .dataUrl = resolution.dataUrl};
    facts.info.size = *resolution.size;
    setPublishedHash(facts.info, resolution);
    facts.info.identity =
        facts.info.sha256.empty() ? "hub:" + facts.info.pinnedAddress.toStdString() : "sha256:" + facts.info.sha256;
    return facts;
}

/// Whether something else than the file came from a server that gave none of the Hub's headers.
bool isStandIn(const RemoteFacts& found, const std::optional<RemoteFacts>& known) {
    if (isUnexpectedPage(found.info.fileName, viewOf(found.prefix)))
        return true;
    const bool wasOnHub = known && !publishedHashOf(known->info).empty();
    return wasOnHub && found.ignoresRanges && found.info.size != known->info.size;
}

Result<RemoteFacts> probeHub(Network& network, const Location& location, const std::optional<RemoteFacts>& known,
                             const std::stop_token& stop) {
    Backoff backoff(network.http.environment(), Backoff::Patience::Interactive);
    while (true) {
        TS_ASSIGN(const Resolution resolution, network.hub.resolve(location, stop));
        const bool isPinned = resolution.size && !resolution.commit.isEmpty();
        if (isPinned && resolution.namesCommit)
            return pinnedFacts(location, resolution);

        // Some mirrors leave out the Hub's headers, and work as ordinary servers. But so does a maintenance page.
        TS_ASSIGN(Probe probe, probeByRange(network, location, stop));
        const bool isBare = !resolution.namesCommit && resolution.contentHash.isEmpty();
        if (isBare && probe.metHub && backoff.afterWrongAnswer({ErrorCode::Protocol}, stop))
            continue;
        if (isBare && isStandIn(probe.facts, known))
            return pageInPlaceOf(probe.facts.info);
        if (isPinned && resolution.size == probe.facts.info.size)
            return pinnedFacts(location, resolution);
        setPublishedHash(probe.facts.info, resolution);
        return std::move(probe.facts);
    }
}

Result<RemoteFacts> probeLink(Network& network, const Location& location, const std::stop_token& stop) {
    TS_ASSIGN(Probe probe, probeByRange(network, location, stop));
    return std::move(probe.facts);
}

bool stillCurrent(Network& network, const Location& location, const RemoteFacts& known, const std::stop_token& stop) {
    // An answer without a hash may have been a page's.
    if (location.kind == Location::Kind::Hub)
        return isCommit(location.revision) && known.info.commit == location.revision &&
               !publishedHashOf(known.info).empty();
    if (!known.info.versioned)
        return !network.cache.findCopy(known.info.identity, false).isEmpty();
    const Result<HttpResponse> response =
        network.http.attempt({location.url, true}, HttpClient::Route::Plain, {}, stop);
    return response && response->status == 200 && validatorOf(*response) == known.validator &&
           response->number("content-length").value_or(known.info.size) == known.info.size;
}

} // namespace

bool isUnexpectedPage(const QString& fileName, std::string_view start) {
    static const QRegularExpression pageName(R"(\.x?html?$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pageStart(R"(\A\s*<(!doctype\s+html|html|head|body|h1|title)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    constexpr size_t telling = 256;
    return !pageName.match(fileName).hasMatch() && pageStart.match(fromUtf8(start.substr(0, telling))).hasMatch();
}

Failure pageInPlaceOf(const SourceInfo& file) {
    return fail(ErrorCode::Network, Tr::tr("The server sent a page in place of the file."), file.address);
}

QByteArray validatorOf(const HttpResponse& response) {
    return response.header("etag").isEmpty() ? response.header("last-modified")
                                             : response.header("etag").replace("W/", "");
}

std::optional<ContentRange> contentRangeOf(const HttpResponse& response) {
    static const QRegularExpression form(R"(^bytes (\d{1,18})-(\d{1,18})/(?:(\d{1,18})|\*)$)");
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(response.header("content-range")));
    if (!match.hasMatch())
        return std::nullopt;
    return ContentRange{match.captured(1).toULongLong(), match.captured(2).toULongLong(),
                        match.hasCaptured(3) ? std::optional<uint64_t>(match.captured(3).toULongLong()) : std::nullopt};
}

Status checkNotEncoded(const HttpResponse& response) {
    const QByteArray encoding = response.header("content-encoding").toLower();
    if (encoding.isEmpty() || encoding == "identity")
        return {};
    return fail(
        ErrorCode::Protocol,
        fillIn(Tr::tr("The server compressed the file (%1) although asked not to, so byte ranges cannot be trusted."),
               viewOf(encoding)));
}

std::optional<RemoteFacts> recallRemoteFile(const Network& network, const Location& location) {
    const auto stored = network.cache.load(Cache::Kind::Answer, answerKey(location));
    if (!stored)
        return std::nullopt;
    const Json json = Json::parse(viewOf(*stored)).value_or(Json());
    RemoteFacts facts{describe(location, json["commit"].text()),
                      QByteArray::fromHex(json["validator"].text().toLatin1()), json["ignores_ranges"].isTrue()};
    facts.info.size = json["size"].toUnsigned().value_or(0);
    facts.info.sizeKnown = !json["size"].isNull();
    facts.info.identity = json["identity"].string();
    facts.info.sha256 = json["sha256"].string();
    facts.info.gitHash = json["git_hash"].string();
    facts.info.unsignedIdentity = json["unsigned_identity"].string();
    facts.info.versioned = json["versioned"].isTrue();
    return facts;
}

Result<RemoteFacts> probeRemoteFile(Network& network, const Location& location, const std::stop_token& stop) {
    std::optional<RemoteFacts> known = recallRemoteFile(network, location);
    if (known && stillCurrent(network, location, *known, stop))
        return *known;
    Result<RemoteFacts> facts = location.kind == Location::Kind::Hub ? probeHub(network, location, known, stop)
                                                                     : probeLink(network, location, stop);
    if (facts)
        remember(network, location, *facts);
    if (!known || !(failedWith(facts, ErrorCode::Offline) || failedWith(facts, ErrorCode::Network)))
        return facts;
    known->info.offline = true;
    return *known;
}

} // namespace tensorscope
