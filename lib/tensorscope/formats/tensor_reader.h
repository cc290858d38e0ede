#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/formats/factors.h>
#include <tensorscope/io/bulk_array.h>
#include <tensorscope/quant/decoder.h>

namespace tensorscope {

/// Regroups a stream of bytes into pieces of one size, so that results never depend on how the bytes arrived.
class Rechunker {
public:
    Rechunker(size_t pieceBytes, ByteSink sink) : m_pieceBytes(pieceBytes), m_sink(std::move(sink)) {}

    Status add(std::span<const uint8_t> bytes);
    /// Hands on the last, shorter piece.
    Status finish();

private:
    size_t m_pieceBytes;
    ByteSink m_sink;
    std::vector<uint8_t> m_carry;
};

using ValueSink = std::function<void(std::span<const float>)>;

/// Any run of one tensor's values, in stored order and bounded memory. Threads may share it.
class TensorReader {
public:
    /// Gives the stored values, times `scales`: see `WeightScales`.
    static Result<TensorReader> open(const Checkpoint& checkpoint, TensorIndex index,
                                     const std::vector<WeightScale>& scales = {});

    const FactorReader& factors() const { return m_factors; }

    Status stream(uint64_t first, uint64_t count, const ValueSink& sink, const std::stop_token& stop = {}) const;
    Status read(uint64_t first, std::span<float> into, const std::stop_token& stop = {}) const;
    /// The stored bytes that hold those values, counted from the tensor's start.
    ByteRange storedRange(uint64_t first, uint64_t count) const;

private:
    TensorReader(SourcePtr source, uint64_t start, uint64_t elements, TensorDecoder decoder, FactorReader factors)
        : m_source(std::move(source)), m_start(start), m_elements(elements), m_decoder(std::move(decoder)),
          m_factors(std::move(factors)) {}

    SourcePtr m_source;
    uint64_t m_start;
    uint64_t m_elements;
    TensorDecoder m_decoder;
    FactorReader m_factors;
};

using FloatArray = BulkArray<float>;

/// A whole tensor's stored values, decoded on all cores.
Result<FloatArray> readFloats(const Checkpoint& checkpoint, TensorIndex index, const std::stop_token& stop = {});

/// A ternary tensor as stored: each weight is its trit times the scale.
struct Trits {
    BulkArray<int8_t> values;
    float scale = 1;
};

Result<Trits> readTrits(const Checkpoint& checkpoint, TensorIndex index, const std::stop_token& stop = {});

} // namespace tensorscope
