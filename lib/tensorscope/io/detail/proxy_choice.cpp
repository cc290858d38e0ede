#include <tensorscope/io/detail/proxy_choice.h>

#include <QRegularExpression>

namespace tensorscope {

namespace {

/// The name in lower case wins, as in the Hub's client.
QString variableInEitherCase(const QByteArray& lowerCaseName) {
    const QString value = qEnvironmentVariable(lowerCaseName).trimmed();
    return value.isEmpty() ? qEnvironmentVariable(lowerCaseName.toUpper()).trimmed() : value;
}

/// `entry` is a star, an address, a subnet, or a domain that also stands for those below it. It may have a port.
bool covers(const QString& entry, const QUrl& target) {
    static const QRegularExpression wildcard(R"(^\*?\.)");
    if (entry == "*")
        return true;
    const QHostAddress address(target.host());
    if (!address.isNull() && address.isInSubnet(QHostAddress::parseSubnet(entry)))
        return true;
    const QUrl listed(entry.contains("://") ? entry : "//" + QString(entry).remove(wildcard));
    const int port = target.port(target.scheme() == "https" ? 443 : 80);
    if (listed.host().isEmpty() || listed.port(port) != port)
        return false;
    return target.host() == listed.host() || target.host().endsWith('.' + listed.host());
}

bool isReachedDirectly(const QUrl& target) {
    static const QRegularExpression separator(R"([,\s])");
    if (target.host() == "localhost" || QHostAddress(target.host()).isLoopback())
        return true;
    const QStringList entries = variableInEitherCase("no_proxy").split(separator, Qt::SkipEmptyParts);
    return std::any_of(entries.begin(), entries.end(), [&](const QString& entry) { return covers(entry, target); });
}

QNetworkProxy proxyAt(const QString& address) {
    constexpr int socksPort = 1080;
    constexpr int httpPort = 8080;
    const QUrl url(address.contains("://") ? address : "http://" + address);
    const bool isSocks = url.scheme().startsWith("socks");
    return {isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
            quint16(url.port(isSocks ? socksPort : httpPort)), url.userName(), url.password()};
}

} // namespace

QNetworkProxy proxyFor(const QUrl& target, const QString& setting) {
    if (isReachedDirectly(target))
        return QNetworkProxy::NoProxy;
    // Qt knows only some of these variables, and which ones depends on how it was built.
    for (const QString& address :
         {setting, variableInEitherCase(target.scheme().toLatin1() + "_proxy"), variableInEitherCase("all_proxy")})
        if (!address.isEmpty())
            return proxyAt(address);
    return QNetworkProxy::DefaultProxy;
}

} // namespace tensorscope
