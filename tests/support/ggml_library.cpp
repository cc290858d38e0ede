#include "support/ggml_library.h"

namespace tensorscope::test {
namespace {

// These two mirror structs of ggml's C interface.
struct TypeTraits {
    const char* name;
    int64_t blockElements;
    int64_t interleave;
    size_t blockBytes;
    bool isQuantized;
    GgmlLibrary::ToFloat toFloat;
};

struct OpenOptions {
    bool withoutData;
    void** context;
};

template <class Signature>
Signature* function(QLibrary& library, const char* name) {
    return reinterpret_cast<Signature*>(library.resolve(name));
}

} // namespace

GgmlLibrary::GgmlLibrary()
    : m_library(qEnvironmentVariable("TENSORSCOPE_PEERS", TENSORSCOPE_SOURCE_DIR "/build/peers") +
                "/llama/lib/libggml-base.so") {
    m_library.load();
}

GgmlLibrary::ToFloat GgmlLibrary::decoder(uint32_t typeId) {
    // The pinned release knows the ids below this one.
    constexpr uint32_t typeCount = 42;
    return typeId < typeCount
               ? function<const TypeTraits*(int)>(m_library, "ggml_get_type_traits")(int(typeId))->toFloat
               : nullptr;
}

int64_t GgmlLibrary::readFile(const QString& path, bool withData) {
    void* weights = nullptr;
    void* file = function<void*(const char*, OpenOptions)>(m_library, "gguf_init_from_file")(
        qPrintable(path), {!withData, withData ? &weights : nullptr});
    if (!file)
        return -1;
    const int64_t count = function<int64_t(void*)>(m_library, "gguf_get_n_tensors")(file);
    function<void(void*)>(m_library, "gguf_free")(file);
    if (weights)
        function<void(void*)>(m_library, "ggml_free")(weights);
    return count;
}

} // namespace tensorscope::test
