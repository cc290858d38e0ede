#include <tensorscope/core/job.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/checked.h>
#include <tensorscope/quant/statistics.h>

#include <cassert>

namespace tensorscope {

namespace {

constexpr uint64_t tritsPerByte = 5;

bool isTernary(const TensorType* type) {
    return type && type->dialect == Dialect::Pack;
}

/// How many units are decoded at a time, so that their values stay in the processor's first-level cache.
uint64_t unitsPerTile(const DecodeUnit& unit) {
    // A multiple of this keeps tiles whole vectors long for the five-value blocks of trit5 too.
    constexpr uint64_t vectorMultiple = 64;
    const uint64_t units = tileValues / unit.elements;
    if (unit.elements < vectorMultiple)
        return units - units % vectorMultiple;
    return std::max<uint64_t>(1, units);
}

/// Room for floats that starts on a cache line, so that no vector straddles two.
class AlignedFloats {
public:
    explicit AlignedFloats(size_t count) : m_storage(count + cacheLine / sizeof(float)) {
        void* start = m_storage.data();
        size_t room = m_storage.size() * sizeof(float);
        m_start = static_cast<float*>(std::align(cacheLine, count * sizeof(float), start, room));
        assert(m_start);
    }

    AlignedFloats(const AlignedFloats&) = delete;
    AlignedFloats& operator=(const AlignedFloats&) = delete;

    float* data() const { return m_start; }

private:
    static constexpr size_t cacheLine = 64;
    std::vector<float> m_storage;
    float* m_start;
};

using StepWork = std::function<Status(uint64_t first, uint64_t count, const std::stop_token& stop)>;

/// Cuts `total` things into steps, and works through them on all cores.
Status inParallelSteps(uint64_t total, uint64_t step, const std::stop_token& stop, const StepWork& work) {
    const auto doStep = [&](size_t index, const std::stop_token& halt) {
        const uint64_t first = index * step;
        return work(first, std::min(step, total - first), halt);
    };
    return parallelFor(divideRoundingUp(total, step), processorCount(), stop, doStep);
}

} // namespace

Status Rechunker::add(std::span<const uint8_t> bytes) {
    while (!bytes.empty()) {
        const size_t wanted = m_pieceBytes - m_carry.size();
        const std::span<const uint8_t> taken = bytes.first(std::min(bytes.size(), wanted));
        bytes = bytes.subspan(taken.size());
        // A whole piece goes on without a copy.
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
    if (m_carry.empty())
        return {};
    Status status = m_sink(m_carry);
    m_carry.clear();
    return status;
}

Result<TensorDecoder> TensorDecoder::of(const Checkpoint& checkpoint, const Tensor& tensor) {
    if (tensor.type && !tensor.bytes)
        return fail(ErrorCode::Unsupported,
                    fillIn(Tr::tr("The shape does not fit the type's blocks or the stored size for %1."), tensor.name));
    const DecodeFunction decode = tensor.type ? fastestDecoder(*tensor.type) : nullptr;
    if (!decode) {
        const QString pattern =
            Tr::tr("There is no decoder for %1, the type of %2. Its stored bytes can still be viewed and copied.");
        return fail(ErrorCode::Unsupported, fillIn(pattern, tensor.typeLabel(), tensor.name));
    }
    TensorDecoder decoder;
    decoder.m_name = tensor.name;
    decoder.m_type = tensor.type;
    decoder.m_decode = decode;
    decoder.m_unit = decodeUnit(*tensor.type, tensor.rowWidth());
    decoder.m_scale = tensor.scale;
    decoder.m_bigEndian = checkpoint.shards[tensor.shard].bigEndian;
    return decoder;
}

Status TensorDecoder::validate(std::span<const uint8_t> bytes) const {
    // In every other type, any bytes mean something.
    if (!isTernary(m_type) || areTrits(bytes))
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
    if (tensor.integrity == Integrity::Truncated)
        return fail(ErrorCode::Damaged,
                    fillIn(Tr::tr("The file is truncated, and %1 lies past its end. Download it again."), tensor.name),
                    shard.address);
    return {};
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
    const uint64_t endUnit = divideRoundingUp(first + count, unit.elements);
    return {.offset = firstUnit * unit.bytes, .length = (endUnit - firstUnit) * unit.bytes};
}

Status TensorReader::stream(uint64_t first, uint64_t count, const ValueSink& sink, const std::stop_token& stop) const {
    if (first > m_elements || count > m_elements - first)
        return fail(ErrorCode::Usage, Tr::tr("These values lie outside the tensor."));
    if (count == 0)
        return {};
    const DecodeUnit& unit = m_decoder.unit();
    const ByteRange range = storedRange(first, count);
    const uint64_t tileUnits = std::min(unitsPerTile(unit), range.length / unit.bytes);
    const AlignedFloats tile(tileUnits * unit.elements);

    // The first and the last unit may hold values that were not asked for.
    uint64_t unwanted = first % unit.elements;
    uint64_t left = count;
    Rechunker tiles(tileUnits * unit.bytes, [&](std::span<const uint8_t> bytes) -> Status {
        TS_TRY(m_decoder.decode(bytes, tile.data()));
        const uint64_t decoded = bytes.size() / unit.bytes * unit.elements;
        const uint64_t wanted = std::min(left, decoded - unwanted);
        sink({tile.data() + unwanted, wanted});
        unwanted = 0;
        left -= wanted;
        return {};
    });
    const auto receive = [&](std::span<const uint8_t> bytes) { return tiles.add(bytes); };
    TS_TRY(m_source->stream(m_start + range.offset, range.length, receive, stop));
    return tiles.finish();
}

Status TensorReader::read(uint64_t first, std::span<float> into, const std::stop_token& stop) const {
    float* next = into.data();
    const auto append = [&](std::span<const float> values) { next = std::copy(values.begin(), values.end(), next); };
    return stream(first, into.size(), append, stop);
}

Result<FloatArray> readFloats(const Checkpoint& checkpoint, TensorIndex index, const std::stop_token& stop) {
    constexpr uint64_t stepValues = 2 << 20;
    TS_ASSIGN(const TensorReader reader, TensorReader::open(checkpoint, index));
    FloatArray values(checkpoint.tensors[index].elements);
    const auto readStep = [&](uint64_t first, uint64_t count, const std::stop_token& halt) {
        return reader.read(first, std::span(values).subspan(first, count), halt);
    };
    TS_TRY(inParallelSteps(values.size(), stepValues, stop, readStep));
    return values;
}

Result<Trits> readTrits(const Checkpoint& checkpoint, TensorIndex index, const std::stop_token& stop) {
    constexpr uint64_t stepBytes = 1 << 20;
    const Tensor& tensor = checkpoint.tensors[index];
    if (!tensor.isTernary())
        return fail(ErrorCode::Unsupported, fillIn(Tr::tr("%1 is not a ternary tensor."), tensor.name));
    TS_TRY(checkReadable(checkpoint, tensor));
    TS_ASSIGN(const TensorDecoder decoder, TensorDecoder::of(checkpoint, tensor));

    const ByteSource& source = *checkpoint.shards[tensor.shard].source;
    Trits trits{.values = BulkArray<int8_t>(tensor.extent * tritsPerByte), .scale = tensor.scale};
    const auto readStep = [&](uint64_t first, uint64_t count, const std::stop_token& halt) {
        int8_t* next = &trits.values[first * tritsPerByte];
        const auto unpack = [&](std::span<const uint8_t> bytes) {
            unpackTrits(bytes, next);
            next += bytes.size() * tritsPerByte;
            return decoder.validate(bytes);
        };
        return source.stream(checkpoint.fileOffset(tensor) + first, count, unpack, halt);
    };
    TS_TRY(inParallelSteps(tensor.extent, stepBytes, stop, readStep));
    // The last byte may hold trits that are only padding.
    trits.values.resize(tensor.elements);
    return trits;
}

} // namespace tensorscope
