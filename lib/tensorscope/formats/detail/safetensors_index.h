#pragma once

#include <tensorscope/formats/file_set.h>

namespace tensorscope {

bool isIndex(const Json& json);

/// A safetensors index, and the files that it names.
struct ShardIndex {
    Location location;
    Json content;
    std::vector<Location> shards;

    bool names(const Location& file) const;
};

/// `index` is read at the commit that it has.
Result<ShardIndex> readIndex(const Storage& storage, const Location& index, const std::stop_token& stop);
/// For an index of whose files none is there.
QString staleIndexMessage(const ShardIndex& index);
QString unreadableIndexMessage(const Location& index, const Error& error);

/// As `findModelFiles`, for an index that has been read. If it describes other files than are there, these are those.
Result<ModelFiles> filesOfIndex(const Storage& storage, const Location& index, Json content, const ByteSource& opened,
                                const std::stop_token& stop);

} // namespace tensorscope
