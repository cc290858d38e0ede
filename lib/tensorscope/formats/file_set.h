#pragma once

#include <tensorscope/core/problem.h>
#include <tensorscope/io/storage.h>

namespace tensorscope {

/// How many shards or parts are asked for at once.
constexpr int parallelOpens = 48;

/// `location` at the commit that `opened`, a file beside it, was read from.
Location pinnedLike(Location location, const ByteSource& opened);

/// The shards that a file's name implies, in order. Just the file if it implies none.
Result<std::vector<Location>> shardLocations(const Location& location);
/// The shards that a safetensors index at `location` names.
Result<std::vector<Location>> indexedLocations(const Json& index, const Location& location);

/// The files of one model.
struct ModelFiles {
    /// In order, also those that are missing.
    std::vector<Location> shards;
    /// The safetensors index that names them, if one does, and what it holds.
    std::optional<Location> index;
    Json indexContent;
    /// What is odd about their names or their index.
    std::vector<Problem> problems;
};

/// The files that belong with `file`: by an index or a manifest that names it, or else by its name. `file` may be that
/// index. `opened` is `file`, and the others are looked for at its commit.
Result<ModelFiles> findModelFiles(const Storage& storage, const Location& file, const SourcePtr& opened,
                                  const std::stop_token& stop);

/// The slices of a byte-split file that are there, from the first up to a gap.
struct FileParts {
    std::vector<SourcePtr> sources;
    /// The first part that is missing; empty if none is.
    QString missing;
};

/// One part for a file whose name implies no others.
Result<FileParts> openParts(const Storage& storage, const Location& location, const std::stop_token& stop);

} // namespace tensorscope
