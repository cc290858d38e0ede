#include <tensorscope/quant/decoder.h>
#include <tensorscope/quant/detail/vector_decoders.h>

#include <hwy/targets.h>

#include <array>
#include <cstring>
#include <limits>

namespace tensorscope {

namespace {

template <class T>
void unpackTritsTo(const uint8_t* packed, size_t count, T* trits) {
    // Padded to eight, so that all but the last byte take one overlapping store.
    static const auto digits = [] {
        std::array<std::array<T, 8>, 256> table{};
        for (int byte = 0; byte < 256; ++byte)
            for (int i = 0, rest = byte; i < 5; ++i, rest /= 3)
                table[byte][i] = byte <= largestTritByte ? T(rest % 3 - 1) : std::numeric_limits<T>::quiet_NaN();
        return table;
    }();
    for (size_t i = 0; i + 1 < count; ++i)
        std::memcpy(trits + 5 * i, digits[packed[i]].data(), 8 * sizeof(T));
    if (count > 0)
        std::memcpy(trits + 5 * (count - 1), digits[packed[count - 1]].data(), 5 * sizeof(T));
}

} // namespace

DecodeUnit decodeUnit(const TensorType& type, uint64_t rowWidth) {
    if (type.rowExtraBytes == 0 || rowWidth == 0)
        return {type.blockElements, type.blockBytes};
    return {rowWidth, type.rowExtraBytes + rowWidth / type.blockElements * type.blockBytes};
}

DecodeFunction fastestDecoder(const TensorType& type) {
    if (type.dialect == Dialect::Pack)
        return unpackTritsTo<float>;
    const DecodeFunction reference = referenceDecoder(type);
    const DecodeFunction vector = reference ? vectorDecoder(type.name) : nullptr;
    return vector ? vector : reference;
}

std::vector<SimdTarget> simdTargets() {
    std::vector<SimdTarget> targets;
    for (const int64_t id : hwy::SupportedAndGeneratedTargets())
        targets.push_back({id, hwy::TargetName(id)});
    return targets;
}

void forceSimdTarget(int64_t id) {
    hwy::SetSupportedTargetsForTest(id);
}

void scaleValues(std::span<float> values, float factor) {
    for (float& value : values)
        value *= factor;
}

bool areTrits(std::span<const uint8_t> packed) {
    uint8_t largest = 0;
    for (const uint8_t byte : packed)
        largest = std::max(largest, byte);
    return largest <= largestTritByte;
}

void unpackTrits(std::span<const uint8_t> packed, int8_t* trits) {
    unpackTritsTo(packed.data(), packed.size(), trits);
}

} // namespace tensorscope
