#pragma once

#include <tensorscope/core/file_digest.h>
#include <tensorscope/transfer/detail/partial_files.h>
#include <tensorscope/transfer/detail/pieces.h>

namespace tensorscope {

/// What reading a complete partial file back showed.
struct Verification {
    /// The file as it was before it was read. A later change to it changes these.
    platform::FileFacts facts;
    /// Pieces that changed on disk after they were written.
    std::vector<Piece> damaged;
    /// Set if all is as it came from the source, and yet the file has this hash rather than the required one.
    std::string wrongHash;
    /// Set if the file has its required hash.
    std::optional<ChunkSums> chunks;

    bool isRight() const { return damaged.empty() && wrongHash.empty(); }
};

/// Writes the file's header, and reads all of it back. `pieces` cover its copies. Progress is in bytes.
Result<Verification> completeAndVerify(const PartialFiles& partials, const OutputFile& file,
                                       const std::vector<Piece>& pieces, Job& job);

} // namespace tensorscope
