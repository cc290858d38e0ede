#include <tensorscope/analysis/picture.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/small_floats.h>
#include <tensorscope/quant/unaligned.h>

namespace tensorscope {

namespace {

void poolRow(std::span<const float> values, uint64_t perPixel, float* pixels) {
    for (size_t start = 0; start < values.size(); start += perPixel, ++pixels) {
        // With the sign rotated to the lowest bit, a float's bits order by magnitude, NaNs on top.
        uint32_t strongest = std::rotl(std::bit_cast<uint32_t>(*pixels), 1);
        for (const float value : values.subspan(start, std::min<size_t>(perPixel, values.size() - start)))
            strongest = std::max(strongest, std::rotl(std::bit_cast<uint32_t>(value), 1));
        *pixels = std::bit_cast<float>(std::rotr(strongest, 1));
    }
}

QString fieldContent(const BlockField& field, const uint8_t* at) {
    QStringList items;
    for (uint32_t i = 0; i < field.count; ++i, at += field.itemBytes()) {
        switch (field.kind) {
        case FieldKind::Half: items << formatValue(halfToFloat(loadLittle<uint16_t>(at))); break;
        case FieldKind::Float: items << formatValue(loadLittle<float>(at)); break;
        case FieldKind::Int8: items << QString::number(int8_t(*at)); break;
        case FieldKind::Bytes: items << QString::asprintf("%02x", *at); break;
        case FieldKind::Word: items << QString::asprintf("%04x", loadLittle<uint16_t>(at)); break;
        case FieldKind::DoubleWord: items << QString::asprintf("%08x", loadLittle<uint32_t>(at)); break;
        }
    }
    return items.join(' ');
}

} // namespace

MatrixRegion MatrixRegion::whole(const Tensor& tensor, uint64_t matrix) {
    if (tensor.elements == 0)
        return {};
    return {std::min(matrix, tensor.matrixCount() - 1), 0, 0, tensor.rowWidth(),
            tensor.elements / tensor.matrixCount() / tensor.rowWidth()};
}

Result<Picture> readPicture(const Excerpt& excerpt, const Excerpt* subtracted, const MatrixRegion& region,
                            uint64_t mostWidth, uint64_t mostHeight, const std::stop_token& stop) {
    const MatrixRegion all = MatrixRegion::whole(excerpt.description(), region.matrix);
    if (region.columns == 0 || region.rows == 0)
        return Picture{region};
    if (region.column + region.columns > all.columns || region.row + region.rows > all.rows || mostWidth == 0 ||
        mostHeight == 0)
        return fail(ErrorCode::Usage, Tr::tr("These values lie outside the tensor."));
    TS_ASSIGN(const TensorReader reader, TensorReader::open(*excerpt.checkpoint, excerpt.tensor));
    TS_ASSIGN(const TensorReader other,
              subtracted ? TensorReader::open(*subtracted->checkpoint, subtracted->tensor) : reader);

    Picture picture{region, divideRoundingUp(region.columns, mostWidth), divideRoundingUp(region.rows, mostHeight)};
    picture.width = divideRoundingUp(region.columns, picture.columnsPerPixel);
    picture.height = divideRoundingUp(region.rows, picture.rowsPerPixel);
    picture.pixels.resize(picture.width * picture.height);
    // A very long row is read in steps of whole pixels.
    const uint64_t step =
        std::min(region.columns, std::max<uint64_t>(1, (1 << 20) / picture.columnsPerPixel) * picture.columnsPerPixel);
    TS_TRY(parallelFor(picture.height, processorCount(), stop, [&](size_t y, const std::stop_token& halt) -> Status {
        std::vector<float> values;
        std::vector<float> others;
        for (uint64_t row = y * picture.rowsPerPixel; row < std::min(region.rows, (y + 1) * picture.rowsPerPixel);
             ++row) {
            for (uint64_t column = 0; column < region.columns; column += step) {
                const uint64_t first =
                    (all.matrix * all.rows + region.row + row) * all.columns + region.column + column;
                values.resize(std::min(step, region.columns - column));
                TS_TRY(reader.read(first, values, halt));
                if (subtracted) {
                    others.resize(values.size());
                    TS_TRY(other.read(first, others, halt));
                    std::transform(values.begin(), values.end(), others.begin(), values.begin(), std::minus());
                }
                poolRow(values, picture.columnsPerPixel,
                        &picture.pixels[y * picture.width + column / picture.columnsPerPixel]);
            }
        }
        return {};
    }));
    return picture;
}

Result<BlockView> readBlock(const Excerpt& excerpt, uint64_t element, const std::stop_token& stop) {
    const Tensor& tensor = excerpt.description();
    const Shard& shard = excerpt.checkpoint->shards[tensor.shard];
    TS_TRY(checkReadable(*excerpt.checkpoint, tensor));
    constexpr uint64_t mostBytes = 512;
    const DecodeUnit unit =
        tensor.type && tensor.bytes ? decodeUnit(*tensor.type, tensor.rowWidth()) : DecodeUnit{UINT64_MAX, mostBytes};
    BlockView block{element / unit.elements, std::min(element / unit.elements * unit.bytes, tensor.extent)};
    TS_ASSIGN(block.bytes,
              shard.source->readBytes(excerpt.checkpoint->fileOffset(tensor) + block.offset,
                                      std::min({unit.bytes, mostBytes, tensor.extent - block.offset}), stop));

    const Result<TensorDecoder> decoder = TensorDecoder::of(*excerpt.checkpoint, tensor);
    if (!decoder || uint64_t(block.bytes.size()) != unit.bytes)
        return block;
    std::vector<uint8_t> bytes(block.bytes.cbegin(), block.bytes.cend());
    if (std::vector<float> values(unit.elements); decoder->decode(bytes, values.data()))
        block.value = values[element % unit.elements];
    if (shard.bigEndian)
        swapByteOrder(*tensor.type, bytes);
    const uint8_t* at = bytes.data();
    for (const BlockField& field : blockFields(*tensor.type))
        block.fields.push_back(
            {fromUtf8(field.name), fieldContent(field, std::exchange(at, at + field.count * field.itemBytes()))});
    block.groupScales = groupScales(*tensor.type, bytes.data());
    return block;
}

} // namespace tensorscope
