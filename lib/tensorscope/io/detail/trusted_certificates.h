#pragma once

#include <tensorscope/core/result.h>

#include <QNetworkRequest>
#include <QSslCertificate>

#include <mutex>

namespace tensorscope {

/// The authorities in SSL_CERT_FILE and SSL_CERT_DIR, which take the place of the system's. They are read once.
class TrustedCertificates {
public:
    /// Does nothing for plain HTTP, or if neither variable is set. Fails if they lead to no certificate.
    Status applyTo(QNetworkRequest& request);

private:
    std::once_flag m_reading;
    Result<QList<QSslCertificate>> m_certificates;
};

} // namespace tensorscope
