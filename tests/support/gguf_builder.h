#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope::test {

/// Writes GGUF bytes without the product's writer, so that it can also write what that one never would.
class GgufBuilder {
public:
    explicit GgufBuilder(uint32_t version = 3, bool bigEndian = false) : m_version(version), m_bigEndian(bigEndian) {}

    template <class T>
    QByteArray number(T value) const {
        QByteArray bytes(reinterpret_cast<const char*>(&value), sizeof value);
        if (m_bigEndian)
            std::reverse(bytes.begin(), bytes.end());
        return bytes;
    }

    QByteArray count(uint64_t value) const { return m_version == 1 ? number(uint32_t(value)) : number(value); }

    QByteArray string(const QByteArray& text) const { return count(text.size()) + text; }

    QByteArray array(ValueType elementType, const QByteArrayList& items) const {
        return number(elementType) + count(items.size()) + items.join();
    }

    QByteArray floats(const std::vector<float>& values) const;

    GgufBuilder& key(const QByteArray& name, ValueType type, const QByteArray& encoded);

    GgufBuilder& text(const QByteArray& name, const QByteArray& value) {
        return key(name, ValueType::String, string(value));
    }

    GgufBuilder& u32(const QByteArray& name, uint32_t value) { return key(name, ValueType::UInt32, number(value)); }

    GgufBuilder& alignment(uint32_t bytes);
    GgufBuilder& shard(uint16_t index, uint16_t shards, int32_t tensors);
    /// A tensor whose data is left out.
    GgufBuilder& entry(const QByteArray& name, const std::vector<uint64_t>& dims, uint32_t typeId, uint64_t offset);
    /// Without `offset`, it follows the tensor before it.
    GgufBuilder& tensor(const QByteArray& name, const std::vector<uint64_t>& dims, uint32_t typeId,
                        const QByteArray& data, std::optional<uint64_t> offset = {});
    /// With bytes that depend on the name and on `seed`, and small finite scales.
    GgufBuilder& filled(const QByteArray& name, const std::vector<uint64_t>& dims, std::string_view typeName,
                        uint32_t seed = 0);

    QByteArray build() const;

private:
    uint32_t m_version;
    bool m_bigEndian;
    uint32_t m_alignment = 32;
    QByteArrayList m_keys;
    QByteArrayList m_table;
    QByteArray m_data;
};

QByteArray randomBytes(size_t count, uint32_t seed);
/// A mixture of experts whose expert tensors have `expertType`. `rows` sets its size.
GgufBuilder smallMoe(std::string_view expertType, uint32_t seed = 0, int layers = 3, uint64_t rows = 8);
/// A JSON header and a payload in the two formats that have one.
QByteArray safetensorsFile(const QByteArray& header, const QByteArray& data);
QByteArray packFile(const QByteArray& header, const QByteArray& data);
/// Eleven trits, -1 0 1 repeating, with scale 0.5, and the halves 1 and -2.
QByteArray smallPack();

/// A font in the first encoder's form: a square for A, and a composite without an outline for B.
struct SmallFont {
    std::vector<int32_t> flags = {1, 1, 1, 1};
    std::vector<int32_t> contours = {3};
    std::vector<int32_t> advances = {600, 700};
    uint32_t pointType = 26;

    QByteArray build() const;
    /// For adding to it.
    GgufBuilder builder() const;
};

/// That font with the tables that shaping needs. `table` is its GDEF, its GPOS and its GSUB.
QByteArray fontWithLayoutTable(const QByteArray& table);

} // namespace tensorscope::test
