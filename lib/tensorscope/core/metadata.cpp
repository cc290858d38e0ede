#include <tensorscope/core/metadata.h>
#include <tensorscope/quant/unaligned.h>

#include <charconv>

namespace tensorscope {

namespace {

constexpr size_t arrayPreamble = 12;

size_t encodedSize(ValueType type, const char* at) {
    if (type == ValueType::String)
        return 8 + loadLittle<uint64_t>(at);
    if (type != ValueType::Array)
        return fixedSize(type);
    const auto element = loadLittle<ValueType>(at);
    const auto count = loadLittle<uint64_t>(at + 4);
    if (fixedSize(element) > 0)
        return arrayPreamble + count * fixedSize(element);
    size_t size = arrayPreamble;
    for (uint64_t i = 0; i < count; ++i)
        size += encodedSize(element, at + size);
    return size;
}

template <class T>
QString shortest(T number) {
    std::array<char, 32> digits{};
    return fromUtf8({digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr});
}

} // namespace

size_t fixedSize(ValueType type) {
    static constexpr std::array<size_t, valueTypeCount> sizes = {1, 1, 2, 2, 4, 4, 4, 1, 0, 0, 8, 8, 8};
    return sizes[size_t(type)];
}

std::string_view valueTypeName(ValueType type) {
    static constexpr std::array<std::string_view, valueTypeCount> names = {
        "u8", "i8", "u16", "i16", "u32", "i32", "f32", "bool", "string", "array", "u64", "i64", "f64"};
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
    case ValueType::UInt64: return loadLittle<int64_t>(at) >= 0 ? std::optional(loadLittle<int64_t>(at)) : std::nullopt;
    default: return std::nullopt;
    }
}

std::optional<uint64_t> ValueView::toUnsigned() const {
    if (m_type == ValueType::UInt64)
        return loadLittle<uint64_t>(m_encoded.data());
    const int64_t number = toSigned().value_or(-1);
    return number >= 0 ? std::optional(uint64_t(number)) : std::nullopt;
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
    return m_type == ValueType::String ? m_encoded.substr(8) : std::string_view();
}

ValueType ValueView::elementType() const {
    return loadLittle<ValueType>(m_encoded.data());
}

uint64_t ValueView::count() const {
    return m_type == ValueType::Array ? loadLittle<uint64_t>(m_encoded.data() + 4) : 0;
}

QString ValueView::typeLabel() const {
    return m_type == ValueType::Array ? fillIn("%1[%2]", valueTypeName(elementType()), count())
                                      : fromUtf8(valueTypeName(m_type));
}

QString ValueView::preview(size_t length) const {
    switch (m_type) {
    case ValueType::Bool: return toUnsigned() != 0 ? "true" : "false";
    case ValueType::Float32: return shortest(loadLittle<float>(m_encoded.data()));
    case ValueType::Float64: return shortest(loadLittle<double>(m_encoded.data()));
    case ValueType::String: return printable(string().substr(0, length)) + (string().size() > length ? "…" : "");
    case ValueType::Array: break;
    default: return toSigned() ? shortest(*toSigned()) : shortest(*toUnsigned());
    }
    const ArrayView items(*this, length);
    QString text = "[";
    size_t shown = 0;
    for (; shown < items.size() && size_t(text.size()) < length; ++shown) {
        const QString item = items[shown].preview(length - text.size());
        text += (shown > 0 ? ", " : "") + (elementType() == ValueType::String ? '"' + item + '"' : item);
    }
    return text + (shown < count() ? ", …]" : "]");
}

ArrayView::ArrayView(const ValueView& array, uint64_t mostItems) : m_size(std::min(array.count(), mostItems)) {
    if (m_size == 0)
        return;
    m_type = array.elementType();
    m_items = array.encoded().substr(arrayPreamble);
    if (fixedSize(m_type) > 0)
        return;
    m_starts.resize(m_size + 1);
    for (size_t i = 0; i < m_size; ++i)
        m_starts[i + 1] = m_starts[i] + uint32_t(encodedSize(m_type, &m_items[m_starts[i]]));
}

ValueView ArrayView::operator[](size_t index) const {
    const size_t size = fixedSize(m_type);
    return {m_type, size > 0 ? m_items.substr(index * size, size)
                             : m_items.substr(m_starts[index], m_starts[index + 1] - m_starts[index])};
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
        metadata.push_back({std::string(key), value});
    for (MetadataEntry& entry : metadata)
        if (entry.key == key)
            entry.value = value;
}

} // namespace tensorscope
