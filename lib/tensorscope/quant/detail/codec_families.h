#pragma once

#include <tensorscope/quant/codec.h>

namespace tensorscope {

/// Each is one file under `codecs/`.
namespace codecs {
std::span<const Codec> numbers();
std::span<const Codec> linear();
std::span<const Codec> microscaled();
std::span<const Codec> ternary();
std::span<const Codec> kQuants();
std::span<const Codec> grids();
std::span<const Codec> nonlinear();
std::span<const Codec> rowScaledNonlinear();
std::span<const Codec> trellis();
std::span<const Codec> interleavedLinear();
std::span<const Codec> interleavedKQuants();
std::span<const Codec> interleavedGrids();
std::span<const Codec> interleavedNonlinear();
} // namespace codecs

using CodecFamily = std::span<const Codec> (*)();

inline constexpr CodecFamily codecFamilies[] = {
    codecs::numbers,
    codecs::linear,
    codecs::microscaled,
    codecs::ternary,
    codecs::kQuants,
    codecs::grids,
    codecs::nonlinear,
    codecs::rowScaledNonlinear,
    codecs::trellis,
    codecs::interleavedLinear,
    codecs::interleavedKQuants,
    codecs::interleavedGrids,
    codecs::interleavedNonlinear,
};

} // namespace tensorscope
