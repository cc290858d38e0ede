#include <tensorscope/core/metadata.h>
#include <tensorscope/quant/unaligned.h>

#include <cassert>
#include <charconv>

namespace tensorscope {

namespace {

// A string is a u64 length and its bytes. An array is a u32 element type, a u64 count and its items.
constexpr size_t stringPreamble = sizeof(uint64_t);
constexpr size_t arrayCountAt = sizeof(ValueType);
constexpr size_t arrayPreambleSize = arrayCountAt + sizeof(uint64_t);

/// The bytes of the valid value at `at`.
size_t encodedSize(ValueType type, const char* at) {
    if (type == ValueType::String)
        return stringPreamble + loadLittle<uint64_t>(at);
    if (type != ValueType::Array)
        return fixedSize(type);
    const auto element = loadLittle<ValueType>(at);
    const auto count = loadLittle<uint64_t>(at + arrayCountAt);
    if (fixedSize(element) > 0)
        return arrayPreambleSize + count * fixedSize(element);
    size_t size = arrayPreambleSize;
    for (uint64_t i = 0; i < count; ++i)
        size += encodedSize(element, at + size);
    return size;
}

/// The fewest digits that read back as the same number.
template <class T>
QString shortest(T number) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return fromUtf8(std::string_view(digits.data(), end));
}

QString stringPreview(std::string_view text, size_t length) {
    QString preview = printable(text.substr(0, length));
    if (text.size() > length)
        preview += "…";
    return preview;
}

QString arrayPreview(const ValueView& array, size_t length) {
    // Each item takes a character at least, so no more than `length` are looked at.
    const ArrayView items(array, length);
    const bool isQuoted = array.elementType() == ValueType::String;
    QString text = "[";
    size_t shown = 0;
    while (shown < items.size() && size_t(text.size()) < length) {
        const QString item = items[shown].preview(length - text.size());
        if (shown > 0)
            text += ", ";
        text += isQuoted ? '"' + item + '"' : item;
        ++shown;
    }
    if (shown < array.count())
        text += ", …";
    return text + ']';
}

} // namespace

size_t fixedSize(ValueType type) {
    // In the order of ValueType.
    static constexpr std::array<size_t, valueTypeCount> sizes = {1, 1, 2, 2, 4, 4, 4, 1, 0, 0, 8, 8, 8};
    assert(size_t(type) < sizes.size());
    return sizes[size_t(type)];
}

std::string_view valueTypeName(ValueType type) {
    static constexpr std::array<std::string_view, valueTypeCount> names = {
        "u8", "i8", "u16", "i16", "u32", "i32", "f32", "bool", "string", "array", "u64", "i64", "f64"};
    assert(size_t(type) < names.size());
    return names[size_t(type)];
}

std::optional<int64_t> ValueView::toSigned() const {
    const char* at = m_encoded.data();
    switch (m_type) {
    case ValueType::Bool:
    case ValueType::UInt8: return loadLittle<uint8_t>(at);
    case ValueType::Int8: return loadLittle<int8_t>(at);
    case ValueType::UInt16: return loadLittle<uint16_t>(at);
    case ValueType::Int16: return loadLittle<int16_t>(at);
    case ValueType::UInt32: return loadLittle<uint32_t>(at);
    case ValueType::Int32: return loadLittle<int32_t>(at);
    case ValueType::Int64: return loadLittle<int64_t>(at);
    case ValueType::UInt64: {
        const auto number = loadLittle<uint64_t>(at);
        if (number > INT64_MAX)
            return std::nullopt;
        return int64_t(number);
    }
    default: return std::nullopt;
    }
}

std::optional<uint64_t> ValueView::toUnsigned() const {
    if (m_type == ValueType::UInt64)
        return loadLittle<uint64_t>(m_encoded.data());
    const std::optional<int64_t> number = toSigned();
    if (!number || *number < 0)
        return std::nullopt;
    return uint64_t(*number);
}

std::optional<double> ValueView::toDouble() const {
    if (m_type == ValueType::Float32)
        return loadLittle<float>(m_encoded.data());
    if (m_type == ValueType::Float64)
        return loadLittle<double>(m_encoded.data());
    if (const auto number = toUnsigned())
        return double(*number);
    return toSigned();
}

std::string_view ValueView::string() const {
    return m_type == ValueType::String ? m_encoded.substr(stringPreamble) : std::string_view();
}

ValueType ValueView::elementType() const {
    assert(m_type == ValueType::Array);
    return loadLittle<ValueType>(m_encoded.data());
}

uint64_t ValueView::count() const {
    return m_type == ValueType::Array ? loadLittle<uint64_t>(m_encoded.data() + arrayCountAt) : 0;
}

QString ValueView::typeLabel() const {
    if (m_type == ValueType::Array)
        return fillIn("%1[%2]", valueTypeName(elementType()), count());
    return fromUtf8(valueTypeName(m_type));
}

QString ValueView::preview(size_t length) const {
    switch (m_type) {
    case ValueType::Bool: return toUnsigned() != 0 ? "true" : "false";
    case ValueType::Float32: return shortest(loadLittle<float>(m_encoded.data()));
    case ValueType::Float64: return shortest(loadLittle<double>(m_encoded.data()));
    case ValueType::String: return stringPreview(string(), length);
    case ValueType::Array: return arrayPreview(*this, length);
    case ValueType::UInt64: return shortest(*toUnsigned());
    default: return shortest(*toSigned());
    }
}

ArrayView::ArrayView(const ValueView& array, uint64_t mostItems) : m_size(std::min(array.count(), mostItems)) {
    if (m_size == 0)
        return;
    m_type = array.elementType();
    m_items = array.encoded().substr(arrayPreambleSize);
    if (fixedSize(m_type) > 0)
        return;
    // Strings and arrays differ in size, so their starts are noted, and then the end of the last.
    m_starts.resize(m_size + 1);
    for (size_t i = 0; i < m_size; ++i)
        m_starts[i + 1] = m_starts[i] + uint32_t(encodedSize(m_type, &m_items[m_starts[i]]));
}

ValueView ArrayView::operator[](size_t index) const {
    assert(index < m_size);
    const size_t size = fixedSize(m_type);
    if (size > 0)
        return {m_type, m_items.substr(index * size, size)};
    const size_t start = m_starts[index];
    const size_t end = m_starts[index + 1];
    return {m_type, m_items.substr(start, end - start)};
}

const Value* findValue(const Metadata& metadata, std::string_view key) {
    const auto found =
        std::find_if(metadata.rbegin(), metadata.rend(), [&](const MetadataEntry& entry) { return entry.key == key; });
    return found == metadata.rend() ? nullptr : &found->value;
}

std::string_view findString(const Metadata& metadata, std::string_view key) {
    const Value* value = findValue(metadata, key);
    return value ? value->string() : std::string_view();
}

std::optional<uint64_t> findUnsigned(const Metadata& metadata, std::string_view key) {
    const Value* value = findValue(metadata, key);
    return value ? value->toUnsigned() : std::nullopt;
}

void setValue(Metadata& metadata, std::string_view key, const Value& value) {
    if (!findValue(metadata, key))
        metadata.push_back({.key = std::string(key), .value = value});
    // A repeated key gets the value everywhere, as readers differ in which one counts.
    for (MetadataEntry& entry : metadata)
        if (entry.key == key)
            entry.value = value;
}

} // namespace tensorscope
