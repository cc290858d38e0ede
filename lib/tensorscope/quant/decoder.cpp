#include <tensorscope/quant/codec.h>
#include <tensorscope/quant/detail/simd_targets.h>

#include <hwy/targets.h>

namespace tensorscope {

DecodeUnit decodeUnit(const TensorType& type, uint64_t rowWidth) {
    const Codec* codec = codecOf(type);
    if (codec && !codec->hasRowGroups())
        return {.elements = codec->blockColumns, .bytes = codec->blockBytes};
    const uint64_t rows = codec ? codec->rowsPerGroup : 1;
    if (rowWidth == 0 || (rows == 1 && type.rowExtraBytes == 0))
        return {.elements = type.blockElements, .bytes = type.blockBytes};
    const uint64_t rowBytes = type.rowExtraBytes + rowWidth / type.blockElements * type.blockBytes;
    return {.elements = rows * rowWidth, .bytes = rows * rowBytes};
}

DecodeFunction referenceDecoder(const TensorType& type) {
    const Codec* codec = codecOf(type);
    return codec ? codec->plain.ofBlocks : nullptr;
}

DecodeFunction fastestDecoder(const TensorType& type) {
    const Codec* codec = codecOf(type);
    return codec ? codec->fastest().ofBlocks : nullptr;
}

std::vector<SimdTarget> simdTargets() {
    std::vector<SimdTarget> targets;
    for (const int64_t id : hwy::SupportedAndGeneratedTargets())
        targets.push_back({.id = id, .name = hwy::TargetName(id)});
    return targets;
}

void forceSimdTarget(int64_t id) {
    hwy::SetSupportedTargetsForTest(id);
}

void scaleValues(std::span<float> values, float factor) {
    for (float& value : values)
        value *= factor;
}

} // namespace tensorscope
