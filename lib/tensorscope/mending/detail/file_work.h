#pragma once

#include <tensorscope/mending/detail/destination.h>
#include <tensorscope/mending/detail/salvage.h>
#include <tensorscope/mending/repair.h>

namespace tensorscope {

/// All that planning found out about one file.
struct FileWork {
    Counterpart pair;
    Destination destination;
    FileState state = FileState::Unknown;
    std::shared_ptr<const CountedSource> published;

    /// Set if the local file, or the one at the destination, was hashed.
    std::optional<FileDigest> digest;
    /// The published file is at the destination already.
    bool isDone = false;

    /// The rest is set unless it is done.
    Salvage salvage;
    /// Null if it was not needed, or if the file has none.
    CheckpointPtr header;
    /// Of the published file, where a download or a check has recorded them.
    std::optional<ChunkSums> chunks;
    /// Whether the guess was searched for damage.
    bool isExamined = false;
    /// The hash proves the weights under the published header, but the local one stays.
    bool keepsHeader = false;

    const ModelFile& local() const { return *pair.local; }

    uint64_t size() const { return published->size(); }

    /// Whether the guess, but for `staged`, can become the file by writing to it, with no moment at which it is worse
    /// than it was. Otherwise it is written anew and renamed.
    bool isPatchable(const ByteRanges& staged) const;
    /// Whether the local file has a header of its own over tensors that lie just as the published ones do.
    bool canKeepHeader() const;
    /// Whether the guess is just the local file, which is known to be wrong.
    bool hasFoundNothing() const;
    /// The ranges of the guess that do not come from the same place in the local file.
    ByteRanges foreignRanges() const;
    /// Zero if neither file has a header.
    uint64_t headerBytes() const;
};

struct RepairWork {
    RepairRequest request;
    std::vector<FileWork> files;
    /// The local files that tensors may be taken from.
    std::vector<ModelFilePtr> donors;
};

/// What differs in the guess and can be found without comparing it all: by recorded chunks, else by holes and wild
/// values that a few published bytes confirm. `known` needs no look.
Result<ByteRanges> examine(const Storage& storage, const RepairWork& work, const FileWork& file, const Patchwork& guess,
                           const ByteRanges& known, Job& job);

} // namespace tensorscope
