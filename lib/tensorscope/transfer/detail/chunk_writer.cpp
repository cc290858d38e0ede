#include <tensorscope/transfer/detail/chunk_writer.h>

#include <cassert>

namespace tensorscope {

ChunkWriter::ChunkWriter(const Chunk& chunk, OpenFile openFile)
    : m_chunk(chunk), m_openFile(std::move(openFile)), m_segment(chunk.segments.begin()),
      m_position(chunk.range().offset) {}

Status ChunkWriter::readFactors(const std::stop_token& stop, OutageWait* wait) {
    for (const Chunk::Segment& segment : m_chunk.segments) {
        Factors& factors = m_factors.emplace_back();
        const RangeCopy& copy = segment.copy;
        if (!copy.conversion || copy.conversion->factors.empty())
            continue;
        const uint64_t first = copy.conversion->elementAt(copy.sourceOffset);
        TS_ASSIGN(factors, copy.conversion->factors.read(first, copy.outputBytes / sizeof(float), stop, wait));
    }
    return {};
}

Status ChunkWriter::add(std::span<const uint8_t> bytes) {
    while (!bytes.empty()) {
        const RangeCopy& copy = m_segment->copy;
        const bool isGap = m_position < copy.sourceOffset;
        const uint64_t end = isGap ? copy.sourceOffset : copy.sourceOffset + copy.sourceBytes;
        const std::span<const uint8_t> part = bytes.first(std::min<uint64_t>(bytes.size(), end - m_position));
        if (m_position == copy.sourceOffset)
            TS_TRY(beginSegment());
        if (!isGap)
            TS_TRY(m_converter ? m_converter->add(part) : write(part));
        bytes = bytes.subspan(part.size());
        m_position += part.size();
        if (!isGap && m_position == end)
            TS_TRY(endSegment());
    }
    return {};
}

Result<std::vector<Piece>> ChunkWriter::finish() {
    if (m_file)
        TS_TRY(m_file->flush());
    return std::move(m_pieces);
}

Status ChunkWriter::beginSegment() {
    if (!m_file || m_fileIndex != m_segment->file) {
        if (m_file)
            TS_TRY(m_file->flush());
        m_fileIndex = m_segment->file;
        TS_ASSIGN(m_file, m_openFile(m_fileIndex));
    }
    m_written = 0;
    m_flushStarted = 0;
    m_converter.reset();
    const Conversion* conversion = m_segment->copy.conversion.get();
    if (!conversion)
        return {};
    constexpr uint64_t outputStep = 512 << 10;
    const uint64_t unitsInStep = std::max<uint64_t>(1, outputStep / conversion->outputUnit);
    m_converter.emplace(unitsInStep * conversion->sourceUnit,
                        [this](std::span<const uint8_t> units) { return convert(units); });
    return {};
}

Status ChunkWriter::convert(std::span<const uint8_t> units) {
    assert(m_factors.size() == m_chunk.segments.size());
    const RangeCopy& copy = m_segment->copy;
    TS_TRY(copy.conversion->apply(units, m_converted));
    if (!copy.conversion->factors.empty()) {
        const uint64_t first = copy.conversion->elementAt(copy.sourceOffset) + m_written / sizeof(float);
        const uint64_t count = std::min<uint64_t>(m_converted.size(), copy.outputBytes - m_written) / sizeof(float);
        m_factors[m_segment - m_chunk.segments.begin()].apply(first,
                                                              {reinterpret_cast<float*>(m_converted.data()), count});
    }
    return write(m_converted);
}

Status ChunkWriter::endSegment() {
    if (m_converter)
        TS_TRY(m_converter->finish());
    assert(m_written == m_segment->copy.outputBytes);
    Piece& piece = m_pieces.emplace_back(pieceOf(m_segment->file, m_segment->copy));
    piece.checksum = m_checksum.finish();
    ++m_segment;
    return {};
}

Status ChunkWriter::write(std::span<const uint8_t> bytes) {
    const RangeCopy& copy = m_segment->copy;
    // The last byte of a ternary tensor decodes to more values than the tensor has.
    bytes = bytes.first(std::min<uint64_t>(bytes.size(), copy.outputBytes - m_written));
    m_checksum.add(bytes);
    TS_TRY(m_file->write(copy.outputOffset + m_written, bytes));
    m_written += bytes.size();

    constexpr uint64_t flushStep = 4 << 20;
    if (m_written - m_flushStarted >= flushStep) {
        m_file->startFlush(copy.outputOffset + m_flushStarted, m_written - m_flushStarted);
        m_flushStarted = m_written;
    }
    return {};
}

} // namespace tensorscope
