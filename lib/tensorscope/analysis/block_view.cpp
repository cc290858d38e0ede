// The block that holds one value of a picture, taken apart into its fields.
#include <tensorscope/analysis/picture.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/small_floats.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

namespace {

/// Of a block's bytes, and of the items of one field.
constexpr uint32_t mostShown = 512;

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
std::vector<BlockView::Field> fieldsOf(const Codec& codec, const uint8_t* block) {
    std::vector<BlockView::Field> fields;
    const uint8_t* start = block;
    for (const BlockField& field : codec.fields) {
        QStringList items;
        for (uint32_t i = 0; i < std::min(field.count, mostShown); ++i)
            items << itemText(field.kind, start + i * field.itemBytes());
        if (field.count > mostShown)
            items << "…";
        fields.push_back({.name = fromUtf8(field.name), .content = items.join(' ')});
        start += field.count * field.itemBytes();
    }
    return fields;
}

class BlockReader {
public:
    BlockReader(const Excerpt& excerpt, const std::stop_token& stop)
        : m_excerpt(excerpt), m_checkpoint(*excerpt.checkpoint), m_tensor(excerpt.description()), m_stop(stop) {}

    /// Without a decoder, the bytes are all there is to show. If not even their blocks are known, it is the first few.
    Result<BlockView> readBytes(uint64_t element) const {
        const bool hasKnownBlocks = m_tensor.type && m_tensor.bytes;
        const DecodeUnit unit = hasKnownBlocks ? decodeUnit(*m_tensor.type, m_tensor.rowWidth())
                                               : DecodeUnit{.elements = UINT64_MAX, .bytes = mostShown};
        BlockView block{.index = element / unit.elements};
        block.offset = std::min(block.index * unit.bytes, m_tensor.extent);
        const auto length = std::min<uint64_t>({unit.bytes, mostShown, m_tensor.extent - block.offset});
        TS_ASSIGN(block.bytes, read(block.offset, length));
        return block;
    }

    Result<BlockView> readDecoded(const TensorDecoder& decoder, uint64_t element) const {
        const Codec& codec = decoder.codec();
        // Where rows do not matter, a unit is one block, and so a group of one.
        const DecodeUnit& unit = decoder.unit();
        const uint64_t width = unit.elements / codec.rowsPerGroup;
        const uint64_t group = element / unit.elements;
        const uint64_t column = element % width;
        BlockView block{.index = group * (width / codec.blockColumns) + column / codec.blockColumns,
                        .offset = group * unit.bytes + codec.blockOffset(column),
                        .rows = codec.rowsPerGroup,
                        .row = uint32_t(element % unit.elements / width)};

        TS_ASSIGN(const QByteArray rowScales, read(group * unit.bytes, codec.blockOffset(0)));
        const BlockRow row = codec.rowOf(bytesOf(viewOf(rowScales)).data(), block.row);
        if (codec.rowScaleBytes() > 0)
            block.rowScale = row.scale;

        TS_ASSIGN(const QByteArray stored, read(block.offset, codec.blockBytes));
        block.bytes = stored.left(mostShown);
        std::vector<uint8_t> bytes(stored.cbegin(), stored.cend());
        if (m_checkpoint.shards[m_tensor.shard].bigEndian)
            swapByteOrder(*m_tensor.type, bytes);
        block.fields = fieldsOf(codec, bytes.data());
        block.groupScales = codec.groupScales(bytes.data(), row);
        if (decoder.validate(bytes))
            TS_TRY(readValue(block, element));
        return block;
    }

private:
    Result<QByteArray> read(uint64_t offset, uint64_t length) const {
        const ByteSource& source = *m_checkpoint.shards[m_tensor.shard].source;
        return source.readBytes(m_checkpoint.fileOffset(m_tensor) + offset, length, m_stop);
    }

    Status readValue(BlockView& block, uint64_t element) const {
        TS_ASSIGN(const TensorReader reader, m_excerpt.reader());
        TS_TRY(reader.read(element, {&block.value.emplace(), 1}, m_stop));
        if (!reader.factors().empty()) {
            TS_ASSIGN(const Factors factors, reader.factors().read(element, 1, m_stop));
            block.factor = factors.at(element);
        }
        return {};
    }

    const Excerpt& m_excerpt;
    const Checkpoint& m_checkpoint;
    const Tensor& m_tensor;
    const std::stop_token& m_stop;
};

} // namespace

Result<BlockView> readBlock(const Excerpt& excerpt, uint64_t element, const std::stop_token& stop) {
    const Tensor& tensor = excerpt.description();
    TS_TRY(checkReadable(*excerpt.checkpoint, tensor));
    const BlockReader reader(excerpt, stop);
    const Result<TensorDecoder> decoder = TensorDecoder::withoutTensorScale(*excerpt.checkpoint, tensor);
    if (!decoder || element >= tensor.elements)
        return reader.readBytes(element);
    return reader.readDecoded(*decoder, element);
}

} // namespace tensorscope
