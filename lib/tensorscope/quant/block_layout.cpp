#include <tensorscope/quant/block_layout.h>

#include <algorithm>
#include <map>

namespace tensorscope {

namespace {

constexpr BlockField items(std::string_view name, FieldKind kind, uint32_t count = 1) {
    return {.name = name, .kind = kind, .count = count};
}

/// Bytes that hold codes or scales of a few bits each.
constexpr BlockField packed(std::string_view name, uint32_t count) {
    return items(name, FieldKind::Bytes, count);
}

} // namespace

uint32_t BlockField::itemBytes() const {
    switch (kind) {
    case FieldKind::Half:
    case FieldKind::Word: return 2;
    case FieldKind::Float:
    case FieldKind::DoubleWord: return 4;
    case FieldKind::Bytes:
    case FieldKind::Int8: break;
    }
    return 1;
}

std::span<const BlockField> blockFields(const TensorType& type) {
    using enum FieldKind;
    // In ggml's names, d is a block's scale and dmin or m its minimum. qs are the codes, or ql and qh their low and
    // high bits.
    constexpr BlockField d = items("d", Half);
    constexpr BlockField dmin = items("dmin", Half);
    static const std::map<std::string_view, std::vector<BlockField>> layouts = {
        {"Q1_0", {d, packed("qs", 16)}},
        {"Q2_0", {d, packed("qs", 16)}},
        {"Q4_0", {d, packed("qs", 16)}},
        {"Q4_1", {d, items("m", Half), packed("qs", 16)}},
        {"Q5_0", {d, items("qh", DoubleWord), packed("qs", 16)}},
        {"Q5_1", {d, items("m", Half), items("qh", DoubleWord), packed("qs", 16)}},
        {"Q8_0", {d, items("qs", Int8, 32)}},
        {"Q8_1", {d, items("s", Half), items("qs", Int8, 32)}},
        {"MXFP4", {packed("e", 1), packed("qs", 16)}},
        {"NVFP4", {packed("d", 4), packed("qs", 32)}},
        {"Q2_K", {packed("scales", 16), packed("qs", 64), d, dmin}},
        {"Q3_K", {packed("hmask", 32), packed("qs", 64), packed("scales", 12), d}},
        {"Q4_K", {d, dmin, packed("scales", 12), packed("qs", 128)}},
        {"Q5_K", {d, dmin, packed("scales", 12), packed("qh", 32), packed("qs", 128)}},
        {"Q6_K", {packed("ql", 128), packed("qh", 64), items("scales", Int8, 16), d}},
        {"Q8_K", {items("d", Float), items("qs", Int8, 256), items("bsums", Word, 16)}},
        {"TQ1_0", {packed("qs", 48), packed("qh", 4), d}},
        {"TQ2_0", {packed("qs", 64), d}},
        {"IQ2_XXS", {d, items("qs", Word, 32)}},
        {"IQ2_XS", {d, items("qs", Word, 32), packed("scales", 8)}},
        {"IQ2_S", {d, packed("qs", 32), packed("signs", 32), packed("qh", 8), packed("scales", 8)}},
        {"IQ3_XXS", {d, packed("qs", 64), packed("scales, signs", 32)}},
        {"IQ3_S", {d, packed("qs", 64), packed("qh", 8), packed("signs", 32), packed("scales", 4)}},
        {"IQ1_S", {d, packed("qs", 32), items("qh", Word, 8)}},
        {"IQ1_M", {packed("qs", 32), packed("qh", 16), packed("scales", 8)}},
        {"IQ4_NL", {d, packed("qs", 16)}},
        {"IQ4_XS", {d, items("scales_h", Word), packed("scales_l", 4), packed("qs", 128)}},
    };
    // The layouts of forks are not known.
    if (type.dialect != Dialect::Upstream)
        return {};
    const auto found = layouts.find(type.name);
    if (found == layouts.end())
        return {};
    return found->second;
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
