#pragma once

#include <tensorscope/core/byte_ranges.h>
#include <tensorscope/core/job.h>

namespace tensorscope {

/// A checksum for each chunk of a file. A hash says that a copy is damaged, and these say where.
struct ChunkSums {
    uint64_t fileBytes = 0;
    uint64_t chunkBytes = 0;
    std::vector<uint64_t> sums;

    /// A power of two that gives at most 4,096 chunks, kept between 64 KiB and 4 MiB.
    static uint64_t chunkBytesFor(uint64_t fileBytes);

    /// Whether there is one sum for each chunk.
    bool isComplete() const;
    ByteRange rangeOf(size_t chunk) const;

    /// Of the chunks that touch `ranges`, those that `file` lacks or holds other bytes in. Progress is in bytes.
    Result<ByteRanges> wrongChunksOf(const ByteSource& file, const ByteRanges& ranges, Job& job) const;
    /// The same for two files of one size, from their sums alone.
    ByteRanges differencesFrom(const ChunkSums& other) const;
    /// Whether most of a few chunks from all over `file` are right.
    Result<bool> resemble(const ByteSource& file, const std::stop_token& stop) const;
};

/// What one pass over a file gives.
struct FileDigest {
    std::string sha256;
    /// The hash of the published one's kind, which for a small file may be git's. Equal to that if the file is right.
    std::string comparable;
    ChunkSums chunks;
};

/// Of the first `length` bytes. `published` may be empty. Progress is in bytes.
Result<FileDigest> digestOf(const ByteSource& file, uint64_t length, std::string_view published, Job& job);

} // namespace tensorscope
