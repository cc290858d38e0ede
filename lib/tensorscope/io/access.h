#pragma once

#include <QHash>
#include <QUrl>

#include <mutex>
#include <optional>

namespace tensorscope {

/// What it takes to reach servers, where the user can correct it while models are open: every request asks anew.
/// It is never stored. Any thread may call any member.
class Access {
public:
    /// Only that Hub ever sees it. An empty token removes it.
    void setToken(const QUrl& endpoint, const QByteArray& token);
    QByteArray tokenFor(const QUrl& endpoint) const;

    /// As `Settings::proxy`.
    void setProxy(const QString& proxy);
    /// Empty until it is set.
    std::optional<QString> proxy() const;

    /// Keeps a link's password or signature, which addresses and plans leave out. Other links are passed over.
    void rememberSecrets(const QUrl& link);
    /// The link as it was last given with a password or signature, unless it has its own.
    QUrl withSecrets(const QUrl& link) const;
    /// `address` is a link without its secrets.
    bool hasSecretsFor(const QString& address) const;

private:
    mutable std::mutex m_mutex;
    QHash<QString, QByteArray> m_tokensByHub;
    std::optional<QString> m_proxy;
    QHash<QString, QUrl> m_linksByAddress;
};

} // namespace tensorscope
