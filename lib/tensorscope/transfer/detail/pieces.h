#pragma once

#include <tensorscope/transfer/transfer_plan.h>

#include <map>

namespace tensorscope {

/// A finished stretch of an output file. It says what it was made from, so that it serves any plan that wants the
/// same bytes in the same place, and what it came to, so that it can be checked against the file.
struct Piece {
    /// A position in the plan's files, or in the journal's.
    uint32_t file = 0;
    uint64_t offset = 0;
    uint64_t bytes = 0;
    /// Stands for the source's content, the range in it and the conversion.
    uint64_t origin = 0;
    uint64_t checksum = 0;
    bool wasDownloaded = false;

    uint64_t end() const { return offset + bytes; }
};

/// Equal for the same bytes under another commit, name or signature, as far as that can be known.
std::string contentIdOf(const SourceInfo& source);
/// The piece that `copy` makes in `file`, without its checksum.
Piece pieceOf(uint32_t file, const RangeCopy& copy);
/// The part of `copy` that makes `output`, a range within its own. Empty if that would cut a unit of a conversion.
std::optional<RangeCopy> partOf(const RangeCopy& copy, ByteRange output);

/// A journal's entry: the number of a chunk that is now complete, if there is one, and pieces.
std::string encodeEntry(std::optional<uint64_t> chunk, const std::vector<Piece>& pieces);
/// Empty for an entry of another kind.
std::vector<Piece> decodeEntry(std::string_view entry);

/// The finished pieces of a set of files. No two overlap.
class Pieces {
public:
    /// Replaces the pieces that it overlaps.
    void add(const Piece& piece);
    void remove(const Piece& piece);

    bool empty() const { return m_pieces.empty(); }

    /// By file and offset.
    std::vector<Piece> all() const;
    std::vector<Piece> inFile(uint32_t file) const;

    /// The requests that bring what is still missing of `chunk`.
    std::vector<Chunk> missingOf(const Chunk& chunk) const;

private:
    using Place = std::pair<uint32_t, uint64_t>;
    using Map = std::map<Place, Piece>;

    /// The first piece that ends after `offset` or lies in a later file.
    Map::const_iterator firstAfter(uint32_t file, uint64_t offset) const;

    Map m_pieces;
};

} // namespace tensorscope
