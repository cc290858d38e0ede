#include <tensorscope/formats/tensor_decoder.h>

namespace tensorscope {

Result<TensorDecoder> TensorDecoder::of(const Checkpoint& checkpoint, const Tensor& tensor) {
    TS_ASSIGN(TensorDecoder decoder, withoutTensorScale(checkpoint, tensor));
    if (decoder.codec().outerScale == OuterScale::FloatPerTensor)
        return fail(
            ErrorCode::Unsupported,
            fillIn(Tr::tr("The blocks of %1 cannot be decoded without the scale that follows them."), tensor.name));
    return decoder;
}

Result<TensorDecoder> TensorDecoder::withoutTensorScale(const Checkpoint& checkpoint, const Tensor& tensor) {
    const Codec* codec = tensor.type ? codecOf(*tensor.type) : nullptr;
    const ShapeFit fit = tensor.type ? shapeFitOf(*tensor.type, tensor.dims) : ShapeFit::Fits;
    if ((tensor.type && !tensor.bytes) || fit == ShapeFit::CutsBlock)
        return fail(ErrorCode::Unsupported,
                    fillIn(Tr::tr("The shape does not fit the type's blocks or the stored size for %1."), tensor.name));
    if (!codec) {
        const QString pattern =
            Tr::tr("There is no decoder for %1, the type of %2. Its stored bytes can still be viewed and copied.");
        return fail(ErrorCode::Unsupported, fillIn(pattern, tensor.typeLabel(), tensor.name));
    }
    if (fit == ShapeFit::CutsRowGroup) {
        const QString pattern = Tr::tr("%1 stores its rows in groups of %2, and the rows of %3 do not fill them.");
        return fail(ErrorCode::Unsupported, fillIn(pattern, tensor.typeLabel(), codec->rowsPerGroup, tensor.name));
    }
    const bool isBigEndian = checkpoint.shards[tensor.shard].bigEndian;
    if (isBigEndian && !(codec->isSelfContained() && canSwapByteOrder(*tensor.type))) {
        const QString pattern =
            Tr::tr("%1 is big-endian, and the layout of %2 is not known, so it cannot be converted.");
        return fail(ErrorCode::Unsupported, fillIn(pattern, tensor.name, tensor.typeLabel()));
    }

    TensorDecoder decoder;
    decoder.m_name = tensor.name;
    decoder.m_type = tensor.type;
    decoder.m_codec = codec;
    decoder.m_decode = codec->fastest().ofRow;
    decoder.m_unit = decodeUnit(*tensor.type, tensor.rowWidth());
    decoder.m_scale = tensor.scale;
    decoder.m_bigEndian = isBigEndian;
    return decoder;
}

Status TensorDecoder::validate(std::span<const uint8_t> bytes) const {
    // In every other type, any bytes mean something.
    if (m_type->dialect != Dialect::Pack || areTrits(bytes))
        return {};
    return fail(ErrorCode::Damaged,
                fillIn(Tr::tr("%1 is damaged: it holds a byte above 242, which is not five trits."), m_name));
}

Status TensorDecoder::decode(std::span<const uint8_t> bytes, float* values) const {
    TS_TRY(validate(bytes));
    std::vector<uint8_t> swapped;
    if (m_bigEndian) {
        swapped.assign(bytes.begin(), bytes.end());
        swapByteOrder(*m_type, swapped);
        bytes = swapped;
    }
    const size_t units = bytes.size() / m_unit.bytes;
    if (m_codec->hasRowGroups()) {
        for (size_t group = 0; group < units; ++group)
            decodeRowGroup(&bytes[group * m_unit.bytes], values + group * m_unit.elements);
    } else {
        m_decode(bytes.data(), units, {}, values);
    }
    if (m_scale != 1)
        scaleValues({values, units * m_unit.elements}, m_scale);
    return {};
}

void TensorDecoder::decodeRowGroup(const uint8_t* group, float* values) const {
    const uint64_t width = m_unit.elements / m_codec->rowsPerGroup;
    const uint8_t* blocks = group + m_codec->blockOffset(0);
    for (uint32_t row = 0; row < m_codec->rowsPerGroup; ++row)
        m_decode(blocks, width / m_codec->blockColumns, m_codec->rowOf(group, row), values + row * width);
}

Status checkReadable(const Checkpoint& checkpoint, const Tensor& tensor) {
    const Shard& shard = checkpoint.shards[tensor.shard];
    if (!shard.source)
        return fail(ErrorCode::Unsupported,
                    fillIn(Tr::tr("Only the description of %1 is here, not its weights."), tensor.name),
                    checkpoint.address);
    if (tensor.integrity == Integrity::Truncated)
        return fail(ErrorCode::Damaged,
                    fillIn(Tr::tr("The file is truncated, and %1 lies past its end. Download it again."), tensor.name),
                    shard.address);
    return {};
}

} // namespace tensorscope
