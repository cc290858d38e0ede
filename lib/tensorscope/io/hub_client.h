#pragma once

#include <tensorscope/core/json.h>
#include <tensorscope/io/cache.h>
#include <tensorscope/io/http_client.h>
#include <tensorscope/io/location.h>

namespace tensorscope {

struct ListedFile {
    /// From the root of the repository, or from the local folder.
    QString path;
    uint64_t size = 0;
};

struct SearchHit {
    QString repository;
    uint64_t downloads = 0;
    uint64_t likes = 0;
};

/// Where one revision of one file is.
struct Resolution {
    /// Often signed: never log or store it.
    QUrl dataUrl;
    QString commit;
    /// The SHA-256 of a large file, or git's hash of a small one.
    QByteArray contentHash;
    std::optional<uint64_t> size;
    /// The file is kept in git itself, so `contentHash` is git's.
    bool isInGit = false;
    /// False for a mirror that leaves out the Hub's headers, and for a page that stands in for the Hub.
    bool namesCommit = false;
};

/// The Hub's API. Listings are remembered, and served from our cache and other clients' when the Hub is out of
/// reach.
class HubClient {
public:
    HubClient(HttpClient& http, Cache& cache) : m_http(http), m_cache(cache) {}

    Result<Resolution> resolve(const Location& file, const std::stop_token& stop,
                               Backoff::Patience patience = Backoff::Patience::Interactive);
    /// The two halves of `resolve`, for a caller with retries of its own.
    Result<HttpResponse> attemptResolve(const Location& file, const std::stop_token& stop);
    Result<Resolution> resolutionOf(const HttpResponse& response, const Location& file) const;

    /// Every file at and below the location's folder.
    Result<std::vector<ListedFile>> listFiles(const Location& folder, const std::stop_token& stop);
    /// The hashes that the listing of the location's folder gives, by path. For mirrors that resolve without them.
    Result<std::map<QString, std::string>> listHashes(const Location& folder, const std::stop_token& stop);
    /// Branches, then tags.
    Result<QStringList> listRevisions(const Location& repository, const std::stop_token& stop);
    /// The latest commits up to the location's revision, the newest first. A mirror may not list them.
    Result<QStringList> listCommits(const Location& repository, const std::stop_token& stop);
    /// The most downloaded first.
    Result<std::vector<SearchHit>> search(const QString& words, bool ggufOnly, int limit, const std::stop_token& stop);
    /// The account that the token belongs to.
    Result<QString> whoAmI(const std::stop_token& stop);

private:
    struct Page {
        Json json;
        QUrl next;
    };

    QUrl apiUrl(const QByteArray& escapedPath) const;
    Result<Page> fetchPage(const QUrl& url, const Location& subject, const std::stop_token& stop);
    Result<Page> attemptPage(const QUrl& url, const Location& subject, const std::stop_token& stop);
    QUrl listingUrl(const Location& folder) const;
    /// Calls `visit` with each file's entry.
    Status walkListing(const Location& folder, const std::function<void(const Json&)>& visit,
                       const std::stop_token& stop);
    Failure hubRefusal(const HttpResponse& response, const Location& subject) const;

    HttpClient& m_http;
    Cache& m_cache;
};

} // namespace tensorscope
