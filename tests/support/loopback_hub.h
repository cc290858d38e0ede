#pragma once

#include "support/socket.h"

#include <tensorscope/core/thread.h>

#include <QByteArrayList>
#include <QString>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <optional>

namespace tensorscope::test {

/// A Hub and its CDN on two loopback ports. Every repository holds the same files; `gated/…` wants `token`, and
/// `none/…` does not exist. `/plain/PATH` serves a file as an ordinary server does, and `/signed/PATH` does so
/// only for `?Signature=` with `linkSignature`.
class LoopbackHub {
public:
    enum class Fault {
        None,
        Cut,
        Stall,
        Busy,
        RateLimit,
        Expire,
        IgnoreRange,
        NoLength,
        WrongRange,
        Compress,
        RedirectLoop,
        Slow
    };

    struct Counts {
        int requests = 0;
        int fileReplies = 0;
        qint64 bytes = 0;
        int tokensLeaked = 0;
        /// The most file replies that were being made at one time.
        int mostAtOnce = 0;
        /// Where each request for a file's bytes began.
        std::vector<qint64> starts;
    };

    /// How the Hub publishes commits and hashes.
    enum class Style {
        Usual,
        /// Commits have 64 digits.
        Sha256Repository,
        /// Files are kept in git, so their hash is git's and they have no linked size.
        GitFiles,
        GitFilesInSha256Repository,
        /// A mirror that passes on the hash but not the commit.
        WithoutCommit,
        /// A mirror that has the hash only in its listing.
        HashOnlyInListing,
    };

    /// A reply with a file's bytes, about to be sent.
    struct Reply {
        enum class Manner { Whole, WithoutLength, CutHalfway, Dripping };

        QByteArray path;
        /// Of the range that was asked for.
        qint64 start = 0;
        int status = 0;
        /// Without Content-Length.
        QByteArrayList headers;
        QByteArray body;
        Manner manner = Manner::Whole;

        void becomePage();
        void becomeRefusal(int refusal);
    };

    /// Changes a reply. Calls are made one at a time.
    using Tamper = std::function<void(Reply&)>;

    static inline const QByteArray token = "hf_secret";
    static inline const QString linkSignature = "s3cr3t";
    static inline const QByteArray firstCommit = QByteArray(40, 'a');
    static inline const QByteArray secondCommit = QByteArray(40, 'b');

    LoopbackHub();
    ~LoopbackHub();

    QString url() const { return m_urls[0]; }

    void put(const QString& path, const QByteArray& content);
    void remove(const QString& path);
    /// After `replies` more file replies, main moves to a commit in which `path` has this content.
    void replaceAfter(int replies, const QString& path, const QByteArray& content);

    /// The Hub then publishes hashes that do not fit the files.
    void spoilHashes() { m_spoilsHashes = true; }

    void setFault(Fault fault) { m_fault = fault; }

    void setStyle(Style style) { m_style = style; }

    /// An empty function ends it.
    void setTamper(Tamper tamper);
    /// Changes only the first `count` replies that start at or after `offset`.
    void tamperWith(int count, qint64 offset, const Tamper& tamper);

    /// The Hub itself, not its CDN, answers its next `count` requests that mention `part` with a page.
    void showPages(int count, const QByteArray& part, int status = 200);

    /// Holds back each file reply, so that requests overlap.
    void setDelay(std::chrono::milliseconds delay) { m_delay = delay; }

    /// Since the last call.
    Counts takeCounts();
    /// Refuses connections from now on.
    void shutDown();
    /// The links given out so far then lead nowhere. No request may be under way.
    void moveCdn();

private:
    struct Request;
    using Files = std::map<QByteArray, QByteArray>;

    void startServer(size_t which);
    void listen(const Socket& server, bool isCdn, const std::stop_token& stop);
    void hangUpOnAll();
    /// These return false if the connection is to be closed.
    bool answer(const Request& request);
    bool answerApi(const Request& request, const QByteArrayList& segments);
    bool resolve(const Request& request, const QByteArray& revision, const QByteArray& path);
    bool sendFile(const Request& request, const QByteArray& commit, const QByteArray& path);
    bool sendTampered(const Request& request, Reply reply);
    std::optional<int> takePage(const Request& request);
    QByteArray hashOf(const QByteArray& content) const;
    QByteArray mainCommit();
    Files filesAt(const QByteArray& commit);

    std::array<QByteArray, 2> m_urls;
    std::atomic<Fault> m_fault = Fault::None;
    std::atomic<bool> m_spoilsHashes = false;
    std::atomic<Style> m_style = Style::Usual;
    std::atomic<std::chrono::milliseconds> m_delay = std::chrono::milliseconds(0);
    std::mutex m_mutex;
    Tamper m_tamper;
    int m_pagesLeft = 0;
    int m_pageStatus = 0;
    QByteArray m_pagePart;
    int m_repliesInProgress = 0;
    Files m_files;
    Files m_replacements;
    int m_repliesUntilReplaced = -1;
    int m_replyNumber = 0;
    bool m_hasLimited = false;
    std::vector<int> m_grantUses;
    Counts m_counts;
    std::vector<std::shared_ptr<Socket>> m_sockets;
    std::list<Thread> m_connections;
    std::vector<Thread> m_listeners;
};

} // namespace tensorscope::test
