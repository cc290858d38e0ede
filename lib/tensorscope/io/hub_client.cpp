#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/limits.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/detail/client_caches.h>
#include <tensorscope/io/detail/http_status.h>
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
    const bool isServedByHub = response.succeeded() && response.header("x-xet-hash").isEmpty();
    const bool looksLikeGits = isGitHash(viewOf(etag)) && etag.size() == response.header("x-repo-commit").size();
    if (isServedByHub && looksLikeGits)
        return etag;
    return {};
}

HttpRequest resolveRequest(const Location& file) {
    // Without a Range header, so that the signed link is good for every range.
    return {.url = file.fileUrl(), .headOnly = true};
}

bool isListedFile(const Json& entry) {
    // A path with ".." would lead requests out of the repository.
    return entry["type"].string() == "file" && !entry["path"].text().split('/').contains("..");
}

/// A listing as the cache keeps it: each file's size under its path.
std::string encodeListing(const std::vector<ListedFile>& files) {
    JsonWriter json;
    json.beginObject();
    for (const ListedFile& file : files)
        json.field(file.path.toStdString(), file.size);
    json.endObject();
    return json.text();
}

Result<std::vector<ListedFile>> decodeListing(const QByteArray& text) {
    TS_ASSIGN(const Json json, Json::parse(viewOf(text)));
    std::vector<ListedFile> files;
    for (const auto& [path, size] : json.members())
        files.push_back({.path = fromUtf8(path), .size = size.toUnsigned().value_or(0)});
    return files;
}

/// Another client may have downloaded what was published after our listing.
std::vector<ListedFile> withFilesOf(std::vector<ListedFile> listing, const std::vector<ListedFile>& kept) {
    // llama.cpp's flat cache spells a path with underscores.
    QSet<QString> listed;
    for (const ListedFile& file : listing)
        listed << QString(file.path).replace('/', '_');
    for (const ListedFile& file : kept)
        if (!listed.contains(QString(file.path).replace('/', '_')))
            listing.push_back(file);
    return listing;
}

} // namespace

Failure HubClient::hubRefusal(const HttpResponse& response, const Location& subject) const {
    const QByteArray code = response.header("x-error-code");
    const bool hasToken = !m_http.environment().token().secret.isEmpty();
    const QString& repository = subject.repository;
    const bool isUnauthorized = response.status == httpStatus::unauthorized;

    if (code == "GatedRepo" && hasToken) {
        const QString pattern = Tr::tr("%1 is gated, and your token has no access. Request access on its page, "
                                       "and check that the token is valid and may read gated repositories.");
        return withServersWords(fail(ErrorCode::Gated, fillIn(pattern, repository)), response);
    }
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
    // A search or a question about the account names no repository.
    if (repository.isEmpty()) {
        if (isUnauthorized)
            return fail(ErrorCode::Denied, Tr::tr("The Hub did not accept the token."));
        return refusal(response);
    }

    // The Hub does not tell a private repository from one that does not exist, so these name both causes.
    if (code == "RepoNotFound") {
        const QString pattern =
            Tr::tr("The repository %1 was not found, or your token may not see it. Check the spelling.");
        return fail(ErrorCode::NotFound, fillIn(pattern, repository));
    }
    if (isUnauthorized && hasToken) {
        const QString pattern =
            Tr::tr("The repository %1 was not found or is private, and the Hub did not accept the token. Check both.");
        return withServersWords(fail(ErrorCode::Denied, fillIn(pattern, repository)), response);
    }
    if (isUnauthorized) {
        const QString pattern =
            Tr::tr("The repository %1 was not found or is private. Check the spelling. A private one needs a token.");
        return fail(ErrorCode::Denied, Remedy::GiveToken, fillIn(pattern, repository));
    }
    if (response.status == httpStatus::forbidden && hasToken && code != "EgressLimitReached") {
        const QString pattern = Tr::tr("Your token has no permission to read %1. Check its settings on the Hub.");
        return withServersWords(fail(ErrorCode::Denied, fillIn(pattern, repository)), response);
    }
    return refusal(response);
}

Result<Resolution> HubClient::resolve(const Location& file, const std::stop_token& stop, Backoff::Patience patience) {
    TS_ASSIGN(const HttpResponse response,
              m_http.send(resolveRequest(file), HttpClient::Route::WithinHub, {}, stop, patience));
    return resolutionOf(response, file);
}

Result<HttpResponse> HubClient::attemptResolve(const Location& file, const std::stop_token& stop) {
    return m_http.attempt(resolveRequest(file), HttpClient::Route::WithinHub, {}, stop);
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
        const bool startsAttempt = piece.empty();
        if (startsAttempt)
            body.clear();
        body += textOf(piece);
        return body.size() <= limits::jsonBytes;
    };
    TS_ASSIGN(const HttpResponse response, m_http.send({.url = url}, HttpClient::Route::Hub, collect, stop));
    if (!response.succeeded())
        return hubRefusal(response, subject);
    Result<Json> json = Json::parse(body);
    if (!json)
        return fail(ErrorCode::Protocol,
                    fillIn(Tr::tr("%1 did not answer as a Hub does. Check the endpoint and the proxy."), url.host()));

    // A mirror's links may name the Hub it copies, so only the part after the Hub's /api/ is followed. The
    // endpoint's own path may have an /api/ too.
    static const QRegularExpression nextLink(
        R"re(<[^>]*?/api/((?:models|datasets|spaces|kernels|buckets)[/?][^>]+)>\s*;\s*rel="?next)re");
    const QString endpoint = QString::fromLatin1(m_http.environment().endpoint.toEncoded());
    const QString links = QString::fromLatin1(response.header("link")).replace('<' + endpoint + '/', "</");
    const QRegularExpressionMatch next = nextLink.match(links);
    Page page{.json = std::move(*json)};
    if (next.hasMatch())
        page.next = apiUrl(next.captured(1).toLatin1());
    return page;
}

QUrl HubClient::listingUrl(const Location& folder) const {
    QByteArray path = folder.apiPath().toUtf8() + "/tree";
    // A bucket has no revisions.
    if (!folder.repository.startsWith("buckets/"))
        path += '/' + QUrl::toPercentEncoding(folder.revision);
    if (!folder.path.isEmpty())
        path += '/' + QUrl::toPercentEncoding(folder.path, /*exclude=*/"/");
    return apiUrl(path + "?recursive=true");
}

Status HubClient::walkListing(const Location& folder, const std::function<void(const Json&)>& visit,
                              const std::stop_token& stop) {
    QSet<QUrl> seen;
    uint64_t entries = 0;
    QUrl url = listingUrl(folder);
    // A server whose pages lead in a circle must not keep this going.
    while (!url.isEmpty() && !seen.contains(url)) {
        seen << url;
        TS_ASSIGN(const Page page, fetchPage(url, folder, stop));
        for (const Json& entry : page.json.items())
            if (isListedFile(entry))
                visit(entry);
        entries += page.json.items().size();
        if (entries > limits::listedFiles)
            return fail(ErrorCode::OverLimit,
                        fillIn(Tr::tr("The repository has more than the limit of %1 files. Open one of its folders."),
                               formatCount(limits::listedFiles)));
        // Empty pages would never reach the limit.
        if (page.json.items().empty())
            break;
        url = page.next;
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
    std::vector<ListedFile> files;
    const auto collect = [&](const Json& entry) {
        files.push_back({.path = entry["path"].text(), .size = entry["size"].toUnsigned().value_or(0)});
    };
    const Status walked = walkListing(folder, collect, stop);
    if (walked) {
        m_cache.store(Cache::Kind::Answer, key, folder.repository, encodeListing(files));
        return files;
    }
    const bool isOutOfReach = failedWith(walked, ErrorCode::Offline) || failedWith(walked, ErrorCode::Network);
    if (!isOutOfReach)
        return Failure(walked.error());
    std::vector<ListedFile> kept = listFromClients(m_http.environment().clientCaches, folder, stop);
    if (const std::optional<QByteArray> remembered = m_cache.load(Cache::Kind::Answer, key)) {
        TS_ASSIGN(std::vector<ListedFile> known, decodeListing(*remembered));
        return withFilesOf(std::move(known), kept);
    }
    if (kept.empty())
        return Failure(walked.error());
    return kept;
}

Result<QStringList> HubClient::listRevisions(const Location& repository, const std::stop_token& stop) {
    TS_ASSIGN(const Page page, fetchPage(apiUrl(repository.apiPath().toUtf8() + "/refs"), repository, stop));
    QStringList names;
    for (const char* kind : {"branches", "tags"})
        for (const Json& ref : page.json[kind].items())
            names << ref["name"].text();
    return names;
}

Result<QStringList> HubClient::listCommits(const Location& repository, const std::stop_token& stop) {
    const QByteArray path = repository.apiPath().toUtf8() + "/commits/" + QUrl::toPercentEncoding(repository.revision);
    TS_ASSIGN(const Page page, fetchPage(apiUrl(path), repository, stop));
    QStringList commits;
    for (const Json& commit : page.json.items())
        if (isCommit(commit["id"].text()))
            commits << commit["id"].text();
    return commits;
}

Result<std::vector<SearchHit>> HubClient::search(const QString& words, bool ggufOnly, int limit,
                                                 const std::stop_token& stop) {
    QByteArray query = "models?search=" + QUrl::toPercentEncoding(words.simplified());
    if (ggufOnly)
        query += "&filter=gguf";
    query += "&sort=downloads&limit=" + QByteArray::number(limit);
    TS_ASSIGN(const Page page, fetchPage(apiUrl(query), /*subject=*/{}, stop));

    std::vector<SearchHit> hits;
    for (const Json& hit : page.json.items()) {
        // A mirror may ignore the limit.
        if (std::ssize(hits) >= limit)
            break;
        hits.push_back({.repository = hit["id"].text(),
                        .downloads = hit["downloads"].toUnsigned().value_or(0),
                        .likes = hit["likes"].toUnsigned().value_or(0)});
    }
    return hits;
}

Result<QString> HubClient::whoAmI(const std::stop_token& stop) {
    TS_ASSIGN(const Page page, fetchPage(apiUrl("whoami-v2"), /*subject=*/{}, stop));
    return page.json["name"].text();
}

} // namespace tensorscope
