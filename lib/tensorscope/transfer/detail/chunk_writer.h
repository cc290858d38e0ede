#pragma once

#include <tensorscope/core/checksum.h>
#include <tensorscope/io/platform.h>
#include <tensorscope/transfer/detail/pieces.h>

namespace tensorscope {

/// Routes the bytes of one request to the segments they belong to.
class ChunkWriter {
public:
    /// Opens the partial file of one of the plan's files.
    using OpenFile = std::function<Result<platform::File>(uint32_t file)>;

    ChunkWriter(const Chunk& chunk, OpenFile openFile);

    /// Before any bytes: reads what multiplies the decoded values. With `wait`, an outage is sat out.
    Status readFactors(const std::stop_token& stop, OutageWait* wait);
    /// The next bytes of the chunk's range.
    Status add(std::span<const uint8_t> bytes);
    /// Once all bytes were added: makes them survive a power cut, and returns a piece for each segment.
    Result<std::vector<Piece>> finish();

private:
    Status beginSegment();
    Status endSegment();
    Status convert(std::span<const uint8_t> units);
    Status write(std::span<const uint8_t> bytes);

    const Chunk& m_chunk;
    OpenFile m_openFile;
    /// One for each segment.
    std::vector<Factors> m_factors;
    std::vector<Chunk::Segment>::const_iterator m_segment;
    /// In the source.
    uint64_t m_position;
    std::optional<platform::File> m_file;
    uint32_t m_fileIndex = 0;
    /// Of the current segment.
    uint64_t m_written = 0;
    uint64_t m_flushStarted = 0;
    Checksum m_checksum;
    std::optional<Rechunker> m_converter;
    std::vector<uint8_t> m_converted;
    std::vector<Piece> m_pieces;
};

} // namespace tensorscope
