#pragma once

#include <tensorscope/io/access.h>
#include <tensorscope/io/settings.h>

#include <QUrl>

#include <chrono>
#include <functional>

namespace tensorscope {

struct Token {
    QByteArray secret;
    /// The variable or file it came from.
    QString origin;
};

/// How this process reaches the Hub, and where it keeps its cache.
struct Environment {
    QUrl endpoint = QUrl("https://huggingface.co");
    QString proxy;
    bool offline = false;
    /// Empty for no cache.
    QString cacheFolder;
    uint64_t cacheLimit = Settings().cacheLimit;
    /// For this run only. Wins over every other token.
    QByteArray typedToken;
    /// A connection that is silent this long is dropped and tried again.
    std::chrono::milliseconds silenceLimit = std::chrono::seconds(15);
    /// The first wait between attempts. Each later one is twice as long, up to eighty times this.
    std::chrono::milliseconds firstRetryDelay = std::chrono::milliseconds(100);
    /// Hears of long waits, on any thread.
    std::function<void(const QString&)> onNotice;
    /// A reply is compared with its siblings each time that it has kept us waiting this long.
    std::chrono::milliseconds paceWindow = std::chrono::seconds(4);
    /// If set, its token and proxy win over those above, and it keeps the secrets of links that were opened.
    std::shared_ptr<Access> access;
    /// Hears why a request that someone waits for is being tried again, on any thread.
    std::function<void(const Error&)> onRetry;
    /// Where `DownloadRecords` are kept. Empty for none.
    QString recordFolder;
    /// If set, how long a question about a file may go unanswered. A mirror may fetch the whole file first.
    std::optional<std::chrono::milliseconds> answerLimit;
    /// Where the Hub's client and llama.cpp keep their downloads, which are read in place of the Hub's files.
    QStringList clientCaches;

    /// The settings, overridden by the official client's variables.
    static Environment fromSystem(const Settings& settings = Settings::load());

    /// Looks again on each call, because the official client refreshes its file.
    Token token() const;
    QString currentProxy() const;
    /// `HF_HOME`, or its default.
    static QString hubHome();
    /// `HF_HUB_CACHE`, or its default.
    static QString hubCacheFolder();
    /// `LLAMA_CACHE`, or the default of the versions that did not share the Hub's cache.
    static QString llamaCacheFolder();
    /// `XDG_CACHE_HOME`, or its default. The Hub's client goes by it on every system.
    static QString userCacheFolder();
};

} // namespace tensorscope
