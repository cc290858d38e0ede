#include <tensorscope/io/access.h>
#include <tensorscope/io/location.h>

namespace tensorscope {

namespace {

bool holdsSecrets(const QUrl& link) {
    return publicAddress(link).toLatin1() != link.toEncoded(QUrl::RemoveFragment);
}

} // namespace

void Access::setToken(const QUrl& endpoint, const QByteArray& token) {
    const std::lock_guard lock(m_mutex);
    m_tokensByHub[publicAddress(endpoint)] = token;
}

QByteArray Access::tokenFor(const QUrl& endpoint) const {
    const std::lock_guard lock(m_mutex);
    return m_tokensByHub.value(publicAddress(endpoint));
}

void Access::setProxy(const QString& proxy) {
    const std::lock_guard lock(m_mutex);
    m_proxy = proxy;
}

std::optional<QString> Access::proxy() const {
    const std::lock_guard lock(m_mutex);
    return m_proxy;
}

void Access::rememberSecrets(const QUrl& link) {
    if (!holdsSecrets(link))
        return;
    const std::lock_guard lock(m_mutex);
    m_linksByAddress[publicAddress(link)] = link;
}

QUrl Access::withSecrets(const QUrl& link) const {
    if (holdsSecrets(link))
        return link;
    const std::lock_guard lock(m_mutex);
    return m_linksByAddress.value(publicAddress(link), link);
}

bool Access::hasSecretsFor(const QString& address) const {
    const std::lock_guard lock(m_mutex);
    return m_linksByAddress.contains(address);
}

} // namespace tensorscope
