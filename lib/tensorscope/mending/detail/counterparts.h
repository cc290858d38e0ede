#pragma once

#include <tensorscope/core/file_digest.h>
#include <tensorscope/mending/detail/local_model.h>
#include <tensorscope/mending/file_state.h>
#include <tensorscope/transfer/detail/published_files.h>

namespace tensorscope {

/// A published file, and the local one that should equal it.
struct Counterpart {
    ModelFilePtr local;
    /// One file, or the parts that the local one was joined from.
    std::vector<PublishedFile> parts;
    /// All of them as one.
    SourcePtr published;
    /// False for a file that merely has the published name, beside those that the user meant.
    bool wasNamed = true;

    const Location& location() const { return parts.front().location; }

    /// The parts' hashes, with a plus between them. Empty if one has none.
    std::string hash() const;
    /// As `digestOf`, to be compared with `hash`.
    Result<FileDigest> digest(const ByteSource& file, Job& job) const;
    /// Whether the local file is known to be from the repository or link that it is compared with.
    bool isFromSamePlace(const Storage& storage) const;
    /// `found` is that of the local file. Without it, the file must be known to differ.
    FileState stateOf(const Storage& storage, const FileDigest* found) const;
};

struct Counterparts {
    /// In the publisher's order.
    std::vector<Counterpart> files;
    /// Local files of the model that the publisher has no longer, as after a new split.
    std::vector<ModelFilePtr> leftovers;
};

/// `source` is any address, or empty for where the files came from. Of a repository's models, it takes the one with
/// the local files' name. The cache has no say, as it may hold the very file in question.
Result<Counterparts> findCounterparts(const Storage& storage, const LocalFiles& local, const QString& source, Job& job);

} // namespace tensorscope
