#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/hub_client.h>

#include <QRegularExpression>
#include <QSet>

namespace tensorscope {

namespace {

QByteArray unquoted(QByteArray etag) {
    return etag.replace("W/", "").replace('"', "").toLower();
}

QByteArray contentHashOf(const HttpResponse& response) {
    if (!response.header("x-linked-etag").isEmpty())
        return unquoted(response.header("x-linked-etag"));
    // A small file that the Hub serves itself has git's hash as its ETag. A CDN's ETag is another hash of 64 digits.
    QByteArray etag = unquoted(response.header("etag"));
    const bool isGits = response.succeeded() && etag.size() == response.header("x-repo-commit").size() &&
                        isGitHash(viewOf(etag)) && response.header("x-xet-hash").isEmpty();
    return isGits ? etag : QByteArray();
}

} // namespace

Failure HubClient::hubRefusal(const HttpResponse& response, const Location& subject) const {
    const QByteArray code = response.header("x-error-code");
    const bool hasToken = !m_http.environment().token().secret.isEmpty();
    const QString& repository = subject.repository;
    if (code == "GatedRepo" && hasToken)
        return fail(
            ErrorCode::Gated,
            fillIn(
                Tr::tr(
                    "%1 is gated, and your token has no access. Request access on its page, and check that the token is valid and may read gated repositories."),
                repository));
    if (code == "GatedRepo")
        return fail(ErrorCode::Gated, Remedy::GiveToken,
                    fillIn(Tr::tr("%1 is gated. Accept its terms on its page. It also needs a token."), repository));
    if (code == "RevisionNotFound")
        return fail(ErrorCode::NotFound,
                    fillIn(Tr::tr("The revision \"%1\" was not found in %2."), subject.revision, repository));
    if (code == "EntryNotFound")
        return fail(ErrorCode::NotFound, fillIn(Tr::tr("\"%1\" was not found in %2."), subject.path, repository));
    if (response.header("x-error-message").contains("is disabled"))
        return fail(ErrorCode::Denied, fillIn(Tr::tr("The Hub has disabled access to %1."), repository));
    if (repository.isEmpty())
        return response.status == 401 ? fail(ErrorCode::Denied, Tr::tr("The Hub did not accept the token."))
                                      : refusal(response);
    if (code == "RepoNotFound")
        return fail(ErrorCode::NotFound,
                    fillIn(Tr::tr("The repository %1 was not found, or your token may not see it. Check the spelling."),
                           repository));
    if (response.status == 401 && hasToken)
        return fail(
            ErrorCode::Denied,
            fillIn(
                Tr::tr(
                    "The repository %1 was not found or is private, and the Hub did not accept the token. Check both."),
                repository));
    if (response.status == 401)
        return fail(
            ErrorCode::Denied, Remedy::GiveToken,
            fillIn(
                Tr::tr(
                    "The repository %1 was not found or is private. Check the spelling. A private one needs a token."),
                repository));
    return refusal(response);
}

Result<Resolution> HubClient::resolve(const Location& file, const std::stop_token& stop, Backoff::Patience patience) {
    // Without a Range header, so that the signed link is good for every range.
    TS_ASSIGN(const HttpResponse response,
              m_http.send({file.fileUrl(), true}, HttpClient::Route::WithinHub, {}, stop, patience));
    return resolutionOf(response, file);
}

Result<HttpResponse> HubClient::attemptResolve(const Location& file, const std::stop_token& stop) {
    return m_http.attempt({.url = file.fileUrl(), .headOnly = true}, HttpClient::Route::WithinHub, {}, stop);
}

Result<Resolution> HubClient::resolutionOf(const HttpResponse& response, const Location& file) const {
    if (!response.succeeded() && !response.redirects())
        return hubRefusal(response, file);
    Resolution resolution{.dataUrl = response.url,
                          .commit = QString::fromLatin1(response.header("x-repo-commit")),
                          .contentHash = contentHashOf(response),
                          .size = response.number("x-linked-size"),
                          .namesCommit = !response.header("x-repo-commit").isEmpty()};
    // Where commits have 64 digits, git's hashes look like a SHA-256, and only a large file has a linked size.
    const bool isAsLongAsCommit = resolution.contentHash.size() == resolution.commit.size();
    resolution.isInGit = !Sha256::isDigest(viewOf(resolution.contentHash)) || (isAsLongAsCommit && !resolution.size);
    if (!isCommit(resolution.commit))
        resolution.commit = isCommit(file.revision) ? file.revision : QString();
    if (response.succeeded()) {
        // The Hub serves this file itself, so the pin has to be in the link.
        Location pinned = file;
        pinned.revision = resolution.commit.isEmpty() ? file.revision : resolution.commit;
        resolution.dataUrl = pinned.fileUrl();
        if (!resolution.size)
            resolution.size = response.number("content-length");
    }
    return resolution;
}

QUrl HubClient::apiUrl(const QByteArray& escapedPath) const {
    return QUrl::fromEncoded(m_http.environment().endpoint.toEncoded() + "/api/" + escapedPath);
}

Result<HubClient::Page> HubClient::fetchPage(const QUrl& url, const Location& subject, const std::stop_token& stop) {
    Backoff backoff(m_http.environment(), Backoff::Patience::Interactive);
    while (true) {
        Result<Page> page = attemptPage(url, subject, stop);
        if (!failedWith(page, ErrorCode::Protocol))
            return page;
        TS_TRY(backoff.afterWrongAnswer(page.error(), stop));
    }
}

Result<HubClient::Page> HubClient::attemptPage(const QUrl& url, const Location& subject, const std::stop_token& stop) {
    std::string body;
    const auto collect = [&](const HttpResponse&, std::span<const uint8_t> piece) {
        if (piece.empty())
            body.clear();
        body += textOf(piece);
        return body.size() <= limits::jsonBytes;
    };
    TS_ASSIGN(const HttpResponse response, m_http.send({url}, HttpClient::Route::Hub, collect, stop));
    if (!response.succeeded())
        return hubRefusal(response, subject);
    Result<Json> json = Json::parse(body);
    if (!json)
        return fail(ErrorCode::Protocol,
                    fillIn(Tr::tr("%1 did not answer as a Hub does. Check the endpoint and the proxy."), url.host()));

    // A mirror's links may name the Hub it copies, so only the part after /api/ is followed.
    static const QRegularExpression nextLink(R"re(<[^>]*?/api/([^>]+)>\s*;\s*rel="?next)re");
    const QRegularExpressionMatch next = nextLink.match(QString::fromLatin1(response.header("link")));
    return Page{std::move(*json), next.hasMatch() ? apiUrl(next.captured(1).toLatin1()) : QUrl()};
}

QUrl HubClient::listingUrl(const Location& folder) const {
    const QByteArray revision =
        folder.repository.startsWith("buckets/") ? QByteArray() : '/' + QUrl::toPercentEncoding(folder.revision);
    const QByteArray below = folder.path.isEmpty() ? QByteArray() : '/' + QUrl::toPercentEncoding(folder.path, "/");
    return apiUrl(folder.apiPath().toUtf8() + "/tree" + revision + below + "?recursive=true");
}

Status HubClient::walkListing(const Location& folder, const std::function<void(const Json&)>& visit,
                              const std::stop_token& stop) {
    QSet<QUrl> seen;
    uint64_t entries = 0;
    for (QUrl url = listingUrl(folder); !url.isEmpty() && !seen.contains(url);) {
        seen << url;
        TS_ASSIGN(const Page page, fetchPage(url, folder, stop));
        for (const Json& entry : page.json.items())
            // A path with ".." would lead requests out of the repository.
            if (entry["type"].string() == "file" && !entry["path"].text().split('/').contains(".."))
                visit(entry);
        entries += page.json.items().size();
        if (entries > limits::listedFiles)
            return fail(ErrorCode::OverLimit,
                        fillIn(Tr::tr("The repository has more than the limit of %1 files. Open one of its folders."),
                               formatCount(limits::listedFiles)));
        url = page.json.items().empty() ? QUrl() : page.next;
    }
    return {};
}

Result<std::map<QString, std::string>> HubClient::listHashes(const Location& folder, const std::stop_token& stop) {
    std::map<QString, std::string> hashes;
    const auto collect = [&](const Json& entry) {
        // For a large file, the outer id is the hash of its pointer.
        const std::string_view hash = entry["lfs"].isNull() ? entry["oid"].string() : entry["lfs"]["oid"].string();
        if (isGitHash(hash))
            hashes[entry["path"].text()] = hash;
    };
    TS_TRY(walkListing(folder, collect, stop));
    return hashes;
}

Result<std::vector<ListedFile>> HubClient::listFiles(const Location& folder, const std::stop_token& stop) {
    const std::string key = "listing " + listingUrl(folder).toEncoded().toStdString();
    std::vector<ListedFile> listed;
    const auto collect = [&](const Json& entry) {
        listed.push_back({entry["path"].text(), entry["size"].toUnsigned().value_or(0)});
    };
    Result<std::vector<ListedFile>> files = walkListing(folder, collect, stop).map([&] { return std::move(listed); });
    if (files) {
        JsonWriter json;
        json.beginObject();
        for (const ListedFile& file : *files)
            json.field(file.path.toStdString(), file.size);
        m_cache.store(Cache::Kind::Answer, key, folder.repository, json.endObject().text());
    } else if (files.error().code == ErrorCode::Offline || files.error().code == ErrorCode::Network) {
        if (const auto remembered = m_cache.load(Cache::Kind::Answer, key)) {
            TS_ASSIGN(const Json json, Json::parse(viewOf(*remembered)));
            files = std::vector<ListedFile>();
            for (const auto& [path, size] : json.members())
                files->push_back({fromUtf8(path), size.toUnsigned().value_or(0)});
        }
    }
    return files;
}

Result<QStringList> HubClient::listRevisions(const Location& repository, const std::stop_token& stop) {
    TS_ASSIGN(const Page page, fetchPage(apiUrl(repository.apiPath().toUtf8() + "/refs"), repository, stop));
    QStringList names;
    for (const char* kind : {"branches", "tags"})
        for (const Json& ref : page.json[kind].items())
            names << ref["name"].text();
    return names;
}

Result<std::vector<SearchHit>> HubClient::search(const QString& words, bool ggufOnly, int limit,
                                                 const std::stop_token& stop) {
    const QByteArray query = "models?search=" + QUrl::toPercentEncoding(words.simplified()) +
                             (ggufOnly ? "&filter=gguf" : "") + "&sort=downloads&limit=" + QByteArray::number(limit);
    TS_ASSIGN(const Page page, fetchPage(apiUrl(query), {}, stop));
    std::vector<SearchHit> hits;
    for (const Json& hit : page.json.items())
        if (std::ssize(hits) < limit)
            hits.push_back(
                {hit["id"].text(), hit["downloads"].toUnsigned().value_or(0), hit["likes"].toUnsigned().value_or(0)});
    return hits;
}

Result<QString> HubClient::whoAmI(const std::stop_token& stop) {
    TS_ASSIGN(const Page page, fetchPage(apiUrl("whoami-v2"), {}, stop));
    return page.json["name"].text();
}

} // namespace tensorscope
