#pragma once

#include <tensorscope/quant/unaligned.h>

#include <QByteArray>

#include <optional>

/// The container of TrueType and OpenType fonts, whose tables are big-endian.
namespace tensorscope::sfnt {

/// The ids of entries in the name table.
enum NameId {
    Copyright = 0,
    Family = 1,
    Style = 2,
    FullName = 4,
    Version = 5,
    PostScriptName = 6,
    VendorUrl = 11,
    Licence = 13,
    LicenceUrl = 14,
};

/// Empty past the end of the table.
template <class T>
std::optional<T> fieldAt(const QByteArray& table, uint64_t offset) {
    if (offset + sizeof(T) > uint64_t(table.size()))
        return std::nullopt;
    return loadBig<T>(table.constData() + offset);
}

} // namespace tensorscope::sfnt
