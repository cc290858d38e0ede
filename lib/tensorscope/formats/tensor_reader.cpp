#include <tensorscope/core/job.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/statistics.h>

namespace tensorscope {

Status Rechunker::add(std::span<const uint8_t> bytes) {
    while (!bytes.empty()) {
        const std::span<const uint8_t> taken = bytes.first(std::min(bytes.size(), m_pieceBytes - m_carry.size()));
        bytes = bytes.subspan(taken.size());
        if (taken.size() == m_pieceBytes) {
            TS_TRY(m_sink(taken));
            continue;
        }
        m_carry.insert(m_carry.end(), taken.begin(), taken.end());
        if (m_carry.size() == m_pieceBytes)
            TS_TRY(finish());
    }
    return {};
}

Status Rechunker::finish() {
    Status status = m_carry.empty() ? Status() : m_sink(m_carry);
    m_carry.clear();
    return status;
}

Result<TensorDecoder> TensorDecoder::of(const Checkpoint& checkpoint, const Tensor& tensor) {
    TensorDecoder decoder;
    decoder.m_decode = tensor.type && tensor.bytes ? fastestDecoder(*tensor.type) : nullptr;
    if (!decoder.m_decode)
        return fail(
            ErrorCode::Unsupported,
            tensor.type && !tensor.bytes
                ? fillIn(Tr::tr("The shape does not fit the type's blocks or the stored size for %1."), tensor.name)
                : fillIn(
                      Tr::tr(
                          "There is no decoder for %1, the type of %2. Its stored bytes can still be viewed and copied."),
                      tensor.typeLabel(), tensor.name));
    decoder.m_name = tensor.name;
    decoder.m_type = tensor.type;
    decoder.m_unit = decodeUnit(*tensor.type, tensor.rowWidth());
    decoder.m_scale = tensor.scale;
    decoder.m_bigEndian = checkpoint.shards[tensor.shard].bigEndian;
    return decoder;
}

Status TensorDecoder::validate(std::span<const uint8_t> bytes) const {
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
    m_decode(bytes.data(), units, values);
    if (m_scale != 1)
        scaleValues({values, units * m_unit.elements}, m_scale);
    return {};
}

Status checkReadable(const Checkpoint& checkpoint, const Tensor& tensor) {
    const Shard& shard = checkpoint.shards[tensor.shard];
    if (!shard.source)
        return fail(ErrorCode::Unsupported,
                    fillIn(Tr::tr("Only the description of %1 is here, not its weights."), tensor.name),
                    checkpoint.address);
    if (tensor.integrity != Integrity::Truncated)
        return {};
    return fail(ErrorCode::Damaged,
                fillIn(Tr::tr("The file is truncated, and %1 lies past its end. Download it again."), tensor.name),
                shard.address);
}

Result<TensorReader> TensorReader::open(const Checkpoint& checkpoint, TensorIndex index) {
    const Tensor& tensor = checkpoint.tensors[index];
    TS_TRY(checkReadable(checkpoint, tensor));
    TS_ASSIGN(TensorDecoder decoder, TensorDecoder::of(checkpoint, tensor));
    return TensorReader(checkpoint.shards[tensor.shard].source, checkpoint.fileOffset(tensor), tensor.elements,
                        std::move(decoder));
}

ByteRange TensorReader::storedRange(uint64_t first, uint64_t count) const {
    const DecodeUnit& unit = m_decoder.unit();
    const uint64_t firstUnit = first / unit.elements;
    return {firstUnit * unit.bytes, (divideRoundingUp(first + count, unit.elements) - firstUnit) * unit.bytes};
}

Status TensorReader::stream(uint64_t first, uint64_t count, const ValueSink& sink, const std::stop_token& stop) const {
    if (first > m_elements || count > m_elements - first)
        return fail(ErrorCode::Usage, Tr::tr("These values lie outside the tensor."));
    if (count == 0)
        return {};
    const DecodeUnit& unit = m_decoder.unit();
    const ByteRange range = storedRange(first, count);
    // A multiple of 64 units keeps tiles whole vectors long for the five-value blocks of trit5 too.
    const uint64_t unitsPerTile =
        unit.elements < 64 ? tileValues / unit.elements / 64 * 64 : std::max<uint64_t>(1, tileValues / unit.elements);
    constexpr size_t cacheLine = 64;
    std::vector<float> storage(std::min(unitsPerTile, range.length / unit.bytes) * unit.elements + cacheLine);
    void* aligned = storage.data();
    size_t room = storage.size() * sizeof(float);
    auto* tile = static_cast<float*>(std::align(cacheLine, sizeof(float), aligned, room));

    uint64_t skip = first % unit.elements;
    Rechunker tiles(unitsPerTile * unit.bytes, [&](std::span<const uint8_t> bytes) {
        return m_decoder.decode(bytes, tile).map([&] {
            const uint64_t size = std::min(count, bytes.size() / unit.bytes * unit.elements - skip);
            sink({tile + std::exchange(skip, 0), size});
            count -= size;
        });
    });
    TS_TRY(m_source->stream(
        m_start + range.offset, range.length, [&](std::span<const uint8_t> bytes) { return tiles.add(bytes); }, stop));
    return tiles.finish();
}

Status TensorReader::read(uint64_t first, std::span<float> into, const std::stop_token& stop) const {
    float* next = into.data();
    return stream(
        first, into.size(),
        [&](std::span<const float> values) { next = std::copy(values.begin(), values.end(), next); }, stop);
}

Result<FloatArray> readFloats(const Checkpoint& checkpoint, TensorIndex index, const std::stop_token& stop) {
    TS_ASSIGN(const TensorReader reader, TensorReader::open(checkpoint, index));
    FloatArray values(checkpoint.tensors[index].elements);
    constexpr uint64_t step = 2 << 20;
    TS_TRY(parallelFor(
        divideRoundingUp(values.size(), step), processorCount(), stop, [&](size_t i, const std::stop_token& halt) {
            return reader.read(i * step, std::span(values).subspan(i * step, std::min(step, values.size() - i * step)),
                               halt);
        }));
    return values;
}

Result<Trits> readTrits(const Checkpoint& checkpoint, TensorIndex index, const std::stop_token& stop) {
    const Tensor& tensor = checkpoint.tensors[index];
    if (!tensor.type || tensor.type->dialect != Dialect::Pack)
        return fail(ErrorCode::Unsupported, fillIn(Tr::tr("%1 is not a ternary tensor."), tensor.name));
    TS_TRY(checkReadable(checkpoint, tensor));
    TS_ASSIGN(const TensorDecoder decoder, TensorDecoder::of(checkpoint, tensor));
    Trits trits{BulkArray<int8_t>(tensor.extent * 5), tensor.scale};
    constexpr uint64_t step = 1 << 20;
    TS_TRY(parallelFor(
        divideRoundingUp(tensor.extent, step), processorCount(), stop, [&](size_t i, const std::stop_token& halt) {
            int8_t* next = &trits.values[i * step * 5];
            const auto unpack = [&](std::span<const uint8_t> bytes) {
                unpackTrits(bytes, std::exchange(next, next + bytes.size() * 5));
                return decoder.validate(bytes);
            };
            return checkpoint.shards[tensor.shard].source->stream(
                checkpoint.fileOffset(tensor) + i * step, std::min(step, tensor.extent - i * step), unpack, halt);
        }));
    trits.values.resize(tensor.elements);
    return trits;
}

} // namespace tensorscope
