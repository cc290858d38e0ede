#include <tensorscope/font/detail/built_tables.h>
#include <tensorscope/font/detail/sfnt.h>

#include <QRegularExpression>
#include <QStringEncoder>

namespace tensorscope::sfnt {

namespace {

constexpr qsizetype headerBytes = 6;
constexpr qsizetype recordBytes = 12;

/// In the order by which a table's records are sorted.
struct RecordKey {
    uint16_t platform;
    uint16_t encoding;
    uint16_t language;
    uint16_t id;

    auto operator<=>(const RecordKey&) const = default;
};

using Records = std::map<RecordKey, QByteArray>;

Records recordsOf(const QByteArray& table) {
    // Higher numbers stand for tags, which only the table's second version has.
    constexpr uint16_t firstTaggedLanguage = 0x8000;
    constexpr qsizetype mostRecords = (UINT16_MAX - headerBytes) / recordBytes / 2;
    const auto field = [&](qsizetype at) { return fieldAt<uint16_t>(table, at).value_or(0); };
    Records records;
    for (qsizetype i = 0; i < std::min<qsizetype>(field(2), mostRecords); ++i) {
        const qsizetype at = headerBytes + i * recordBytes;
        const RecordKey key{
            .platform = field(at), .encoding = field(at + 2), .language = field(at + 4), .id = field(at + 6)};
        const QByteArray text = table.mid(field(4) + field(at + 10), field(at + 8));
        if (key.language < firstTaggedLanguage && !text.isEmpty())
            records.emplace(key, text);
    }
    return records;
}

} // namespace

std::string postScriptNameOf(const FontFile& font) {
    constexpr qsizetype longest = 63;
    static const QRegularExpression forbidden(R"([^!-~]|[\[\](){}<>/%])");
    const auto key = [&](std::string_view name) {
        return fromUtf8(findString(font.checkpoint().metadata, name)).remove(forbidden);
    };
    QStringList parts = {key("font.postscript_name")};
    if (parts.front().isEmpty())
        parts = {key("font.family").isEmpty() ? "Font" : key("font.family"), key("font.style")};
    parts.removeAll(QString());
    return parts.join('-').left(longest).toStdString();
}

QByteArray withNames(const QByteArray& table, const std::map<int, QString>& names, std::vector<int>& shortened) {
    constexpr uint16_t windows = 3;
    constexpr uint16_t unicode = 1;
    constexpr uint16_t english = 0x409;
    Records records = recordsOf(table);
    std::erase_if(records, [&](const auto& record) { return names.contains(record.first.id); });
    for (const auto& [id, text] : names)
        if (!text.isEmpty())
            records[{.platform = windows, .encoding = unicode, .language = english, .id = uint16_t(id)}] =
                QStringEncoder(QStringEncoder::Utf16BE).encode(text);

    // A text starts within 64 kB and is no longer than that, so the longest goes last.
    std::multimap<qsizetype, RecordKey> byLength;
    for (const auto& [key, text] : records)
        byLength.emplace(text.size(), key);
    QByteArray texts;
    std::map<RecordKey, std::pair<qsizetype, qsizetype>> places;
    for (const auto& [length, key] : byLength) {
        const qsizetype kept = texts.size() > UINT16_MAX ? 0 : std::min<qsizetype>(length, UINT16_MAX - 1);
        if (kept < length)
            shortened.push_back(key.id);
        if (kept > 0)
            places[key] = {kept, texts.size()};
        texts += records[key].first(kept);
    }
    Writer result;
    result.u16(0).u16(std::ssize(places)).u16(headerBytes + recordBytes * std::ssize(places));
    for (const auto& [key, place] : places)
        result.u16(key.platform).u16(key.encoding).u16(key.language).u16(key.id).u16(place.first).u16(place.second);
    return result.bytes(texts).result();
}

} // namespace tensorscope::sfnt
