// Works out, for each published file, what the local files can supply and what has to be fetched.
#include <tensorscope/io/local_file.h>
#include <tensorscope/mending/detail/repair_report.h>
#include <tensorscope/mending/detail/suspects.h>

#include <QFileInfo>

namespace tensorscope {

namespace {

/// The file that could be the published one as it is: that at the destination, else the local one. May be null.
SourcePtr candidateOf(const FileWork& file) {
    const bool isElsewhere = file.destination.file != resolvedPath(file.local().path());
    const SourcePtr there = isElsewhere ? openLocalFile(file.destination.file).value_or(nullptr) : nullptr;
    for (const SourcePtr& source : {there, file.local().source})
        if (source && source->size() == file.size() && !file.pair.hash().empty())
            return source;
    return nullptr;
}

bool isTrusted(const RepairRequest& request, const FileWork& file, const SourcePtr& candidate) {
    const ModelFile& local = file.local();
    return request.trustsDownload && candidate == local.source && !local.provenance.hash.empty() &&
           !local.isVisiblyBroken() && local.describeEdit().isEmpty();
}

/// Hashes the files that could be right, and so settles each one's state.
Status judgeFiles(const Storage& storage, RepairWork& work, Job& job) {
    std::vector<SourcePtr> candidates;
    uint64_t bytes = 0;
    for (const FileWork& file : work.files) {
        const SourcePtr& candidate = candidates.emplace_back(candidateOf(file));
        if (candidate && !isTrusted(work.request, file, candidate))
            bytes += candidate->size();
    }
    job.start(bytes, 0, Tr::tr("Verifying"));
    const auto judge = [&](size_t i, const std::stop_token& /*stop*/) -> Status {
        FileWork& file = work.files[i];
        const SourcePtr& candidate = candidates[i];
        const bool isLocal = candidate == file.local().source;
        bool isRight = false;
        if (candidate && isTrusted(work.request, file, candidate)) {
            isRight = file.local().provenance.hash == file.pair.hash();
        } else if (candidate) {
            TS_ASSIGN(FileDigest digest, file.pair.digest(*candidate, job));
            isRight = digest.comparable == file.pair.hash();
            if (isLocal || isRight)
                file.digest = std::move(digest);
        }
        const FileDigest* ofLocal = isLocal && file.digest ? &*file.digest : nullptr;
        file.state = isLocal && isRight ? FileState::Matches : file.pair.stateOf(storage, ofLocal);
        file.isDone = isRight && resolvedPath(candidate->info().address) == file.destination.file;
        return {};
    };
    return parallelFor(work.files.size(), processorCount(), job.stopToken(), judge);
}

/// Whether the recorded chunks show that the bytes of the local file lie where they belong.
Result<bool> hasPublishedLayout(const FileWork& file, const std::stop_token& stop) {
    if (!file.chunks || !file.local().source)
        return false;
    return file.chunks->resemble(*file.local().source, stop);
}

/// Whether the local header is known to be the published one, which then need not be fetched.
Result<bool> hasPublishedHeader(const FileWork& file, Job& job) {
    if (!file.local().hasSoundHeader())
        return false;
    const ByteRanges header({.offset = 0, .length = file.headerBytes()});
    job.start(header.bytes(), 0, Tr::tr("Verifying"));
    TS_ASSIGN(const ByteRanges wrong, file.chunks->wrongChunksOf(*file.local().source, header, job));
    return wrong.empty();
}

bool startsAlike(const ModelFile& local, const PublishedHeader& header) {
    const uint64_t length = std::min<uint64_t>(header.model->shards.front().dataStart, header.bytes.size());
    return local.source && local.source->readBytes(0, length, {}) == header.bytes.first(qsizetype(length));
}

Status salvageFile(FileWork& file, const TensorDonors& donors, Job& job) {
    const ModelFile& local = file.local();
    file.salvage = salvageInPlace(local.source, file.size());
    if (file.state == FileState::Matches || (!local.source && donors.empty()))
        return {};
    TS_ASSIGN(const bool isInPlace, hasPublishedLayout(file, job.stopToken()));
    if (isInPlace) {
        TS_ASSIGN(const bool hasHeader, hasPublishedHeader(file, job));
        if (hasHeader)
            return {};
    }

    job.start(0, 0, Tr::tr("Reading the published header"));
    TS_ASSIGN(const PublishedHeader header, readPublishedHeader(file.published, job.stopToken()));
    file.header = header.model;
    // A damaged header says nothing of where the tensors are, and the best guess is that they have not moved.
    const bool hasUsableLayout = !local.source || local.hasSoundHeader();
    if (header.model && hasUsableLayout && !isInPlace && !startsAlike(local, header))
        file.salvage = donors.salvage(*header.model, file.size(), local);
    addHeader(file.salvage, header);
    return {};
}

/// Adds to what is wanted all that can be found without a large download.
Status lookCloser(const Storage& storage, const RepairWork& work, FileWork& file, Job& job) {
    Salvage& salvage = file.salvage;
    if (file.state == FileState::Matches || file.pair.hash().empty())
        return {};
    const bool hasItsSize = file.local().source && file.local().source->size() == file.size();
    const bool isLocalFile = hasItsSize && file.foreignRanges().without(salvage.fetched).empty();
    if (isLocalFile && file.chunks && file.digest) {
        salvage.wanted.add(file.chunks->differencesFrom(file.digest->chunks).without(salvage.fetched));
        return {};
    }

    // Any other file differs for a reason that is known, and is read only if its hash then disagrees.
    ByteRanges known = salvage.wanted;
    known.add(salvage.fetched);
    if (isLocalFile && salvage.wanted.empty() && file.state != FileState::Outdated && file.state != FileState::Edited) {
        TS_ASSIGN(const ByteRanges damage, examine(storage, work, file, salvage.guess, known, job));
        file.isExamined = true;
        salvage.wanted.add(damage.without(salvage.fetched));
        if (!salvage.wanted.empty())
            return {};
    }
    if (!file.header)
        return {};
    // A new header is reason enough for another hash. Without one, the samples are all there is to go by.
    const Sampling sampling =
        file.foreignRanges().empty() && salvage.wanted.empty() ? Sampling::All : Sampling::FewFirst;
    TS_ASSIGN(const ByteRanges changed, confirmSuspects(tensorsAsSuspects(*file.header, file.size(), known),
                                                        *salvage.guess.toSource(), *file.published, sampling, job));
    salvage.wanted.add(changed.without(salvage.fetched));
    return {};
}

} // namespace

Result<RepairPlan> planRepair(const Storage& storage, const RepairRequest& request, Job& job) {
    TS_ASSIGN(const LocalFiles local, findLocalFiles(storage, request.local, job.stopToken()));
    TS_ASSIGN(const Counterparts pairs, findCounterparts(storage, local, request.source, job));
    TS_ASSIGN(const std::vector<Destination> destinations, destinationsOf(storage, pairs, request.output));

    const auto work = std::make_shared<RepairWork>(RepairWork{.request = request, .donors = pairs.leftovers});
    for (size_t i = 0; i < pairs.files.size(); ++i) {
        const Counterpart& pair = pairs.files[i];
        if (!pair.published->info().sizeKnown)
            return fail(ErrorCode::RangeIgnored,
                        Tr::tr("The server gives no size, so the file can only be fetched whole."),
                        pair.published->info().address);
        work->files.push_back({.pair = pair,
                               .destination = destinations[i],
                               .published = std::make_shared<CountedSource>(pair.published)});
    }
    TS_TRY(judgeFiles(storage, *work, job));

    // A shard that is right holds nothing that another lacks.
    for (const FileWork& file : work->files)
        if (file.local().source && file.state != FileState::Matches)
            work->donors.push_back(file.pair.local);
    const TensorDonors donors(work->donors);
    for (FileWork& file : work->files) {
        if (file.isDone)
            continue;
        file.chunks = storage.records().findChunks(file.pair.hash());
        if (file.chunks && file.chunks->fileBytes != file.size())
            file.chunks.reset();
        TS_TRY(salvageFile(file, donors, job));
        file.keepsHeader = request.keepsEdits && file.canKeepHeader();
        TS_TRY(lookCloser(storage, *work, file, job));
    }
    return reportOf(storage, work, pairs);
}

} // namespace tensorscope
