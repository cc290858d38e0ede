#pragma once

#include <cstddef>
#include <cstdint>

namespace tensorscope {

/// As `unpackTrits`. An invalid byte gives NaNs.
void unpackTritsToFloats(const uint8_t* packed, size_t count, float* trits);

} // namespace tensorscope
