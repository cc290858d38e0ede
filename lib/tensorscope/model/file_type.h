#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// The key that llama.cpp and the Hub announce as a model's quantization.
constexpr std::string_view fileTypeKey = "general.file_type";

/// The value of that key which is true of the model: a preset whose main type holds the most weights. Where several
/// presets share that type, one among `preferred` wins. Empty if the type has no preset.
std::optional<uint32_t> fileTypeOf(const Checkpoint& checkpoint, std::span<const uint64_t> preferred = {});

} // namespace tensorscope
