#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tensorscope {

/// Who defined a type. Forks reuse ids, so an id alone does not name a type.
enum class Dialect { Upstream, Ik, Ollama, BitNet, Prism, Safetensors, Pack, Unsloth };

enum class TypeStatus { Current, Legacy, Removed };

/// How a tensor's values are stored. Types live in one static table, so pointers to them compare as identities.
struct TensorType {
    /// The id of types that GGUF cannot hold.
    static constexpr uint32_t noId = UINT32_MAX;

    uint32_t id;
    std::string_view name;
    Dialect dialect;
    uint32_t blockElements;
    uint32_t blockBytes;
    uint32_t rowExtraBytes = 0;
    uint32_t tensorExtraBytes = 0;
    TypeStatus status = TypeStatus::Current;

    double bitsPerWeight() const { return 8.0 * blockBytes / blockElements; }

    bool fitsGguf() const { return id != noId; }

    /// True where blocks run on across row ends, so that a row need not hold whole blocks.
    bool ignoresRows() const { return dialect == Dialect::Pack || dialect == Dialect::Safetensors; }
};

/// Every known type. Among the meanings of one id, the preferred one comes first.
std::span<const TensorType> allTypes();
std::vector<const TensorType*> typesWithId(uint32_t id);
/// Ignores case. Null if there is no such type.
const TensorType* typeNamed(std::string_view name);
std::string_view dialectName(Dialect dialect);

/// Empty on overflow.
std::optional<uint64_t> elementCount(std::span<const uint64_t> dims);
/// The stored size for `dims`, fastest first. Empty on overflow, or if a row does not hold whole blocks.
std::optional<uint64_t> storedBytes(const TensorType& type, std::span<const uint64_t> dims);

} // namespace tensorscope
