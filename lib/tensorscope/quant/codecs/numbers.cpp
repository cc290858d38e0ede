// Types without scales: each value is one number.
#include <tensorscope/quant/detail/byte_floats.h>
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/numbers.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

struct NumberBlock : Block<1> {
    static constexpr std::array<BlockField, 0> fields{};
};

/// Converts whole vectors, and the rest through a padded copy.
template <Floats (*Convert)(const void*), class T>
HWY_INLINE void convertAll(const T* numbers, size_t count, Out values) {
    size_t done = 0;
    for (; done + floatsPerVector <= count; done += floatsPerVector)
        hn::StoreU(Convert(numbers + done), floatLanes, values + done);
    if (done == count)
        return;
    T rest[floatsPerVector] = {};
    float converted[floatsPerVector];
    std::copy(numbers + done, numbers + count, rest);
    hn::StoreU(Convert(rest), floatLanes, converted);
    std::copy_n(converted, count - done, values + done);
}

template <class T>
HWY_INLINE Floats fromNative(const void* at) {
    if constexpr (std::is_same_v<T, float>)
        return loadNarrow<float>(at);
    else if constexpr (std::is_same_v<T, int32_t>)
        return hn::ConvertTo(floatLanes, loadNarrow<T>(at));
    else
        return hn::ConvertTo(floatLanes, hn::PromoteTo(integerLanes, loadNarrow<T>(at)));
}

/// A number that C++ has a type for.
template <class T>
struct Native : NumberBlock {
    Numbers<T, 1> number;

    float value(int /*column*/) const { return float(number[0]); }

    HWY_INLINE static void decodeAll(const Native* blocks, size_t count, BlockRow /*row*/, Out values) {
        constexpr bool fitsIntegerLane = sizeof(T) < sizeof(int32_t) || std::is_same_v<T, int32_t>;
        if constexpr (fitsIntegerLane || std::is_same_v<T, float>) {
            convertAll<fromNative<T>>(blocks, count, values);
        } else {
            // The compiler vectorizes this for each target that has the instruction.
            for (size_t i = 0; i < count; ++i)
                values[i] = blocks[i].value(0);
        }
    }
};

struct F32 : Native<float> {
    static constexpr std::string_view name = "F32";
};

struct F64 : Native<double> {
    static constexpr std::string_view name = "F64";
};

struct I8 : Native<int8_t> {
    static constexpr std::string_view name = "I8";
};

struct I16 : Native<int16_t> {
    static constexpr std::string_view name = "I16";
};

struct I32 : Native<int32_t> {
    static constexpr std::string_view name = "I32";
};

struct I64 : Native<int64_t> {
    static constexpr std::string_view name = "I64";
};

struct U8 : Native<uint8_t> {
    static constexpr std::string_view name = "U8";
};

struct U16 : Native<uint16_t> {
    static constexpr std::string_view name = "U16";
};

struct U32 : Native<uint32_t> {
    static constexpr std::string_view name = "U32";
};

struct U64 : Native<uint64_t> {
    static constexpr std::string_view name = "U64";
};

struct Bool : Native<uint8_t> {
    static constexpr std::string_view name = "BOOL";
};

HWY_INLINE Floats fromHalves(const void* at) {
#if TS_HAS_HALF_INSTRUCTIONS
    return hn::PromoteTo(floatLanes, loadNarrow<hwy::float16_t>(at));
#else
    // The steps of `halfToFloat`. Highway's portable conversion has no infinities or NaNs.
    const Integers bits = hn::PromoteTo(integerLanes, loadNarrow<uint16_t>(at));
    const Integers magnitude = bits & hn::Set(integerLanes, 0x7FFF);
    const Integers sign = hn::ShiftLeft<16>(bits ^ magnitude);
    const auto isSpecial = magnitude > hn::Set(integerLanes, 0x7BFF);
    const auto isSubnormal = magnitude < hn::Set(integerLanes, 0x400);
    const Integers bias = hn::IfThenElse(isSpecial, hn::Set(integerLanes, 224 << 23), hn::Set(integerLanes, 112 << 23));
    const Integers normal = hn::ShiftLeft<13>(magnitude) + bias;
    const Floats subnormal = hn::ConvertTo(floatLanes, magnitude) * hn::Set(floatLanes, 0x1p-24F);
    return hn::BitCast(floatLanes, sign | hn::IfThenElse(isSubnormal, hn::BitCast(integerLanes, subnormal), normal));
#endif
}

struct F16 : NumberBlock {
    static constexpr std::string_view name = "F16";
    Half number;

    float value(int /*column*/) const { return toFloat(number); }

    HWY_INLINE static void decodeAll(const F16* blocks, size_t count, BlockRow /*row*/, Out values) {
        convertAll<fromHalves>(blocks, count, values);
    }
};

HWY_INLINE Floats fromBfloats(const void* at) {
    return hn::BitCast(floatLanes, hn::ShiftLeft<16>(hn::PromoteTo(integerLanes, loadNarrow<uint16_t>(at))));
}

/// The top half of a float.
struct BF16 : NumberBlock {
    static constexpr std::string_view name = "BF16";
    Numbers<uint16_t, 1> number;

    float value(int /*column*/) const { return bfloatToFloat(number[0]); }

    HWY_INLINE static void decodeAll(const BF16* blocks, size_t count, BlockRow /*row*/, Out values) {
        convertAll<fromBfloats>(blocks, count, values);
    }
};

/// Two BF16 values of each of sixteen rows.
struct BF16_R16 : InterleavedBlock<2, 16> {
    static constexpr std::string_view name = "BF16_R16";
    Numbers<uint16_t, 32> numbers;
    static constexpr std::array fields = {field("values", &BF16_R16::numbers)};

    float value(BlockRow row, int column) const { return bfloatToFloat(numbers[columns * row.index + column]); }

    /// Gathers the row's own pairs, which BF16's decoder then takes.
    HWY_INLINE static void decodeAll(const BF16_R16* blocks, size_t count, BlockRow row, Out values) {
        constexpr size_t blocksAtOnce = 128;
        constexpr size_t pairBytes = columns * sizeof(BF16);
        BF16 own[columns * blocksAtOnce];
        for (size_t done = 0; done < count; done += blocksAtOnce) {
            const size_t taken = std::min(blocksAtOnce, count - done);
            for (size_t i = 0; i < taken; ++i)
                std::memcpy(own + columns * i, blocks[done + i].numbers.bytes + pairBytes * row.index, pairBytes);
            BF16::decodeAll(own, columns * taken, {}, values + columns * done);
        }
    }
};

static_assert(sizeof(BF16_R16) == 64);

/// A float of eight bits, defined by `ValueOf`.
template <float (*ValueOf)(uint8_t)>
struct ByteFloat : NumberBlock {
    uint8_t bits;

    float value(int /*column*/) const { return ValueOf(bits); }

    HWY_INLINE static void decodeAll(const ByteFloat* blocks, size_t count, BlockRow /*row*/, Out values) {
        const std::array<float, 256>& table = tableOf<ValueOf>();
        for (size_t i = 0; i < count; ++i)
            values[i] = table[blocks[i].bits];
    }
};

struct F8_E4M3 : ByteFloat<e4m3> {
    static constexpr std::string_view name = "F8_E4M3";
};

struct F8_E5M2 : ByteFloat<e5m2> {
    static constexpr std::string_view name = "F8_E5M2";
};

struct F8_E4M3FNUZ : ByteFloat<fnuz<3, 8>> {
    static constexpr std::string_view name = "F8_E4M3FNUZ";
};

struct F8_E5M2FNUZ : ByteFloat<fnuz<2, 16>> {
    static constexpr std::string_view name = "F8_E5M2FNUZ";
};

struct F8_E8M0 : ByteFloat<e8m0> {
    static constexpr std::string_view name = "F8_E8M0";
};

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(numbers, F32, F64, I8, I16, I32, I64, U8, U16, U32, U64, Bool, F16, BF16, BF16_R16, F8_E4M3, F8_E5M2,
                F8_E4M3FNUZ, F8_E5M2FNUZ, F8_E8M0)
