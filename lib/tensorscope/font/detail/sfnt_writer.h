#pragma once

#include <QByteArray>
#include <QtEndian>

#include <map>

namespace tensorscope::sfnt {

/// By their tags of four characters.
using Tables = std::map<std::string, QByteArray>;

/// Appends big-endian fields. A number is cut to the width of its field, so a negative one may be given too.
class Writer {
public:
    Writer& bytes(QByteArrayView more) {
        m_bytes += more;
        return *this;
    }

    Writer& u8(int64_t number) { return field(uint8_t(number)); }

    Writer& u16(int64_t number) { return field(uint16_t(number)); }

    Writer& u32(int64_t number) { return field(uint32_t(number)); }

    Writer& zeros(qsizetype count) { return bytes(QByteArray(count, '\0')); }

    qsizetype size() const { return m_bytes.size(); }

    const QByteArray& result() const { return m_bytes; }

private:
    template <class T>
    Writer& field(T number) {
        const T big = qToBigEndian(number);
        return bytes({reinterpret_cast<const char*>(&big), sizeof big});
    }

    QByteArray m_bytes;
};

/// The sum of its 32-bit words, as in a font's table directory.
uint32_t checksumOf(QByteArrayView table);
/// A font file of these tables.
QByteArray assemble(const Tables& tables);
/// A `cmap` from code points to glyph ids.
QByteArray characterMap(const std::map<char32_t, uint32_t>& glyphIds);

} // namespace tensorscope::sfnt
