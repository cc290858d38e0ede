// Tiny floats under a scale of one byte. The table of E2M1 holds them doubled, as integers, so decoders halve the
// scale.
#include <tensorscope/quant/detail/byte_floats.h>
#include <tensorscope/quant/detail/family_start.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tensorscope/quant/codecs/microscaled.cpp"
#include <hwy/foreach_target.h>
// For each target, and so after the line above.
#include <tensorscope/quant/detail/family_inl.h>

HWY_BEFORE_NAMESPACE();

namespace tensorscope::HWY_NAMESPACE {
namespace {

HWY_INLINE Codes doubledValues(Codes codes) {
    return lookUp(codebook::fp4.data(), codes);
}

/// weight = 2^(exponent - 127) * E2M1(code)
template <int Run>
struct Microscaled : Block<32> {
    Bytes<1> exponent;
    Packed<4, 32, Run> codes;
    static constexpr std::array fields = {field("e", &Microscaled::exponent), field("qs", &Microscaled::codes)};

    float value(int column) const { return halvedPowerOfTwo(exponent[0]) * float(codebook::fp4[codes[column]]); }

    HWY_INLINE void decode(Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, doubledValues(codesOf(codes, part)), halvedPowerOfTwo(exponent[0]));
    }
};

struct MXFP4 : Microscaled<16> {
    static constexpr std::string_view name = "MXFP4";
};

static_assert(sizeof(MXFP4) == 17);

/// Ollama's first layout, with the codes in plain order.
struct MXFP4_OLLAMA : Microscaled<1> {
    static constexpr std::string_view name = "MXFP4_OLLAMA";
};

static_assert(sizeof(MXFP4_OLLAMA) == 17);

/// ik_llama.cpp's: eight rows of MXFP4.
struct MXFP4_R8 : InterleavedBlock<32, 8> {
    static constexpr std::string_view name = "MXFP4_R8";
    Bytes<8> exponents;
    Quads<4, 32, 8, quad_order::unzipped> codes;
    static constexpr std::array fields = {field("e", &MXFP4_R8::exponents), field("qs", &MXFP4_R8::codes)};

    float value(BlockRow row, int column) const {
        return halvedPowerOfTwo(exponents[row.index]) * float(codebook::fp4[codes.at(row, column)]);
    }

    HWY_INLINE void decode(BlockRow row, Out out) const {
        TS_UNROLLED
        for (int part = 0; part < 2; ++part)
            put(out, part, doubledValues(codesOf(codes, row, part)), halvedPowerOfTwo(exponents[row.index]));
    }
};

static_assert(sizeof(MXFP4_R8) == 8 * sizeof(MXFP4));

/// weight = E4M3(group's scale) * E2M1(code). A companion tensor usually scales the whole once more.
struct NVFP4 : Block<64> {
    static constexpr std::string_view name = "NVFP4";
    static constexpr int groupSize = 16;
    Bytes<4> scales;
    Packed<4, 64, 8> codes;
    static constexpr std::array fields = {field("d", &NVFP4::scales), field("qs", &NVFP4::codes)};

    float scale(int group) const { return 2 * halvedUnsignedE4M3(scales[group]); }

    float value(int column) const { return scale(column / groupSize) / 2 * float(codebook::fp4[codes[column]]); }

    HWY_INLINE void decode(Out out) const {
        const std::array<float, 256>& halvedScales = tableOf<halvedUnsignedE4M3>();
        TS_UNROLLED
        for (int part = 0; part < 4; ++part)
            put(out, part, doubledValues(codesOf(codes, part)), halvedScales[scales[part]]);
    }
};

static_assert(sizeof(NVFP4) == 36);

/// Unsloth's. weight = 2^(exponent - 127) * E4M3(code)
struct MXFP8 : Block<32> {
    static constexpr std::string_view name = "MXFP8";
    Bytes<1> exponent;
    Bytes<32> codes;
    static constexpr std::array fields = {field("e", &MXFP8::exponent), field("qs", &MXFP8::codes)};

    float value(int column) const { return e8m0(exponent[0]) * e4m3(codes[column]); }

    HWY_INLINE void decode(Out out) const {
        const std::array<float, 256>& values = tableOf<e4m3>();
        const float scale = tableOf<e8m0>()[exponent[0]];
        for (int column = 0; column < columns; ++column)
            out[column] = scale * values[codes[column]];
    }
};

static_assert(sizeof(MXFP8) == 33);

} // namespace
} // namespace tensorscope::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

TS_CODEC_FAMILY(microscaled, MXFP4, MXFP4_OLLAMA, MXFP4_R8, NVFP4, MXFP8)
