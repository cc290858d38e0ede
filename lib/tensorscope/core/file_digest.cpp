#include <tensorscope/core/checksum.h>
#include <tensorscope/core/file_digest.h>
#include <tensorscope/core/published_hash.h>
#include <tensorscope/core/sha256.h>
#include <tensorscope/quant/checked.h>

#include <bit>
#include <cassert>

namespace tensorscope {

namespace {

constexpr uint64_t smallestChunk = 64 << 10;
constexpr uint64_t largestChunk = 4 << 20;

Result<bool> holdsChunk(const ByteSource& file, ByteRange range, uint64_t sum, const std::stop_token& stop) {
    if (range.end() > file.size())
        return false;
    Checksum checksum;
    const auto add = [&](std::span<const uint8_t> piece) {
        checksum.add(piece);
        return Status();
    };
    TS_TRY(file.stream(range.offset, range.length, add, stop));
    return checksum.finish() == sum;
}

/// SHA-256 cannot be shared out, so the most that a second core can do is to read the next step meanwhile.
Result<FileDigest> hashWhileReading(const ByteSource& file, uint64_t length, Job& job) {
    constexpr uint64_t stepBytes = 2 * largestChunk;
    FileDigest digest{.chunks = {.fileBytes = length, .chunkBytes = ChunkSums::chunkBytesFor(length)}};
    Sha256 hash;
    std::vector<uint8_t> hashed;
    std::vector<uint8_t> next;
    uint64_t position = 0;

    const auto readNext = [&](const std::stop_token& stop) -> Status {
        next.resize(std::min(stepBytes, length - position));
        for (uint64_t start = 0; start < next.size(); start += digest.chunks.chunkBytes) {
            const auto chunk = std::span(next).subspan(start, std::min(digest.chunks.chunkBytes, next.size() - start));
            TS_TRY(file.read(position + start, chunk, stop));
            digest.chunks.sums.push_back(Checksum::of(chunk));
        }
        position += next.size();
        return {};
    };
    const auto hashOrRead = [&](size_t task, const std::stop_token& stop) -> Status {
        if (task == 1)
            return readNext(stop);
        hash.add(textOf(hashed));
        job.advance(hashed.size());
        return {};
    };
    TS_TRY(readNext(job.stopToken()));
    while (!next.empty()) {
        hashed.swap(next);
        const int threads = position < length ? 2 : 1;
        TS_TRY(parallelFor(2, threads, job.stopToken(), hashOrRead));
    }
    digest.sha256 = hash.finish();
    return digest;
}

} // namespace

uint64_t ChunkSums::chunkBytesFor(uint64_t fileBytes) {
    constexpr uint64_t wantedChunks = 4096;
    return std::clamp(std::bit_ceil(divideRoundingUp(fileBytes, wantedChunks)), smallestChunk, largestChunk);
}

bool ChunkSums::isComplete() const {
    return chunkBytes > 0 && sums.size() == divideRoundingUp(fileBytes, chunkBytes);
}

ByteRange ChunkSums::rangeOf(size_t chunk) const {
    assert(chunk < sums.size());
    const uint64_t offset = chunk * chunkBytes;
    return {.offset = offset, .length = std::min(chunkBytes, fileBytes - offset)};
}

Result<ByteRanges> ChunkSums::wrongChunksOf(const ByteSource& file, const ByteRanges& ranges, Job& job) const {
    std::mutex mutex;
    ByteRanges wrong;
    const auto check = [&](size_t chunk, const std::stop_token& stop) -> Status {
        const ByteRange range = rangeOf(chunk);
        if (!ranges.overlaps(range))
            return {};
        TS_ASSIGN(const bool isRight, holdsChunk(file, range, sums[chunk], stop));
        job.advance(range.length);
        const std::lock_guard lock(mutex);
        if (!isRight)
            wrong.add(range);
        return {};
    };
    TS_TRY(parallelFor(sums.size(), processorCount(), job.stopToken(), check));
    return wrong;
}

ByteRanges ChunkSums::differencesFrom(const ChunkSums& other) const {
    assert(fileBytes == other.fileBytes && chunkBytes == other.chunkBytes);
    ByteRanges different;
    for (size_t chunk = 0; chunk < sums.size(); ++chunk)
        if (sums[chunk] != other.sums[chunk])
            different.add(rangeOf(chunk));
    return different;
}

Result<bool> ChunkSums::resemble(const ByteSource& file, const std::stop_token& stop) const {
    constexpr size_t mostSamples = 9;
    const size_t samples = std::min(mostSamples, sums.size());
    size_t right = 0;
    for (size_t sample = 0; sample < samples; ++sample) {
        const size_t chunk = sample * sums.size() / samples;
        TS_ASSIGN(const bool isRight, holdsChunk(file, rangeOf(chunk), sums[chunk], stop));
        if (isRight)
            ++right;
    }
    return 2 * right > samples;
}

Result<FileDigest> digestOf(const ByteSource& file, uint64_t length, std::string_view published, Job& job) {
    TS_ASSIGN(FileDigest digest, hashWhileReading(file, length, job));
    digest.comparable = digest.sha256;
    if (digest.sha256 == published || !mayBeHashedByGit(published, length))
        return digest;
    // Such a file is small, so the second pass is not shown.
    Job unseen;
    const std::stop_callback forward(job.stopToken(), [&] { unseen.cancel(); });
    TS_ASSIGN(digest.comparable, hashLike(published, file, length, unseen));
    return digest;
}

} // namespace tensorscope
