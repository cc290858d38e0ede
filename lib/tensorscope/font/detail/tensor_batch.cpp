#include <tensorscope/font/detail/font_layout.h>
#include <tensorscope/font/detail/freetype.h>
#include <tensorscope/font/detail/tensor_batch.h>
#include <tensorscope/formats/gguf_writer.h>
#include <tensorscope/quant/checked.h>

#include <cassert>
#include <cstring>
#include <utility>

namespace tensorscope {

namespace {

const TensorType& integerType() {
    static const TensorType* const type = typeNamed("I32");
    return *type;
}

const TensorType& floatType() {
    static const TensorType* const type = typeNamed("F32");
    return *type;
}

/// Coverage comes from FreeType's 256 levels, so a byte holds it exactly.
uint8_t levelOf(float coverage) {
    // The excess keeps a product that was rounded down from falling to the level below.
    return uint8_t(coverage * 255.001F);
}

} // namespace

void TensorBatch::describe(std::string name, const TensorType& type, std::vector<uint64_t> dims) {
    const uint64_t elements = *elementCount(dims);
    m_tensors.push_back({.name = std::move(name),
                         .dims = std::move(dims),
                         .type = &type,
                         .typeId = type.id,
                         .elements = elements,
                         .extent = elements * type.blockBytes});
    ++m_tensorCount;
}

template <class T>
void TensorBatch::addNumbers(const std::string& name, const TensorType& type, const std::vector<T>& values,
                             uint64_t width) {
    assert(type.blockBytes == sizeof(T));
    assert(values.size() % width == 0);
    if (width == fontLayout::listWidth)
        describe(name, type, {values.size()});
    else
        describe(name, type, {width, values.size() / width});
    const auto* bytes = reinterpret_cast<const uint8_t*>(values.data());
    m_data.insert(m_data.end(), bytes, bytes + values.size() * sizeof(T));
}

void TensorBatch::add(const std::string& name, const std::vector<int32_t>& values, uint64_t width) {
    addNumbers(name, integerType(), values, width);
}

void TensorBatch::add(const std::string& name, const std::vector<float>& values, uint64_t width) {
    addNumbers(name, floatType(), values, width);
}

void TensorBatch::addBytes(const std::string& name, const QByteArray& bytes) {
    describe(name, *typeNamed("I8"), {uint64_t(bytes.size())});
    m_data.insert(m_data.end(), bytes.begin(), bytes.end());
}

void TensorBatch::addOutline(const std::string& prefix, const Outline& outline) {
    std::vector<int32_t> coordinates;
    std::vector<int32_t> flags;
    coordinates.reserve(outline.points.size() * fontLayout::pointWidth);
    flags.reserve(outline.points.size());
    for (const OutlinePoint& point : outline.points) {
        coordinates.push_back(point.x);
        coordinates.push_back(point.y);
        flags.push_back(int32_t(point.kind));
    }
    add(prefix + ".points", coordinates, fontLayout::pointWidth);
    add(prefix + ".flags", flags, fontLayout::listWidth);
    add(prefix + ".contours", outline.contourEnds, fontLayout::listWidth);
}

void TensorBatch::addComponents(const std::string& prefix, const std::vector<Component>& components) {
    const std::array<float, 4> identity = Component().transform;
    std::vector<int32_t> references;
    std::vector<float> transforms;
    bool isTransformed = false;
    for (const Component& component : components) {
        references.insert(references.end(), {component.glyphId, component.x, component.y});
        transforms.insert(transforms.end(), component.transform.begin(), component.transform.end());
        if (component.transform != identity)
            isTransformed = true;
    }
    add(prefix + ".composite", references, fontLayout::componentWidth);
    if (isTransformed)
        add(prefix + ".transforms", transforms, fontLayout::transformWidth);
}

void TensorBatch::addBitmap(std::string name, const GlyphBitmap& bitmap) {
    assert(bitmap.coverage.size() == size_t(bitmap.width) * bitmap.height);
    describe(std::move(name), floatType(), {uint64_t(bitmap.width), uint64_t(bitmap.height)});
    const size_t start = m_data.size();
    m_data.resize(start + bitmap.coverage.size());
    std::transform(bitmap.coverage.begin(), bitmap.coverage.end(), &m_data[start],
                   [](float coverage) { return levelOf(coverage); });
}

void TensorBatch::addGlyph(const Glyph& glyph) {
    const std::string label = labelOf(glyph);
    const std::string prefix = std::string(fontLayout::outlinePrefix) + label;
    if (!glyph.outline.points.empty())
        addOutline(prefix, glyph.outline);
    if (!glyph.components.empty())
        addComponents(prefix, glyph.components);
    if (!glyph.bitmap.coverage.empty())
        addBitmap(std::string(fontLayout::bitmapPrefix) + label, glyph.bitmap);
}

std::vector<Tensor> TensorBatch::takeTensors() {
    return std::exchange(m_tensors, {});
}

Status TensorBatch::write(std::span<const Tensor> tensors, const ByteSink& sink) const {
    assert(tensors.size() == m_tensorCount);
    const std::array<float, 256>& coverage = coverageByLevel();
    // Kept from batch to batch, to spare the allocations. Integers pass through it as bytes.
    thread_local std::vector<float> words;
    words.clear();

    const uint8_t* next = m_data.data();
    for (const Tensor& tensor : tensors) {
        const size_t at = words.size();
        words.resize(at + alignUp(tensor.extent, defaultAlignment) / sizeof(float));
        if (tensor.name.starts_with(fontLayout::bitmapPrefix)) {
            std::transform(next, next + tensor.elements, &words[at], [&](uint8_t level) { return coverage[level]; });
            next += tensor.elements;
        } else {
            std::memcpy(&words[at], next, tensor.extent);
            next += tensor.extent;
        }
    }
    assert(next == m_data.data() + m_data.size());
    return sink({reinterpret_cast<const uint8_t*>(words.data()), words.size() * sizeof(float)});
}

} // namespace tensorscope
