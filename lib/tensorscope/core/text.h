#pragma once

#include <QCoreApplication>
#include <QString>

#include <concepts>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tensorscope {

/// The one translation context, for the library and both programs.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Text from a file as one safe line: control characters and invalid UTF-8 become visible escapes.
QString printable(std::string_view bytes);
QString printable(const QString& text);
/// As `printable`, but line breaks and tabs stay.
QString printableLines(std::string_view bytes);

/// Invalid UTF-8 becomes U+FFFD; nothing else changes.
inline QString fromUtf8(std::string_view bytes) {
    return QString::fromUtf8(bytes.empty() ? "" : bytes.data(), qsizetype(bytes.size()));
}

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), size_t(bytes.size())};
}

inline std::span<const uint8_t> bytesOf(std::string_view text) {
    return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

inline std::string_view textOf(std::span<const uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// A text file's content as UTF-8, whatever byte order mark it has.
std::string decodeTextFile(std::string_view bytes);

namespace detail {

inline QString argument(const QString& text) {
    return text;
}

/// Bytes come from files, so they are made printable and kept short.
QString argument(std::string_view bytes);

inline QString argument(const char* bytes) {
    return argument(std::string_view(bytes));
}

template <std::integral T>
QString argument(T number) {
    return QString::number(number);
}

} // namespace detail

/// Fills %1, %2… in one pass, so that a percent sign in a name is never taken for a placeholder.
template <class... Args>
QString fillIn(const QString& pattern, const Args&... args) {
    return pattern.arg(detail::argument(args)...);
}

/// For the count of a plural form.
inline int pluralCount(uint64_t count) {
    return int(std::min<uint64_t>(count, INT32_MAX));
}

/// Three digits in decimal units, as the Hub counts: "269 GB".
QString formatBytes(uint64_t bytes);
/// "1,524".
QString formatCount(uint64_t count);
/// "753 B".
QString formatParameters(uint64_t count);
QString formatDecimal(double value, int decimals);
/// Four significant digits.
QString formatValue(double value);
QString formatPercent(double share);
QString formatShape(std::span<const uint64_t> dims);
QString formatDuration(double seconds);
/// "a, b, c and 5 more".
QString formatSome(const QStringList& items, qsizetype shown = 3);

/// "48G", "500 MB", "1.5GiB" or plain bytes.
std::optional<uint64_t> parseByteSize(const QString& text);
/// "90s", "30m", "8 h" or "2d" in seconds. A number without a unit is seconds.
std::optional<uint64_t> parseDuration(const QString& text);
/// One word for a POSIX shell.
QString shellQuoted(const QString& word);
/// One CSV field that a spreadsheet will not run as a formula.
QString csvField(const QString& text);

} // namespace tensorscope
