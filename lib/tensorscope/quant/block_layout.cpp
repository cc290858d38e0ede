#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/detail/block_scales.h>
#include <tensorscope/quant/small_floats.h>

#include <map>

namespace tensorscope {

uint32_t BlockField::itemBytes() const {
    if (kind == FieldKind::Half || kind == FieldKind::Word)
        return 2;
    return kind == FieldKind::Float || kind == FieldKind::DoubleWord ? 4 : 1;
}

std::span<const BlockField> blockFields(const TensorType& type) {
    using K = FieldKind;
    constexpr BlockField d{"d", K::Half};
    constexpr BlockField dmin{"dmin", K::Half};
    constexpr auto packed = [](std::string_view name, uint32_t count) { return BlockField{name, K::Bytes, count}; };
    static const std::map<std::string_view, std::vector<BlockField>> layouts = {
        {"Q1_0", {d, packed("qs", 16)}},
        {"Q2_0", {d, packed("qs", 16)}},
        {"Q4_0", {d, packed("qs", 16)}},
        {"Q4_1", {d, {"m", K::Half}, packed("qs", 16)}},
        {"Q5_0", {d, {"qh", K::DoubleWord}, packed("qs", 16)}},
        {"Q5_1", {d, {"m", K::Half}, {"qh", K::DoubleWord}, packed("qs", 16)}},
        {"Q8_0", {d, {"qs", K::Int8, 32}}},
        {"Q8_1", {d, {"s", K::Half}, {"qs", K::Int8, 32}}},
        {"MXFP4", {packed("e", 1), packed("qs", 16)}},
        {"NVFP4", {packed("d", 4), packed("qs", 32)}},
        {"Q2_K", {packed("scales", 16), packed("qs", 64), d, dmin}},
        {"Q3_K", {packed("hmask", 32), packed("qs", 64), packed("scales", 12), d}},
        {"Q4_K", {d, dmin, packed("scales", 12), packed("qs", 128)}},
        {"Q5_K", {d, dmin, packed("scales", 12), packed("qh", 32), packed("qs", 128)}},
        {"Q6_K", {packed("ql", 128), packed("qh", 64), {"scales", K::Int8, 16}, d}},
        {"Q8_K", {{"d", K::Float}, {"qs", K::Int8, 256}, {"bsums", K::Word, 16}}},
        {"TQ1_0", {packed("qs", 48), packed("qh", 4), d}},
        {"TQ2_0", {packed("qs", 64), d}},
        {"IQ2_XXS", {d, {"qs", K::Word, 32}}},
        {"IQ2_XS", {d, {"qs", K::Word, 32}, packed("scales", 8)}},
        {"IQ2_S", {d, packed("qs", 32), packed("signs", 32), packed("qh", 8), packed("scales", 8)}},
        {"IQ3_XXS", {d, packed("qs", 64), packed("scales, signs", 32)}},
        {"IQ3_S", {d, packed("qs", 64), packed("qh", 8), packed("signs", 32), packed("scales", 4)}},
        {"IQ1_S", {d, packed("qs", 32), {"qh", K::Word, 8}}},
        {"IQ1_M", {packed("qs", 32), packed("qh", 16), packed("scales", 8)}},
        {"IQ4_NL", {d, packed("qs", 16)}},
        {"IQ4_XS", {d, {"scales_h", K::Word}, packed("scales_l", 4), packed("qs", 128)}},
    };
    const auto found = layouts.find(type.name);
    return found == layouts.end() || type.dialect != Dialect::Upstream ? std::span<const BlockField>() : found->second;
}

std::vector<float> groupScales(const TensorType& type, const uint8_t* block) {
    const auto half = [&](int at) { return halfToFloat(loadLittle<uint16_t>(block + at)); };
    const auto each = [](int groups, float scale, const auto& factor) {
        std::vector<float> scales(groups);
        for (int i = 0; i < groups; ++i)
            scales[i] = scale * float(factor(i));
        return scales;
    };
    const std::string_view name = type.name;
    if (name == "NVFP4")
        return each(4, 2, [&](int i) { return halvedUnsignedE4M3(block[i]); });
    if (name == "Q2_K")
        return each(16, half(80), [&](int i) { return block[i] & 15; });
    if (name == "Q3_K")
        return each(16, half(108), [&](int i) { return q3kScale(block + 96, i); });
    if (name == "Q4_K" || name == "Q5_K")
        return each(8, half(0), [&](int i) { return unpackScalesAndMinimums(block + 4).scale[i]; });
    if (name == "Q6_K")
        return each(16, half(208), [&](int i) { return int8_t(block[192 + i]); });
    if (name == "IQ2_XXS")
        return each(8, half(0) / 8, [&](int i) { return 2 * (block[9 + 8 * i] >> 4) + 1; });
    if (name == "IQ2_XS" || name == "IQ2_S")
        return each(16, half(0) / 8, [&](int i) { return 2 * nibbleAt(block + type.blockBytes - 8, i) + 1; });
    if (name == "IQ3_XXS")
        return each(8, half(0) / 4, [&](int i) { return 2 * (block[69 + 4 * i] >> 4) + 1; });
    if (name == "IQ3_S")
        return each(8, half(0), [&](int i) { return 2 * nibbleAt(block + 106, i) + 1; });
    if (name == "IQ1_S")
        return each(8, half(0), [&](int i) { return 2 * (block[35 + 2 * i] >> 4 & 7) + 1; });
    if (name == "IQ1_M")
        return each(16, halfToFloat(iq1mScaleBits(block)), [&](int i) { return iq1mScale(block, i); });
    if (name == "IQ4_XS")
        return each(8, half(0), [&](int i) { return iq4xsScale(block, i); });
    return {};
}

bool canSwapByteOrder(const TensorType& type) {
    return type.blockElements == 1 || !blockFields(type).empty();
}

void swapByteOrder(const TensorType& type, std::span<uint8_t> blocks) {
    const std::span<const BlockField> fields = blockFields(type);
    for (size_t start = 0; start + type.blockBytes <= blocks.size(); start += type.blockBytes) {
        uint8_t* at = &blocks[start];
        if (type.blockElements == 1)
            std::reverse(at, at + type.blockBytes);
        for (const BlockField& field : fields)
            for (uint32_t i = 0; i < field.count; ++i, at += field.itemBytes())
                std::reverse(at, at + field.itemBytes());
    }
}

} // namespace tensorscope
