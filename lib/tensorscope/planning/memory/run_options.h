#pragma once

#include <tensorscope/core/result.h>
#include <tensorscope/quant/tensor_type.h>

namespace tensorscope {

/// The llama.cpp build whose rules the plans follow.
constexpr std::string_view plannedLlamaBuild = "b9222";

/// The types that llama.cpp allows for a cache, from the largest to the smallest.
std::span<const TensorType* const> cacheTypes();
/// Ignores case.
Result<const TensorType*> cacheTypeNamed(const QString& name);
/// As llama.cpp spells it: "q8_0".
QString cacheTypeName(const TensorType& type);

/// Those of llama.cpp's options that size a model's cache and compute buffers, with its defaults.
struct RunOptions {
    /// In tokens, for all sequences together. Zero is the length that the model was trained for.
    uint64_t context = 0;
    uint64_t batch = 2048;
    /// Zero is the whole batch.
    uint64_t microBatch = 512;
    uint64_t sequences = 1;
    bool sequencesShareCache = false;
    bool usesFlashAttention = true;
    const TensorType* keyType = typeNamed("F16");
    const TensorType* valueType = typeNamed("F16");
    /// Layers with a sliding window keep the whole context too.
    bool keepsWholeWindow = false;
    bool keepsCacheOnHost = false;
    /// The first GPU copies the host's weights for each batch of a prompt, which reads prompts many times as fast.
    bool borrowsWeights = true;
    /// How many earlier recurrent states are kept, to take back drafted tokens.
    uint64_t stateSnapshots = 0;

    bool operator==(const RunOptions&) const = default;
};

} // namespace tensorscope
