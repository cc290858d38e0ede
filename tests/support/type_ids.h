#pragma once

#include <cstdint>

/// The ids of tensor types in a GGUF file. They are spelled out here, so that no fixture depends on the product's
/// table.
namespace tensorscope::test::typeIds {

constexpr uint32_t f32 = 0;
constexpr uint32_t q8_0 = 8;
constexpr uint32_t q4_k = 12;
constexpr uint32_t i8 = 24;
constexpr uint32_t i32 = 26;
constexpr uint32_t iq4_kss = 146;
/// No runtime has a type of this id.
constexpr uint32_t unknown = 9000;

} // namespace tensorscope::test::typeIds
