#pragma once

#include <QByteArrayList>
#include <QString>

#include <atomic>
#include <condition_variable>
#include <list>
#include <map>
#include <mutex>
#include <thread>

namespace tensorscope::test {

/// A Hub and its CDN on two loopback ports. Every repository holds the same files; `gated/…` wants `token`, and
/// `none/…` does not exist. `/plain/PATH` serves a file as an ordinary server does.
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
    };

    static inline const QByteArray token = "hf_secret";
    static inline const QByteArray firstCommit = QByteArray(40, 'a');
    static inline const QByteArray secondCommit = QByteArray(40, 'b');

    LoopbackHub();
    ~LoopbackHub();

    QString url() const { return m_urls[0]; }

    void put(const QString& path, const QByteArray& content);
    /// After `replies` more file replies, main moves to a commit in which `path` has this content.
    void replaceAfter(int replies, const QString& path, const QByteArray& content);

    /// The Hub then publishes hashes that do not fit the files.
    void spoilHashes() { m_spoilsHashes = true; }

    void setFault(Fault fault) { m_fault = fault; }

    /// Since the last call.
    Counts takeCounts();
    /// Refuses connections from now on.
    void shutDown();

private:
    struct Request;
    using Files = std::map<QByteArray, QByteArray>;

    void listen(int server, bool isCdn);
    /// These return false if the connection is to be closed.
    bool answer(const Request& request);
    bool answerApi(const Request& request, const QByteArrayList& segments);
    bool resolve(const Request& request, const QByteArray& revision, const QByteArray& path);
    bool sendFile(const Request& request, const QByteArray& commit, const QByteArray& path);
    QByteArray mainCommit();
    Files filesAt(const QByteArray& commit);

    std::array<int, 2> m_servers{};
    std::array<QByteArray, 2> m_urls;
    std::atomic<Fault> m_fault = Fault::None;
    std::atomic<bool> m_spoilsHashes = false;
    std::mutex m_mutex;
    Files m_files;
    Files m_replacements;
    int m_repliesUntilReplaced = -1;
    int m_replyNumber = 0;
    bool m_hasLimited = false;
    std::vector<int> m_grantUses;
    Counts m_counts;
    std::vector<int> m_sockets;
    std::list<std::jthread> m_connections;
    std::vector<std::jthread> m_listeners;
};

} // namespace tensorscope::test
