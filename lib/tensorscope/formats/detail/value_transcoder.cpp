#include <tensorscope/formats/detail/value_transcoder.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

namespace tensorscope {

namespace {

class Transcoder {
public:
    Transcoder(const char* encoded, GgufEncoding encoding) : m_next(encoded), m_encoding(encoding) {}

    const QByteArray& output() const { return m_output; }

    void copyValue(ValueType type) {
        if (type == ValueType::String) {
            const uint64_t length = copyCount();
            m_output.append(m_next, qsizetype(length));
            m_next += length;
        } else if (type == ValueType::Array) {
            const auto elementType = ValueType(copyNumber(sizeof(ValueType), sizeof(ValueType)));
            const uint64_t count = copyCount();
            for (uint64_t i = 0; i < count; ++i)
                copyValue(elementType);
        } else {
            copyNumber(fixedSize(type), fixedSize(type));
        }
    }

private:
    uint64_t copyCount() { return copyNumber(m_encoding.countWidth, sizeof(uint64_t)); }

    /// Writes the next number in little-endian order, widened with zeros, and returns it.
    uint64_t copyNumber(size_t width, size_t outputWidth) {
        std::array<char, sizeof(uint64_t)> bytes{};
        assert(width <= outputWidth && outputWidth <= bytes.size());
        std::copy_n(m_next, width, bytes.begin());
        m_next += width;
        if (m_encoding.bigEndian)
            std::reverse(bytes.begin(), bytes.begin() + width);
        m_output.append(bytes.data(), qsizetype(outputWidth));
        return std::bit_cast<uint64_t>(bytes);
    }

    const char* m_next;
    GgufEncoding m_encoding;
    QByteArray m_output;
};

} // namespace

Value transcodeValue(ValueType type, const char* encoded, GgufEncoding encoding) {
    Transcoder transcoder(encoded, encoding);
    transcoder.copyValue(type);
    return {type, transcoder.output()};
}

} // namespace tensorscope
