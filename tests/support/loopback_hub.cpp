#include "support/loopback_hub.h"

#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/sha256.h>

#include <QCryptographicHash>
#include <QUrlQuery>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace tensorscope::test {

struct LoopbackHub::Request {
    int socket;
    bool isCdn;
    bool isHead = false;
    QByteArray path;
    QUrlQuery query;
    std::map<QByteArray, QByteArray> headers;

    QByteArray header(const char* name) const { return headers.contains(name) ? headers.at(name) : QByteArray(); }

    bool send(const QByteArray& bytes) const {
        return ::send(socket, bytes.constData(), bytes.size(), MSG_NOSIGNAL) == bytes.size();
    }

    bool begin(int status, const QByteArrayList& lines) const {
        return send("HTTP/1.1 " + QByteArray::number(status) + " X\r\n" +
                    (lines + QByteArrayList{"", ""}).join("\r\n"));
    }

    bool reply(int status, QByteArrayList lines = {}, const QByteArray& body = {}) const {
        return begin(status, lines << "Content-Length: " + QByteArray::number(body.size())) && (isHead || send(body));
    }

    bool read() {
        QByteArray text;
        for (std::array<char, 4096> buffer{}; !text.endsWith("\r\n\r\n");) {
            const ssize_t count = ::recv(socket, buffer.data(), buffer.size(), 0);
            if (count <= 0)
                return false;
            text.append(buffer.data(), count);
        }
        const QByteArrayList lines = text.trimmed().split('\n');
        const QByteArray target = lines.front().split(' ').value(1);
        isHead = text.startsWith("HEAD");
        path = target.split('?').front();
        query = QUrlQuery(QString(target.split('?').value(1)));
        headers.clear();
        for (const QByteArray& line : lines.mid(1))
            headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
        return true;
    }
};

void LoopbackHub::Reply::becomePage() {
    status = 200;
    headers = {"Content-Type: text/html"};
    body = "<html>Back soon</html>";
}

void LoopbackHub::Reply::becomeRefusal(int refusal) {
    status = refusal;
    headers.clear();
    body.clear();
}

LoopbackHub::LoopbackHub() {
    for (size_t i = 0; i < 2; ++i) {
        m_servers[i] = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        if (::bind(m_servers[i], generic, size) != 0 || ::listen(m_servers[i], 256) != 0 ||
            ::getsockname(m_servers[i], generic, &size) != 0)
            qFatal("cannot listen on loopback");
        m_urls[i] = "http://127.0.0.1:" + QByteArray::number(ntohs(address.sin_port));
    }
    for (size_t i = 0; i < 2; ++i)
        m_listeners.emplace_back([this, i] { listen(m_servers[i], i == 1); });
}

LoopbackHub::~LoopbackHub() {
    shutDown();
    for (const int server : m_servers)
        ::close(server);
}

void LoopbackHub::shutDown() {
    for (const int server : m_servers)
        ::shutdown(server, SHUT_RDWR);
    m_listeners.clear();
    for (const int socket : m_sockets)
        ::shutdown(socket, SHUT_RDWR);
    m_connections.clear();
    for (const int socket : std::exchange(m_sockets, {}))
        ::close(socket);
}

void LoopbackHub::listen(int server, bool isCdn) {
    for (int socket = 0; (socket = ::accept4(server, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
        const int on = 1;
        ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        const std::lock_guard lock(m_mutex);
        m_sockets.push_back(socket);
        m_connections.emplace_back([this, socket, isCdn] {
            for (Request request{socket, isCdn}; request.read() && answer(request);) {
            }
            ::shutdown(socket, SHUT_RDWR);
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
    return Sha256::of(viewOf(m_style == Style::GitFilesInSha256Repository ? gitObject : hashed)).c_str();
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
    files.insert(m_files.begin(), m_files.end());
    return files;
}

bool LoopbackHub::answer(const Request& request) {
    const bool isPlain = request.path.startsWith("/plain/");
    bool isExpired = false;
    {
        const std::lock_guard lock(m_mutex);
        ++m_counts.requests;
        m_counts.tokensLeaked += (request.isCdn || isPlain) && request.headers.contains("authorization") ? 1 : 0;
        isExpired = request.isCdn && ++m_grantUses.at(request.query.queryItemValue("Signature").toUInt()) > 2 &&
                    m_fault == Fault::Expire;
    }
    if (const std::optional<int> status = takePage(request))
        return request.reply(*status, {"Content-Type: text/html"}, "<html>Back soon</html>");
    QByteArrayList segments = request.path.mid(1).split('/');
    for (QByteArray& segment : segments)
        segment = QByteArray::fromPercentEncoding(segment);
    if (m_fault == Fault::RedirectLoop)
        return request.reply(307, {"Location: " + request.path});
    if (request.isCdn)
        return isExpired ? request.reply(403) : sendFile(request, segments.front(), segments.mid(1).join('/'));
    if (isPlain)
        return sendFile(request, mainCommit(), segments.mid(1).join('/'));
    const bool isAuthorized = request.header("authorization") == "Bearer " + token;
    if (segments.contains("none"))
        return isAuthorized ? request.reply(404, {"X-Error-Code: RepoNotFound"}) : request.reply(401);
    if (segments.front() == "api")
        return answerApi(request, segments);
    if (segments.front() == "gated" && !isAuthorized)
        return request.reply(401, {"X-Error-Code: GatedRepo"});
    if (segments.front() == "renamed")
        return request.reply(307, {"Location: /owner" + request.path.mid(8)});
    return resolve(request, segments.value(3), segments.mid(4).join('/'));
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
    if (segments[1] == "whoami-v2")
        return request.header("authorization") == "Bearer " + token ? request.reply(200, {}, R"({"name": "tester"})")
                                                                    : request.reply(401);
    if (segments.size() == 2)
        return request.reply(200, {},
                             request.query.queryItemValue("search") == "small"
                                 ? R"([{"id": "owner/small", "downloads": 1200, "likes": 7}])"
                                 : "[]");
    if (segments.value(4) == "refs")
        return request.reply(200, {}, R"({"branches": [{"name": "main"}], "tags": [{"name": "v1"}]})");

    // Two entries a page, and a next link that names the real Hub, as mirrors do.
    const Files files = filesAt(mainCommit());
    const int cursor = request.query.queryItemValue("cursor").toInt();
    JsonWriter json;
    json.beginArray();
    int position = 0;
    for (const auto& [path, content] : files) {
        if (!path.startsWith(segments.mid(6).join('/')) || position++ / 2 != cursor)
            continue;
        json.beginObject().field("type", "file").field("path", viewOf(path)).field("size", content.size());
        if (m_style == Style::HashOnlyInListing)
            json.key("lfs").beginObject().field("oid", viewOf(hashOf(content))).endObject();
        json.endObject();
    }
    const QByteArray next = "Link: <https://huggingface.co" + request.path +
                            "?cursor=" + QByteArray::number(cursor + 1) + ">; rel=\"next\"";
    return request.reply(200, position > 2 * (cursor + 1) ? QByteArrayList{next} : QByteArrayList(),
                         QByteArray::fromStdString(json.endArray().text()));
}

bool LoopbackHub::resolve(const Request& request, const QByteArray& revision, const QByteArray& path) {
    const QByteArray commit = revision == "main" ? mainCommit()
                              : revision == "v1" ? firstCommit
                                                 : revision.left(firstCommit.size());
    if (commit != firstCommit && commit != secondCommit)
        return request.reply(404, {"X-Error-Code: RevisionNotFound"});
    const Files files = filesAt(commit);
    if (!files.contains(path))
        return request.reply(404, {"X-Error-Code: EntryNotFound"});
    const QByteArray hash = hashOf(files.at(path));
    std::unique_lock lock(m_mutex);
    if (m_fault == Fault::RateLimit && !std::exchange(m_hasLimited, true))
        return request.reply(429, {R"(RateLimit: "resolvers";r=0;t=0)"}, "<h1>429</h1>");
    m_grantUses.push_back(0);
    const QByteArray signature = QByteArray::number(qulonglong(m_grantUses.size() - 1));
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
    if (isInGit)
        return request.reply(307, lines << "Location: /plain/" + encodedPath);
    return request.reply(302, lines << "Location: " + m_urls[1] + '/' + commit + '/' + encodedPath +
                                           "?Signature=" + signature);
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
        reply.headers << "Content-Length: " + QByteArray::number(reply.body.size());
    if (!request.begin(reply.status, reply.headers) || !request.send(sent))
        return false;
    if (reply.manner != Reply::Manner::Dripping)
        return reply.manner == Reply::Manner::Whole;
    // Often enough never to count as silence, until the client hangs up.
    for (qsizetype at = sent.size(); at < reply.body.size() && request.send(reply.body.mid(at, 1)); ++at)
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return false;
}

bool LoopbackHub::sendFile(const Request& request, const QByteArray& commit, const QByteArray& path) {
    const Files files = filesAt(commit);
    if (!files.contains(path))
        return request.reply(404);
    const QByteArray& file = files.at(path);
    std::unique_lock lock(m_mutex);
    const int nth = request.isHead ? 1 : ++m_replyNumber;
    m_counts.fileReplies += request.isHead ? 0 : 1;
    m_repliesUntilReplaced -= !request.isHead && m_repliesUntilReplaced > 0 ? 1 : 0;
    const bool isTampered = m_tamper && !request.isHead;
    ++m_repliesInProgress;
    m_counts.mostAtOnce = std::max(m_counts.mostAtOnce, m_repliesInProgress);
    lock.unlock();
    std::this_thread::sleep_for(m_delay.load());
    lock.lock();
    --m_repliesInProgress;
    lock.unlock();
    const Fault fault = m_fault;
    if (fault == Fault::Busy && nth % 3 == 0)
        return request.reply(503);

    const QByteArrayList range = request.header("range").mid(6).split('-');
    const bool isPartial = range.size() == 2 && fault != Fault::IgnoreRange && fault != Fault::NoLength;
    const qsizetype start = isPartial ? range[0].toLongLong() + (fault == Fault::WrongRange ? 1 : 0) : 0;
    qsizetype end = isPartial ? std::min<qsizetype>(range[1].toLongLong() + 1, file.size()) : file.size();
    if (isPartial && start >= end)
        return request.reply(416);
    if (!request.isHead) {
        const std::lock_guard counting(m_mutex);
        m_counts.starts.push_back(start);
    }
    QByteArrayList lines = {"ETag: \"" + commit + QByteArray::number(file.size()) + '"'};
    if (isPartial)
        lines << fillIn("Content-Range: bytes %1-%2/%3", start, end - 1, file.size()).toLatin1();
    if (fault == Fault::Compress)
        lines << "Content-Encoding: gzip";
    if (isTampered)
        return sendTampered(request, {path, start, isPartial ? 206 : 200, lines, file.mid(start, end - start)});
    lines << (fault == Fault::NoLength ? "Connection: close" : "Content-Length: " + QByteArray::number(end - start));
    if (!request.begin(isPartial ? 206 : 200, lines) || request.isHead)
        return fault != Fault::NoLength;

    const bool stalls = fault == Fault::Stall && nth == 3;
    const bool breaks = stalls || (fault == Fault::Cut && nth % 3 == 0);
    if (breaks)
        end = (start + end) / 2;
    for (qsizetype at = start, step = 32 << 10; at < end; at += step) {
        if (fault == Fault::Slow && m_fault == Fault::Slow)
            std::this_thread::sleep_for(std::chrono::milliseconds(12));
        lock.lock();
        m_counts.bytes += std::min(step, end - at);
        lock.unlock();
        if (!request.send(file.mid(at, std::min(step, end - at))))
            return false;
    }
    // Silent until the client gives up.
    if (char byte = 0; stalls)
        ::recv(request.socket, &byte, 1, 0);
    return !breaks && fault != Fault::NoLength;
}

} // namespace tensorscope::test
