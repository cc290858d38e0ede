#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/mending/detail/file_mender.h>
#include <tensorscope/mending/detail/suspects.h>
#include <tensorscope/quant/checked.h>

#include <cassert>

namespace tensorscope {

namespace {

constexpr uint64_t smallestRequest = 64 << 10;
constexpr uint64_t largestRequest = 16 << 20;
/// What is staged at a time, and so what a kill costs each worker.
constexpr uint64_t pieceBytes = 1 << 20;

} // namespace

ByteRanges FileMender::whole() const {
    return ByteRanges({.offset = 0, .length = m_file.size()});
}

ByteRanges FileMender::known() const {
    ByteRanges ranges = m_staging.settled();
    ranges.add(m_file.salvage.fetched);
    return ranges;
}

Result<uint64_t> FileMender::fetchInPieces(const std::vector<ByteRange>& requests) {
    std::atomic<uint64_t> changedBytes = 0;
    const auto fetchOne = [&](size_t i, const std::stop_token& stop) -> Status {
        uint64_t offset = requests[i].offset;
        Rechunker pieces(pieceBytes, [&](std::span<const uint8_t> piece) -> Status {
            TS_ASSIGN(const bool hasChanged, m_staging.accept(offset, piece));
            offset += piece.size();
            if (hasChanged)
                changedBytes += piece.size();
            return {};
        });
        const auto receive = [&](std::span<const uint8_t> bytes) -> Status {
            TS_TRY(pieces.add(bytes));
            m_run.job.advance(bytes.size());
            return m_file.published->info().remote ? m_run.speedLimit.spend(bytes.size(), stop) : Status();
        };
        TS_TRY(m_file.published->streamPatiently(requests[i], receive, m_run.outageWait, stop));
        return pieces.finish();
    };
    const Status status = parallelFor(requests.size(), m_run.options.workers, m_run.job.stopToken(), fetchOne);
    if (changedBytes > 0)
        m_digest.reset();
    if (!status)
        return Failure(status.error());
    return changedBytes.load();
}

Result<uint64_t> FileMender::fetch(const ByteRanges& ranges) {
    if (ranges.empty())
        return 0;
    if (!m_file.published->ignoresRanges()) {
        // Every worker gets a share, in few round trips.
        const uint64_t share = divideRoundingUp(ranges.bytes(), std::max(1, m_run.options.workers));
        const uint64_t requestBytes = std::clamp(share, smallestRequest, largestRequest);
        Result<uint64_t> changed = fetchInPieces(ranges.list(requestBytes));
        if (!failedWith(changed, ErrorCode::RangeIgnored))
            return changed;
    }
    m_run.job.notify(Tr::tr("The server ignores Range requests, so the whole file is downloaded."));
    m_run.job.start(m_file.size());
    return fetchInPieces(whole().list());
}

Result<bool> FileMender::prove() {
    if (!m_digest) {
        TS_ASSIGN(const Patchwork result, m_staging.result());
        m_run.job.start(m_file.size(), 0, Tr::tr("Verifying"));
        TS_ASSIGN(m_digest, m_file.pair.digest(*result.toSource(), m_run.job));
    }
    return m_digest->comparable == m_file.pair.hash();
}

Result<bool> FileMender::tryRanges(const ByteRanges& ranges) {
    const ByteRanges missing = ranges.without(known());
    m_run.job.start(ranges.bytes(), ranges.bytes() - missing.bytes());
    TS_TRY(fetch(missing));
    return prove();
}

Result<bool> FileMender::tryDamage() {
    if (m_file.isExamined)
        return false;
    if (m_file.chunks)
        return tryRanges(m_file.chunks->differencesFrom(m_digest->chunks));
    TS_ASSIGN(const Patchwork result, m_staging.result());
    TS_ASSIGN(const ByteRanges damage, examine(m_run.storage, m_run.work, m_file, result, known(), m_run.job));
    return tryRanges(damage);
}

Result<bool> FileMender::tryTensors() {
    if (!m_file.header)
        return false;
    TS_ASSIGN(const Patchwork result, m_staging.result());
    TS_ASSIGN(const ByteRanges changed,
              confirmSuspects(tensorsAsSuspects(*m_file.header, m_file.size(), known()), *result.toSource(),
                              *m_file.published, Sampling::All, m_run.job));
    return tryRanges(changed);
}

Result<bool> FileMender::search() {
    constexpr uint64_t batches = 32;
    constexpr uint64_t largestBatch = 1 << 30;
    const uint64_t batchBytes = std::clamp(m_file.size() / batches, smallestRequest, largestBatch);
    const ByteRanges unknown = whole().without(known());
    if (!m_file.hasFoundNothing() && !unknown.empty()) {
        const QString message =
            fillIn(Tr::tr("The hash of %1 still disagrees. Finding the rest may download up to %2 more."),
                   printable(m_file.pair.location().fileName()), formatBytes(unknown.bytes()));
        if (m_run.searching == Searching::Stops)
            return fail(ErrorCode::OverLimit, message);
        m_run.job.notify(message);
    }
    uint64_t compared = 0;
    // A proof reads the whole file, so each one that fails puts the next off for longer.
    int failedProofs = 0;
    int batchesSinceProof = 0;
    for (const ByteRange& stretch : whole().list(batchBytes)) {
        const ByteRanges batch = unknown.within(stretch).without(m_staging.settled());
        m_run.job.start(unknown.bytes(), compared, Tr::tr("Comparing"));
        TS_ASSIGN(const uint64_t changedBytes, fetch(batch));
        compared += batch.bytes();
        ++batchesSinceProof;
        const bool seemsToGoOn = changedBytes > batch.bytes() / 2;
        if (m_digest || seemsToGoOn || batchesSinceProof <= failedProofs)
            continue;
        TS_ASSIGN(const bool isRight, prove());
        if (isRight)
            return true;
        ++failedProofs;
        batchesSinceProof = 0;
    }
    return prove();
}

Result<FileDigest> FileMender::mend() {
    if (m_file.pair.hash().empty()) {
        TS_TRY(tryRanges(whole()));
        return *m_digest;
    }
    // Planning has hashed the guess already if that is just the local file.
    if (m_file.digest && m_file.foreignRanges().empty() && m_staging.staged().empty())
        m_digest = m_file.digest;

    // The server may have sent wrong bytes once. Asking again comes first if it costs little beside a search.
    constexpr uint64_t cheapShare = 32;
    bool hasAskedAgain = false;
    const auto askAgain = [&](uint64_t mostBytes) -> Result<bool> {
        const ByteRanges doubtful = known();
        if (hasAskedAgain || doubtful.bytes() > mostBytes)
            return false;
        hasAskedAgain = true;
        m_run.job.start(doubtful.bytes());
        TS_TRY(fetch(doubtful));
        return prove();
    };
    const std::function<Result<bool>()> steps[] = {
        [&] { return tryRanges(m_file.salvage.wanted); },
        [&] { return tryDamage(); },
        [&] { return tryTensors(); },
        [&] { return askAgain(m_file.size() / cheapShare); },
        [&] { return search(); },
        [&] { return askAgain(UINT64_MAX); },
    };
    for (const auto& step : steps) {
        TS_ASSIGN(const bool isRight, step());
        assert(m_digest);
        if (isRight)
            return *m_digest;
    }

    m_staging.remove();
    const QString pattern =
        Tr::tr("The server's bytes have the hash %1 instead of the published %2. Nothing was changed.");
    return fail(ErrorCode::Damaged, fillIn(pattern, m_digest->comparable, m_file.pair.hash()),
                m_file.published->info().address);
}

} // namespace tensorscope
