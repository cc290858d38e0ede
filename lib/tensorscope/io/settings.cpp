#include <tensorscope/core/job.h>
#include <tensorscope/core/json_writer.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/io/settings.h>

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace tensorscope {

namespace {

QString withoutPassword(const QString& url) {
    return url.contains('@') ? QUrl::fromUserInput(url).toString(QUrl::RemoveUserInfo) : url;
}

QByteArray bytesFrom(const Json& base64) {
    return QByteArray::fromBase64(base64.text().toLatin1());
}

/// Another program holds it only while it reads and writes one small file.
Result<platform::File> waitForLock(const QString& path) {
    constexpr int attempts = 500;
    constexpr std::chrono::milliseconds pause(10);
    Result<platform::File> lock = platform::File::openLocked(path);
    for (int attempt = 1; attempt < attempts && failedWith(lock, ErrorCode::Busy); ++attempt) {
        TS_TRY(sleepFor(pause, {}));
        lock = platform::File::openLocked(path);
    }
    return lock;
}

} // namespace

QString Settings::defaultPath() {
    // Qt reads the variable on Linux only. Like those for the cache and the records, it counts everywhere.
    const QString named = QDir::fromNativeSeparators(qEnvironmentVariable("XDG_CONFIG_HOME"));
    const QString folder = QDir::isAbsolutePath(named)
                               ? QDir::cleanPath(named)
                               : QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    return folder + "/tensorscope/settings.json";
}

NetworkLimits Settings::networkLimits() const {
    return {.connections = limitsConnections ? workers : mostWorkers, .workers = workers, .bytesPerSecond = speedLimit};
}

Settings Settings::load(const QString& path) {
    const Json json = Json::parse(viewOf(readWholeFile(path).value_or("{}"))).value_or(Json());
    const Settings defaults;
    Settings settings;
    settings.endpoint = json["endpoint"].text();
    settings.proxy = json["proxy"].text();
    settings.downloadFolder = json["download_folder"].text();
    if (settings.downloadFolder.isEmpty())
        settings.downloadFolder = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    settings.language = json["language"].text();
    settings.modelFolders = json["model_folders"].texts();
    settings.recent = json["recent"].texts();

    const uint64_t workers = json["workers"].toUnsigned().value_or(defaults.workers);
    settings.workers = int(std::clamp<uint64_t>(workers, 1, mostWorkers));
    // The first release stored its default as if it had been chosen.
    const Json& limitsConnections = json["limit_connections"];
    settings.limitsConnections =
        limitsConnections.isNull() ? settings.workers != defaults.workers : limitsConnections.isTrue();
    const uint64_t outageSeconds = json["outage_seconds"].toUnsigned().value_or(defaults.outageSeconds);
    settings.outageSeconds = std::min<uint64_t>(outageSeconds, longestOutageWait.count());
    settings.speedLimit = json["speed_limit"].toUnsigned().value_or(defaults.speedLimit);
    settings.cacheLimit = json["cache_limit"].toUnsigned().value_or(defaults.cacheLimit);
    settings.machine = Machine::read(json["machine"]);

    settings.theme = json["theme"].text();
    settings.geometry = bytesFrom(json["geometry"]);
    settings.layout = bytesFrom(json["layout"]);
    return settings;
}

Status Settings::save(const QString& path) const {
    JsonWriter json;
    json.beginObject();
    json.field("format", "tensorscope-settings");
    json.field("version", 1);
    json.field("endpoint", withoutPassword(endpoint));
    json.field("proxy", withoutPassword(proxy));
    json.field("download_folder", downloadFolder);
    json.field("language", language);
    json.field("theme", theme);
    json.key("model_folders").array(modelFolders);
    json.key("recent").array(recent);
    json.field("workers", workers);
    json.field("speed_limit", speedLimit);
    json.field("cache_limit", cacheLimit);
    json.field("limit_connections", limitsConnections);
    json.field("outage_seconds", outageSeconds);
    if (machine)
        machine->write(json.key("machine"));
    json.field("geometry", viewOf(geometry.toBase64()));
    json.field("layout", viewOf(layout.toBase64()));
    json.endObject();
    return writeWholeFile(path, json.text() + '\n', Existing::Replace);
}

Status Settings::update(const QString& path, const std::function<void(Settings&)>& change) {
    QDir().mkpath(QFileInfo(path).path());
    // The settings are replaced whole, so they cannot carry the lock themselves.
    TS_ASSIGN(const platform::File lock, waitForLock(path + ".lock"));
    Settings settings = load(path);
    change(settings);
    return settings.save(path);
}

void Settings::keepPasswordsOf(const Settings& earlier) {
    if (endpoint == withoutPassword(earlier.endpoint))
        endpoint = earlier.endpoint;
    if (proxy == withoutPassword(earlier.proxy))
        proxy = earlier.proxy;
}

} // namespace tensorscope
