#include <tensorscope/io/detail/trusted_certificates.h>
#include <tensorscope/io/local_file.h>

#include <QDir>
#include <QSslConfiguration>

namespace tensorscope {

namespace {

Result<QList<QSslCertificate>> readNamedCertificates() {
    const QString bundle = qEnvironmentVariable("SSL_CERT_FILE");
    const QString folders = qEnvironmentVariable("SSL_CERT_DIR");
    QStringList files;
    if (!bundle.isEmpty())
        files << bundle;
    for (const QString& folder : folders.split(QDir::listSeparator(), Qt::SkipEmptyParts))
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
            files << file.filePath();

    QList<QSslCertificate> certificates;
    for (const QString& file : std::as_const(files))
        certificates += QSslCertificate::fromData(readWholeFile(file).value_or(QByteArray()));
    if (!certificates.isEmpty() || (bundle.isEmpty() && folders.isEmpty()))
        return certificates;
    const QString pattern = Tr::tr("%1 names %2, which holds no certificate in PEM form. Correct or unset it.");
    const bool blamesBundle = !bundle.isEmpty();
    return fail(ErrorCode::Denied, fillIn(pattern, blamesBundle ? "SSL_CERT_FILE" : "SSL_CERT_DIR",
                                          printable(blamesBundle ? bundle : folders)));
}

} // namespace

Status TrustedCertificates::applyTo(QNetworkRequest& request) {
    if (request.url().scheme() != "https")
        return {};
    std::call_once(m_reading, [this] { m_certificates = readNamedCertificates(); });
    if (!m_certificates)
        return Failure(m_certificates.error());
    if (m_certificates->isEmpty())
        return {};
    QSslConfiguration configuration = request.sslConfiguration();
    configuration.setCaCertificates(*m_certificates);
    request.setSslConfiguration(configuration);
    return {};
}

} // namespace tensorscope
