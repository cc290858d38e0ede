#include <tensorscope/quant/codec.h>

#include <algorithm>

namespace tensorscope {

namespace {

const Codec* selfContainedCodecOf(const TensorType& type) {
    const Codec* codec = codecOf(type);
    return codec && codec->isSelfContained() ? codec : nullptr;
}

} // namespace

std::span<const BlockField> blockFields(const TensorType& type) {
    if (const Codec* codec = selfContainedCodecOf(type))
        return codec->fields;
    return {};
}

std::vector<float> groupScales(const TensorType& type, const uint8_t* block) {
    if (const Codec* codec = selfContainedCodecOf(type))
        return codec->groupScales(block, {});
    return {};
}

bool canSwapByteOrder(const TensorType& type) {
    return type.blockElements == 1 || !blockFields(type).empty();
}

void swapByteOrder(const TensorType& type, std::span<uint8_t> blocks) {
    const std::span<const BlockField> fields = blockFields(type);
    for (size_t start = 0; start + type.blockBytes <= blocks.size(); start += type.blockBytes) {
        uint8_t* at = &blocks[start];
        // A plain number has no fields.
        if (type.blockElements == 1)
            std::reverse(at, at + type.blockBytes);
        for (const BlockField& field : fields) {
            const uint32_t itemBytes = field.itemBytes();
            for (uint32_t i = 0; i < field.count; ++i) {
                std::reverse(at, at + itemBytes);
                at += itemBytes;
            }
        }
    }
}

} // namespace tensorscope
