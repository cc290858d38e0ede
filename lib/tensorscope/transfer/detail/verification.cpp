#include <tensorscope/transfer/detail/audit.h>
#include <tensorscope/transfer/detail/verification.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

namespace {

/// The header goes in last, so that no program takes a partial file for a model.
Status complete(const PartialFiles& partials, const OutputFile& file, const std::stop_token& stop) {
    TS_ASSIGN(const platform::File partial, partials.open(file));
    return writeFixedBytes(partial, file, stop);
}

} // namespace

Result<Verification> completeAndVerify(const PartialFiles& partials, const OutputFile& file,
                                       const std::vector<Piece>& pieces, Job& job) {
    TS_TRY(complete(partials, file, job.stopToken()));
    // Opened anew, since Windows may set a file's times as late as the closing of the handle that wrote.
    TS_ASSIGN(const platform::File partial, partials.open(file));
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
