// Every quantized type is unpacked to sixteen signed bytes at a time, which then take one path to floats.
#include <tensorscope/quant/detail/block_scales.h>
#include <tensorscope/quant/detail/codebooks.h>
#include <tensorscope/quant/detail/vector_decoders.h>
#include <tensorscope/quant/small_floats.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/vector_decoders.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

DecodeFunction findDecoder(std::string_view /*typeName*/) {
    return nullptr;
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Block = const uint8_t* HWY_RESTRICT;
using Out = float* HWY_RESTRICT;
constexpr hn::Full128<uint8_t> bytes;
constexpr hn::Full128<int8_t> signedBytes;
constexpr hn::Full64<uint8_t> eightBytes;
constexpr hn::CappedTag<float, 16> floats;
constexpr hn::RebindToSigned<decltype(floats)> integers;
constexpr int floatLanes = int(hn::MaxLanes(floats));
using Codes = hn::Vec<decltype(bytes)>;
using Floats = hn::Vec<decltype(floats)>;

#define TS_HAS_HALF_INSTRUCTIONS (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2)

HWY_INLINE float half(Block at) {
#if TS_HAS_HALF_INSTRUCTIONS
    const auto bits = hn::Set(hn::CappedTag<uint16_t, 1>(), loadLittle<uint16_t>(at));
    return hn::GetLane(hn::PromoteTo(hn::CappedTag<float, 1>(), hn::BitCast(hn::CappedTag<hwy::float16_t, 1>(), bits)));
#else
    return halfToFloat(loadLittle<uint16_t>(at));
#endif
}

HWY_INLINE Codes load(const void* at) {
    return hn::LoadU(bytes, static_cast<const uint8_t*>(at));
}

HWY_INLINE Codes all(int value) {
    return hn::Set(bytes, uint8_t(value));
}

HWY_INLINE Codes loadHalves(const void* low, const void* high) {
    return hn::Combine(bytes, hn::LoadU(eightBytes, static_cast<const uint8_t*>(high)),
                       hn::LoadU(eightBytes, static_cast<const uint8_t*>(low)));
}

/// The bits under `mask` after moving bit `from` of each byte to bit `to`.
HWY_INLINE Codes moved(Codes codes, int from, int to, int mask) {
    const auto words = hn::BitCast(hn::Full128<uint16_t>(), codes);
    if (from == to)
        return hn::And(codes, all(mask));
    return hn::And(
        hn::BitCast(bytes, from > to ? hn::ShiftRightSame(words, from - to) : hn::ShiftLeftSame(words, to - from)),
        all(mask));
}

HWY_INLINE Codes nibbles(Block at, int high) {
    return moved(load(at), 4 * high, 0, 15);
}

/// 0xFF in each of the sixteen lanes whose bit is set.
HWY_INLINE Codes spreadBits(Block at) {
    alignas(16) static constexpr uint8_t source[16] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};
    alignas(16) static constexpr uint8_t bit[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const Codes both = hn::BitCast(bytes, hn::Set(hn::Full128<uint16_t>(), loadLittle<uint16_t>(at)));
    return hn::VecFromMask(bytes, hn::TestBit(hn::TableLookupBytes(both, load(source)), load(bit)));
}

HWY_INLINE Codes negateWhere(Codes codes, Codes mask) {
    return hn::Sub(hn::Xor(codes, mask), mask);
}

HWY_INLINE Codes paritySigns(uint32_t low, uint32_t high) {
    static constexpr auto masks = [] {
        std::array<uint64_t, 128> table{};
        for (uint32_t signs = 0; signs < 128; ++signs)
            for (int i = 0; i < 8; ++i)
                table[signs] |= uint64_t(withParitySign(signs) >> i & 1) * 0xFF << (8 * i);
        return table;
    }();
    return loadHalves(&masks[low & 127], &masks[high & 127]);
}

/// `offset` is fused with the product. That rounds as ggml's separate steps do, because the product is exact.
template <bool HasOffset = false>
HWY_INLINE void emit(Codes codes, float scale, Out out, float offset = 0) {
    alignas(16) int8_t lanes[16];
    hn::Store(hn::BitCast(signedBytes, codes), signedBytes, lanes);
#pragma GCC unroll 4
    for (int i = 0; i < 16; i += floatLanes) {
        const Floats values = hn::ConvertTo(
            floats, hn::PromoteTo(integers, hn::LoadU(hn::Rebind<int8_t, decltype(floats)>(), lanes + i)));
        const Floats factor = hn::Set(floats, scale);
        hn::StoreU(HasOffset ? hn::MulAdd(values, factor, hn::Set(floats, offset)) : hn::Mul(values, factor), floats,
                   out + i);
    }
}

/// Sixteen group scales at once. They stay in memory, from where a broadcast costs no arithmetic.
struct GroupScales {
    alignas(64) float of[16];

    HWY_INLINE GroupScales(Codes codes, float scale) {
        emit(codes, scale, of);
        asm volatile("" : "+m"(of));
    }
};

/// The sixteen nibbles of eight bytes, in order.
HWY_INLINE Codes splitNibbles(Block at) {
    const Codes packed = loadHalves(at, at);
    return hn::InterleaveLower(moved(packed, 0, 0, 15), moved(packed, 4, 0, 15));
}

HWY_INLINE Codes doubledPlusOne(Codes codes) {
    return hn::Add(hn::Add(codes, codes), all(1));
}

HWY_INLINE Codes lookUp(const std::array<int8_t, 16>& table, Codes index) {
    return hn::TableLookupBytes(load(table.data()), index);
}

// Each function below decodes one block. `group` counts runs of sixteen values.
#define TS_EACH_GROUP(count) _Pragma("GCC unroll 16") for (int group = 0; group < (count); ++group)

HWY_INLINE void q1_0(Block b, Out out) {
    TS_EACH_GROUP(8) {
        emit(hn::Sub(hn::And(spreadBits(b + 2 + 2 * group), all(2)), all(1)), half(b), out + 16 * group);
    }
}

HWY_INLINE void q2_0(Block b, Out out) {
    alignas(16) static constexpr uint8_t source[16] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    const auto repeated = [](uint32_t word)
                              HWY_ATTR { return hn::BitCast(bytes, hn::Set(hn::Full128<uint32_t>(), word)); };
    TS_EACH_GROUP(4) {
        const Codes spread = hn::TableLookupBytes(load(b + 2), hn::Add(load(source), all(4 * group)));
        const Codes low = hn::IfThenElseZero(hn::TestBit(spread, repeated(0x40100401)), all(1));
        const Codes high = hn::IfThenElseZero(hn::TestBit(spread, repeated(0x80200802)), all(2));
        emit(hn::Sub(hn::Or(low, high), all(1)), half(b), out + 16 * group);
    }
}

HWY_INLINE void q4_0(Block b, Out out) {
    TS_EACH_GROUP(2) {
        emit(hn::Sub(nibbles(b + 2, group), all(8)), half(b), out + 16 * group);
    }
}

HWY_INLINE void q4_1(Block b, Out out) {
    TS_EACH_GROUP(2) {
        emit<true>(nibbles(b + 4, group), half(b), out + 16 * group, half(b + 2));
    }
}

HWY_INLINE Codes fiveBits(Block highBits, int group) {
    return hn::Or(nibbles(highBits + 4, group), hn::And(spreadBits(highBits + 2 * group), all(16)));
}

HWY_INLINE void q5_0(Block b, Out out) {
    TS_EACH_GROUP(2) {
        emit(hn::Sub(fiveBits(b + 2, group), all(16)), half(b), out + 16 * group);
    }
}

HWY_INLINE void q5_1(Block b, Out out) {
    TS_EACH_GROUP(2) {
        emit<true>(fiveBits(b + 4, group), half(b), out + 16 * group, half(b + 2));
    }
}

template <int CodesAt>
HWY_INLINE void q8(Block b, Out out) {
    TS_EACH_GROUP(2) {
        emit(load(b + CodesAt + 16 * group), half(b), out + 16 * group);
    }
}

HWY_INLINE void q8_k(Block b, Out out) {
    TS_EACH_GROUP(16) {
        emit(load(b + 4 + 16 * group), loadLittle<float>(b), out + 16 * group);
    }
}

HWY_INLINE void mxfp4(Block b, Out out) {
    TS_EACH_GROUP(2) {
        emit(lookUp(codebook::fp4, nibbles(b + 1, group)), halvedPowerOfTwo(*b), out + 16 * group);
    }
}

const auto nvfp4Scales = [] {
    std::array<float, 256> table{};
    for (int bits = 0; bits < 256; ++bits)
        table[bits] = halvedUnsignedE4M3(uint8_t(bits));
    return table;
};

HWY_INLINE void nvfp4(Block b, Out out) {
    static const auto scales = nvfp4Scales();
    TS_EACH_GROUP(4) {
        const auto packed = loadLittle<uint64_t>(b + 4 + 8 * group);
        const uint64_t shifted = packed >> 4;
        emit(lookUp(codebook::fp4, hn::And(loadHalves(&packed, &shifted), all(15))), scales[b[group]],
             out + 16 * group);
    }
}

/// Bit pairs in runs of 32 bytes, moved to bit `to`.
HWY_INLINE Codes pairs(Block at, int group, int to = 0) {
    return moved(load(at + group / 8 * 32 + group % 2 * 16), group % 8 / 2 * 2, to, 3 << to);
}

HWY_INLINE Codes singleBits(Block at, int group, int to) {
    return moved(load(at + group % 2 * 16), group / 2, to, 1 << to);
}

HWY_INLINE void q2_k(Block b, Out out) {
    const GroupScales scales(nibbles(b, 0), half(b + 80));
    const GroupScales offsets(nibbles(b, 1), -half(b + 82));
    TS_EACH_GROUP(16) {
        emit<true>(pairs(b + 16, group), scales.of[group], out + 16 * group, offsets.of[group]);
    }
}

HWY_INLINE void q3_k(Block b, Out out) {
    const auto low = loadLittle<uint64_t>(b + 96);
    const uint64_t top = loadLittle<uint32_t>(b + 104);
    const auto joined = [](uint64_t four, uint64_t two) {
        return (four & 0x0F0F0F0F0F0F0F0F) | ((two | two << 30) & 0x0303030303030303) << 4;
    };
    const uint64_t first = joined(low, top & 0x0F0F0F0F);
    const uint64_t second = joined(low >> 4, top >> 4 & 0x0F0F0F0F);
    const GroupScales scales(hn::Sub(loadHalves(&first, &second), all(32)), half(b + 108));
    TS_EACH_GROUP(16) {
        emit(hn::Sub(hn::Or(pairs(b + 32, group), singleBits(b, group, 2)), all(4)), scales.of[group],
             out + 16 * group);
    }
}

template <bool HasFifthBit>
HWY_INLINE void q4or5_k(Block b, Out out) {
    const auto packed = std::bit_cast<std::array<uint64_t, 2>>(unpackScalesAndMinimums(b + 4));
    const Codes both = loadHalves(&packed[0], &packed[1]);
    const GroupScales scales(both, half(b));
    const GroupScales offsets(both, -half(b + 2));
    TS_EACH_GROUP(16) {
        Codes codes = nibbles(b + (HasFifthBit ? 48 : 16) + group / 4 * 32 + group % 2 * 16, group / 2 % 2);
        if (HasFifthBit)
            codes = hn::Or(codes, singleBits(b + 16, group, 4));
        emit<true>(codes, scales.of[group / 2], out + 16 * group, offsets.of[8 + group / 2]);
    }
}

HWY_INLINE void q6_k(Block b, Out out) {
    const GroupScales scales(load(b + 192), half(b + 208));
    TS_EACH_GROUP(16) {
        const Codes low = nibbles(b + group / 8 * 64 + group % 4 * 16, group / 4 % 2);
        emit(hn::Sub(hn::Or(low, pairs(b + 128, group, 4)), all(32)), scales.of[group], out + 16 * group);
    }
}

HWY_INLINE Codes tripled(Codes codes) {
    return hn::Add(hn::Add(codes, codes), codes);
}

/// The top base-3 digit of each byte, less one.
HWY_INLINE Codes topTrit(Codes fractions) {
    const auto above = [&](int bound) HWY_ATTR { return hn::VecFromMask(bytes, hn::Gt(fractions, all(bound))); };
    return hn::Sub(hn::Sub(all(-1), above(85)), above(170));
}

HWY_INLINE void tq1_0(Block b, Out out) {
    const float scale = half(b + 52);
    TS_EACH_GROUP(3) {
        Codes fractions = load(b + 16 * group);
        for (int digit = 0; digit < 5; ++digit, fractions = tripled(fractions))
            emit(topTrit(fractions), scale, out + (group < 2 ? 32 * digit + 16 * group : 160 + 16 * digit));
    }
    const Codes first = hn::BitCast(bytes, hn::Set(hn::Full128<uint32_t>(), loadLittle<uint32_t>(b + 48)));
    Codes last = first;
    for (int digit = 1; digit < 4; ++digit)
        last = hn::IfThenElse(hn::FirstN(bytes, 4 * digit), last, tripled(last));
    emit(topTrit(last), scale, out + 240);
}

HWY_INLINE void tq2_0(Block b, Out out) {
    TS_EACH_GROUP(16) {
        emit(hn::Sub(pairs(b, group), all(1)), half(b + 64), out + 16 * group);
    }
}

template <class Grid>
HWY_INLINE Codes points(const Grid& grid, int first, int second) {
    return loadHalves(&grid[first], &grid[second]);
}

template <class Grid>
HWY_INLINE Codes points(const Grid& grid, Block index, int ninthBits) {
    const auto point = [&](int i) {
        return uint64_t(loadLittle<uint32_t>(&grid[index[i] | (ninthBits >> i & 1) << 8]));
    };
    const uint64_t low = point(0) | point(1) << 32;
    const uint64_t high = point(2) | point(3) << 32;
    return loadHalves(&low, &high);
}

HWY_INLINE void iq2_xxs(Block b, Out out) {
    const float scale = half(b) * 0.125F;
    TS_EACH_GROUP(16) {
        const uint8_t* run = b + 2 + group / 2 * 8;
        const auto word = loadLittle<uint32_t>(run + 4);
        const int at = group % 2 * 2;
        emit(negateWhere(points(codebook::iq2xxs, run[at], run[at + 1]),
                         paritySigns(word >> (7 * at), word >> (7 * at + 7))),
             scale * float(2 * (word >> 28) + 1), out + 16 * group);
    }
}

HWY_INLINE void iq2_xs(Block b, Out out) {
    const GroupScales scales(doubledPlusOne(splitNibbles(b + 66)), half(b) * 0.125F);
    TS_EACH_GROUP(16) {
        const auto words = loadLittle<uint32_t>(b + 2 + 4 * group);
        emit(negateWhere(points(codebook::iq2xs, int(words & 511), int(words >> 16 & 511)),
                         paritySigns(words >> 9, words >> 25)),
             scales.of[group], out + 16 * group);
    }
}

HWY_INLINE void iq2_s(Block b, Out out) {
    const GroupScales scales(doubledPlusOne(splitNibbles(b + 74)), half(b) * 0.125F);
    TS_EACH_GROUP(16) {
        const int high = nibbleAt(b + 66, group);
        const Codes codes =
            points(codebook::iq2s, b[2 + 2 * group] | (high & 3) << 8, b[3 + 2 * group] | (high >> 2) << 8);
        emit(negateWhere(codes, spreadBits(b + 34 + 2 * group)), scales.of[group], out + 16 * group);
    }
}

HWY_INLINE void iq3_xxs(Block b, Out out) {
    const float scale = half(b) * 0.25F;
    TS_EACH_GROUP(16) {
        const auto word = loadLittle<uint32_t>(b + 66 + group / 2 * 4);
        const uint32_t signs = word >> (group % 2 * 14);
        emit(negateWhere(points(codebook::iq3xxs, b + 2 + 4 * group, 0), paritySigns(signs, signs >> 7)),
             scale * float(2 * (word >> 28) + 1), out + 16 * group);
    }
}

HWY_INLINE void iq3_s(Block b, Out out) {
    const GroupScales scales(doubledPlusOne(splitNibbles(b + 102)), half(b));
    TS_EACH_GROUP(16) {
        const Codes codes = points(codebook::iq3s, b + 2 + 4 * group, nibbleAt(b + 66, group));
        emit(negateWhere(codes, spreadBits(b + 74 + 2 * group)), scales.of[8 + group / 2], out + 16 * group);
    }
}

/// The IQ1 points with their shift of an eighth, times eight: 2,048 shifted up, then the same shifted down.
HWY_INLINE const codebook::Grid<4096, 8>& shiftedTernaryGrid() {
    static const auto grid = [] {
        codebook::Grid<4096, 8> table{};
        for (int point = 0; point < 4096; ++point)
            for (int i = 0; i < 8; ++i)
                table[point][i] = int8_t(8 * codebook::iq1s[point % 2048][i] + (point < 2048 ? 1 : -1));
        return table;
    }();
    return grid;
}

HWY_INLINE void iq1_s(Block b, Out out) {
    const auto& grid = shiftedTernaryGrid();
    const float scale = half(b) * 0.125F;
    TS_EACH_GROUP(16) {
        const int word = loadLittle<uint16_t>(b + 34 + group / 2 * 2);
        const auto point = [&](int i) { return b[2 + i] | (word >> (i % 4 * 3) & 7) << 8 | (word >> 15) << 11; };
        emit(points(grid, point(2 * group), point(2 * group + 1)), scale * float(2 * (word >> 12 & 7) + 1),
             out + 16 * group);
    }
}

HWY_INLINE void iq1_m(Block b, Out out) {
    const auto& grid = shiftedTernaryGrid();
    const float scale = halfToFloat(iq1mScaleBits(b)) * 0.125F;
    TS_EACH_GROUP(16) {
        const int high = b[32 + group];
        emit(points(grid, b[2 * group] | (high & 15) << 8, b[2 * group + 1] | (high >> 4) << 8),
             scale * float(iq1mScale(b, group)), out + 16 * group);
    }
}

HWY_INLINE void iq4_nl(Block b, Out out) {
    TS_EACH_GROUP(2) {
        emit(lookUp(codebook::iq4, nibbles(b + 2, group)), half(b), out + 16 * group);
    }
}

HWY_INLINE void iq4_xs(Block b, Out out) {
    TS_EACH_GROUP(16) {
        emit(lookUp(codebook::iq4, nibbles(b + 8 + group / 2 * 16, group % 2)),
             half(b) * float(iq4xsScale(b, group / 2)), out + 16 * group);
    }
}

template <void (*DecodeBlock)(Block, Out), int Elements, int Bytes>
void eachBlock(Block blocks, size_t count, Out values) {
    for (size_t i = 0; i < count; ++i)
        DecodeBlock(blocks + i * Bytes, values + i * Elements);
}

template <class T>
HWY_INLINE auto loadLanes(Block at) {
    const hn::Rebind<T, decltype(floats)> lanes;
    return hn::BitCast(lanes, hn::LoadU(hn::Repartition<uint8_t, decltype(lanes)>(), at));
}

HWY_INLINE Floats fromBfloats(Block at) {
    return hn::BitCast(floats, hn::ShiftLeft<16>(hn::PromoteTo(integers, loadLanes<uint16_t>(at))));
}

HWY_INLINE Floats fromHalves(Block at) {
#if TS_HAS_HALF_INSTRUCTIONS
    return hn::PromoteTo(floats, loadLanes<hwy::float16_t>(at));
#else
    // Highway's portable conversion has no infinities or NaNs.
    const auto bits = hn::PromoteTo(integers, loadLanes<uint16_t>(at));
    const auto magnitude = hn::And(bits, hn::Set(integers, 0x7FFF));
    const auto bias = hn::IfThenElse(hn::Gt(magnitude, hn::Set(integers, 0x7BFF)), hn::Set(integers, 224 << 23),
                                     hn::Set(integers, 112 << 23));
    const auto normal = hn::Add(hn::ShiftLeft<13>(magnitude), bias);
    const auto subnormal = hn::BitCast(integers, hn::Mul(hn::ConvertTo(floats, magnitude), hn::Set(floats, 0x1p-24F)));
    const auto sign = hn::ShiftLeft<16>(hn::Xor(bits, magnitude));
    return hn::BitCast(floats,
                       hn::Or(sign, hn::IfThenElse(hn::Lt(magnitude, hn::Set(integers, 0x400)), subnormal, normal)));
#endif
}

template <class T>
HWY_INLINE Floats fromIntegers(Block at) {
    if constexpr (sizeof(T) == 4)
        return hn::ConvertTo(floats, loadLanes<T>(at));
    else
        return hn::ConvertTo(floats, hn::PromoteTo(integers, loadLanes<T>(at)));
}

/// For the 64-bit types. The compiler vectorizes this for each target that has the instruction.
template <class T>
void eachWideNumber(Block numbers, size_t count, Out values) {
    for (size_t i = 0; i < count; ++i)
        values[i] = float(loadLittle<T>(numbers + i * sizeof(T)));
}

template <Floats (*Convert)(Block), size_t Bytes>
void eachNumber(Block numbers, size_t count, Out values) {
    size_t i = 0;
    for (; i + floatLanes <= count; i += floatLanes)
        hn::StoreU(Convert(numbers + i * Bytes), floats, values + i);
    if (i == count)
        return;
    uint8_t rest[floatLanes * Bytes] = {};
    float decoded[floatLanes];
    std::memcpy(rest, numbers + i * Bytes, (count - i) * Bytes);
    hn::StoreU(Convert(rest), floats, decoded);
    std::memcpy(values + i, decoded, (count - i) * sizeof(float));
}

DecodeFunction findDecoder(std::string_view typeName) {
    static constexpr std::pair<std::string_view, DecodeFunction> decoders[] = {
        {"F32", eachNumber<loadLanes<float>, 4>},
        {"F16", eachNumber<fromHalves, 2>},
        {"BF16", eachNumber<fromBfloats, 2>},
        {"I8", eachNumber<fromIntegers<int8_t>, 1>},
        {"I16", eachNumber<fromIntegers<int16_t>, 2>},
        {"I32", eachNumber<fromIntegers<int32_t>, 4>},
        {"I64", eachWideNumber<int64_t>},
        {"F64", eachWideNumber<double>},
        {"Q1_0", eachBlock<q1_0, 128, 18>},
        {"Q2_0", eachBlock<q2_0, 64, 18>},
        {"Q4_0", eachBlock<q4_0, 32, 18>},
        {"Q4_1", eachBlock<q4_1, 32, 20>},
        {"Q5_0", eachBlock<q5_0, 32, 22>},
        {"Q5_1", eachBlock<q5_1, 32, 24>},
        {"Q8_0", eachBlock<q8<2>, 32, 34>},
        {"Q8_1", eachBlock<q8<4>, 32, 36>},
        {"MXFP4", eachBlock<mxfp4, 32, 17>},
        {"NVFP4", eachBlock<nvfp4, 64, 36>},
        {"Q2_K", eachBlock<q2_k, 256, 84>},
        {"Q3_K", eachBlock<q3_k, 256, 110>},
        {"Q4_K", eachBlock<q4or5_k<false>, 256, 144>},
        {"Q5_K", eachBlock<q4or5_k<true>, 256, 176>},
        {"Q6_K", eachBlock<q6_k, 256, 210>},
        {"Q8_K", eachBlock<q8_k, 256, 292>},
        {"TQ1_0", eachBlock<tq1_0, 256, 54>},
        {"TQ2_0", eachBlock<tq2_0, 256, 66>},
        {"IQ2_XXS", eachBlock<iq2_xxs, 256, 66>},
        {"IQ2_XS", eachBlock<iq2_xs, 256, 74>},
        {"IQ2_S", eachBlock<iq2_s, 256, 82>},
        {"IQ3_XXS", eachBlock<iq3_xxs, 256, 98>},
        {"IQ3_S", eachBlock<iq3_s, 256, 110>},
        {"IQ1_S", eachBlock<iq1_s, 256, 50>},
        {"IQ1_M", eachBlock<iq1_m, 256, 56>},
        {"IQ4_NL", eachBlock<iq4_nl, 32, 18>},
        {"IQ4_XS", eachBlock<iq4_xs, 256, 136>},
    };
    for (const auto& [name, decode] : decoders)
        if (name == typeName)
            return decode;
    return nullptr;
}

#endif

} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace tensorscope {

HWY_EXPORT(findDecoder);

DecodeFunction vectorDecoder(std::string_view typeName) {
    return HWY_DYNAMIC_DISPATCH(findDecoder)(typeName);
}

} // namespace tensorscope

#endif
