#include <tensorscope/io/platform.h>
#include <tensorscope/transfer/chunk_copier.h>
#include <tensorscope/transfer/transfer.h>

namespace tensorscope {

namespace {

/// Routes the bytes of one request to the segments they belong to.
class ChunkWriter {
public:
    ChunkWriter(const TransferPlan& plan, const Chunk& chunk)
        : m_plan(plan), m_segment(chunk.segments.begin()), m_position(chunk.range().offset) {}

    Status add(std::span<const uint8_t> bytes) {
        while (!bytes.empty()) {
            const RangeCopy& copy = m_segment->copy;
            const bool isGap = m_position < copy.sourceOffset;
            const uint64_t end = copy.sourceOffset + (isGap ? 0 : copy.sourceBytes);
            const std::span<const uint8_t> piece = bytes.first(std::min<uint64_t>(bytes.size(), end - m_position));
            if (m_position == copy.sourceOffset)
                TS_TRY(beginSegment());
            if (!isGap)
                TS_TRY(m_converter ? m_converter->add(piece) : write(piece));
            bytes = bytes.subspan(piece.size());
            m_position += piece.size();
            if (isGap || m_position < end)
                continue;
            if (m_converter)
                TS_TRY(m_converter->finish());
            ++m_segment;
        }
        return {};
    }

    Status flush() { return m_file ? m_file->flush() : Status(); }

private:
    Status beginSegment() {
        if (!m_file || m_fileIndex != m_segment->file) {
            TS_TRY(flush());
            m_fileIndex = m_segment->file;
            TS_ASSIGN(m_file,
                      platform::File::open(partialPath(m_plan.files[m_fileIndex].path), platform::File::Mode::Update));
        }
        m_written = m_flushStarted = 0;
        m_converter.reset();
        if (const Conversion* conversion = m_segment->copy.conversion.get()) {
            constexpr uint64_t outputStep = 512 << 10;
            m_converter.emplace(
                std::max<uint64_t>(1, outputStep / conversion->outputUnit) * conversion->sourceUnit,
                [this, conversion](std::span<const uint8_t> units) {
                    return conversion->apply(units, m_converted).and_then([this] { return write(m_converted); });
                });
        }
        return {};
    }

    Status write(std::span<const uint8_t> bytes) {
        // The last byte of a ternary tensor decodes to more values than the tensor has.
        bytes = bytes.first(std::min<uint64_t>(bytes.size(), m_segment->copy.outputBytes - m_written));
        TS_TRY(m_file->write(m_segment->copy.outputOffset + m_written, bytes));
        m_written += bytes.size();
        constexpr uint64_t flushStep = 4 << 20;
        if (m_written - m_flushStarted >= flushStep) {
            m_file->startFlush(m_segment->copy.outputOffset + m_flushStarted, m_written - m_flushStarted);
            m_flushStarted = m_written;
        }
        return {};
    }

    const TransferPlan& m_plan;
    std::vector<Chunk::Segment>::const_iterator m_segment;
    uint64_t m_position;
    std::optional<platform::File> m_file;
    uint32_t m_fileIndex = 0;
    uint64_t m_written = 0;
    uint64_t m_flushStarted = 0;
    std::optional<Rechunker> m_converter;
    std::vector<uint8_t> m_converted;
};

} // namespace

Status SpeedLimit::spend(uint64_t bytes, const std::stop_token& stop) {
    if (m_bytesPerSecond == 0)
        return {};
    using Clock = std::chrono::steady_clock;
    std::unique_lock lock(m_mutex);
    const Clock::time_point now = Clock::now();
    // A little credit makes up for oversleeping, without allowing a burst after a pause.
    m_paidUntil = std::max(m_paidUntil, now - std::chrono::milliseconds(20)) +
                  std::chrono::duration_cast<Clock::duration>(
                      std::chrono::duration<double>(double(bytes) / double(m_bytesPerSecond)));
    const auto wait = m_paidUntil - now;
    lock.unlock();
    return sleepFor(wait, stop);
}

Status copyChunk(const TransferPlan& plan, const Chunk& chunk, SpeedLimit& limit, Job& job,
                 const std::stop_token& stop) {
    ChunkWriter writer(plan, chunk);
    const auto receive = [&](std::span<const uint8_t> bytes) -> Status {
        TS_TRY(writer.add(bytes));
        job.advance(bytes.size());
        return chunk.source().info().remote ? limit.spend(bytes.size(), stop) : Status();
    };
    TS_TRY(chunk.source().stream(chunk.range().offset, chunk.range().length, receive, stop));
    return writer.flush();
}

} // namespace tensorscope
