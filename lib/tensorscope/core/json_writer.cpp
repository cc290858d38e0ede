#include <tensorscope/core/json_writer.h>

#include <charconv>
#include <cmath>
#include <unordered_map>

namespace tensorscope {

namespace {

/// Whether the character stands for itself in a string. All else is escaped, so the output is ASCII and safe on a
/// terminal.
bool isPlain(char16_t c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
}

void appendEscaped(std::string& output, std::string_view text) {
    constexpr int hexDigits = 4;
    // Qt drops a byte order mark at the very start, so a space goes before it.
    const QString characters = fromUtf8(' ' + std::string(text)).sliced(1);
    for (const QChar c : characters) {
        if (isPlain(c.unicode()))
            output += c.toLatin1();
        else if (c == '"' || c == '\\')
            output += {'\\', c.toLatin1()};
        else if (c == '\n')
            output += "\\n";
        else
            output += "\\u" + QByteArray::number(c.unicode(), 16).rightJustified(hexDigits, '0').toStdString();
    }
}

} // namespace

/// Starts a value, after a comma if one came before it.
JsonWriter& JsonWriter::raw(std::string_view token) {
    if (m_needsComma)
        m_text += ", ";
    m_needsComma = true;
    m_text += token;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    raw(std::string_view(&bracket, 1));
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
    if (std::isnan(number))
        return value("nan");
    if (std::isinf(number))
        return value(number > 0 ? "inf" : "-inf");
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    const std::string_view shortest(digits.data(), end);
    raw(shortest);
    // Without a fraction, a reader would take it for an integer.
    if (shortest.find_first_of(".e") == std::string_view::npos)
        m_text += ".0";
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    raw("\"");
    if (std::all_of(text.begin(), text.end(), [](char c) { return isPlain(uint8_t(c)); }))
        m_text += text;
    else
        appendEscaped(m_text, text);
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
    case ValueType::UInt64: return value(metadata.toUnsigned());
    default: return value(metadata.toSigned());
    }
}

JsonWriter& JsonWriter::metadata(const Metadata& entries, uint64_t longestArray) {
    // A repeated key is written once: in the place of its first entry, with the value of its last.
    std::unordered_map<std::string_view, const Value*> unwritten;
    for (const MetadataEntry& entry : entries)
        unwritten[entry.key] = &entry.value;
    beginObject();
    for (const MetadataEntry& entry : entries) {
        const Value*& content = unwritten[entry.key];
        if (content && content->count() <= longestArray)
            field(entry.key, *content);
        content = nullptr;
    }
    return endObject();
}

} // namespace tensorscope
