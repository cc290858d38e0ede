#include <tensorscope/core/json_writer.h>
#include <tensorscope/core/metadata.h>

#include <charconv>
#include <utility>

namespace tensorscope {

namespace {

template <class T>
void append(QByteArray& bytes, T number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void appendString(QByteArray& bytes, std::string_view text) {
    append<uint64_t>(bytes, text.size());
    bytes.append(text.data(), qsizetype(text.size()));
}

QByteArray arrayPreamble(ValueType elementType, uint64_t count) {
    QByteArray bytes;
    append(bytes, elementType);
    append(bytes, count);
    return bytes;
}

template <class T>
std::optional<Value> parseNumber(ValueType type, std::string_view text) {
    T number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return Value::ofNumber(type, number);
}

/// With Qt, as Apple's library has no `from_chars` for these before macOS 26.
std::optional<Value> parseReal(ValueType type, std::string_view text) {
    // Qt has only the short spelling of the one, and no sign for the other.
    const QByteArray word = QByteArray(text.data(), std::ssize(text)).replace("infinity", "inf").replace("-nan", "nan");
    bool isNumber = false;
    Value value = type == ValueType::Float32 ? Value::ofNumber(type, word.toFloat(&isNumber))
                                             : Value::ofNumber(type, word.toDouble(&isNumber));
    return isNumber ? std::optional(std::move(value)) : std::nullopt;
}

std::optional<Value> parseBool(std::string_view word) {
    if (word == "true" || word == "1")
        return Value::ofNumber(ValueType::Bool, true);
    if (word == "false" || word == "0")
        return Value::ofNumber(ValueType::Bool, false);
    return std::nullopt;
}

std::optional<Value> parseScalar(ValueType type, std::string_view text) {
    if (type == ValueType::String)
        return Value::ofString(text);
    const std::string word = fromUtf8(text).trimmed().toLower().toStdString();
    switch (type) {
    case ValueType::UInt8: return parseNumber<uint8_t>(type, word);
    case ValueType::Int8: return parseNumber<int8_t>(type, word);
    case ValueType::UInt16: return parseNumber<uint16_t>(type, word);
    case ValueType::Int16: return parseNumber<int16_t>(type, word);
    case ValueType::UInt32: return parseNumber<uint32_t>(type, word);
    case ValueType::Int32: return parseNumber<int32_t>(type, word);
    case ValueType::UInt64: return parseNumber<uint64_t>(type, word);
    case ValueType::Int64: return parseNumber<int64_t>(type, word);
    case ValueType::Float32:
    case ValueType::Float64: return parseReal(type, word);
    case ValueType::Bool: return parseBool(word);
    default: return std::nullopt;
    }
}

/// A string without its quotes, and anything else as JSON.
std::string textOfJson(const Json& json) {
    return json.as<std::string>() ? std::string(json.string()) : JsonWriter().value(json).text();
}

std::optional<Value> parseArray(const Json& json, const ValueView& like) {
    if (!json.as<Json::Array>())
        return std::nullopt;
    // Inner arrays take their item type from the first of `like`'s.
    const ArrayView examples(like, /*mostItems=*/1);
    const bool isNested = like.elementType() == ValueType::Array && examples.size() > 0;
    std::vector<Value> items;
    for (const Json& item : json.items()) {
        const std::optional<Value> value =
            isNested ? parseArray(item, examples[0]) : parseScalar(like.elementType(), textOfJson(item));
        if (!value)
            return std::nullopt;
        items.push_back(*value);
    }
    return Value::ofArray(like.elementType(), items);
}

Value arrayOfJson(const Json& json) {
    std::vector<Value> items;
    for (const Json& item : json.items())
        items.push_back(Value::ofJson(item));
    if (items.empty())
        return Value::ofArray(ValueType::UInt32, {});

    const ValueType firstType = items.front().type();
    const auto hasFirstType = [&](const Value& item) { return item.type() == firstType; };
    if (std::all_of(items.begin(), items.end(), hasFirstType))
        return Value::ofArray(firstType, items);

    // Numbers of several types become the first of these that holds them all.
    for (const ValueType wider : {ValueType::Int64, ValueType::UInt64, ValueType::Float64})
        if (const std::optional<Value> numbers = parseArray(json, Value::ofArray(wider, {})))
            return *numbers;
    return Value::ofString(textOfJson(json));
}

} // namespace

Value Value::ofString(std::string_view text) {
    QByteArray bytes;
    appendString(bytes, text);
    return {ValueType::String, bytes};
}

Value Value::ofArray(ValueType elementType, std::span<const Value> items) {
    QByteArray bytes = arrayPreamble(elementType, items.size());
    for (const Value& item : items)
        bytes.append(item.encoded().data(), qsizetype(item.encoded().size()));
    return {ValueType::Array, bytes};
}

Value Value::ofStrings(std::span<const std::string> texts) {
    QByteArray bytes = arrayPreamble(ValueType::String, texts.size());
    for (const std::string& text : texts)
        appendString(bytes, text);
    return {ValueType::Array, bytes};
}

Value Value::ofJson(const Json& json) {
    if (const auto* flag = json.as<bool>())
        return ofNumber(ValueType::Bool, *flag);
    if (const auto* number = json.as<uint64_t>()) {
        if (*number <= UINT32_MAX)
            return ofNumber(ValueType::UInt32, uint32_t(*number));
        return ofNumber(ValueType::UInt64, *number);
    }
    if (const auto* number = json.as<int64_t>())
        return ofNumber(ValueType::Int64, *number);
    if (const auto* number = json.as<double>())
        return ofNumber(ValueType::Float64, *number);
    if (json.as<Json::Array>())
        return arrayOfJson(json);
    return ofString(textOfJson(json));
}

Result<Value> Value::parse(std::string_view text, const ValueView& like) {
    if (like.type() != ValueType::Array) {
        if (const auto value = parseScalar(like.type(), text))
            return *value;
        return fail(ErrorCode::Mismatch,
                    fillIn(Tr::tr("\"%1\" is not a value of type %2."), text, valueTypeName(like.type())));
    }
    if (const auto value = parseArray(Json::parse(text).value_or(Json()), like))
        return *value;
    return fail(ErrorCode::Mismatch,
                fillIn(Tr::tr("\"%1\" is not a JSON array of %2 values."), text, valueTypeName(like.elementType())));
}

} // namespace tensorscope
