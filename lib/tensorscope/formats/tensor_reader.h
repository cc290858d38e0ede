#pragma once

#include <tensorscope/core/checkpoint.h>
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

/// Turns one tensor's stored bytes into floats.
class TensorDecoder {
public:
    /// Fails, naming the tensor, if there is no decoder for it.
    static Result<TensorDecoder> of(const Checkpoint& checkpoint, const Tensor& tensor);

    const DecodeUnit& unit() const { return m_unit; }

    /// `bytes` holds whole units, and `values` has room for all of theirs.
    Status decode(std::span<const uint8_t> bytes, float* values) const;
    /// Fails if the bytes cannot be of this type.
    Status validate(std::span<const uint8_t> bytes) const;

private:
    TensorDecoder() = default;

    std::string m_name;
    const TensorType* m_type = nullptr;
    DecodeFunction m_decode = nullptr;
    DecodeUnit m_unit{};
    float m_scale = 1;
    bool m_bigEndian = false;
};

/// Fails, naming the tensor, if its bytes are not all there.
Status checkReadable(const Checkpoint& checkpoint, const Tensor& tensor);

using ValueSink = std::function<void(std::span<const float>)>;

/// Any run of one tensor's values, in stored order and bounded memory. Threads may share it.
class TensorReader {
public:
    static Result<TensorReader> open(const Checkpoint& checkpoint, TensorIndex index);

    Status stream(uint64_t first, uint64_t count, const ValueSink& sink, const std::stop_token& stop = {}) const;
    Status read(uint64_t first, std::span<float> into, const std::stop_token& stop = {}) const;
    /// The stored bytes that hold those values, counted from the tensor's start.
    ByteRange storedRange(uint64_t first, uint64_t count) const;

private:
    TensorReader(SourcePtr source, uint64_t start, uint64_t elements, TensorDecoder decoder)
        : m_source(std::move(source)), m_start(start), m_elements(elements), m_decoder(std::move(decoder)) {}

    SourcePtr m_source;
    uint64_t m_start;
    uint64_t m_elements;
    TensorDecoder m_decoder;
};

using FloatArray = BulkArray<float>;

/// A whole tensor, decoded on all cores.
Result<FloatArray> readFloats(const Checkpoint& checkpoint, TensorIndex index, const std::stop_token& stop = {});

/// A ternary tensor as stored: each weight is its trit times the scale.
struct Trits {
    BulkArray<int8_t> values;
    float scale = 1;
};

Result<Trits> readTrits(const Checkpoint& checkpoint, TensorIndex index, const std::stop_token& stop = {});

} // namespace tensorscope
