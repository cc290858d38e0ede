#pragma once

#include <tensorscope/core/job.h>
#include <tensorscope/io/storage.h>

namespace tensorscope {

/// One of a model's files, as its publisher has it.
struct PublishedFile {
    Location location;
    /// Our cached copy or another client's, if there is one and it is right.
    SourcePtr source;
    /// The hash that the Hub gives, if any.
    std::string sha256;
    std::string gitHash;

    const std::string& hash() const { return sha256.empty() ? gitHash : sha256; }

    bool lacksHash() const { return hash().empty(); }
};

/// Whether a safetensors index counts among the files.
enum class Index { IfNamed, Always };

/// All files of the model that `first` belongs to, at one commit. Damaged cached copies are dropped on the way.
Result<std::vector<PublishedFile>> findPublishedFiles(const Storage& storage, const Location& first, Index index,
                                                      Job& job);

} // namespace tensorscope
