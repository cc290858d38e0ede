#include <tensorscope/io/environment.h>
#include <tensorscope/io/local_file.h>

#include <QDir>
#include <QRegularExpression>

namespace tensorscope {

namespace {

bool isSwitchedOn(const char* variable) {
    return QStringList{"1", "ON", "YES", "TRUE"}.contains(qEnvironmentVariable(variable).trimmed(),
                                                          Qt::CaseInsensitive);
}

/// Replaces $NAME, ${NAME} and on Windows %NAME%, as the Hub's client does. One that is not set stays as it is.
QString expandVariables(const QString& text) {
    static const QRegularExpression variable(isWindows ? R"((?|\$(\w+)|\$\{([^}]*)\}|%([^%]+)%))"
                                                       : R"(\$(?|(\w+)|\{([^}]*)\}))");
    QString expanded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(text)) {
        expanded += text.mid(copied, match.capturedStart() - copied);
        expanded += qEnvironmentVariable(match.captured(1).toLocal8Bit(), match.captured());
        copied = match.capturedEnd();
    }
    return expanded + text.mid(copied);
}

QString folderFrom(const char* variable, const QString& fallback) {
    if (qEnvironmentVariableIsEmpty(variable))
        return fallback;
    return QDir::fromNativeSeparators(expandVariables(expandHome(qEnvironmentVariable(variable))));
}

QString localAppData() {
    return folderFrom("LOCALAPPDATA", expandHome("~") + "/AppData/Local");
}

/// Where the system wants caches. Only Linux has them in `userCacheFolder`.
QString systemCacheFolder() {
    switch (thisSystem) {
    case System::Windows: return localAppData();
    case System::Mac: return expandHome("~") + "/Library/Caches";
    case System::Linux: break;
    }
    return Environment::userCacheFolder();
}

QString ownCacheFolder() {
    const QString folder = folderFrom("XDG_CACHE_HOME", systemCacheFolder()) + "/tensorscope";
    // On Windows, the settings and the records of downloads are in that folder too.
    return isWindows && qEnvironmentVariableIsEmpty("XDG_CACHE_HOME") ? folder + "/cache" : folder;
}

QString systemDataFolder() {
    switch (thisSystem) {
    case System::Windows: return localAppData();
    case System::Mac: return expandHome("~") + "/Library/Application Support";
    case System::Linux: break;
    }
    return expandHome("~") + "/.local/share";
}

/// Empty unless it is set to a positive number of seconds.
std::optional<std::chrono::milliseconds> timeoutFrom(const char* variable) {
    // A timer counts milliseconds in an int.
    constexpr int longestSeconds = 1'000'000;
    const int seconds = qEnvironmentVariable(variable).trimmed().toInt();
    if (seconds <= 0)
        return std::nullopt;
    return std::chrono::seconds(std::min(seconds, longestSeconds));
}

/// A line break inside a header value would start another header.
QByteArray cleaned(const QByteArray& secret) {
    return secret.trimmed().replace('\r', "").replace('\n', "");
}

} // namespace

QString Environment::userCacheFolder() {
    return folderFrom("XDG_CACHE_HOME", expandHome("~") + "/.cache");
}

QString Environment::hubHome() {
    return folderFrom("HF_HOME", userCacheFolder() + "/huggingface");
}

QString Environment::hubCacheFolder() {
    return folderFrom("HF_HUB_CACHE", folderFrom("HUGGINGFACE_HUB_CACHE", hubHome() + "/hub"));
}

QString Environment::llamaCacheFolder() {
    return folderFrom("LLAMA_CACHE", systemCacheFolder() + "/llama.cpp");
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
    environment.cacheFolder = ownCacheFolder();
    environment.recordFolder = folderFrom("XDG_DATA_HOME", systemDataFolder()) + "/tensorscope/downloads";
    environment.cacheLimit =
        parseByteSize(qEnvironmentVariable("TENSORSCOPE_CACHE_LIMIT")).value_or(settings.cacheLimit);
    environment.silenceLimit = timeoutFrom("HF_HUB_DOWNLOAD_TIMEOUT").value_or(environment.silenceLimit);
    environment.answerLimit = timeoutFrom("HF_HUB_ETAG_TIMEOUT");
    environment.clientCaches = {hubCacheFolder(), llamaCacheFolder()};
    environment.clientCaches.removeDuplicates();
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
