#include "support/fork_library.h"

namespace tensorscope::test {

ForkLibrary::ForkLibrary() : m_library(qEnvironmentVariable("TENSORSCOPE_IK_LIBRARY")) {
    if (!m_library.load())
        return;

    // Its first context fills the table by which it reads halves.
    struct Options {
        size_t bytes = 1024;
        void* memory = nullptr;
        bool withoutData = true;
    };

    void* context = reinterpret_cast<void* (*)(Options)>(m_library.resolve("ggml_init"))({});
    reinterpret_cast<void (*)(void*)>(m_library.resolve("ggml_free"))(context);
}

ForkLibrary::ToFloat ForkLibrary::decoder(const TensorType& type) {
    // This one runs over eight times too many blocks.
    if (!isLoaded() || type.dialect != Dialect::Ik || type.name == "MXFP4_R8")
        return nullptr;
    const QByteArray name = QByteArray(type.name.data(), std::ssize(type.name)).toLower();
    // The fork writes "KV" in capitals.
    return reinterpret_cast<ToFloat>(m_library.resolve("dequantize_row_" + QByteArray(name).replace("_kv", "_KV")));
}

void decodeUnits(ForkLibrary::ToFloat decode, const Codec& codec, const DecodeUnit& unit,
                 std::span<const uint8_t> bytes, float* values) {
    const size_t units = bytes.size() / unit.bytes;
    if (!codec.hasRowGroups()) {
        decode(bytes.data(), values, int64_t(units * unit.elements));
        return;
    }
    for (size_t i = 0; i < units; ++i)
        decode(&bytes[i * unit.bytes], values + i * unit.elements, int64_t(unit.elements));
}

} // namespace tensorscope::test
