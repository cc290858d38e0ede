#pragma once

#include <tensorscope/font/font_file.h>

namespace tensorscope {

/// The bytes of the tensors that could be read, sorted by tensor.
using TensorContents = std::vector<std::pair<TensorIndex, QByteArray>>;

/// Turns the tensors of one glyph into its parts, and keeps the first thing that is wrong with them.
class GlyphParts {
public:
    GlyphParts(const Checkpoint& checkpoint, const TensorContents& contents)
        : m_checkpoint(checkpoint), m_contents(contents) {}

    /// Empty if the tensor is absent or unusable. Its rows must hold `width` numbers, unless it is read as a list.
    std::vector<int32_t> integers(std::optional<TensorIndex> index, uint64_t width);
    std::vector<float> floats(std::optional<TensorIndex> index, uint64_t width);

    Outline outline(const FontFile::Entry& entry);
    std::vector<Component> components(const FontFile::Entry& entry);
    /// Without its origin, which is among the metrics.
    GlyphBitmap bitmap(const FontFile::Entry& entry);

    void complain(const QString& message);

    /// Empty if nothing was wrong.
    const QString& damage() const { return m_damage; }

private:
    template <class T>
    std::vector<T> numbers(std::optional<TensorIndex> index, std::string_view type, uint64_t width);

    const Checkpoint& m_checkpoint;
    const TensorContents& m_contents;
    QString m_damage;
};

} // namespace tensorscope
