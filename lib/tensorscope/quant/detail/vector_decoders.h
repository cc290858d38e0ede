#pragma once

#include <tensorscope/quant/decoder.h>

// Highway compiles a file once per target. The scalable ones have no fixed 128-bit vector, and NEON covers those chips.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

namespace tensorscope {

/// Null where the plain decoder has to serve.
DecodeFunction vectorDecoder(std::string_view typeName);

} // namespace tensorscope
