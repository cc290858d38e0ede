#pragma once

#include <tensorscope/core/metadata.h>

namespace tensorscope {

/// How a GGUF header writes its numbers.
struct GgufEncoding {
    bool bigEndian;
    /// The bytes of a count or a length.
    uint64_t countWidth;
};

/// Rewrites a value of version 1 or of big-endian order in the encoding that Value holds.
/// Nothing is checked: the parser must have walked the whole value at `encoded` before.
Value transcodeValue(ValueType type, const char* encoded, GgufEncoding encoding);

} // namespace tensorscope
