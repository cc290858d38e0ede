#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/io/download_records.h>
#include <tensorscope/io/input_files.h>
#include <tensorscope/io/local_file.h>

#include <QDir>

namespace tensorscope {

namespace {

constexpr uint64_t recordVersion = 1;
constexpr std::string_view recordFormat = "tensorscope-download";
constexpr std::string_view chunksFormat = "tensorscope-chunks";

QString keyOf(const QString& text) {
    constexpr size_t digits = 32;
    return QString::fromStdString(Sha256::of(text.toStdString()).substr(0, digits));
}

/// Null unless the file has that format, in this version.
Json load(const QString& path, std::string_view format) {
    Json json = Json::parse(viewOf(readWholeFile(path).value_or("{}"))).value_or(Json());
    if (json["format"].string() != format || json["version"].toUnsigned() != recordVersion)
        return {};
    return json;
}

JsonWriter begin(std::string_view format) {
    JsonWriter json;
    json.beginObject().field("format", format).field("version", recordVersion);
    return json;
}

void save(const QString& path, JsonWriter& json) {
    [[maybe_unused]] const Status written = writeWholeFile(path, json.endObject().text() + '\n', Existing::Replace);
}

std::optional<DownloadRecord> loadRecord(const QString& path) {
    const Json json = load(path, recordFormat);
    if (json.isNull())
        return std::nullopt;
    return DownloadRecord{.path = json["path"].text(),
                          .source = json["source"].text(),
                          .hash = std::string(json["hash"].string()),
                          .size = json["size"].toUnsigned().value_or(0),
                          .editedHeader = json["edited_header"].toUnsigned()};
}

} // namespace

QString DownloadRecords::sourceOf(const Location& location) {
    if (location.kind == Location::Kind::Path)
        return QFileInfo(location.path).absoluteFilePath();
    if (location.kind == Location::Kind::Url)
        return location.address();
    const QByteArray revision = QUrl::toPercentEncoding(location.revision);
    const QByteArray path = QUrl::toPercentEncoding(location.path, "/");
    return "hf://" + location.repository + '@' + revision + '/' + path;
}

QString DownloadRecords::folderOfNamesakes(const QString& realPath) const {
    return m_folder + "/files/" + keyOf(QFileInfo(realPath).fileName());
}

QString DownloadRecords::recordPath(const QString& realPath) const {
    return folderOfNamesakes(realPath) + '/' + keyOf(realPath) + ".json";
}

QString DownloadRecords::chunksPath(std::string_view hash) const {
    return m_folder + "/chunks/" + fromUtf8(hash) + ".json";
}

std::vector<DownloadRecord> DownloadRecords::namesakesOf(const QString& realPath) const {
    std::vector<DownloadRecord> records;
    if (m_folder.isEmpty())
        return records;
    for (const QFileInfo& entry : QDir(folderOfNamesakes(realPath)).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        if (std::optional<DownloadRecord> record = loadRecord(entry.filePath()))
            records.push_back(std::move(*record));
    return records;
}

bool DownloadRecords::hasMovedTo(const DownloadRecord& record, const QString& realPath) const {
    if (QFileInfo::exists(record.path))
        return false;
    const std::optional<ChunkSums> chunks = findChunks(record.hash);
    const Result<SourcePtr> file = openLocalFile(realPath);
    return chunks && file && chunks->resemble(**file, {}).value_or(false);
}

std::optional<DownloadRecord> DownloadRecords::find(const QString& path) const {
    if (m_folder.isEmpty())
        return std::nullopt;
    const QString realPath = resolvedPath(path);
    if (std::optional<DownloadRecord> own = loadRecord(recordPath(realPath)))
        return own;
    for (DownloadRecord& namesake : namesakesOf(realPath)) {
        if (hasMovedTo(namesake, realPath)) {
            namesake.path = realPath;
            return namesake;
        }
    }
    return std::nullopt;
}

std::vector<uint64_t> DownloadRecords::editedHeadersLike(const QString& path) const {
    std::vector<uint64_t> checksums;
    for (const DownloadRecord& namesake : namesakesOf(resolvedPath(path)))
        if (namesake.editedHeader)
            checksums.push_back(*namesake.editedHeader);
    return checksums;
}

void DownloadRecords::store(DownloadRecord record) const {
    if (m_folder.isEmpty())
        return;
    record.path = resolvedPath(record.path);
    JsonWriter json = begin(recordFormat);
    json.field("path", record.path);
    json.field("source", record.source);
    json.field("hash", record.hash);
    json.field("size", record.size);
    json.field("edited_header", record.editedHeader);
    save(recordPath(record.path), json);
}

std::optional<ChunkSums> DownloadRecords::findChunks(std::string_view hash) const {
    // The hash becomes part of a path, so it must be nothing else.
    if (m_folder.isEmpty() || !isGitHash(hash))
        return std::nullopt;
    const Json json = load(chunksPath(hash), chunksFormat);
    ChunkSums chunks{.fileBytes = json["size"].toUnsigned().value_or(0),
                     .chunkBytes = json["chunk_bytes"].toUnsigned().value_or(0)};
    for (const Json& sum : json["xxh3"].items())
        chunks.sums.push_back(sum.toUnsigned().value_or(0));
    if (!chunks.isComplete() || chunks.chunkBytes != ChunkSums::chunkBytesFor(chunks.fileBytes))
        return std::nullopt;
    return chunks;
}

void DownloadRecords::storeChunks(std::string_view hash, const ChunkSums& chunks) const {
    if (m_folder.isEmpty() || !isGitHash(hash))
        return;
    JsonWriter json = begin(chunksFormat);
    json.field("size", chunks.fileBytes);
    json.field("chunk_bytes", chunks.chunkBytes);
    json.key("xxh3").array(chunks.sums);
    save(chunksPath(hash), json);
}

} // namespace tensorscope
