#include <tensorscope/transfer/detail/audit.h>
#include <tensorscope/transfer/detail/verification.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

Result<Verification> completeAndVerify(const PartialFiles& partials, const OutputFile& file,
                                       const std::vector<Piece>& pieces, Job& job) {
    TS_ASSIGN(const platform::File partial, partials.open(file));
    // The header goes in last, so that no program takes a partial file for a model.
    TS_TRY(writeFixedBytes(partial, file, job.stopToken()));
    // A write within the same tick of the kernel's clock would leave the times as they are, but never this exact one.
    platform::touch(partialPath(file.path));
    Verification verification{.facts = partial.facts()};

    // A published hash proves more than our checksums do, so they are needed only to place the blame.
    if (const std::string& required = requiredHashOf(file); !required.empty()) {
        TS_ASSIGN(const SourcePtr written, openLocalFile(partialPath(file.path)));
        TS_ASSIGN(FileDigest found, digestOf(*written, file.size, required, job));
        if (found.comparable == required) {
            verification.chunks = std::move(found.chunks);
            return verification;
        }
        verification.wrongHash = found.comparable;
    }
    TS_ASSIGN(verification.damaged, damagedPieces(partial, pieces, job));
    if (!verification.damaged.empty())
        verification.wrongHash.clear();
    return verification;
}

} // namespace tensorscope
