#pragma once

#include <QNetworkProxy>
#include <QUrl>

namespace tensorscope {

/// The proxy for a request: none for this computer and for the hosts in NO_PROXY, else that of the settings, of the
/// scheme's variable, of ALL_PROXY, or of the system.
QNetworkProxy proxyFor(const QUrl& target, const QString& setting);

} // namespace tensorscope
