#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/detail/client_caches.h>
#include <tensorscope/io/detail/http_status.h>
#include <tensorscope/io/remote_file.h>

#include <QRegularExpression>
#include <QUrlQuery>

#include <cassert>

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

QString originOf(const Location& location) {
    if (location.kind == Location::Kind::Hub)
        return location.repository + '/' + location.path;
    return publicAddress(location.url.adjusted(QUrl::RemoveQuery));
}

/// What is known without a server. `commit` is empty where none pins the file.
SourceInfo describe(const Location& location, const QString& commit) {
    return {.address = location.address(),
            .pinnedAddress = pinnedTo(location, commit).address(),
            .fileName = location.fileName(),
            .origin = originOf(location),
            .commit = commit,
            .remote = true};
}

/// Without the data link, which may be signed, and without the prefix.
std::string encodeFacts(const RemoteFacts& facts) {
    const SourceInfo& info = facts.info;
    JsonWriter json;
    json.beginObject();
    json.field("commit", info.commit);
    json.field("size", info.sizeKnown ? std::optional(info.size) : std::nullopt);
    json.field("identity", info.identity);
    json.field("sha256", info.sha256);
    json.field("versioned", info.versioned);
    json.field("git_hash", info.gitHash);
    json.field("unsigned_identity", info.unsignedIdentity);
    // A header may hold any bytes, and JSON only text.
    json.field("validator", viewOf(facts.validator.toHex()));
    json.field("ignores_ranges", facts.ignoresRanges);
    json.endObject();
    return json.text();
}

RemoteFacts decodeFacts(const Location& location, const Json& json) {
    RemoteFacts facts{.info = describe(location, json["commit"].text()),
                      .validator = QByteArray::fromHex(json["validator"].text().toLatin1()),
                      .ignoresRanges = json["ignores_ranges"].isTrue()};
    facts.info.size = json["size"].toUnsigned().value_or(0);
    facts.info.sizeKnown = !json["size"].isNull();
    facts.info.identity = json["identity"].string();
    facts.info.sha256 = json["sha256"].string();
    facts.info.gitHash = json["git_hash"].string();
    facts.info.unsignedIdentity = json["unsigned_identity"].string();
    facts.info.versioned = json["versioned"].isTrue();
    return facts;
}

void remember(Network& network, const Location& location, const RemoteFacts& facts) {
    const SourceInfo& info = facts.info;
    const std::string answer = encodeFacts(facts);
    network.cache.store(Cache::Kind::Answer, answerKey(location), info.address, answer);
    // Also under the commit, at which the file can later be opened without a request.
    if (!info.commit.isEmpty() && info.commit != location.revision)
        network.cache.store(Cache::Kind::Answer, answerKey(pinnedTo(location, info.commit)), info.pinnedAddress,
                            answer);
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

/// The file's size by the reply to a request for its start. Empty if the server does not tell.
Result<std::optional<uint64_t>> fileSizeOf(const HttpResponse& response) {
    // Only an empty file has no first byte.
    if (response.status == httpStatus::rangeNotSatisfiable)
        return std::optional<uint64_t>(0);
    if (!response.succeeded())
        return refusal(response);
    if (response.status != httpStatus::partialContent)
        return response.number("content-length");
    const std::optional<ContentRange> range = contentRangeOf(response);
    if (!range || range->first != 0)
        return fail(ErrorCode::Protocol, Tr::tr("The server sent other bytes than were asked for."));
    return range->total;
}

/// A ranged GET rather than a HEAD: links signed for GET refuse HEAD, and the bytes are wanted anyway.
Result<Probe> probeOnce(Network& network, const Location& location, const std::stop_token& stop) {
    RemoteFacts facts{.info = describe(location, /*commit=*/{})};
    const auto collect = [&](const HttpResponse& response, std::span<const uint8_t> piece) {
        const bool startsAttempt = piece.empty();
        if (startsAttempt)
            facts.prefix.clear();
        facts.prefix.append(textOf(piece).data(), qsizetype(piece.size()));
        // A range is left to end by itself, which keeps its connection. A whole file has to be cut off.
        if (response.status == httpStatus::partialContent)
            return facts.prefix.size() <= probeBytes;
        return facts.prefix.size() < probeBytes;
    };
    const HttpRequest request{.url = location.fileUrl(), .range = ByteRange{.offset = 0, .length = probeBytes}};
    const auto route = location.kind == Location::Kind::Hub ? HttpClient::Route::Hub : HttpClient::Route::Plain;
    TS_ASSIGN(const HttpResponse response, network.http.send(request, route, collect, stop));
    TS_ASSIGN(const std::optional<uint64_t> size, fileSizeOf(response));
    TS_TRY(checkNotEncoded(response));

    facts.ignoresRanges = response.status == httpStatus::ok;
    facts.validator = validatorOf(response);
    facts.info.size = size.value_or(0);
    facts.info.sizeKnown = size.has_value();
    facts.info.versioned = !facts.validator.isEmpty();
    facts.info.identity = identityOf(answerKey(location), facts);
    // A date and a size are too easily equal for two files.
    const QUrl bareLink = withoutSignature(location.fileUrl());
    if (!response.header("etag").isEmpty() && bareLink.query() != location.fileUrl().query())
        facts.info.unsignedIdentity = identityOf(bareLink.toEncoded().toStdString(), facts);

    // Bytes beyond what the headers promised are not the file's.
    uint64_t promised = size.value_or(probeBytes);
    if (const std::optional<ContentRange> range = contentRangeOf(response))
        promised = std::min(promised, range->last + 1);
    facts.prefix.truncate(qsizetype(promised));
    return Probe{.facts = std::move(facts), .metHub = !response.header("x-repo-commit").isEmpty()};
}

/// `attempt` counts from 1.
bool isDoubtful(const Result<Probe>& probe, const Location& location, int attempt) {
    if (!probe)
        return probe.error().code == ErrorCode::Protocol;
    const RemoteFacts& facts = probe->facts;
    if (isUnexpectedPage(location.fileName(), viewOf(facts.prefix)))
        return true;
    // One whole file in place of a range does not show that the server has no ranges.
    const bool isWholeFile = facts.ignoresRanges && facts.prefix.size() >= probeBytes;
    return isWholeFile && attempt == 1;
}

/// Pauses before another attempt. False if there have been enough, or on a stop.
bool waitToAskAgain(Backoff& backoff, const std::stop_token& stop) {
    return backoff.afterWrongAnswer({.code = ErrorCode::Protocol}, stop).has_value();
}

/// A page or a wrong reply is asked for again a few times. After that, the page is what the link leads to.
Result<Probe> probeByRange(Network& network, const Location& location, const std::stop_token& stop) {
    Backoff backoff(network.http.environment(), Backoff::Patience::Interactive);
    for (int attempt = 1;; ++attempt) {
        Result<Probe> probe = probeOnce(network, location, stop);
        if (isDoubtful(probe, location, attempt) && waitToAskAgain(backoff, stop))
            continue;
        if (stop.stop_requested())
            return cancelled();
        return probe;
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

std::string pinnedIdentityOf(const SourceInfo& info) {
    return info.sha256.empty() ? "hub:" + info.pinnedAddress.toStdString() : "sha256:" + info.sha256;
}

RemoteFacts pinnedFacts(const Location& location, const Resolution& resolution) {
    assert(resolution.size && !resolution.commit.isEmpty());
    RemoteFacts facts{.info = describe(location, resolution.commit), .dataUrl = resolution.dataUrl};
    facts.info.size = *resolution.size;
    setPublishedHash(facts.info, resolution);
    facts.info.identity = pinnedIdentityOf(facts.info);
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
        if (isBare && probe.metHub && waitToAskAgain(backoff, stop))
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

/// Whether what the cache knows can be used without a probe.
bool stillCurrent(Network& network, const Location& location, const RemoteFacts& known, const std::stop_token& stop) {
    // An answer without a hash may have been a page's.
    if (location.kind == Location::Kind::Hub)
        return isCommit(location.revision) && known.info.commit == location.revision &&
               !publishedHashOf(known.info).empty();
    // A server that cannot tell versions apart has nothing to say against a whole copy.
    if (!known.info.versioned)
        return !network.cache.findCopy(known.info.identity, /*use=*/false).isEmpty();

    const HttpRequest request{.url = location.url, .headOnly = true};
    const Result<HttpResponse> response = network.http.attempt(request, HttpClient::Route::Plain, {}, stop);
    if (!response || response->status != httpStatus::ok)
        return false;
    const bool hasSameSize = response->number("content-length").value_or(known.info.size) == known.info.size;
    return hasSameSize && validatorOf(*response) == known.validator;
}

/// The file as the Hub's client or llama.cpp last saw it.
std::optional<RemoteFacts> recallOfClients(const Network& network, const Location& location) {
    const std::optional<ClientRecord> record = recallFromClients(network.http.environment().clientCaches, location);
    const std::optional<platform::FileFacts> file = record ? platform::factsOf(record->path) : std::nullopt;
    if (!record || !file)
        return std::nullopt;
    const QByteArray hash = QByteArray::fromStdString(record->hash);
    RemoteFacts facts{.info = describe(location, record->commit)};
    facts.info.size = file->size;
    setPublishedHash(facts.info, {.contentHash = hash, .isInGit = !Sha256::isDigest(record->hash)});
    facts.info.identity = pinnedIdentityOf(facts.info);
    // Nothing else tells the versions of such a file apart.
    if (record->commit.isEmpty() && record->hash.empty())
        facts.info.identity += ' ' + std::to_string(file->modifiedNanoseconds);
    return facts;
}

} // namespace

std::optional<RemoteFacts> recallRemoteFile(const Network& network, const Location& location) {
    const auto stored = network.cache.load(Cache::Kind::Answer, answerKey(location));
    if (!stored)
        return std::nullopt;
    return decodeFacts(location, Json::parse(viewOf(*stored)).value_or(Json()));
}

Result<RemoteFacts> probeRemoteFile(Network& network, const Location& location, const std::stop_token& stop) {
    std::optional<RemoteFacts> known = recallRemoteFile(network, location);
    if (known && stillCurrent(network, location, *known, stop))
        return *known;
    Result<RemoteFacts> facts = location.kind == Location::Kind::Hub ? probeHub(network, location, known, stop)
                                                                     : probeLink(network, location, stop);
    if (facts)
        remember(network, location, *facts);
    const bool isOutOfReach = failedWith(facts, ErrorCode::Offline) || failedWith(facts, ErrorCode::Network);
    if (!isOutOfReach)
        return facts;
    // Without a server, a version that is here whole is worth more than the header of a newer one.
    if (!known || network.cache.findCopy(known->info.identity, /*use=*/false).isEmpty()) {
        if (std::optional<RemoteFacts> kept = recallOfClients(network, location))
            known = std::move(kept);
    }
    if (!known)
        return facts;
    known->info.offline = true;
    return *known;
}

} // namespace tensorscope
