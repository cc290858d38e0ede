#include <tensorscope/io/environment.h>
#include <tensorscope/io/local_file.h>

#include <QDir>

namespace tensorscope {

namespace {

bool isSwitchedOn(const char* variable) {
    return QStringList{"1", "ON", "YES", "TRUE"}.contains(qEnvironmentVariable(variable).trimmed(),
                                                          Qt::CaseInsensitive);
}

QString folderFrom(const char* variable, const QString& fallback) {
    return qEnvironmentVariableIsEmpty(variable) ? fallback : expandHome(qEnvironmentVariable(variable));
}

/// A line break inside a header value would start another header.
QByteArray cleaned(const QByteArray& secret) {
    return secret.trimmed().replace('\r', "").replace('\n', "");
}

} // namespace

QString Environment::userCacheFolder() {
    return folderFrom("XDG_CACHE_HOME", QDir::homePath() + "/.cache");
}

QString Environment::hubHome() {
    return folderFrom("HF_HOME", userCacheFolder() + "/huggingface");
}

Environment Environment::fromSystem(const Settings& settings) {
    Environment environment;
    QString endpoint =
        (qEnvironmentVariableIsEmpty("HF_ENDPOINT") ? settings.endpoint : qEnvironmentVariable("HF_ENDPOINT"))
            .trimmed();
    while (endpoint.endsWith('/'))
        endpoint.chop(1);
    if (!endpoint.isEmpty())
        environment.endpoint = QUrl(endpoint.contains("://") ? endpoint : "https://" + endpoint);
    environment.proxy = settings.proxy;
    environment.offline = isSwitchedOn("HF_HUB_OFFLINE") || isSwitchedOn("TRANSFORMERS_OFFLINE");
    environment.cacheFolder = userCacheFolder() + "/tensorscope";
    environment.recordFolder =
        folderFrom("XDG_DATA_HOME", QDir::homePath() + "/.local/share") + "/tensorscope/downloads";
    environment.cacheLimit =
        parseByteSize(qEnvironmentVariable("TENSORSCOPE_CACHE_LIMIT")).value_or(settings.cacheLimit);
    return environment;
}

Token Environment::token() const {
    const QByteArray corrected = access ? access->tokenFor(endpoint) : QByteArray();
    for (const QByteArray& typed : {corrected, typedToken})
        if (const QByteArray secret = cleaned(typed); !secret.isEmpty())
            return {.secret = secret, .origin = Tr::tr("this window")};
    if (isSwitchedOn("HF_HUB_DISABLE_IMPLICIT_TOKEN"))
        return {};
    for (const char* variable : {"HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"})
        if (const QByteArray secret = cleaned(qgetenv(variable)); !secret.isEmpty())
            return {.secret = secret, .origin = variable};

    constexpr uint64_t longestFile = 1 << 16;
    const QString path = folderFrom("HF_TOKEN_PATH", hubHome() + "/token");
    const QByteArray file = readWholeFile(path, longestFile).value_or("");
    const QByteArray secret = cleaned(QByteArray::fromStdString(decodeTextFile(viewOf(file))));
    if (secret.isEmpty())
        return {};
    return {.secret = secret, .origin = path};
}

QString Environment::currentProxy() const {
    return access ? access->proxy().value_or(proxy) : proxy;
}

} // namespace tensorscope
