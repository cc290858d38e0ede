#include "support/gguf_builder.h"

#include "support/type_ids.h"

#include <tensorscope/font/detail/sfnt_writer.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/codec.h>

#include <random>

namespace tensorscope::test {
namespace {

constexpr uint64_t packAlignment = 8;

QByteArray integers(const std::vector<int32_t>& values) {
    return {reinterpret_cast<const char*>(values.data()), std::ssize(values) * qsizetype(sizeof(int32_t))};
}

// Random bytes would give NaNs, infinities and huge scales. The last byte of a number holds the top of its exponent, so
// changing that one is enough.

void tameNumber(char* number, size_t bytes) {
    constexpr auto withoutTopExponentBit = char(0xBB);
    number[bytes - 1] &= withoutTopExponentBit;
}

void tameHalf(char* half) {
    constexpr char aboutOne128th = 0x20;
    half[1] = aboutOne128th;
}

void tameFloat(char* number) {
    constexpr char aboutOne128th = 0x3C;
    number[3] = aboutOne128th;
}

void tameBlock(const Codec& codec, char* block) {
    char* item = block;
    for (const BlockField& field : codec.fields) {
        for (uint32_t i = 0; i < field.count; ++i) {
            if (field.kind == FieldKind::Half)
                tameHalf(item);
            // The exponent of the MXFP4 types.
            if (field.name == "e")
                tameNumber(item, 1);
            item += field.itemBytes();
        }
    }
}

void tameUnit(const Codec& codec, char* unit, uint64_t bytes) {
    for (uint32_t row = 0; row < codec.rowsPerGroup && codec.rowScaleBytes() > 0; ++row) {
        char* scale = unit + row * codec.rowScaleBytes();
        if (codec.outerScale == OuterScale::HalfPerRow)
            tameHalf(scale);
        else
            tameFloat(scale);
    }
    for (uint64_t block = codec.blockOffset(0); block < bytes; block += codec.blockBytes)
        tameBlock(codec, unit + block);
}

void tame(const TensorType& type, uint64_t width, QByteArray& data) {
    const Codec* codec = codecOf(type);
    const DecodeUnit unit =
        type.blockElements == 1 ? DecodeUnit{.elements = 1, .bytes = type.blockBytes} : decodeUnit(type, width);
    const uint64_t blockBytes = data.size() - std::min<uint64_t>(data.size(), type.tensorExtraBytes);
    for (uint64_t start = 0; start + unit.bytes <= blockBytes; start += unit.bytes) {
        if (type.blockElements == 1)
            tameNumber(data.data() + start, unit.bytes);
        else if (codec)
            tameUnit(*codec, data.data() + start, unit.bytes);
    }
    if (blockBytes < uint64_t(data.size()))
        tameFloat(data.data() + blockBytes);
}

/// Pads with zeros to a multiple of `alignment`.
QByteArray padded(const QByteArray& bytes, uint64_t alignment) {
    return bytes.leftJustified(qsizetype(alignUp(bytes.size(), alignment)), '\0');
}

/// Five digits of base 3 in one byte, the lowest first.
char packedTrits(const std::array<int, 5>& digits) {
    int code = 0;
    int weight = 1;
    for (const int digit : digits) {
        code += digit * weight;
        weight *= 3;
    }
    return char(code);
}

} // namespace

QByteArray randomBytes(size_t count, uint32_t seed) {
    std::mt19937_64 random(seed);
    std::vector<uint64_t> words(count / 8 + 1);
    std::generate(words.begin(), words.end(), std::ref(random));
    return {reinterpret_cast<const char*>(words.data()), qsizetype(count)};
}

QByteArray GgufBuilder::floats(const std::vector<float>& values) const {
    QByteArray bytes;
    for (const float value : values)
        bytes += number(value);
    return bytes;
}

GgufBuilder& GgufBuilder::key(const QByteArray& name, ValueType type, const QByteArray& encoded) {
    m_keys << string(name) + number(type) + encoded;
    return *this;
}

GgufBuilder& GgufBuilder::alignment(uint32_t bytes) {
    m_alignment = bytes;
    return u32("general.alignment", bytes);
}

GgufBuilder& GgufBuilder::shard(uint16_t index, uint16_t shards, int32_t tensors) {
    return key("split.no", ValueType::UInt16, number(index))
        .key("split.count", ValueType::UInt16, number(shards))
        .key("split.tensors.count", ValueType::Int32, number(tensors));
}

GgufBuilder& GgufBuilder::entry(const QByteArray& name, const std::vector<uint64_t>& dims, uint32_t typeId,
                                uint64_t offset) {
    QByteArray bytes = string(name) + number(uint32_t(dims.size()));
    for (const uint64_t dim : dims)
        bytes += count(dim);
    m_table << bytes + number(typeId) + number(offset);
    return *this;
}

GgufBuilder& GgufBuilder::tensor(const QByteArray& name, const std::vector<uint64_t>& dims, uint32_t typeId,
                                 const QByteArray& data, std::optional<uint64_t> offset) {
    const uint64_t at = offset.value_or(m_data.size());
    entry(name, dims, typeId, at);

    // With an offset of its own, a tensor may lie inside the data that is already there.
    const auto paddedEnd = qsizetype(alignUp(at + data.size(), m_alignment));
    if (paddedEnd > m_data.size())
        m_data.append(paddedEnd - m_data.size(), '\0');
    std::copy(data.begin(), data.end(), m_data.begin() + at);
    return *this;
}

GgufBuilder& GgufBuilder::filled(const QByteArray& name, const std::vector<uint64_t>& dims, std::string_view typeName,
                                 uint32_t seed) {
    const TensorType& type = *typeNamed(typeName);
    // The name's checksum has 16 bits, and the seed goes above them.
    const uint32_t tensorSeed = (seed << 16) + qChecksum(name);
    QByteArray data = randomBytes(*storedBytes(type, dims), tensorSeed);
    tame(type, dims.empty() ? 1 : dims.front(), data);
    return tensor(name, dims, type.id, data);
}

QByteArray GgufBuilder::build() const {
    const QByteArray header =
        "GGUF" + number(m_version) + count(m_table.size()) + count(m_keys.size()) + m_keys.join() + m_table.join();
    return padded(header, m_alignment) + m_data;
}

GgufBuilder smallMoe(std::string_view expertType, uint32_t seed, int layers, uint64_t rows) {
    // One block of the widest types.
    constexpr uint64_t width = 256;
    constexpr uint64_t experts = 4;
    GgufBuilder model;
    const QByteArrayList tokens = {model.string("alpha"), model.string("beta"), model.string("gamma")};
    model.text("general.architecture", "llama");
    model.text("general.name", "Small");
    model.u32("llama.block_count", layers);
    model.text("tokenizer.chat_template", "one\ntwo\nthree");
    model.key("tokenizer.ggml.tokens", ValueType::Array, model.array(ValueType::String, tokens));

    model.filled("token_embd.weight", {width, rows}, "Q8_0", seed);
    model.filled("output.weight", {width, rows}, "Q6_K", seed);
    for (int layer = 0; layer < layers; ++layer) {
        const QByteArray block = "blk." + QByteArray::number(layer);
        model.filled(block + ".attn_norm.weight", {width}, "F32", seed);
        model.filled(block + ".attn_output.weight", {width, rows}, "Q4_K", seed);
        model.filled(block + ".ffn_down_exps.weight", {width, rows, experts}, expertType, seed);
        model.filled(block + ".ffn_up_exps.weight", {width, rows, experts}, expertType, seed);
    }
    return model;
}

QByteArray safetensorsFile(const QByteArray& header, const QByteArray& data) {
    return GgufBuilder().number(uint64_t(header.size())) + header + data;
}

QByteArray packFile(const QByteArray& header, const QByteArray& data) {
    const QByteArray start = "TCP1" + GgufBuilder().number(uint32_t(header.size())) + header;
    return padded(start, packAlignment) + data;
}

QByteArray smallPack() {
    const QByteArray header = R"({"format": "test", "version": 1, "config": {"n_layer": 1}, "tensors": [
{"name": "blocks.0.attn.q.weight", "shape": [1, 11], "dtype": "trit5", "scale": 0.5, "offset": 0, "bytes": 3},
{"name": "final_norm.weight", "shape": [2], "dtype": "f16", "offset": 8, "bytes": 4}]})";
    // A digit is its trit plus one.
    QByteArray trits;
    trits += packedTrits({0, 1, 2, 0, 1});
    trits += packedTrits({2, 0, 1, 2, 0});
    trits += packedTrits({1});
    const QByteArray halves = QByteArray::fromHex("003c 00c0");
    return packFile(header, padded(trits, packAlignment) + halves);
}

QByteArray SmallFont::build() const {
    return builder().build();
}

GgufBuilder SmallFont::builder() const {
    GgufBuilder font;
    const auto strings = [&](const QByteArray& first, const QByteArray& second) {
        return font.array(ValueType::String, {font.string(first), font.string(second)});
    };
    font.text("general.architecture", "font");
    font.u32("font.units_per_em", 1000);
    font.u32("font.render_size_px", 10);
    font.key("font.codepoint_labels", ValueType::Array, strings("U+0041", "U+0042"));
    font.key("font.glyph_names", ValueType::Array, strings("A", "B<b>"));

    font.tensor("outline.U+0041.points", {2, 4}, pointType, integers({100, 0, 100, 400, 500, 400, 500, 0}));
    font.tensor("outline.U+0041.flags", {flags.size()}, typeIds::i32, integers(flags));
    font.tensor("outline.U+0041.contours", {contours.size()}, typeIds::i32, integers(contours));

    // Its one component is the source font's glyph 0, moved by 10 and 20.
    font.tensor("outline.U+0042.composite", {3, 1}, typeIds::i32, integers({0, 10, 20}));
    font.tensor("bitmap.U+0042", {2, 2}, typeIds::f32, font.floats({1, 0.5, 0.5, 1}));

    font.tensor("metrics.advance_widths", {advances.size()}, typeIds::i32, integers(advances));
    font.tensor("metrics.lsb", {2}, typeIds::i32, integers({100, 110}));
    font.tensor("metrics.bboxes", {4, 2}, typeIds::i32, integers({100, 0, 500, 400, 110, 20, 510, 420}));
    return font;
}

QByteArray fontWithLayoutTable(const QByteArray& table) {
    using sfnt::Writer;
    const sfnt::Tables tables = {
        {"GDEF", table},
        {"GPOS", table},
        {"GSUB", table},
        {"cmap", sfnt::characterMap({{U'A', 1}, {U'B', 2}})},
        {"head", Writer().u32(0x10000).zeros(8).u32(0x5F0F3CF5).u16(0).u16(1000).zeros(34).result()},
        {"hhea", Writer().u32(0x10000).zeros(30).u16(1).result()},
        {"hmtx", Writer().u16(600).zeros(6).result()},
        {"maxp", Writer().u32(0x5000).u16(3).result()},
    };
    GgufBuilder font = SmallFont().builder();
    QByteArrayList tags;
    QByteArrayList checksums;
    for (const auto& [tag, bytes] : tables) {
        tags << font.string(QByteArray::fromStdString(tag));
        checksums << font.number(sfnt::checksumOf(bytes));
        font.tensor(QByteArray::fromStdString("table." + tag), {uint64_t(bytes.size())}, typeNamed("I8")->id, bytes);
    }
    font.key("font.table_tags", ValueType::Array, font.array(ValueType::String, tags));
    font.key("font.table_checksums", ValueType::Array, font.array(ValueType::UInt32, checksums));
    return font.build();
}

} // namespace tensorscope::test
