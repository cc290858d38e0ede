#include <tensorscope/core/json_writer.h>

#include <charconv>
#include <cmath>
#include <unordered_map>

namespace tensorscope {

JsonWriter& JsonWriter::raw(std::string_view token) {
    if (std::exchange(m_needsComma, true))
        m_text += ", ";
    m_text += token;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    raw({&bracket, 1});
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    m_text += bracket;
    m_needsComma = true;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    m_text += ": ";
    m_needsComma = false;
    return *this;
}

JsonWriter& JsonWriter::value(double number) {
    if (!std::isfinite(number))
        return value(std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf");
    std::array<char, 32> digits{};
    const std::string_view shortest(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
    raw(shortest);
    if (shortest.find_first_of(".e") == std::string_view::npos)
        m_text += ".0";
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    raw("\"");
    if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c < 0x7F && c != '"' && c != '\\'; })) {
        m_text += text;
    } else {
        // All else is escaped, so the output is ASCII and safe on a terminal. The space keeps a leading byte order
        // mark.
        for (const QChar c : fromUtf8(' ' + std::string(text)).sliced(1)) {
            if (c == '"' || c == '\\')
                m_text += {'\\', c.toLatin1()};
            else if (c == '\n')
                m_text += "\\n";
            else if (c.unicode() >= ' ' && c.unicode() < 0x7F)
                m_text += c.toLatin1();
            else
                m_text += "\\u" + QByteArray::number(c.unicode(), 16).rightJustified(4, '0').toStdString();
        }
    }
    m_text += '"';
    return *this;
}

JsonWriter& JsonWriter::value(const Json& json) {
    if (json.as<Json::Array>())
        return array(json.items());
    if (json.as<Json::Object>()) {
        beginObject();
        for (const auto& [name, member] : json.members())
            field(name, member);
        return endObject();
    }
    if (const auto* number = json.as<uint64_t>())
        return value(*number);
    if (const auto* number = json.as<int64_t>())
        return value(*number);
    if (const auto* number = json.as<double>())
        return value(*number);
    if (const auto* flag = json.as<bool>())
        return value(*flag);
    return json.isNull() ? value(nullptr) : value(json.string());
}

JsonWriter& JsonWriter::value(const ValueView& metadata) {
    switch (metadata.type()) {
    case ValueType::String: return value(metadata.string());
    case ValueType::Bool: return value(metadata.toUnsigned() != 0);
    case ValueType::Float32:
    case ValueType::Float64: return value(metadata.toDouble());
    case ValueType::Array: {
        const ArrayView items(metadata);
        beginArray();
        for (size_t i = 0; i < items.size(); ++i)
            value(items[i]);
        return endArray();
    }
    default: return metadata.toSigned() ? value(metadata.toSigned()) : value(metadata.toUnsigned());
    }
}

JsonWriter& JsonWriter::metadata(const Metadata& entries, uint64_t longestArray) {
    std::unordered_map<std::string_view, const Value*> last;
    for (const MetadataEntry& entry : entries)
        last[entry.key] = &entry.value;
    beginObject();
    for (const MetadataEntry& entry : entries)
        if (const Value* content = std::exchange(last[entry.key], nullptr); content && content->count() <= longestArray)
            field(entry.key, *content);
    return endObject();
}

} // namespace tensorscope
