#pragma once

#include <tensorscope/core/budget.h>
#include <tensorscope/io/machine.h>

#include <QStringList>

#include <functional>

namespace tensorscope {

/// What the user chose in the window. The command line reads it too. Never holds a token.
struct Settings {
    /// Empty for huggingface.co. `HF_ENDPOINT` wins over it.
    QString endpoint;
    /// Empty for the system's.
    QString proxy;
    QString downloadFolder;
    /// Empty for the system's.
    QString language;
    QStringList modelFolders;
    QStringList recent;
    int workers = 8;
    /// Bytes a second, or zero for none.
    uint64_t speedLimit = 0;
    uint64_t cacheLimit = 20'000'000'000;
    /// "light", "dark", or empty for the system's.
    QString theme;
    /// The window's geometry and panes.
    QByteArray geometry;
    QByteArray layout;
    /// The user chose `workers`, so it bounds all connections of the process. Otherwise it is what one download or scan
    /// uses, and headers, which are many and small, come over more.
    bool limitsConnections = false;
    /// How long a download waits for a server that stopped answering.
    uint64_t outageSeconds = uint64_t(defaultOutageWait.count());
    /// What models are fitted to. Empty until the user has described one.
    std::optional<Machine> machine;

    static constexpr int mostWorkers = NetworkLimits::mostConnections;
    static constexpr std::chrono::seconds defaultOutageWait = std::chrono::hours(2);
    static constexpr std::chrono::seconds longestOutageWait = std::chrono::days(365);

    /// For `Budget::setNetworkLimits`.
    NetworkLimits networkLimits() const;

    /// A missing or unreadable file gives the defaults.
    static Settings load(const QString& path = defaultPath());
    Status save(const QString& path = defaultPath()) const;
    /// Applies `change` to what is stored now, under a lock, so that two programs keep each other's changes.
    static Status update(const QString& path, const std::function<void(Settings&)>& change);
    static QString defaultPath();

    /// Takes back the passwords that saving left out of the endpoint and the proxy, where those are still the same.
    void keepPasswordsOf(const Settings& earlier);

    bool operator==(const Settings&) const = default;
};

} // namespace tensorscope
