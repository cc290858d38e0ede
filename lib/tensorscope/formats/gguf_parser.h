#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

struct GgufHeader {
    uint32_t version = 3;
    bool bigEndian = false;
    Metadata metadata;
    /// Names, shapes, type ids and offsets. Types and sizes are settled later.
    std::vector<Tensor> tensors;
    /// Up to the end of the tensor table, without padding.
    uint64_t size = 0;
    /// Why the header could be read only in part; empty if it is whole.
    QString damage;
};

/// Parses a GGUF header of version 1 to 3, in either byte order, as its bytes arrive. It never starts over, and
/// allocates only for what it has seen.
class GgufParser {
public:
    /// Prefix lengths. Both are zero once the header is parsed.
    struct Need {
        /// No progress is possible with less.
        uint64_t least = 0;
        /// A guess at what will be wanted, to save round trips.
        uint64_t likely = 0;
    };

    explicit GgufParser(uint64_t fileSize) : m_fileSize(fileSize) {}

    /// Takes the header to end after so many tensors, for a reader that wants only the first. Call it before `feed`.
    void stopAfterTensors(uint64_t count) { m_mostTensors = count; }

    /// `prefix` is the start of the file: all that was fed before, and more.
    Result<Need> feed(std::string_view prefix);
    /// Call once, after `feed` needs no more, with the same bytes. Values stay views into them.
    Result<GgufHeader> finish(const QByteArray& prefix);

private:
    enum class Phase { Preamble, Key, Value, Tensor, Done };

    struct OpenArray {
        ValueType elementType;
        uint64_t count;
        uint64_t left;
        uint64_t start;
    };

    struct Entry {
        std::string key;
        ValueType type;
        uint64_t start;
        uint64_t end;
    };

    // Each step consumes one whole item and returns true, or consumes nothing and sets m_wanted or m_error.
    bool step();
    bool readPreamble();
    bool readKey();
    bool readValue();
    bool skipStrings(OpenArray& array);
    bool readTensor();

    bool has(uint64_t end);
    bool within(uint64_t value, uint64_t limit, const QString& message);
    std::optional<ValueType> valueTypeAt(uint64_t at);
    std::optional<uint64_t> stringEndAt(uint64_t at);
    uint32_t wordAt(uint64_t at) const;
    /// Counts, lengths and dimensions are four bytes wide in version 1, and eight after it.
    uint64_t countAt(uint64_t at) const;
    uint64_t likelyEnd() const;

    uint64_t m_fileSize;
    std::string_view m_bytes;
    uint64_t m_position = 0;
    uint64_t m_wanted = 0;
    uint64_t m_countWidth = 8;
    Phase m_phase = Phase::Preamble;
    uint64_t m_keyCount = 0;
    uint64_t m_tensorCount = 0;
    uint64_t m_mostTensors = UINT64_MAX;
    Entry m_entry;
    std::vector<OpenArray> m_arrays;
    std::vector<Entry> m_entries;
    GgufHeader m_header;
    std::optional<Error> m_error;
};

} // namespace tensorscope
