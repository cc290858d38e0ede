#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace tensorscope {

static_assert(std::endian::native == std::endian::little, "Tensorscope runs on little-endian machines only");

template <class T>
T loadLittle(const void* at) {
    T value;
    std::memcpy(&value, at, sizeof value);
    return value;
}

template <class T>
T loadBig(const void* at) {
    auto bytes = loadLittle<std::array<uint8_t, sizeof(T)>>(at);
    std::reverse(bytes.begin(), bytes.end());
    return std::bit_cast<T>(bytes);
}

} // namespace tensorscope
