#include <tensorscope/core/checksum.h>
#include <tensorscope/transfer/detail/audit.h>

namespace tensorscope {

namespace {

/// Small enough to stay in the processor's cache between reading and hashing.
constexpr uint64_t stepBytes = 256 << 10;

using StepSink = std::function<Status(uint64_t offset, std::span<const uint8_t> bytes)>;

Status readInSteps(const platform::File& file, ByteRange range, const StepSink& sink, const std::stop_token& stop) {
    std::vector<uint8_t> buffer(std::min(range.length, stepBytes));
    for (uint64_t done = 0; done < range.length; done += buffer.size()) {
        if (stop.stop_requested())
            return cancelled();
        const auto step = std::span(buffer).first(std::min<uint64_t>(buffer.size(), range.length - done));
        TS_TRY(file.read(range.offset + done, step));
        TS_TRY(sink(range.offset + done, step));
    }
    return {};
}

/// The ranges of the file that no copy makes.
std::vector<ByteRange> fixedRangesOf(const OutputFile& planned) {
    std::vector<ByteRange> copied;
    copied.reserve(planned.copies.size() + 1);
    for (const RangeCopy& copy : planned.copies)
        copied.push_back({copy.outputOffset, copy.outputBytes});
    std::sort(copied.begin(), copied.end(), [](const ByteRange& a, const ByteRange& b) { return a.offset < b.offset; });
    copied.push_back({planned.size, 0});

    std::vector<ByteRange> fixed;
    uint64_t position = 0;
    for (const ByteRange& range : copied) {
        if (range.offset > position)
            fixed.push_back({position, range.offset - position});
        position = std::max(position, range.offset + range.length);
    }
    return fixed;
}

/// Calls `onWrong` with the right bytes for each step that holds others.
Status compareFixedBytes(const platform::File& file, const OutputFile& planned, const StepSink& onWrong,
                         const std::stop_token& stop) {
    const std::span<const uint8_t> header = bytesOf(viewOf(planned.header));
    std::vector<uint8_t> right;
    const auto compare = [&](uint64_t offset, std::span<const uint8_t> found) {
        right.assign(found.size(), 0);
        if (offset < header.size())
            std::copy_n(&header[offset], std::min<uint64_t>(found.size(), header.size() - offset), right.begin());
        return std::equal(found.begin(), found.end(), right.begin()) ? Status() : onWrong(offset, right);
    };
    for (const ByteRange& range : fixedRangesOf(planned))
        TS_TRY(readInSteps(file, range, compare, stop));
    return {};
}

} // namespace

Result<uint64_t> checksumOf(const platform::File& file, ByteRange range, const std::stop_token& stop) {
    Checksum checksum;
    const auto add = [&](uint64_t /*offset*/, std::span<const uint8_t> bytes) {
        checksum.add(bytes);
        return Status();
    };
    TS_TRY(readInSteps(file, range, add, stop));
    return checksum.finish();
}

Result<std::vector<Piece>> damagedPieces(const platform::File& file, const std::vector<Piece>& pieces, Job& job) {
    std::mutex mutex;
    std::vector<Piece> damaged;
    const auto check = [&](size_t i, const std::stop_token& stop) -> Status {
        const Piece& piece = pieces[i];
        TS_ASSIGN(const uint64_t found, checksumOf(file, {piece.offset, piece.bytes}, stop));
        job.advance(piece.bytes);
        if (found != piece.checksum) {
            const std::lock_guard lock(mutex);
            damaged.push_back(piece);
        }
        return {};
    };
    TS_TRY(parallelFor(pieces.size(), processorCount(), job.stopToken(), check));
    return damaged;
}

Result<bool> hasFixedBytes(const platform::File& file, const OutputFile& planned, const std::stop_token& stop) {
    bool areRight = true;
    const auto note = [&](uint64_t /*offset*/, std::span<const uint8_t> /*right*/) {
        areRight = false;
        return Status();
    };
    TS_TRY(compareFixedBytes(file, planned, note, stop));
    return areRight;
}

Status writeFixedBytes(const platform::File& file, const OutputFile& planned, const std::stop_token& stop) {
    const auto write = [&](uint64_t offset, std::span<const uint8_t> right) { return file.write(offset, right); };
    return compareFixedBytes(file, planned, write, stop);
}

const std::string& requiredHashOf(const OutputFile& planned) {
    return planned.sha256.empty() ? planned.gitHash : planned.sha256;
}

Failure wrongHashError(const OutputFile& planned, const std::string& found) {
    const char* kind = planned.sha256.empty() ? "git" : "SHA-256";
    return fail(
        ErrorCode::Damaged,
        fillIn(
            Tr::tr(
                "The server sent a file with the %1 hash %2 instead of the published %3. Only this file was dropped."),
            kind, found, requiredHashOf(planned)),
        planned.path);
}

} // namespace tensorscope
