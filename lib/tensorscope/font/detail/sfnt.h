#pragma once

#include <tensorscope/quant/unaligned.h>

#include <QByteArray>
#include <QtEndian>

#include <optional>
#include <string>

/// The container of TrueType and OpenType fonts, whose tables are big-endian.
namespace tensorscope::sfnt {

/// The ids of entries in the name table.
enum NameId {
    Copyright = 0,
    Family = 1,
    Style = 2,
    UniqueId = 3,
    FullName = 4,
    Version = 5,
    PostScriptName = 6,
    VendorUrl = 11,
    Licence = 13,
    LicenceUrl = 14,
    TypographicFamily = 16,
    TypographicStyle = 17,
};

/// The four characters of a tag.
inline std::string textOf(uint32_t tag) {
    const uint32_t big = qToBigEndian(tag);
    return {reinterpret_cast<const char*>(&big), sizeof big};
}

/// Empty past the end of the table.
template <class T>
std::optional<T> fieldAt(const QByteArray& table, uint64_t offset) {
    if (offset + sizeof(T) > uint64_t(table.size()))
        return std::nullopt;
    return loadBig<T>(table.constData() + offset);
}

} // namespace tensorscope::sfnt
