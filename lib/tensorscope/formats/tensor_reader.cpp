#include <tensorscope/core/job.h>
#include <tensorscope/formats/detail/tiles.h>
#include <tensorscope/formats/tensor_reader.h>
#include <tensorscope/quant/checked.h>

namespace tensorscope {

namespace {

constexpr uint64_t tritsPerByte = 5;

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

Result<TensorReader> TensorReader::open(const Checkpoint& checkpoint, TensorIndex index,
                                        const std::vector<WeightScale>& scales) {
    const Tensor& tensor = checkpoint.tensors[index];
    TS_TRY(checkReadable(checkpoint, tensor));
    TS_ASSIGN(TensorDecoder decoder, TensorDecoder::withoutTensorScale(checkpoint, tensor));
    TS_ASSIGN(FactorReader factors, FactorReader::open(checkpoint, tensor, scales));
    return TensorReader(checkpoint.shards[tensor.shard].source, checkpoint.fileOffset(tensor), tensor.elements,
                        std::move(decoder), std::move(factors));
}

ByteRange TensorReader::storedRange(uint64_t first, uint64_t count) const {
    return unitsHolding(m_decoder.unit(), first, count);
}

Status TensorReader::stream(uint64_t first, uint64_t count, const ValueSink& sink, const std::stop_token& stop) const {
    if (first > m_elements || count > m_elements - first)
        return fail(ErrorCode::Usage, Tr::tr("These values lie outside the tensor."));
    if (count == 0)
        return {};
    TS_ASSIGN(const Factors factors, m_factors.read(first, count, stop));
    uint64_t next = first;
    const auto finish = [&](std::span<float> values) {
        factors.apply(next, values);
        next += values.size();
        sink(values);
    };
    const ValueRun run{.source = *m_source, .start = m_start, .decoder = m_decoder, .first = first, .count = count};
    return streamTiles(run, finish, stop);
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
