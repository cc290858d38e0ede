#pragma once

#include <QLibrary>

#include <cstdint>

namespace tensorscope::test {

/// libggml from `packaging/bootstrap peers`, loaded at run time. The oracle for decoders, and the baseline for speed.
class GgmlLibrary {
public:
    using ToFloat = void (*)(const void* blocks, float* values, int64_t count);

    GgmlLibrary();

    bool isLoaded() const { return m_library.isLoaded(); }

    /// Null for a type that this ggml cannot decode.
    ToFloat decoder(uint32_t typeId);
    /// Returns the tensor count, or -1 if ggml refuses the file. With `withData` it reads the weights too.
    int64_t readFile(const QString& path, bool withData = false);

private:
    QLibrary m_library;
};

} // namespace tensorscope::test
