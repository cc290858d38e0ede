#pragma once

#include <tensorscope/core/byte_source.h>
#include <tensorscope/io/hub_client.h>

namespace tensorscope {

/// What remote files share. They keep it alive, so a checkpoint may outlive its Storage.
struct Network {
    explicit Network(const Environment& environment)
        : http(environment), cache(environment.cacheFolder, environment.cacheLimit), hub(http, cache) {}

    HttpClient http;
    Cache cache;
    HubClient hub;
};

/// What opening a remote file found out.
struct RemoteFacts {
    SourceInfo info;
    /// The reply header that tells versions apart, for files that no commit pins.
    QByteArray validator;
    bool ignoresRanges = false;
    /// The first bytes, where the probe brought them.
    QByteArray prefix;
    /// Empty until resolved.
    QUrl dataUrl;
};

/// Asks the server about a Hub file or an ordinary link, or the cache if the server is out of reach.
Result<RemoteFacts> probeRemoteFile(Network& network, const Location& location, const std::stop_token& stop);
/// What the cache knows of a location, without any request.
std::optional<RemoteFacts> recallRemoteFile(const Network& network, const Location& location);
/// Whether a file that starts like this is a web page, although its name promises something else.
bool isUnexpectedPage(const QString& fileName, std::string_view start);
/// The error for such a page.
Failure pageInPlaceOf(const SourceInfo& file);
QByteArray validatorOf(const HttpResponse& response);

struct ContentRange {
    uint64_t first;
    uint64_t last;
    std::optional<uint64_t> total;
};

std::optional<ContentRange> contentRangeOf(const HttpResponse& response);
/// Fails if the body is compressed, because its offsets would not be the file's.
Status checkNotEncoded(const HttpResponse& response);

SourcePtr remoteFile(std::shared_ptr<Network> network, Location location, RemoteFacts facts);
/// The error for a server without byte ranges.
Failure rangesIgnored(const SourceInfo& file);

} // namespace tensorscope
