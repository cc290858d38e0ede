// Each type is defined by the value at one position of one block. The layouts are ggml's.
#include <tensorscope/quant/decoder.h>
#include <tensorscope/quant/detail/block_scales.h>
#include <tensorscope/quant/detail/codebooks.h>
#include <tensorscope/quant/small_floats.h>

namespace tensorscope {

namespace {

using Block = const uint8_t*;

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
constexpr std::array<int, 5> powersOfThree = {1, 3, 9, 27, 81};

float half(Block at) {
    return halfToFloat(loadLittle<uint16_t>(at));
}

int bitAt(Block bits, int i) {
    return bits[i / 8] >> (i % 8) & 1;
}

/// Codes of `bits` bits, stored in runs of `run` bytes: first the low bits of a whole run, then the next higher ones.
int planar(Block codes, int i, int bits, int run) {
    const int perRun = run * 8 / bits;
    return codes[i / perRun * run + i % run] >> (i % perRun / run * bits) & ((1 << bits) - 1);
}

float withSign(float magnitude, int signs, int i) {
    return signs >> (i % 8) & 1 ? -magnitude : magnitude;
}

template <class T>
float plain(Block b, int /*i*/) {
    return float(loadLittle<T>(b));
}

float f16(Block b, int /*i*/) {
    return half(b);
}

float bf16(Block b, int /*i*/) {
    return bfloatToFloat(loadLittle<uint16_t>(b));
}

float e4m3(Block b, int /*i*/) {
    return (*b & 0x7F) == 0x7F ? notANumber : minifloat(*b, 3, 7);
}

float e5m2(Block b, int /*i*/) {
    return halfToFloat(uint16_t(*b << 8));
}

float e4m3fnuz(Block b, int /*i*/) {
    return *b == 0x80 ? notANumber : minifloat(*b, 3, 8);
}

float e5m2fnuz(Block b, int /*i*/) {
    return *b == 0x80 ? notANumber : minifloat(*b, 2, 16);
}

float e8m0(Block b, int /*i*/) {
    return *b == 0xFF ? notANumber : std::ldexp(1.0F, *b - 127);
}

float trit5(Block b, int i) {
    return *b > largestTritByte ? notANumber : float(*b / powersOfThree[i] % 3 - 1);
}

float q1_0(Block b, int i) {
    return bitAt(b + 2, i) ? half(b) : -half(b);
}

float q2_0(Block b, int i) {
    return float(planar(b + 2, i, 2, 1) - 1) * half(b);
}

float q4_0(Block b, int i) {
    return float(planar(b + 2, i, 4, 16) - 8) * half(b);
}

float q4_1(Block b, int i) {
    return float(planar(b + 4, i, 4, 16)) * half(b) + half(b + 2);
}

float q5_0(Block b, int i) {
    return float(planar(b + 6, i, 4, 16) + 16 * bitAt(b + 2, i) - 16) * half(b);
}

float q5_1(Block b, int i) {
    return float(planar(b + 8, i, 4, 16) + 16 * bitAt(b + 4, i)) * half(b) + half(b + 2);
}

float q8_0(Block b, int i) {
    return float(int8_t(b[2 + i])) * half(b);
}

float q8_1(Block b, int i) {
    return float(int8_t(b[4 + i])) * half(b);
}

float q8_k(Block b, int i) {
    return float(int8_t(b[4 + i])) * loadLittle<float>(b);
}

float mxfp4(Block b, int i) {
    return float(codebook::fp4[planar(b + 1, i, 4, 16)]) * halvedPowerOfTwo(*b);
}

float nvfp4(Block b, int i) {
    return float(codebook::fp4[planar(b + 4, i, 4, 8)]) * halvedUnsignedE4M3(b[i / 16]);
}

float q2_k(Block b, int i) {
    const int packed = b[i / 16];
    return half(b + 80) * float(packed & 15) * float(planar(b + 16, i, 2, 32)) - half(b + 82) * float(packed >> 4);
}

float q3_k(Block b, int i) {
    return half(b + 108) * float(q3kScale(b + 96, i / 16)) *
           float(planar(b + 32, i, 2, 32) + 4 * planar(b, i, 1, 32) - 4);
}

float scaledAboveMinimum(Block b, int i, int code) {
    const ScalesAndMinimums groups = unpackScalesAndMinimums(b + 4);
    return half(b) * float(groups.scale[i / 32]) * float(code) - half(b + 2) * float(groups.minimum[i / 32]);
}

float q4_k(Block b, int i) {
    return scaledAboveMinimum(b, i, planar(b + 16, i, 4, 32));
}

float q5_k(Block b, int i) {
    return scaledAboveMinimum(b, i, planar(b + 48, i, 4, 32) + 16 * planar(b + 16, i, 1, 32));
}

float q6_k(Block b, int i) {
    return half(b + 208) * float(int8_t(b[192 + i / 16])) *
           float(planar(b, i, 4, 64) + 16 * planar(b + 128, i, 2, 32) - 32);
}

/// A byte is a base-3 fraction: multiplying by three moves the next digit to the top.
float tq1_0(Block b, int i) {
    const auto digit = [](Block run, int length, int at) {
        return uint8_t(run[at % length] * powersOfThree[at / length]) * 3 >> 8;
    };
    const int code = i < 160 ? digit(b, 32, i) : i < 240 ? digit(b + 32, 16, i - 160) : digit(b + 48, 4, i - 240);
    return float(code - 1) * half(b + 52);
}

float tq2_0(Block b, int i) {
    return float(planar(b, i, 2, 32) - 1) * half(b + 64);
}

float iq2Scale(Block b, uint32_t code) {
    return half(b) * (0.5F + float(code)) * 0.25F;
}

float iq2_xxs(Block b, int i) {
    const Block group = b + 2 + i / 32 * 8;
    const auto word = loadLittle<uint32_t>(group + 4);
    const int point = i % 32 / 8;
    return withSign(iq2Scale(b, word >> 28) * float(codebook::iq2xxs[group[point]][i % 8]),
                    withParitySign(word >> (7 * point)), i);
}

float iq2_xs(Block b, int i) {
    const auto word = loadLittle<uint16_t>(b + 2 + i / 8 * 2);
    return withSign(iq2Scale(b, nibbleAt(b + 66, i / 16)) * float(codebook::iq2xs[word & 511][i % 8]),
                    withParitySign(word >> 9), i);
}

float iq2_s(Block b, int i) {
    const int point = b[2 + i / 8] | planar(b + 66, i / 8, 2, 1) << 8;
    return withSign(iq2Scale(b, nibbleAt(b + 74, i / 16)) * float(codebook::iq2s[point][i % 8]), b[34 + i / 8], i);
}

float iq3_xxs(Block b, int i) {
    const auto word = loadLittle<uint32_t>(b + 66 + i / 32 * 4);
    return withSign(2 * iq2Scale(b, word >> 28) * float(codebook::iq3xxs[b[2 + i / 4]][i % 4]),
                    withParitySign(word >> (i % 32 / 8 * 7)), i);
}

float iq3_s(Block b, int i) {
    const int point = b[2 + i / 4] | bitAt(b + 66, i / 4) << 8;
    return withSign(half(b) * float(1 + 2 * nibbleAt(b + 106, i / 32)) * float(codebook::iq3s[point][i % 4]),
                    b[74 + i / 8], i);
}

float shiftedTernary(int point, int i, bool down) {
    return float(codebook::iq1s[point][i % 8]) + (down ? -0.125F : 0.125F);
}

float iq1_s(Block b, int i) {
    const auto word = loadLittle<uint16_t>(b + 34 + i / 32 * 2);
    const int point = b[2 + i / 8] | (word >> (i % 32 / 8 * 3) & 7) << 8;
    return half(b) * float(2 * (word >> 12 & 7) + 1) * shiftedTernary(point, i, word & 0x8000);
}

float iq1_m(Block b, int i) {
    const int high = nibbleAt(b + 32, i / 8);
    return halfToFloat(iq1mScaleBits(b)) * float(iq1mScale(b, i / 16)) *
           shiftedTernary(b[i / 8] | (high & 7) << 8, i, high & 8);
}

float iq4_nl(Block b, int i) {
    return half(b) * float(codebook::iq4[planar(b + 2, i, 4, 16)]);
}

float iq4_xs(Block b, int i) {
    return half(b) * float(iq4xsScale(b, i / 32)) * float(codebook::iq4[planar(b + 8, i, 4, 16)]);
}

template <float (*ValueAt)(Block, int), int Elements, int Bytes>
void eachValue(const uint8_t* blocks, size_t count, float* values) {
    for (size_t block = 0; block < count; ++block)
        for (int i = 0; i < Elements; ++i)
            *values++ = ValueAt(blocks + block * Bytes, i);
}

template <class T>
constexpr DecodeFunction eachNumber = eachValue<plain<T>, 1, sizeof(T)>;

constexpr std::pair<std::string_view, DecodeFunction> decoders[] = {
    {"F32", eachNumber<float>},
    {"F64", eachNumber<double>},
    {"I8", eachNumber<int8_t>},
    {"I16", eachNumber<int16_t>},
    {"I32", eachNumber<int32_t>},
    {"I64", eachNumber<int64_t>},
    {"U8", eachNumber<uint8_t>},
    {"U16", eachNumber<uint16_t>},
    {"U32", eachNumber<uint32_t>},
    {"U64", eachNumber<uint64_t>},
    {"BOOL", eachNumber<uint8_t>},
    {"F16", eachValue<f16, 1, 2>},
    {"BF16", eachValue<bf16, 1, 2>},
    {"F8_E4M3", eachValue<e4m3, 1, 1>},
    {"F8_E5M2", eachValue<e5m2, 1, 1>},
    {"F8_E4M3FNUZ", eachValue<e4m3fnuz, 1, 1>},
    {"F8_E5M2FNUZ", eachValue<e5m2fnuz, 1, 1>},
    {"F8_E8M0", eachValue<e8m0, 1, 1>},
    {"trit5", eachValue<trit5, 5, 1>},
    {"Q1_0", eachValue<q1_0, 128, 18>},
    {"Q2_0", eachValue<q2_0, 64, 18>},
    {"Q4_0", eachValue<q4_0, 32, 18>},
    {"Q4_1", eachValue<q4_1, 32, 20>},
    {"Q5_0", eachValue<q5_0, 32, 22>},
    {"Q5_1", eachValue<q5_1, 32, 24>},
    {"Q8_0", eachValue<q8_0, 32, 34>},
    {"Q8_1", eachValue<q8_1, 32, 36>},
    {"MXFP4", eachValue<mxfp4, 32, 17>},
    {"NVFP4", eachValue<nvfp4, 64, 36>},
    {"Q2_K", eachValue<q2_k, 256, 84>},
    {"Q3_K", eachValue<q3_k, 256, 110>},
    {"Q4_K", eachValue<q4_k, 256, 144>},
    {"Q5_K", eachValue<q5_k, 256, 176>},
    {"Q6_K", eachValue<q6_k, 256, 210>},
    {"Q8_K", eachValue<q8_k, 256, 292>},
    {"TQ1_0", eachValue<tq1_0, 256, 54>},
    {"TQ2_0", eachValue<tq2_0, 256, 66>},
    {"IQ2_XXS", eachValue<iq2_xxs, 256, 66>},
    {"IQ2_XS", eachValue<iq2_xs, 256, 74>},
    {"IQ2_S", eachValue<iq2_s, 256, 82>},
    {"IQ3_XXS", eachValue<iq3_xxs, 256, 98>},
    {"IQ3_S", eachValue<iq3_s, 256, 110>},
    {"IQ1_S", eachValue<iq1_s, 256, 50>},
    {"IQ1_M", eachValue<iq1_m, 256, 56>},
    {"IQ4_NL", eachValue<iq4_nl, 32, 18>},
    {"IQ4_XS", eachValue<iq4_xs, 256, 136>},
};

} // namespace

DecodeFunction referenceDecoder(const TensorType& type) {
    // A fork's type may share its name with an upstream one and differ in layout.
    if (type.dialect != Dialect::Upstream && type.fitsGguf())
        return nullptr;
    for (const auto& [name, decode] : decoders)
        if (name == type.name)
            return decode;
    return nullptr;
}

} // namespace tensorscope
