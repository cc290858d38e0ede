#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// What one layer keeps between tokens, and how wide its work is. Lengths are counts of values.
struct LayerShape {
    enum class Attention { None, Full, Window };

    Attention attention = Attention::None;
    bool ownsCache = false;
    bool readsEarlierCache = false;
    /// False for a layer that only drafts tokens.
    bool isRun = true;
    uint64_t heads = 0;
    uint64_t keyValueHeads = 0;
    /// Of one head.
    uint64_t keyLength = 0;
    uint64_t valueLength = 0;
    /// A recurrent layer's floats for each sequence.
    uint64_t stateLength = 0;
    uint64_t convolutionWidth = 0;
    /// Of the widest feed-forward network that every token passes, and of one expert.
    uint64_t denseWidth = 0;
    uint64_t expertWidth = 0;
};

/// A tensor as llama.cpp loads it.
struct LoadedWeight {
    enum class Use {
        Unloaded,
        /// A table of which a token reads one row. It stays on the host.
        Lookup,
        /// Every token reads all of it.
        Dense,
        /// A token reads the experts that it is routed to.
        Experts,
        /// It is small, and each device with a layer has a copy.
        Replicated,
    };

    TensorIndex tensor = 0;
    uint64_t bytes = 0;
    Use use = Use::Dense;
    /// The layer whose device it follows. The output is the slot after the last layer.
    uint32_t slot = 0;
    /// For experts: which of the layer's few matrices it is, or is the bias or the scale of.
    uint32_t matrix = 0;
    /// It belongs to the second half of its layer, as experts do.
    bool isFeedForward = false;
    /// It is a matrix, rather than a norm or a bias.
    bool isMatrix = false;
};

class MemoryModel;
using MemoryModelPtr = std::shared_ptr<const MemoryModel>;

/// All that a model's header says of the memory that llama.cpp will need for it, under any options.
class MemoryModel {
public:
    /// Whether it is a GGUF with layers, of a kind that llama.cpp runs.
    static bool suits(const Checkpoint& checkpoint);
    /// `overrides` take the place of the file's keys.
    static Result<MemoryModelPtr> of(CheckpointPtr checkpoint, const Metadata& overrides = {});

    /// A stand-in for another quantization of this model, whose tensors have so many bytes in all.
    MemoryModelPtr scaledTo(uint64_t bytes) const;

    uint32_t outputSlot() const { return uint32_t(layers.size()); }

    uint32_t slotCount() const { return outputSlot() + 1; }

    /// The longest context worth planning for: the trained one, or a long one if the header does not say.
    uint64_t longestContext() const { return trainedContext > 0 ? trainedContext : uint64_t(1) << 20; }

    /// The position in `weights` that stands for a tensor. For a tied embedding it is the output's.
    size_t principalWeightOf(TensorIndex tensor) const;

    /// False where llama.cpp may abort if a device's slots start there.
    bool canBeCutAt(uint32_t slot) const;

    CheckpointPtr checkpoint;
    /// One for each tensor, in their order, and then the output if that is a copy of the embedding.
    std::vector<LoadedWeight> weights;
    std::vector<LayerShape> layers;

    uint64_t trainedContext = 0;
    uint64_t embeddingLength = 0;
    uint64_t vocabularySize = 0;
    uint64_t slidingWindow = 0;
    uint64_t experts = 0;
    uint64_t expertsUsed = 0;
    /// Latent attention stores keys only.
    bool cachesValues = true;
    bool refusesFlashAttention = false;
    bool hasTiedOutput = false;
    /// A tied output takes memory even where the embedding is on the same device.
    bool alwaysCopiesTiedOutput = false;

    /// The architecture is not known and got the general rules, or the header lacks sizes.
    bool isGuess = false;
    /// Why its figures deserve less trust than others.
    QStringList warnings;
};

} // namespace tensorscope
