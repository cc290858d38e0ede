#pragma once

#include <tensorscope/core/result.h>

namespace tensorscope {

enum class Signature { Gguf, Pack, Safetensors, Json, Font, OldImatrix };

/// How many leading bytes `identify` wants.
constexpr size_t signatureBytes = 1024;

/// Tells a file's format by its first bytes. For anything else, the error says what it is and what to do.
Result<Signature> identify(std::string_view start);
/// The error for JSON that is neither a tensor map, a manifest nor an index.
Failure unrecognizedJson(const class Json& json);

} // namespace tensorscope
