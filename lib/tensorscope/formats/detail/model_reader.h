#pragma once

#include <tensorscope/formats/detail/shard_readers.h>
#include <tensorscope/formats/file_set.h>

namespace tensorscope {

// These checkpoints still lack their addresses, fallback name and inputs, which the caller knows.

/// Reads the model that `file` belongs to, be it a shard, an index or a tensor map. `opened` is that file.
Result<Checkpoint> readModel(const Storage& storage, const Location& file, const FileParts& opened,
                             const std::stop_token& stop);
/// Reads all shards at the commit of `opened`, which is one of them or their index.
Result<Checkpoint> readShardSet(const Storage& storage, const std::vector<Location>& locations, const FileParts& opened,
                                const std::stop_token& stop);
/// A file that stands alone is numbered by its own keys, which shows up a shard that lost its name.
Checkpoint assembleAlone(std::vector<ParsedShard> shards);

/// What to call the model in `file` if its metadata has no name.
QString fallbackNameOf(const Location& file);

} // namespace tensorscope
