#pragma once

#include <tensorscope/core/json.h>

#include <QByteArray>

namespace tensorscope {

/// GGUF's value types, by their ids.
enum class ValueType : uint32_t {
    UInt8,
    Int8,
    UInt16,
    Int16,
    UInt32,
    Int32,
    Float32,
    Bool,
    String,
    Array,
    UInt64,
    Int64,
    Float64
};

constexpr uint32_t valueTypeCount = 13;

/// Zero for strings and arrays.
size_t fixedSize(ValueType type);
std::string_view valueTypeName(ValueType type);

/// A value in GGUF version 3's little-endian encoding, which every format's metadata is held in. Does not own its
/// bytes.
class ValueView {
public:
    /// `encoded` must be one whole, valid value.
    ValueView(ValueType type, std::string_view encoded) : m_type(type), m_encoded(encoded) {}

    ValueType type() const { return m_type; }

    std::string_view encoded() const { return m_encoded; }

    bool operator==(const ValueView& other) const = default;

    /// Empty for other types, and for a number that does not fit.
    std::optional<uint64_t> toUnsigned() const;
    std::optional<int64_t> toSigned() const;
    std::optional<double> toDouble() const;
    std::string_view string() const;

    /// For arrays only.
    ValueType elementType() const;
    /// The items of an array; zero for other types.
    uint64_t count() const;

    /// "u32", or "string[154880]".
    QString typeLabel() const;
    /// One printable line of about `length` characters at most.
    QString preview(size_t length = 120) const;

private:
    ValueType m_type;
    std::string_view m_encoded;
};

/// Random access to an array's items. Indexes strings once; empty for a value that is no array.
class ArrayView {
public:
    explicit ArrayView(const ValueView& array, uint64_t mostItems = UINT64_MAX);

    size_t size() const { return m_size; }

    ValueView operator[](size_t index) const;

private:
    ValueType m_type = ValueType::UInt8;
    std::string_view m_items;
    size_t m_size = 0;
    std::vector<uint32_t> m_starts;
};

/// A value that keeps its bytes alive. Values of one file share its header, so a vocabulary is never copied.
class Value : public ValueView {
public:
    Value(ValueType type, QByteArray storage, size_t offset, size_t size)
        : ValueView(type, viewOf(storage).substr(offset, size)), m_storage(std::move(storage)) {}

    Value(ValueType type, const QByteArray& encoded) : Value(type, encoded, 0, encoded.size()) {}

    static Value ofString(std::string_view text);
    static Value ofArray(ValueType elementType, std::span<const Value> items);
    static Value ofStrings(std::span<const std::string> texts);
    /// The nearest value: mixed arrays and objects become their JSON text.
    static Value ofJson(const Json& json);

    /// `T` must be the C++ type of `type`.
    template <class T>
    static Value ofNumber(ValueType type, T number) {
        return {type, QByteArray(reinterpret_cast<const char*>(&number), sizeof number)};
    }

    /// Reads typed text. Arrays are written as JSON, and take their item type from `like`.
    static Result<Value> parse(std::string_view text, const ValueView& like);

private:
    QByteArray m_storage;
};

struct MetadataEntry {
    std::string key;
    Value value;
};

/// In file order, with repeated keys kept.
using Metadata = std::vector<MetadataEntry>;

/// The last value under `key`, or null.
const Value* findValue(const Metadata& metadata, std::string_view key);
std::string_view findString(const Metadata& metadata, std::string_view key);
std::optional<uint64_t> findUnsigned(const Metadata& metadata, std::string_view key);
/// Replaces the value in place, or appends it.
void setValue(Metadata& metadata, std::string_view key, const Value& value);

} // namespace tensorscope
