#pragma once

#include <cstdint>
#include <optional>

namespace tensorscope {

inline std::optional<uint64_t> checkedAdd(uint64_t a, uint64_t b) {
    return b > UINT64_MAX - a ? std::nullopt : std::optional(a + b);
}

inline std::optional<uint64_t> checkedMultiply(uint64_t a, uint64_t b) {
    // Compilers know this test, and make no division of it.
    const uint64_t product = a * b;
    return a != 0 && product / a != b ? std::nullopt : std::optional(product);
}

inline uint64_t saturatingAdd(uint64_t a, uint64_t b) {
    return checkedAdd(a, b).value_or(UINT64_MAX);
}

constexpr uint64_t divideRoundingUp(uint64_t value, uint64_t divisor) {
    return value / divisor + (value % divisor != 0 ? 1 : 0);
}

inline uint64_t alignUp(uint64_t value, uint64_t alignment) {
    return saturatingAdd(value, (alignment - value % alignment) % alignment);
}

} // namespace tensorscope
