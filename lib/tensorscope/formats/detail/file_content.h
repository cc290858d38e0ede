#pragma once

#include <tensorscope/core/json.h>
#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/file_set.h>

namespace tensorscope {

/// What one file holds: either shards or JSON.
struct FileContent {
    /// More than one where shards were joined into one file.
    std::vector<ParsedShard> shards;
    std::optional<Json> json;
};

/// Tells the format by the first bytes, and reads the header or the JSON. `cache` may be null.
Result<FileContent> readContent(const SourcePtr& source, Cache* cache, const std::stop_token& stop);
/// Reads the parts as one file, and adds the problems of the way to it, such as a missing part.
Result<FileContent> readParts(const Storage& storage, const FileParts& parts, const std::stop_token& stop);

} // namespace tensorscope
