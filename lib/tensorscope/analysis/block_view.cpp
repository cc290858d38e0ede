// The block that holds one value of a picture, taken apart into its fields.
#include <tensorscope/analysis/picture.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/small_floats.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

namespace {

constexpr uint64_t mostShownBytes = 512;

/// A tensor whose blocks are not known counts as one endless block, of which the start is shown.
DecodeUnit unitOf(const Tensor& tensor) {
    if (!tensor.type || !tensor.bytes)
        return {.elements = UINT64_MAX, .bytes = mostShownBytes};
    return decodeUnit(*tensor.type, tensor.rowWidth());
}

/// Numbers are shown as such, and packed bits in hexadecimal.
QString itemText(FieldKind kind, const uint8_t* item) {
    switch (kind) {
    case FieldKind::Half: return formatValue(halfToFloat(loadLittle<uint16_t>(item)));
    case FieldKind::Float: return formatValue(loadLittle<float>(item));
    case FieldKind::Int8: return QString::number(int8_t(*item));
    case FieldKind::Word: return QString::asprintf("%04x", loadLittle<uint16_t>(item));
    case FieldKind::DoubleWord: return QString::asprintf("%08x", loadLittle<uint32_t>(item));
    case FieldKind::Bytes: break;
    }
    return QString::asprintf("%02x", *item);
}

/// `block` is whole and little-endian.
std::vector<BlockView::Field> fieldsOf(const TensorType& type, const uint8_t* block) {
    std::vector<BlockView::Field> fields;
    const uint8_t* next = block;
    for (const BlockField& field : blockFields(type)) {
        QStringList items;
        for (uint32_t i = 0; i < field.count; ++i) {
            items << itemText(field.kind, next);
            next += field.itemBytes();
        }
        fields.push_back({.name = fromUtf8(field.name), .content = items.join(' ')});
    }
    return fields;
}

} // namespace

Result<BlockView> readBlock(const Excerpt& excerpt, uint64_t element, const std::stop_token& stop) {
    const Checkpoint& checkpoint = *excerpt.checkpoint;
    const Tensor& tensor = excerpt.description();
    const Shard& shard = checkpoint.shards[tensor.shard];
    TS_TRY(checkReadable(checkpoint, tensor));

    const DecodeUnit unit = unitOf(tensor);
    BlockView block;
    block.index = element / unit.elements;
    block.offset = std::min(block.index * unit.bytes, tensor.extent);
    const uint64_t length = std::min({unit.bytes, mostShownBytes, tensor.extent - block.offset});
    TS_ASSIGN(block.bytes, shard.source->readBytes(checkpoint.fileOffset(tensor) + block.offset, length, stop));

    // Without a decoder or a whole block, the bytes are all there is to show.
    const Result<TensorDecoder> decoder = TensorDecoder::of(checkpoint, tensor);
    if (!decoder || length != unit.bytes)
        return block;

    std::vector<uint8_t> bytes(block.bytes.cbegin(), block.bytes.cend());
    std::vector<float> values(unit.elements);
    if (decoder->decode(bytes, values.data()))
        block.value = values[element % unit.elements];
    if (shard.bigEndian)
        swapByteOrder(*tensor.type, bytes);
    block.fields = fieldsOf(*tensor.type, bytes.data());
    block.groupScales = groupScales(*tensor.type, bytes.data());
    return block;
}

} // namespace tensorscope
