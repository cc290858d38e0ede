#include <tensorscope/formats/detail/file_content.h>
#include <tensorscope/formats/detail/safetensors_index.h>

namespace tensorscope {

bool isIndex(const Json& json) {
    return !json["weight_map"].members().empty();
}

bool ShardIndex::names(const Location& file) const {
    const auto isFile = [&](const Location& shard) { return shard.path == file.path && shard.url == file.url; };
    return std::any_of(shards.begin(), shards.end(), isFile);
}

Result<ShardIndex> readIndex(const Storage& storage, const Location& index, const std::stop_token& stop) {
    TS_ASSIGN(const SourcePtr source, storage.open(index, stop));
    TS_ASSIGN(FileContent content, readContent(source, &storage.cache(), stop));
    if (!content.json || !isIndex(*content.json))
        return fail(ErrorCode::NotAModel, Tr::tr("It has no weight_map."));
    TS_ASSIGN(std::vector<Location> shards, indexedLocations(*content.json, index));
    return ShardIndex{.location = index, .content = std::move(*content.json), .shards = std::move(shards)};
}

QString staleIndexMessage(const ShardIndex& index) {
    QStringList names;
    for (const Location& shard : index.shards)
        names << printable(shard.fileName());
    const QString pattern = Tr::tr("The index %1 describes other files than are here: %2. "
                                   "A program that follows it will not load the model.");
    return fillIn(pattern, printable(index.location.fileName()), formatSome(names, 2));
}

QString unreadableIndexMessage(const Location& index, const Error& error) {
    const QString pattern = Tr::tr("The index %1 cannot be read, so the files' names say which belong together.");
    return fillIn(pattern, printable(index.fileName())) + ' ' + error.message;
}

} // namespace tensorscope
