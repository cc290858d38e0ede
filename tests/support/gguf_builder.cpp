#include "support/gguf_builder.h"

#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/checked.h>

#include <random>

namespace tensorscope::test {
namespace {

QByteArray integers(const std::vector<int32_t>& values) {
    return {reinterpret_cast<const char*>(values.data()), std::ssize(values) * 4};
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

GgufBuilder& GgufBuilder::tensor(const QByteArray& name, const std::vector<uint64_t>& dims, uint32_t typeId,
                                 const QByteArray& data, std::optional<uint64_t> offset) {
    const uint64_t at = offset.value_or(m_data.size());
    QByteArray entry = string(name) + number(uint32_t(dims.size()));
    for (const uint64_t dim : dims)
        entry += count(dim);
    m_table << entry + number(typeId) + number(at);
    m_data.append(std::max<qsizetype>(0, qsizetype(alignUp(at + data.size(), m_alignment)) - m_data.size()), '\0');
    std::copy(data.begin(), data.end(), m_data.begin() + at);
    return *this;
}

GgufBuilder& GgufBuilder::filled(const QByteArray& name, const std::vector<uint64_t>& dims, std::string_view typeName,
                                 uint32_t seed) {
    const TensorType& type = *typeNamed(typeName);
    QByteArray data = randomBytes(*storedBytes(type, dims), qChecksum(name) + 65536 * seed);
    char* bytes = data.data();
    for (qsizetype block = 0; block + type.blockBytes <= data.size(); block += type.blockBytes) {
        // Clearing the exponent's top bit keeps a float finite.
        if (type.blockElements == 1)
            bytes[block + type.blockBytes - 1] &= char(0xBB);
        qsizetype at = block;
        for (const BlockField& field : blockFields(type)) {
            if (field.kind == FieldKind::Half)
                bytes[at + 1] = 0x20;
            at += field.count * field.itemBytes();
        }
    }
    return tensor(name, dims, type.id, data);
}

QByteArray GgufBuilder::build() const {
    const QByteArray header =
        "GGUF" + number(m_version) + count(m_table.size()) + count(m_keys.size()) + m_keys.join() + m_table.join();
    return header.leftJustified(qsizetype(alignUp(header.size(), m_alignment)), '\0') + m_data;
}

GgufBuilder smallMoe(std::string_view expertType, uint32_t seed, int layers, uint64_t rows) {
    GgufBuilder model;
    model.text("general.architecture", "llama")
        .text("general.name", "Small")
        .u32("llama.block_count", layers)
        .text("tokenizer.chat_template", "one\ntwo\nthree");
    model.key("tokenizer.ggml.tokens", ValueType::Array,
              model.array(ValueType::String, {model.string("alpha"), model.string("beta"), model.string("gamma")}));
    model.filled("token_embd.weight", {256, rows}, "Q8_0", seed).filled("output.weight", {256, rows}, "Q6_K", seed);
    for (int layer = 0; layer < layers; ++layer) {
        const QByteArray block = "blk." + QByteArray::number(layer);
        model.filled(block + ".attn_norm.weight", {256}, "F32", seed)
            .filled(block + ".attn_output.weight", {256, rows}, "Q4_K", seed);
        model.filled(block + ".ffn_down_exps.weight", {256, rows, 4}, expertType, seed)
            .filled(block + ".ffn_up_exps.weight", {256, rows, 4}, expertType, seed);
    }
    return model;
}

QByteArray safetensorsFile(const QByteArray& header, const QByteArray& data) {
    return GgufBuilder().number(uint64_t(header.size())) + header + data;
}

QByteArray packFile(const QByteArray& header, const QByteArray& data) {
    const QByteArray start = "TCP1" + GgufBuilder().number(uint32_t(header.size())) + header;
    return start.leftJustified(qsizetype(alignUp(start.size(), 8)), '\0') + data;
}

QByteArray smallPack() {
    // Digits 0 1 2 0 1, then 2 0 1 2 0, then 1, lowest first.
    const QByteArray trits = QByteArray(1, char(3 + 18 + 81)) + char(2 + 9 + 54) + char(1);
    return packFile(R"({"format": "test", "version": 1, "config": {"n_layer": 1}, "tensors": [
{"name": "blocks.0.attn.q.weight", "shape": [1, 11], "dtype": "trit5", "scale": 0.5, "offset": 0, "bytes": 3},
{"name": "final_norm.weight", "shape": [2], "dtype": "f16", "offset": 8, "bytes": 4}]})",
                    trits.leftJustified(8, '\0') + QByteArray::fromHex("003c00c0"));
}

QByteArray SmallFont::build() const {
    constexpr uint32_t i32 = 26;
    GgufBuilder font;
    font.text("general.architecture", "font").u32("font.units_per_em", 1000).u32("font.render_size_px", 10);
    font.key("font.codepoint_labels", ValueType::Array,
             font.array(ValueType::String, {font.string("U+0041"), font.string("U+0042")}));
    font.key("font.glyph_names", ValueType::Array,
             font.array(ValueType::String, {font.string("A"), font.string("B<b>")}));
    font.tensor("outline.U+0041.points", {2, 4}, pointType, integers({100, 0, 100, 400, 500, 400, 500, 0}));
    font.tensor("outline.U+0041.flags", {flags.size()}, i32, integers(flags))
        .tensor("outline.U+0041.contours", {contours.size()}, i32, integers(contours));
    font.tensor("outline.U+0042.composite", {3, 1}, i32, integers({0, 10, 20}))
        .tensor("bitmap.U+0042", {2, 2}, 0, font.floats({1, 0.5, 0.5, 1}));
    font.tensor("metrics.advance_widths", {advances.size()}, i32, integers(advances))
        .tensor("metrics.lsb", {2}, i32, integers({100, 110}));
    return font.tensor("metrics.bboxes", {4, 2}, i32, integers({100, 0, 500, 400, 110, 20, 510, 420})).build();
}

} // namespace tensorscope::test
