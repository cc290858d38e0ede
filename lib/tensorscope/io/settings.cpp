#include <tensorscope/core/json_writer.h>
#include <tensorscope/io/local_file.h>
#include <tensorscope/io/settings.h>

#include <QStandardPaths>
#include <QUrl>

namespace tensorscope {

namespace {

QString withoutPassword(const QString& url) {
    return url.contains('@') ? QUrl::fromUserInput(url).toString(QUrl::RemoveUserInfo) : url;
}

} // namespace

QString Settings::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tensorscope/settings.json";
}

NetworkLimits Settings::networkLimits() const {
    return {.connections = limitsConnections ? workers : mostWorkers, .workers = workers, .bytesPerSecond = speedLimit};
}

Settings Settings::load(const QString& path) {
    const Json json = Json::parse(viewOf(readWholeFile(path).value_or("{}"))).value_or(Json());
    Settings settings{json["endpoint"].text(), json["proxy"].text(),          json["download_folder"].text(),
                      json["language"].text(), json["model_folders"].texts(), json["recent"].texts()};
    settings.workers =
        int(std::clamp<uint64_t>(json["workers"].toUnsigned().value_or(settings.workers), 1, mostWorkers));
    // The first release stored its default as if it had been chosen.
    const Json& limitsConnections = json["limit_connections"];
    settings.limitsConnections =
        limitsConnections.isNull() ? settings.workers != Settings().workers : limitsConnections.isTrue();
    settings.outageSeconds = std::min<uint64_t>(json["outage_seconds"].toUnsigned().value_or(settings.outageSeconds),
                                                longestOutageWait.count());
    settings.speedLimit = json["speed_limit"].toUnsigned().value_or(settings.speedLimit);
    settings.cacheLimit = json["cache_limit"].toUnsigned().value_or(settings.cacheLimit);
    settings.theme = json["theme"].text();
    settings.geometry = QByteArray::fromBase64(json["geometry"].text().toLatin1());
    settings.layout = QByteArray::fromBase64(json["layout"].text().toLatin1());
    if (settings.downloadFolder.isEmpty())
        settings.downloadFolder = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    return settings;
}

Status Settings::save(const QString& path) const {
    JsonWriter json;
    json.beginObject().field("format", "tensorscope-settings").field("version", 1);
    json.field("endpoint", withoutPassword(endpoint)).field("proxy", withoutPassword(proxy));
    json.field("download_folder", downloadFolder).field("language", language).field("theme", theme);
    json.key("model_folders").array(modelFolders).key("recent").array(recent);
    json.field("workers", workers).field("speed_limit", speedLimit).field("cache_limit", cacheLimit);
    json.field("limit_connections", limitsConnections).field("outage_seconds", outageSeconds);
    json.field("geometry", viewOf(geometry.toBase64())).field("layout", viewOf(layout.toBase64())).endObject();
    return writeWholeFile(path, json.text() + '\n', Existing::Replace);
}

} // namespace tensorscope
