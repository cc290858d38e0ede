#pragma once

#include <cstdint>

/// Bounds on what a file or server may ask of us. docs/limits.md lists them.
namespace tensorscope::limits {

constexpr uint64_t headerBytes = 256'000'000;
constexpr uint64_t tensors = 2'000'000;
constexpr uint64_t metadataKeys = 1'000'000;
constexpr uint64_t stringBytes = 64'000'000;
constexpr uint64_t arrayNesting = 32;
constexpr uint64_t dimensions = 1024;
constexpr uint64_t shards = 20'000;
constexpr uint64_t parts = 676;
constexpr int redirects = 10;
constexpr uint64_t listedFiles = 1'000'000;
constexpr uint64_t jsonBytes = 128'000'000;
constexpr uint64_t jsonDepth = 64;
constexpr uint64_t jsonValues = 4'000'000;
constexpr uint32_t regexSteps = 100'000;
constexpr uint64_t recipeRules = 1'000'000;
/// Of a shell script, and of all that its variables are replaced by.
constexpr uint64_t scriptCharacters = 16'000'000;
/// A tensor map, a plan or a recipe may name every tensor of the largest model.
constexpr uint64_t tensorListBytes = 1'000'000'000;
constexpr uint64_t tensorListValues = 32'000'000;
/// What a server without byte ranges may send only for it to be thrown away, for each file.
constexpr uint64_t unaskedBytes = 32'000'000;
/// What memory is planned for. llama.cpp itself sets the first three.
constexpr uint64_t plannedLayers = 512;
constexpr uint64_t sequences = 256;
constexpr uint64_t cards = 15;
constexpr uint64_t contextTokens = 1 << 24;
constexpr uint64_t layerWidth = 1 << 20;
constexpr uint64_t memoryBytes = uint64_t(1) << 50;
/// The experts of one imatrix entry, and of all together.
constexpr uint64_t imatrixExperts = 1 << 16;
constexpr uint64_t imatrixExpertsInAll = 1 << 24;

} // namespace tensorscope::limits
