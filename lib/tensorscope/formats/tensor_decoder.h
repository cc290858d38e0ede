#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/quant/codec.h>

namespace tensorscope {

/// Turns one tensor's stored bytes into floats.
class TensorDecoder {
public:
    /// Fails, naming the tensor, if there is no decoder for it or its shape does not suit its type.
    static Result<TensorDecoder> of(const Checkpoint& checkpoint, const Tensor& tensor);
    /// Also takes I2_S, whose scale follows its last block. That is no unit, and is for `Factors` to multiply in.
    static Result<TensorDecoder> withoutTensorScale(const Checkpoint& checkpoint, const Tensor& tensor);

    const DecodeUnit& unit() const { return m_unit; }

    const Codec& codec() const { return *m_codec; }

    /// `bytes` holds whole units, and `values` has room for all of theirs.
    Status decode(std::span<const uint8_t> bytes, float* values) const;
    /// Fails if the bytes cannot be of this type.
    Status validate(std::span<const uint8_t> bytes) const;

private:
    TensorDecoder() = default;
    void decodeRowGroup(const uint8_t* group, float* values) const;

    std::string m_name;
    const TensorType* m_type = nullptr;
    const Codec* m_codec = nullptr;
    RowDecoder m_decode = nullptr;
    DecodeUnit m_unit{};
    float m_scale = 1;
    bool m_bigEndian = false;
};

/// Fails, naming the tensor, if its bytes are not all there.
Status checkReadable(const Checkpoint& checkpoint, const Tensor& tensor);

} // namespace tensorscope
