#include <tensorscope/mending/detail/file_work.h>
#include <tensorscope/mending/detail/suspects.h>

namespace tensorscope {

namespace {

/// Where the guess has chunks of `donor` that are no longer as they were downloaded.
Result<ByteRanges> damageFromDonor(const ModelFile& donor, const ChunkSums& chunks, const Patchwork& guess, Job& job) {
    std::vector<Patchwork::Patch> patches = guess.patches();
    std::erase_if(patches, [&](const Patchwork::Patch& patch) { return patch.source != donor.source; });
    ByteRanges used;
    for (const Patchwork::Patch& patch : patches)
        used.add({.offset = patch.sourceOffset, .length = patch.range.length});
    job.start(used.bytes(), 0, Tr::tr("Looking for damage"));
    TS_ASSIGN(const ByteRanges wrong, chunks.wrongChunksOf(*donor.source, used, job));

    ByteRanges moved;
    for (const Patchwork::Patch& patch : patches)
        for (const ByteRange& range : wrong.within({.offset = patch.sourceOffset, .length = patch.range.length}).list())
            moved.add({.offset = patch.range.offset + (range.offset - patch.sourceOffset), .length = range.length});
    return moved;
}

} // namespace

ByteRanges FileWork::foreignRanges() const {
    ByteRanges foreign;
    for (const Patchwork::Patch& patch : salvage.guess.patches())
        if (!patch.source || patch.source != local().source || patch.sourceOffset != patch.range.offset)
            foreign.add(patch.range);
    return foreign;
}

bool FileWork::hasFoundNothing() const {
    const bool hasItsSize = local().source && local().source->size() == size();
    return state != FileState::Matches && hasItsSize && salvage.wanted.empty() && foreignRanges().empty();
}

uint64_t FileWork::headerBytes() const {
    const CheckpointPtr& model = header ? header : local().header;
    return model ? std::min(model->shards.front().dataStart, size()) : 0;
}

bool FileWork::canKeepHeader() const {
    const std::string& downloaded = local().provenance.hash;
    const bool isSameRevision = downloaded.empty() || downloaded == pair.hash();
    if (!destination.mayChangeInPlace || !header || !local().hasSoundHeader() || !isSameRevision)
        return false;
    const Checkpoint& ours = *local().header;
    const auto liesAlike = [&](const Tensor& a, const Tensor& b) {
        return a.hasSameType(b) && a.dims == b.dims && ours.fileOffset(a) == header->fileOffset(b);
    };
    return headerBytes() == ours.shards.front().dataStart &&
           std::ranges::equal(ours.tensors, header->tensors, liesAlike) && !metadataChanges(ours, *header).empty();
}

bool FileWork::isPatchable(const ByteRanges& staged) const {
    if (!destination.mayChangeInPlace)
        return false;
    if (keepsHeader)
        return true;
    // Bytes that move, or come from another shard, could be overwritten before they are read.
    for (const Patchwork::Patch& patch : salvage.guess.patches()) {
        const bool staysPut = patch.source == local().source && patch.sourceOffset == patch.range.offset;
        const bool isFetched = salvage.fetched.within(patch.range).bytes() == patch.range.length;
        if (patch.source && !staysPut && (patch.source == local().source || !isFetched))
            return false;
    }
    // Each byte written then brings it nearer to the one file that it was ever meant to be.
    if (state == FileState::Damaged)
        return true;

    ByteRanges changed = foreignRanges();
    changed.add(staged);
    const uint64_t changedWeights = changed.within(ByteRange::between(headerBytes(), size())).bytes();
    if (local().source->size() != size())
        return false;
    // A header is replaced under a backup.
    if (changedWeights == 0)
        return true;
    // A whole revision must not become a mixture of two. One that differs this little, and not in its header, is none.
    const Result<uint64_t> ours = headerChecksumOf(*local().source, headerBytes());
    const bool hasSameHeader = ours && ours == headerChecksumOf(*salvage.guess.toSource(), headerBytes()).value_or(0);
    constexpr uint64_t mostChangedShare = 16;
    return state == FileState::Differs && hasSameHeader && changedWeights <= size() / mostChangedShare;
}

Result<ByteRanges> examine(const Storage& storage, const RepairWork& work, const FileWork& file, const Patchwork& guess,
                           const ByteRanges& known, Job& job) {
    const SourcePtr guessed = guess.toSource();
    if (file.chunks) {
        const ByteRanges unknown = ByteRanges({.offset = 0, .length = guess.size()}).without(known);
        job.start(unknown.bytes(), 0, Tr::tr("Looking for damage"));
        return file.chunks->wrongChunksOf(*guessed, unknown, job);
    }

    ByteRanges wrong;
    for (const ModelFilePtr& donor : work.donors) {
        const std::optional<ChunkSums> chunks = storage.records().findChunks(donor->provenance.hash);
        if (!chunks || !chunks->resemble(*donor->source, job.stopToken()).value_or(false))
            continue;
        TS_ASSIGN(const ByteRanges damage, damageFromDonor(*donor, *chunks, guess, job));
        wrong.add(damage);
    }
    if (!wrong.without(known).empty())
        return wrong;
    TS_ASSIGN(std::vector<Suspect> suspects, findDamage(*guessed, file.header.get(), known, job));
    return confirmSuspects(std::move(suspects), *guessed, *file.published, Sampling::All, job);
}

} // namespace tensorscope
