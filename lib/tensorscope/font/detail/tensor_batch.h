#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/font/glyph.h>

namespace tensorscope {

/// A run of a font GGUF's tensors, kept in memory until the header that lists them all can be written.
class TensorBatch {
public:
    /// `width` is one of `fontLayout`'s.
    void add(const std::string& name, const std::vector<int32_t>& values, uint64_t width);
    void add(const std::string& name, const std::vector<float>& values, uint64_t width);
    void addBytes(const std::string& name, const QByteArray& bytes);
    /// Adds a tensor for each part that the glyph has.
    void addGlyph(const Glyph& glyph);

    /// Gives spare memory back once the batch is full.
    void shrink() { m_data.shrink_to_fit(); }

    /// All that were added, also after they were taken.
    size_t tensorCount() const { return m_tensorCount; }

    std::vector<Tensor> takeTensors();
    /// Writes the data with its padding. `tensors` are those that were taken.
    Status write(std::span<const Tensor> tensors, const ByteSink& sink) const;

private:
    template <class T>
    void addNumbers(const std::string& name, const TensorType& type, const std::vector<T>& values, uint64_t width);
    void describe(std::string name, const TensorType& type, std::vector<uint64_t> dims);
    void addOutline(const std::string& prefix, const Outline& outline);
    void addComponents(const std::string& prefix, const std::vector<Component>& components);
    void addBitmap(std::string name, const GlyphBitmap& bitmap);

    std::vector<Tensor> m_tensors;
    size_t m_tensorCount = 0;
    /// End to end, without padding. Coverage waits as bytes, a quarter of its size in the file.
    std::vector<uint8_t> m_data;
};

} // namespace tensorscope
