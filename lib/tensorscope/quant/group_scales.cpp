// Most types scale twice: a block has a scale d, and each group of its values a factor of a few bits.
#include <tensorscope/quant/block_layout.h>
#include <tensorscope/quant/detail/block_scales.h>
#include <tensorscope/quant/small_floats.h>

#include <cassert>

namespace tensorscope {

namespace {

/// Where the field of that name starts in a block. The type must have it.
const uint8_t* fieldIn(const uint8_t* block, const TensorType& type, std::string_view name) {
    const uint8_t* at = block;
    for (const BlockField& field : blockFields(type)) {
        if (field.name == name)
            return at;
        at += field.count * field.itemBytes();
    }
    assert(false && "the type has no such field");
    return block;
}

template <class Factor>
std::vector<float> scalesOf(int groups, float blockScale, const Factor& factorOf) {
    std::vector<float> scales(groups);
    for (int group = 0; group < groups; ++group)
        scales[group] = blockScale * float(factorOf(group));
    return scales;
}

/// The IQ types have only odd factors, and store which of them it is.
int oddFactor(int code) {
    return 2 * code + 1;
}

/// The top four bits of a little-endian word.
int topNibble(const uint8_t* words, int index, int wordBytes) {
    const uint8_t lastByte = words[(index + 1) * wordBytes - 1];
    return lastByte >> 4;
}

// The groups in a block of 256 values.
constexpr int groupsOf16 = 16;
constexpr int groupsOf32 = 8;

} // namespace

std::vector<float> groupScales(const TensorType& type, const uint8_t* block) {
    const auto field = [&](std::string_view name) { return fieldIn(block, type, name); };
    const auto d = [&] { return halfToFloat(loadLittle<uint16_t>(field("d"))); };
    const std::string_view name = type.name;

    if (name == "NVFP4") {
        // It has no scale of the block. The 2 undoes the halving, which suits the decoders' doubled codes.
        constexpr int groups = 4;
        return scalesOf(groups, 2, [&](int i) { return halvedUnsignedE4M3(field("d")[i]); });
    }
    if (name == "Q2_K")
        return scalesOf(groupsOf16, d(), [&](int i) { return field("scales")[i] & 0x0F; });
    if (name == "Q3_K")
        return scalesOf(groupsOf16, d(), [&](int i) { return q3kScale(field("scales"), i); });
    if (name == "Q4_K" || name == "Q5_K")
        return scalesOf(groupsOf32, d(), [&](int i) { return unpackScalesAndMinimums(field("scales")).scale[i]; });
    if (name == "Q6_K")
        return scalesOf(groupsOf16, d(), [&](int i) { return int8_t(field("scales")[i]); });
    if (name == "IQ2_XXS")
        return scalesOf(groupsOf32, d() / 8,
                        [&](int i) { return oddFactor(topNibble(field("qs"), i, sizeof(uint64_t))); });
    if (name == "IQ2_XS" || name == "IQ2_S")
        return scalesOf(groupsOf16, d() / 8, [&](int i) { return oddFactor(nibbleAt(field("scales"), i)); });
    if (name == "IQ3_XXS") {
        const uint8_t* words = field("scales, signs");
        return scalesOf(groupsOf32, d() / 4, [&](int i) { return oddFactor(topNibble(words, i, sizeof(uint32_t))); });
    }
    if (name == "IQ3_S")
        return scalesOf(groupsOf32, d(), [&](int i) { return oddFactor(nibbleAt(field("scales"), i)); });
    if (name == "IQ1_S") {
        // The nibble's top bit is the sign of the group's shift.
        const uint8_t* words = field("qh");
        return scalesOf(groupsOf32, d(),
                        [&](int i) { return oddFactor(topNibble(words, i, sizeof(uint16_t)) & 0x07); });
    }
    if (name == "IQ1_M")
        return scalesOf(groupsOf16, halfToFloat(iq1mScaleBits(block)), [&](int i) { return iq1mScale(block, i); });
    if (name == "IQ4_XS")
        return scalesOf(groupsOf32, d(), [&](int i) { return iq4xsScale(block, i); });
    return {};
}

} // namespace tensorscope
