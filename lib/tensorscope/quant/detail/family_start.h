// A file under `codecs/` includes this before any header of Highway.
#pragma once

#include <tensorscope/quant/detail/codebooks.h>
#include <tensorscope/quant/detail/codec_families.h>
#include <tensorscope/quant/detail/simd_targets.h>

// Without vector instructions the plain decoders serve, but the vector code beside them must still compile, which takes
// Highway's emulated vectors. It distrusts them with GCC before 12.3; they never run here.
#define HWY_BROKEN_EMU128 0
