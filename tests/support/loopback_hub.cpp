#include "support/loopback_hub.h"

#include "support/served_request.h"

#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/sha256.h>

#include <QCryptographicHash>

namespace tensorscope::test {

namespace {

/// Positions in `m_listeners` and `m_urls`.
constexpr size_t hubServer = 0;
constexpr size_t cdnServer = 1;

/// What a proxy or a Hub under maintenance sends in place of an answer.
constexpr const char* pageType = "Content-Type: text/html";
constexpr const char* pageBody = "<html>Back soon</html>";

/// The faults that come and go strike every file reply with a multiple of this number, or only that one.
constexpr int faultPeriod = 3;
/// Under `Fault::Expire`, a signed link works this many times.
constexpr int usesOfAGrant = 2;

/// "/a%20b/c" gives "a b" and "c".
QByteArrayList segmentsOf(const QByteArray& path) {
    QByteArrayList segments = path.mid(1).split('/');
    for (QByteArray& segment : segments)
        segment = QByteArray::fromPercentEncoding(segment);
    return segments;
}

/// The part of a file that a reply carries.
struct Span {
    qsizetype start = 0;
    qsizetype end = 0;
    /// It answers a Range header.
    bool isPartial = false;

    qsizetype size() const { return end - start; }

    int status() const { return isPartial ? 206 : 200; }
};

/// `rangeHeader` is empty or "bytes=FIRST-LAST".
Span spanFor(const QByteArray& rangeHeader, qsizetype fileSize, LoopbackHub::Fault fault) {
    using Fault = LoopbackHub::Fault;
    const QByteArrayList bounds = rangeHeader.mid(qstrlen("bytes=")).split('-');
    if (bounds.size() != 2 || fault == Fault::IgnoreRange || fault == Fault::NoLength)
        return {.end = fileSize};
    const qsizetype first = bounds[0].toLongLong();
    const qsizetype last = bounds[1].toLongLong();
    Span span{.start = first, .end = std::min(last + 1, fileSize), .isPartial = true};
    if (fault == Fault::WrongRange)
        ++span.start;
    return span;
}

/// All but the one that gives the length.
QByteArrayList fileHeaders(const QByteArray& commit, qsizetype fileSize, const Span& span, LoopbackHub::Fault fault) {
    QByteArrayList lines = {"ETag: \"" + commit + QByteArray::number(fileSize) + '"'};
    if (span.isPartial)
        lines << fillIn("Content-Range: bytes %1-%2/%3", span.start, span.end - 1, fileSize).toLatin1();
    if (fault == LoopbackHub::Fault::Compress)
        lines << "Content-Encoding: gzip";
    return lines;
}

} // namespace

struct LoopbackHub::Request : ServedRequest {
    bool isCdn;

    bool hasToken() const { return header("authorization") == "Bearer " + token; }
};

void LoopbackHub::Reply::becomePage() {
    status = 200;
    headers = {pageType};
    body = pageBody;
}

void LoopbackHub::Reply::becomeRefusal(int refusal) {
    status = refusal;
    headers.clear();
    body.clear();
}

LoopbackHub::LoopbackHub() : m_listeners(2) {
    startServer(cdnServer);
    startServer(hubServer);
}

void LoopbackHub::startServer(size_t which) {
    std::unique_ptr<Socket> server = Socket::listening();
    m_urls[which] = "http://127.0.0.1:" + QByteArray::number(server->port());
    // The thread owns the socket, so the port is closed once the thread is joined.
    m_listeners[which] = Thread([this, server = std::move(server), which](const std::stop_token& stop) {
        listen(*server, which == cdnServer, stop);
    });
}

void LoopbackHub::moveCdn() {
    startServer(cdnServer);
    hangUpOnAll();
}

void LoopbackHub::hangUpOnAll() {
    const std::lock_guard lock(m_mutex);
    for (const std::shared_ptr<Socket>& socket : m_sockets)
        socket->hangUp();
}

LoopbackHub::~LoopbackHub() {
    shutDown();
}

void LoopbackHub::shutDown() {
    m_listeners.clear();
    hangUpOnAll();
    for (Thread& connection : m_connections)
        connection.request_stop();
    m_connections.clear();
    m_sockets.clear();
}

void LoopbackHub::listen(const Socket& server, bool isCdn, const std::stop_token& stop) {
    while (const std::shared_ptr<Socket> socket = server.accept(stop)) {
        const std::lock_guard lock(m_mutex);
        m_sockets.push_back(socket);
        m_connections.emplace_back([this, socket, isCdn](const std::stop_token& end) {
            Request request{{.socket = *socket, .stop = end}, isCdn};
            while (request.read()) {
                if (!answer(request))
                    break;
            }
            socket->hangUp();
        });
    }
}

void LoopbackHub::put(const QString& path, const QByteArray& content) {
    const std::lock_guard lock(m_mutex);
    m_files[path.toUtf8()] = content;
}

void LoopbackHub::remove(const QString& path) {
    const std::lock_guard lock(m_mutex);
    m_files.erase(path.toUtf8());
}

void LoopbackHub::replaceAfter(int replies, const QString& path, const QByteArray& content) {
    const std::lock_guard lock(m_mutex);
    m_replacements[path.toUtf8()] = content;
    m_repliesUntilReplaced = replies;
}

void LoopbackHub::setTamper(Tamper tamper) {
    const std::lock_guard lock(m_mutex);
    m_tamper = std::move(tamper);
}

void LoopbackHub::tamperWith(int count, qint64 offset, const Tamper& tamper) {
    setTamper([left = count, offset, tamper](Reply& reply) mutable {
        if (reply.start < offset || left == 0)
            return;
        --left;
        tamper(reply);
    });
}

QByteArray LoopbackHub::hashOf(const QByteArray& content) const {
    const QByteArray hashed = m_spoilsHashes ? QByteArray() : content;
    const QByteArray gitObject = "blob " + QByteArray::number(hashed.size()) + '\0' + hashed;
    if (m_style == Style::GitFiles)
        return QCryptographicHash::hash(gitObject, QCryptographicHash::Sha1).toHex();
    if (m_style == Style::GitFilesInSha256Repository)
        return QByteArray::fromStdString(Sha256::of(viewOf(gitObject)));
    return QByteArray::fromStdString(Sha256::of(viewOf(hashed)));
}

LoopbackHub::Counts LoopbackHub::takeCounts() {
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_counts, {});
}

QByteArray LoopbackHub::mainCommit() {
    const std::lock_guard lock(m_mutex);
    return m_repliesUntilReplaced == 0 ? secondCommit : firstCommit;
}

LoopbackHub::Files LoopbackHub::filesAt(const QByteArray& commit) {
    const std::lock_guard lock(m_mutex);
    Files files = commit == secondCommit ? m_replacements : Files();
    // This adds only the paths that are not there yet.
    files.insert(m_files.begin(), m_files.end());
    return files;
}

bool LoopbackHub::answer(const Request& request) {
    const bool isPlain = request.path.startsWith("/plain/");
    int grantUses = 0;
    {
        const std::lock_guard lock(m_mutex);
        ++m_counts.requests;
        if ((request.isCdn || isPlain) && request.headers.contains("authorization"))
            ++m_counts.tokensLeaked;
        if (request.isCdn) {
            const uint grant = request.query.queryItemValue("Signature").toUInt();
            ++m_grantUses.at(grant);
            grantUses = m_grantUses[grant];
        }
    }
    if (const std::optional<int> status = takePage(request))
        return request.reply(*status, {pageType}, pageBody);
    if (m_fault == Fault::RedirectLoop)
        return request.reply(307, {"Location: " + request.path});
    if (m_fault == Fault::Expire && grantUses > usesOfAGrant)
        return request.reply(403);

    const QByteArrayList segments = segmentsOf(request.path);
    // /COMMIT/PATH
    if (request.isCdn)
        return sendFile(request, segments.front(), segments.mid(1).join('/'));
    if (isPlain)
        return sendFile(request, mainCommit(), segments.mid(1).join('/'));
    if (segments.front() == "signed") {
        if (request.query.queryItemValue("Signature") != linkSignature)
            return request.reply(403);
        return sendFile(request, mainCommit(), segments.mid(1).join('/'));
    }
    if (segments.contains("none")) {
        // Without a token, the Hub does not tell an absent repository from a private one.
        if (!request.hasToken())
            return request.reply(401);
        return request.reply(404, {"X-Error-Code: RepoNotFound"});
    }
    if (segments.front() == "api")
        return answerApi(request, segments);

    // /OWNER/REPOSITORY/resolve/REVISION/PATH
    const QByteArray& owner = segments.front();
    const QByteArray revision = segments.value(3);
    const QByteArray path = segments.mid(4).join('/');
    if (owner == "gated" && !request.hasToken())
        return request.reply(401, {"X-Error-Code: GatedRepo"});
    if (owner == "renamed")
        return request.reply(307, {"Location: /owner" + request.path.mid(qstrlen("/renamed"))});
    return resolve(request, revision, path);
}

void LoopbackHub::showPages(int count, const QByteArray& part, int status) {
    const std::lock_guard lock(m_mutex);
    m_pagesLeft = count;
    m_pagePart = part;
    m_pageStatus = status;
}

std::optional<int> LoopbackHub::takePage(const Request& request) {
    const std::lock_guard lock(m_mutex);
    if (request.isCdn || m_pagesLeft == 0 || !request.path.contains(m_pagePart))
        return std::nullopt;
    --m_pagesLeft;
    return m_pageStatus;
}

bool LoopbackHub::answerApi(const Request& request, const QByteArrayList& segments) {
    if (segments[1] == "whoami-v2") {
        if (!request.hasToken())
            return request.reply(401);
        return request.reply(200, {}, R"({"name": "tester"})");
    }
    // /api/models?search=WORDS
    if (segments.size() == 2) {
        if (request.query.queryItemValue("search") != "small")
            return request.reply(200, {}, "[]");
        return request.reply(200, {}, R"([{"id": "owner/small", "downloads": 1200, "likes": 7}])");
    }
    // /api/models/OWNER/REPOSITORY/refs
    if (segments.value(4) == "refs")
        return request.reply(200, {}, R"({"branches": [{"name": "main"}], "tags": [{"name": "v1"}]})");

    // /api/models/OWNER/REPOSITORY/commits/REVISION
    if (segments.value(4) == "commits") {
        const QByteArray newer = mainCommit() == secondCommit ? R"({"id": ")" + secondCommit + R"("}, )" : QByteArray();
        return request.reply(200, {}, '[' + newer + R"({"id": ")" + firstCommit + R"("}])");
    }

    // /api/models/OWNER/REPOSITORY/tree/REVISION/FOLDER?cursor=PAGE
    constexpr int filesOnAPage = 2;
    const QByteArray folder = segments.mid(6).join('/');
    const int page = request.query.queryItemValue("cursor").toInt();
    JsonWriter json;
    json.beginArray();
    int filesInFolder = 0;
    for (const auto& [path, content] : filesAt(mainCommit())) {
        if (!path.startsWith(folder))
            continue;
        const int pageOfFile = filesInFolder / filesOnAPage;
        ++filesInFolder;
        if (pageOfFile != page)
            continue;
        json.beginObject().field("type", "file").field("path", viewOf(path)).field("size", content.size());
        if (m_style == Style::HashOnlyInListing)
            json.key("lfs").beginObject().field("oid", viewOf(hashOf(content))).endObject();
        json.endObject();
    }
    json.endArray();

    QByteArrayList lines;
    if (filesInFolder > filesOnAPage * (page + 1)) {
        // It names another server, as a mirror's link names the real Hub. The client has to keep to its endpoint.
        const QByteArray next = m_urls[cdnServer] + request.path + "?cursor=" + QByteArray::number(page + 1);
        lines << "Link: <" + next + ">; rel=\"next\"";
    }
    return request.reply(200, lines, QByteArray::fromStdString(json.text()));
}

bool LoopbackHub::resolve(const Request& request, const QByteArray& revision, const QByteArray& path) {
    // A commit of 64 digits stands for the one of its first 40.
    QByteArray commit = revision.left(firstCommit.size());
    if (revision == "main")
        commit = mainCommit();
    else if (revision == "v1")
        commit = firstCommit;
    if (commit != firstCommit && commit != secondCommit)
        return request.reply(404, {"X-Error-Code: RevisionNotFound"});
    const Files files = filesAt(commit);
    if (!files.contains(path))
        return request.reply(404, {"X-Error-Code: EntryNotFound"});
    const QByteArray hash = hashOf(files.at(path));
    std::unique_lock lock(m_mutex);
    if (m_fault == Fault::RateLimit && !m_hasLimited) {
        m_hasLimited = true;
        return request.reply(429, {R"(RateLimit: "resolvers";r=0;t=0)"}, "<h1>429</h1>");
    }
    // A link's signature is the position of its grant.
    const QByteArray signature = QByteArray::number(qulonglong(m_grantUses.size()));
    m_grantUses.push_back(0);
    lock.unlock();

    const Style style = m_style;
    const bool hasLongCommits = style == Style::Sha256Repository || style == Style::GitFilesInSha256Repository;
    const bool isInGit = style == Style::GitFiles || style == Style::GitFilesInSha256Repository;
    QByteArrayList lines;
    if (style != Style::WithoutCommit && style != Style::HashOnlyInListing)
        lines << "X-Repo-Commit: " + (hasLongCommits ? QByteArray(64, commit.front()) : commit);
    if (style != Style::HashOnlyInListing)
        lines << "X-Linked-Etag: \"" + hash + '"';
    if (!isInGit)
        lines << "X-Linked-Size: " + QByteArray::number(files.at(path).size());
    // The Hub serves a file in git itself.
    const QByteArray encodedPath = path.toPercentEncoding("/");
    if (isInGit) {
        lines << "Location: /plain/" + encodedPath;
        return request.reply(307, lines);
    }
    lines << "Location: " + m_urls[cdnServer] + '/' + commit + '/' + encodedPath + "?Signature=" + signature;
    return request.reply(302, lines);
}

bool LoopbackHub::sendTampered(const Request& request, Reply reply) {
    std::unique_lock lock(m_mutex);
    if (m_tamper)
        m_tamper(reply);
    const bool isWhole = reply.manner == Reply::Manner::Whole || reply.manner == Reply::Manner::WithoutLength;
    const QByteArray sent = isWhole ? reply.body : reply.body.left(reply.body.size() / 2);
    m_counts.bytes += sent.size();
    lock.unlock();

    if (reply.manner == Reply::Manner::WithoutLength)
        reply.headers << "Connection: close";
    else
        reply.headers << contentLength(reply.body.size());
    if (!request.begin(reply.status, reply.headers) || !request.send(sent))
        return false;
    if (reply.manner != Reply::Manner::Dripping)
        return reply.manner == Reply::Manner::Whole;
    // Often enough never to count as silence, until the client hangs up.
    for (qsizetype at = sent.size(); at < reply.body.size(); ++at) {
        if (!request.send(reply.body.mid(at, 1)))
            break;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return false;
}

bool LoopbackHub::sendFile(const Request& request, const QByteArray& commit, const QByteArray& path) {
    const Files files = filesAt(commit);
    if (!files.contains(path))
        return request.reply(404);
    const QByteArray& file = files.at(path);

    // A HEAD gets no bytes, so it is neither counted nor struck by a fault that counts.
    int replyNumber = 1;
    bool isTampered = false;
    {
        const std::lock_guard lock(m_mutex);
        if (!request.isHead) {
            ++m_replyNumber;
            replyNumber = m_replyNumber;
            isTampered = bool(m_tamper);
            ++m_counts.fileReplies;
            if (m_repliesUntilReplaced > 0)
                --m_repliesUntilReplaced;
        }
        ++m_repliesInProgress;
        m_counts.mostAtOnce = std::max(m_counts.mostAtOnce, m_repliesInProgress);
    }
    std::this_thread::sleep_for(m_delay.load());
    {
        const std::lock_guard lock(m_mutex);
        --m_repliesInProgress;
    }

    const Fault fault = m_fault;
    const bool isFaultsTurn = replyNumber % faultPeriod == 0;
    if (fault == Fault::Busy && isFaultsTurn)
        return request.reply(503);
    const Span span = spanFor(request.header("range"), file.size(), fault);
    if (span.isPartial && span.size() <= 0)
        return request.reply(416);
    if (!request.isHead) {
        const std::lock_guard lock(m_mutex);
        m_counts.starts.push_back(span.start);
    }

    QByteArrayList lines = fileHeaders(commit, file.size(), span, fault);
    if (isTampered) {
        return sendTampered(request, {.path = path,
                                      .start = span.start,
                                      .status = span.status(),
                                      .headers = lines,
                                      .body = file.mid(span.start, span.size())});
    }
    // Without a length, only closing the connection can end the body.
    const bool hasLength = fault != Fault::NoLength;
    lines << (hasLength ? contentLength(span.size()) : "Connection: close");
    if (!request.begin(span.status(), lines) || request.isHead)
        return hasLength;

    const bool stalls = fault == Fault::Stall && replyNumber == faultPeriod;
    const bool endsHalfway = stalls || (fault == Fault::Cut && isFaultsTurn);
    const qsizetype end = endsHalfway ? span.start + span.size() / 2 : span.end;
    constexpr qsizetype pieceBytes = 32 << 10;
    for (qsizetype at = span.start; at < end; at += pieceBytes) {
        // Ending the fault also speeds up the replies that have begun.
        if (fault == Fault::Slow && m_fault == Fault::Slow)
            std::this_thread::sleep_for(std::chrono::milliseconds(12));
        const QByteArray piece = file.mid(at, std::min(pieceBytes, end - at));
        {
            const std::lock_guard lock(m_mutex);
            m_counts.bytes += piece.size();
        }
        if (!request.send(piece))
            return false;
    }
    if (stalls)
        request.waitForHangUp();
    return hasLength && !endsHalfway;
}

} // namespace tensorscope::test
