#include <tensorscope/core/checksum.h>
#include <tensorscope/transfer/detail/pieces.h>

#include <cassert>

namespace tensorscope {

namespace {

constexpr int hexadecimal = 16;

/// The piece that a field of an entry describes.
std::optional<Piece> decodePiece(const QByteArray& text) {
    std::array<uint64_t, 6> numbers{};
    const QByteArrayList fields = text.split(',');
    if (fields.size() != std::ssize(numbers))
        return std::nullopt;
    for (size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = fields[qsizetype(i)].toULongLong(nullptr, hexadecimal);
    const auto [file, offset, bytes, origin, checksum, wasDownloaded] = numbers;
    if (file >= UINT32_MAX || bytes == 0 || bytes > UINT64_MAX - offset)
        return std::nullopt;
    return Piece{uint32_t(file), offset, bytes, origin, checksum, wasDownloaded != 0};
}

} // namespace

std::string contentIdOf(const SourceInfo& source) {
    if (!source.sha256.empty())
        return "sha256:" + source.sha256;
    if (!source.gitHash.empty())
        return "git:" + source.gitHash;
    return source.unsignedIdentity.empty() ? source.identity : source.unsignedIdentity;
}

Piece pieceOf(uint32_t file, const RangeCopy& copy) {
    const SourceInfo& source = copy.source->info();
    std::string origin =
        contentIdOf(source) + ' ' + std::to_string(copy.sourceOffset) + ' ' + std::to_string(copy.sourceBytes);
    if (copy.conversion) {
        origin += ' ' + std::to_string(int(copy.conversion->kind)) + ' ' + std::string(copy.conversion->type->name);
        for (const FactorReader::Origin& scale : copy.conversion->factors.origins())
            origin += ' ' + contentIdOf(scale.source->info()) + ' ' + std::to_string(scale.range.offset);
    }
    return {.file = file,
            .offset = copy.outputOffset,
            .bytes = copy.outputBytes,
            .origin = Checksum::of(bytesOf(origin)),
            .wasDownloaded = source.remote};
}

std::optional<RangeCopy> partOf(const RangeCopy& copy, ByteRange output) {
    assert(output.offset >= copy.outputOffset);
    const uint64_t sourceUnit = copy.conversion ? copy.conversion->sourceUnit : 1;
    const uint64_t outputUnit = copy.conversion ? copy.conversion->outputUnit : 1;
    const uint64_t skipped = output.offset - copy.outputOffset;
    // The last unit of a copy may be cut short in the output.
    const bool reachesEnd = skipped + output.length == copy.outputBytes;
    if (skipped % outputUnit != 0 || (output.length % outputUnit != 0 && !reachesEnd))
        return std::nullopt;

    const uint64_t skippedInSource = skipped / outputUnit * sourceUnit;
    RangeCopy part = copy;
    part.outputOffset = output.offset;
    part.outputBytes = output.length;
    part.sourceOffset += skippedInSource;
    part.sourceBytes = reachesEnd ? copy.sourceBytes - skippedInSource : output.length / outputUnit * sourceUnit;
    return part;
}

std::string encodeEntry(std::optional<uint64_t> chunk, const std::vector<Piece>& pieces) {
    QByteArrayList texts;
    for (const Piece& piece : pieces) {
        QByteArrayList fields;
        for (const uint64_t number : {uint64_t(piece.file), piece.offset, piece.bytes, piece.origin, piece.checksum,
                                      uint64_t(piece.wasDownloaded)})
            fields << QByteArray::number(qulonglong(number), hexadecimal);
        texts << fields.join(',');
    }
    return (chunk ? std::to_string(*chunk) : std::string()) + '=' + texts.join(';').toStdString();
}

std::vector<Piece> decodeEntry(std::string_view entry) {
    const size_t equals = entry.find('=');
    if (equals == std::string_view::npos)
        return {};
    std::vector<Piece> pieces;
    const std::string_view list = entry.substr(equals + 1);
    for (const QByteArray& text : QByteArray(list.data(), std::ssize(list)).split(';'))
        if (const std::optional<Piece> piece = decodePiece(text))
            pieces.push_back(*piece);
    return pieces;
}

Pieces::Map::const_iterator Pieces::firstAfter(uint32_t file, uint64_t offset) const {
    const auto next = m_pieces.lower_bound({file, offset});
    if (next == m_pieces.begin())
        return next;
    const auto previous = std::prev(next);
    return previous->second.file == file && previous->second.end() > offset ? previous : next;
}

void Pieces::add(const Piece& piece) {
    const auto first = firstAfter(piece.file, piece.offset);
    const auto last = m_pieces.lower_bound({piece.file, piece.end()});
    m_pieces.erase(first, last);
    m_pieces[{piece.file, piece.offset}] = piece;
}

void Pieces::remove(const Piece& piece) {
    m_pieces.erase({piece.file, piece.offset});
}

std::vector<Piece> Pieces::all() const {
    std::vector<Piece> pieces;
    pieces.reserve(m_pieces.size());
    for (const auto& [place, piece] : m_pieces)
        pieces.push_back(piece);
    return pieces;
}

std::vector<Piece> Pieces::inFile(uint32_t file) const {
    std::vector<Piece> pieces;
    for (auto at = m_pieces.lower_bound({file, 0}); at != m_pieces.end() && at->second.file == file; ++at)
        pieces.push_back(at->second);
    return pieces;
}

std::vector<Chunk> Pieces::missingOf(const Chunk& chunk) const {
    std::vector<Chunk> requests;
    bool followsMissing = false;
    for (const Chunk::Segment& segment : chunk.segments) {
        const RangeCopy& copy = segment.copy;
        const uint64_t end = copy.outputOffset + copy.outputBytes;
        uint64_t position = copy.outputOffset;
        const auto addMissingUpTo = [&](uint64_t limit) {
            if (limit <= position)
                return;
            if (!followsMissing)
                requests.emplace_back();
            // Pieces and chunks are both cut at whole units.
            const std::optional<RangeCopy> part = partOf(copy, {position, limit - position});
            assert(part);
            requests.back().segments.push_back({segment.file, *part});
            followsMissing = true;
        };
        const auto last = m_pieces.lower_bound({segment.file, end});
        for (auto at = firstAfter(segment.file, position); at != last; ++at) {
            addMissingUpTo(at->second.offset);
            position = at->second.end();
            followsMissing = false;
        }
        addMissingUpTo(end);
    }
    return requests;
}

} // namespace tensorscope
