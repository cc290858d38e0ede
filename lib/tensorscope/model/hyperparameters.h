#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// A size that a model gives once for all layers, or as an array with a value for each.
class PerLayer {
public:
    /// Unknown in every layer.
    PerLayer() = default;

    static PerLayer uniform(uint64_t value);
    static PerLayer listed(std::vector<uint64_t> values);

    bool isKnown() const { return !m_values.empty(); }

    bool isListed() const { return m_isListed; }

    /// One value, or one for each layer.
    const std::vector<uint64_t>& values() const { return m_values; }

    /// Empty if it is unknown, or the array ends before that layer.
    std::optional<uint64_t> at(uint64_t layer) const;

private:
    std::vector<uint64_t> m_values;
    bool m_isListed = false;
};

/// The sizes that a model states in its metadata, with the defaults that llama.cpp gives them.
/// A size that is absent, or is no whole number, is empty.
struct Hyperparameters {
    std::optional<uint64_t> layers;
    /// The last of those layers, which predict further tokens.
    std::optional<uint64_t> predictionLayers;
    /// The first of those layers, which have no experts.
    std::optional<uint64_t> denseLayers;
    std::optional<uint64_t> contextLength;
    std::optional<uint64_t> embeddingLength;
    std::optional<uint64_t> vocabularySize;
    PerLayer feedForwardLength;

    PerLayer heads;
    /// Zero in a layer without attention.
    PerLayer keyValueHeads;
    /// Of one head.
    std::optional<uint64_t> keyLength;
    std::optional<uint64_t> valueLength;
    std::optional<uint64_t> slidingWindow;

    std::optional<uint64_t> experts;
    /// For each token.
    std::optional<uint64_t> expertsUsed;
    std::optional<uint64_t> sharedExperts;
    std::optional<uint64_t> expertFeedForwardLength;
};

Hyperparameters hyperparametersOf(const Checkpoint& checkpoint);

/// One hyperparameter, ready to be shown.
struct NamedSize {
    /// The stable name in JSON.
    std::string_view name;
    QString title;
    PerLayer size;

    /// "4,096", or "0 to 8 by layer".
    QString describe() const;
};

/// Those that are known, in the order of the struct.
std::vector<NamedSize> namedSizesOf(const Hyperparameters& sizes);

} // namespace tensorscope
