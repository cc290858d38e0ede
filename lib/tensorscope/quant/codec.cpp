#include <tensorscope/quant/detail/codec_families.h>
#include <tensorscope/quant/small_floats.h>
#include <tensorscope/quant/unaligned.h>

#include <cassert>
#include <unordered_map>

namespace tensorscope {

namespace {

using CodecsByName = std::unordered_multimap<std::string_view, const Codec*>;

CodecsByName indexCodecs() {
    CodecsByName index;
    for (const CodecFamily family : codecFamilies)
        for (const Codec& codec : family())
            index.emplace(codec.typeName, &codec);
    return index;
}

/// A name alone does not say it: forks reuse names, and have changed layouts under them.
bool hasSizesOf(const Codec& codec, const TensorType& type) {
    const uint64_t blockValues = codec.rowsPerGroup * codec.blockColumns;
    return codec.rowScaleBytes() == type.rowExtraBytes &&
           uint64_t(codec.blockBytes) * type.blockElements == type.blockBytes * blockValues;
}

} // namespace

uint32_t Codec::rowScaleBytes() const {
    switch (outerScale) {
    case OuterScale::HalfPerRow: return sizeof(uint16_t);
    case OuterScale::FloatPerRow: return sizeof(float);
    case OuterScale::FloatAndSumPerRow: return sizeof(float) + sizeof(int32_t);
    case OuterScale::None:
    case OuterScale::FloatPerTensor: break;
    }
    return 0;
}

uint64_t Codec::blockOffset(uint64_t column) const {
    return rowsPerGroup * rowScaleBytes() + column / blockColumns * blockBytes;
}

BlockRow Codec::rowOf(const uint8_t* group, uint32_t row) const {
    assert(row < rowsPerGroup);
    if (rowScaleBytes() == 0)
        return {.index = int(row)};
    const uint8_t* scale = group + row * rowScaleBytes();
    if (outerScale == OuterScale::HalfPerRow)
        return {.index = int(row), .scale = halfToFloat(loadLittle<uint16_t>(scale))};
    return {.index = int(row), .scale = loadLittle<float>(scale)};
}

const Codec* codecOf(const TensorType& type) {
    static const CodecsByName index = indexCodecs();
    const auto [first, last] = index.equal_range(type.name);
    for (auto entry = first; entry != last; ++entry)
        if (hasSizesOf(*entry->second, type))
            return entry->second;
    return nullptr;
}

ShapeFit shapeFitOf(const TensorType& type, std::span<const uint64_t> dims) {
    const uint64_t elements = elementCount(dims).value_or(0);
    if (type.ignoresRows() || elements == 0)
        return ShapeFit::Fits;
    const uint64_t width = dims.empty() ? 1 : dims[0];
    if (width % type.blockElements != 0)
        return ShapeFit::CutsBlock;
    const Codec* codec = codecOf(type);
    if (!codec)
        return ShapeFit::Fits;
    // The table's block may be less than the real one: it is only what sizes are counted in.
    const uint64_t blockRun = codec->hasRowGroups() ? width : elements;
    if (blockRun % codec->blockColumns != 0)
        return ShapeFit::CutsBlock;
    const uint64_t matrixRows = dims.size() > 1 ? dims[1] : 1;
    return matrixRows % codec->rowsPerGroup == 0 ? ShapeFit::Fits : ShapeFit::CutsRowGroup;
}

} // namespace tensorscope
