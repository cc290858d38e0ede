#include <tensorscope/formats/detail/tiles.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/statistics.h>

#include <cassert>

namespace tensorscope {

namespace {

/// It starts on a cache line, so that no vector straddles two.
struct alignas(64) Tile {
    std::array<float, tileValues> values;
};

std::unique_ptr<Tile> makeTile() {
    return std::make_unique_for_overwrite<Tile>();
}

Status streamInPieces(const ByteSource& source, ByteRange range, size_t pieceBytes, ByteSink sink,
                      const std::stop_token& stop) {
    Rechunker pieces(pieceBytes, std::move(sink));
    const auto receive = [&](std::span<const uint8_t> bytes) { return pieces.add(bytes); };
    TS_TRY(source.stream(range.offset, range.length, receive, stop));
    return pieces.finish();
}

ByteRange storedRangeOf(const ValueRun& run) {
    ByteRange range = unitsHolding(run.decoder.unit(), run.first, run.count);
    range.offset += run.start;
    return range;
}

uint64_t blocksPerTile(const DecodeUnit& block) {
    // A multiple of this keeps tiles whole vectors long for the five-value blocks of trit5 too.
    constexpr uint64_t vectorMultiple = 64;
    const uint64_t blocks = tileValues / block.elements;
    return block.elements < vectorMultiple ? blocks - blocks % vectorMultiple : blocks;
}

/// For types that are one run of blocks.
Status streamBlocks(const ValueRun& run, const TileSink& sink, const std::stop_token& stop) {
    const DecodeUnit& block = run.decoder.unit();
    const std::unique_ptr<Tile> tile = makeTile();
    // The first and the last block may hold values that were not asked for.
    uint64_t unwanted = run.first % block.elements;
    uint64_t left = run.count;
    const auto decode = [&](std::span<const uint8_t> bytes) -> Status {
        TS_TRY(run.decoder.decode(bytes, tile->values.data()));
        const uint64_t decoded = bytes.size() / block.bytes * block.elements;
        const uint64_t wanted = std::min(left, decoded - unwanted);
        sink(std::span(tile->values).subspan(unwanted, wanted));
        unwanted = 0;
        left -= wanted;
        return {};
    };
    return streamInPieces(run.source, storedRangeOf(run), blocksPerTile(block) * block.bytes, decode, stop);
}

/// Walks a run row by row, and gathers the rows' values into tiles.
class RowWalk {
public:
    RowWalk(const ValueRun& run, const TileSink& sink)
        : m_codec(run.decoder.codec()), m_decode(m_codec.fastest().ofRow), m_sink(sink),
          m_width(run.decoder.unit().elements / m_codec.rowsPerGroup), m_next(run.first), m_end(run.first + run.count) {
    }

    bool isDone() const { return m_next == m_end; }

    uint64_t group() const { return m_next / m_width / m_codec.rowsPerGroup; }

    uint32_t rowInGroup() const { return m_next / m_width % m_codec.rowsPerGroup; }

    /// The blocks that hold what is left of the current row, counted from its group's start.
    ByteRange blocksLeft() const {
        const uint64_t column = m_next % m_width;
        const uint64_t endColumn = alignUp(column + leftInRow(), m_codec.blockColumns);
        const uint64_t offset = m_codec.blockOffset(column);
        return {.offset = offset, .length = m_codec.blockOffset(endColumn) - offset};
    }

    /// Decodes the next of those blocks, and moves on.
    void take(std::span<const uint8_t> blocks, BlockRow row) {
        while (!blocks.empty()) {
            const size_t room = (tileValues - m_filled) / m_codec.blockColumns;
            const size_t count = std::min(room, blocks.size() / m_codec.blockBytes);
            float* values = &m_tile->values[m_filled];
            m_decode(blocks.data(), count, row, values);
            blocks = blocks.subspan(count * m_codec.blockBytes);

            // The run may start and end inside a block.
            const uint64_t unwanted = m_next % m_codec.blockColumns;
            const uint64_t wanted = std::min(leftInRow(), count * m_codec.blockColumns - unwanted);
            if (unwanted > 0)
                std::memmove(values, values + unwanted, wanted * sizeof(float));
            m_filled += wanted;
            m_next += wanted;
            if (isDone() || tileValues - m_filled < m_codec.blockColumns)
                m_sink(std::span(m_tile->values).first(std::exchange(m_filled, 0)));
        }
    }

private:
    uint64_t leftInRow() const { return std::min(m_end - m_next, m_width - m_next % m_width); }

    const Codec& m_codec;
    RowDecoder m_decode;
    const TileSink& m_sink;
    uint64_t m_width;
    uint64_t m_next;
    uint64_t m_end;
    std::unique_ptr<Tile> m_tile = makeTile();
    size_t m_filled = 0;
};

/// One request brings all the groups. Each is held whole, as its later rows need its first blocks again.
Status streamGroups(const ValueRun& run, const TileSink& sink, const std::stop_token& stop) {
    RowWalk walk(run, sink);
    const auto decode = [&](std::span<const uint8_t> bytes) {
        const uint64_t group = walk.group();
        while (!walk.isDone() && walk.group() == group) {
            const ByteRange blocks = walk.blocksLeft();
            walk.take(bytes.subspan(blocks.offset, blocks.length),
                      run.decoder.codec().rowOf(bytes.data(), walk.rowInGroup()));
        }
        return Status();
    };
    return streamInPieces(run.source, storedRangeOf(run), run.decoder.unit().bytes, decode, stop);
}

/// For groups too large to hold: two requests for each row, of its scale and of its blocks.
Status streamLongRows(const ValueRun& run, const TileSink& sink, const std::stop_token& stop) {
    const Codec& codec = run.decoder.codec();
    const size_t pieceBytes = tileValues / codec.blockColumns * codec.blockBytes;
    RowWalk walk(run, sink);
    while (!walk.isDone()) {
        const uint64_t groupStart = run.start + walk.group() * run.decoder.unit().bytes;
        std::vector<uint8_t> scales(codec.blockOffset(0));
        TS_TRY(run.source.read(groupStart, scales, stop));
        const BlockRow row = codec.rowOf(scales.data(), walk.rowInGroup());

        ByteRange blocks = walk.blocksLeft();
        blocks.offset += groupStart;
        const auto decode = [&](std::span<const uint8_t> bytes) {
            walk.take(bytes, row);
            return Status();
        };
        TS_TRY(streamInPieces(run.source, blocks, pieceBytes, decode, stop));
    }
    return {};
}

} // namespace

ByteRange unitsHolding(const DecodeUnit& unit, uint64_t first, uint64_t count) {
    const uint64_t firstUnit = first / unit.elements;
    const uint64_t endUnit = divideRoundingUp(first + count, unit.elements);
    return {.offset = firstUnit * unit.bytes, .length = (endUnit - firstUnit) * unit.bytes};
}

Status streamTiles(const ValueRun& run, const TileSink& sink, const std::stop_token& stop) {
    // Sixteen BF16 rows of 131,072 values.
    constexpr uint64_t largestHeldGroup = 4 << 20;
    assert(run.count > 0);
    if (!run.decoder.codec().hasRowGroups())
        return streamBlocks(run, sink, stop);
    if (run.decoder.unit().bytes <= largestHeldGroup)
        return streamGroups(run, sink, stop);
    return streamLongRows(run, sink, stop);
}

} // namespace tensorscope
