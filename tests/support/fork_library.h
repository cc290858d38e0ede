#pragma once

#include <tensorscope/quant/codec.h>

#include <QLibrary>

namespace tensorscope::test {

/// The libggml of ik_llama.cpp that `TENSORSCOPE_IK_LIBRARY` names, loaded at run time.
class ForkLibrary {
public:
    using ToFloat = void (*)(const void* blocks, float* values, int64_t count);

    ForkLibrary();

    bool isLoaded() const { return m_library.isLoaded(); }

    /// Null if it has none that stays within its buffers.
    ToFloat decoder(const TensorType& type);

private:
    QLibrary m_library;
};

/// Calls the fork's decoder as the fork does: once for each group of rows, or once for all blocks.
void decodeUnits(ForkLibrary::ToFloat decode, const Codec& codec, const DecodeUnit& unit,
                 std::span<const uint8_t> bytes, float* values);

} // namespace tensorscope::test
