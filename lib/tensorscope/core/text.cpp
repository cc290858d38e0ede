#include <tensorscope/core/text.h>

#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cmath>

namespace tensorscope {

namespace {

bool isHidden(char16_t c) {
    const bool reordersText = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    // XML, and so SVG, cannot hold these two at all.
    const bool isNoCharacter = c == 0xFFFE || c == 0xFFFF;
    return isNoCharacter || c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029 || reordersText;
}

QString escapeHidden(QString text, bool keepLines) {
    const auto hidden = [&](QChar c) { return isHidden(c.unicode()) && !(keepLines && (c == '\n' || c == '\t')); };
    if (std::none_of(text.cbegin(), text.cend(), hidden))
        return text;
    QString result;
    for (const QChar c : std::as_const(text)) {
        if (!hidden(c))
            result += c;
        else if (c == '\n')
            result += "\\n";
        else if (c == '\t')
            result += "\\t";
        else if (c == '\r')
            result += "\\r";
        else
            result += QString::asprintf(c.unicode() < 0x80 ? "\\x%02X" : "\\u%04X", c.unicode());
    }
    return result;
}

/// Three digits. Each unit is a thousand of the one before it, and the first has no fractions.
QString withUnit(uint64_t amount, const QStringList& units) {
    auto value = double(amount);
    qsizetype unit = 0;
    // The limits are where rounding would add a digit.
    while (value >= 999.5 && unit + 1 < units.size()) {
        value /= 1000;
        ++unit;
    }
    int decimals = 2;
    if (unit == 0 || value >= 99.95)
        decimals = 0;
    else if (value >= 9.995)
        decimals = 1;
    return formatDecimal(value, decimals) + units[unit];
}

} // namespace

QString printable(std::string_view bytes) {
    return escapeHidden(fromUtf8(bytes), false);
}

QString printable(const QString& text) {
    return escapeHidden(text, false);
}

QString printableLines(std::string_view bytes) {
    return escapeHidden(fromUtf8(bytes), true);
}

std::string decodeTextFile(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), qsizetype(bytes.size()));
    const auto encoding = QStringConverter::encodingForData(view);
    return encoding ? QString(QStringDecoder(*encoding).decode(view)).toStdString() : std::string(bytes);
}

QString detail::argument(std::string_view bytes) {
    constexpr size_t longest = 200;
    return bytes.size() > longest ? printable(bytes.substr(0, longest)) + "…" : printable(bytes);
}

QString formatBytes(uint64_t bytes) {
    static const QStringList units = {" B", " kB", " MB", " GB", " TB", " PB", " EB"};
    return withUnit(bytes, units);
}

QString formatCount(uint64_t count) {
    return QLocale().toString(qulonglong(count));
}

QString formatParameters(uint64_t count) {
    //: The short forms of thousand, million, 10^9 and 10^12. In many languages a billion is 10^12.
    const QStringList words = Tr::tr("K|M|B|T").split('|');
    QStringList units = {QString()};
    for (const QString& word : words)
        units << ' ' + word;
    return withUnit(count, units);
}

QString formatDecimal(double value, int decimals) {
    return QLocale().toString(value, 'f', decimals);
}

QString formatValue(double value) {
    return QLocale().toString(value, 'g', 4);
}

QString formatPercent(double share) {
    if (share > 0 && share < 0.0005)
        return '<' + formatDecimal(0.1, 1) + '%';
    return formatDecimal(100 * share, share == 0 || share == 1 ? 0 : 1) + '%';
}

QString formatShape(std::span<const uint64_t> dims) {
    QStringList parts;
    for (const uint64_t dim : dims)
        parts << QString::number(dim);
    return parts.isEmpty() ? Tr::tr("scalar") : parts.join(" × ");
}

QString formatDuration(double seconds) {
    if (seconds < 90)
        return fillIn(Tr::tr("%1 s"), std::llround(std::ceil(seconds)));
    if (seconds < 5400)
        return fillIn(Tr::tr("%1 min"), std::llround(seconds / 60));
    return fillIn(Tr::tr("%1 h"), formatDecimal(seconds / 3600, 1));
}

QString formatSome(const QStringList& items, qsizetype shown) {
    const QString first = items.mid(0, shown).join(", ");
    return items.size() <= shown ? first : fillIn(Tr::tr("%1 and %2 more"), first, formatCount(items.size() - shown));
}

std::optional<uint64_t> parseByteSize(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d+(?:\.\d+)?)\s*(?:([KMGT])(I?))?B?\s*$)");
    const QRegularExpressionMatch match = form.match(text.toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    const auto power = double(match.hasCaptured(2) ? QStringLiteral("KMGT").indexOf(match.captured(2)) + 1 : 0);
    const double bytes = match.captured(1).toDouble() * std::pow(match.captured(3).isEmpty() ? 1000 : 1024, power);
    return bytes < 0x1p63 ? std::optional(uint64_t(std::llround(bytes))) : std::nullopt;
}

std::optional<uint64_t> parseDuration(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d{1,7}(?:\.\d+)?)\s*(s|m|min|h|d)?\s*$)");
    const QRegularExpressionMatch match = form.match(text.toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const QHash<QString, double> unitSeconds = {{"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86'400}};
    return uint64_t(std::llround(match.captured(1).toDouble() * unitSeconds.value(match.captured(2), 1)));
}

QString shellQuoted(const QString& word) {
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    return harmless.match(word).hasMatch() ? word : '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

QString csvField(const QString& text) {
    QString field = printable(text);
    if (const QString start = field.trimmed(); !start.isEmpty() && QStringLiteral("=+-@").contains(start.front()))
        field.prepend('\'');
    const bool needsQuotes = field.contains(',') || field.contains('"') || field.contains(';');
    return needsQuotes ? '"' + field.replace('"', "\"\"") + '"' : field;
}

} // namespace tensorscope
