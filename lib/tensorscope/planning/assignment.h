#pragma once

#include <tensorscope/core/checkpoint.h>

#include <memory>

namespace tensorscope {

/// A position in `Assignment::source`.
using SourceIndex = uint32_t;

/// A type and a source for each tensor of a model: what recipes and hybrids have in common. A change updates the cost
/// in constant time, so a search can try many. A copy shares the models.
///
/// A companion has no choice of its own. It comes from where its weight does, and counts towards that weight's cost.
class Assignment {
public:
    static constexpr SourceIndex baseSource = 0;

    struct Choice {
        /// Null if the source's tensor is of an unknown type.
        const TensorType* type = nullptr;
        /// Empty if a quantizer is to make that type.
        std::optional<SourceIndex> source;

        bool operator==(const Choice&) const = default;
    };

    /// In bytes as they are stored in the sources, without header and padding.
    struct Cost {
        Totals totals;
        /// What comes from remote sources.
        uint64_t downloadBytes = 0;
        /// How many tensors have no source.
        uint64_t tensorsToQuantize = 0;
    };

    /// Every tensor comes from `base`.
    explicit Assignment(CheckpointPtr base);

    const Checkpoint& base() const { return *source(baseSource); }

    size_t sourceCount() const { return m_sources.size(); }

    const CheckpointPtr& source(SourceIndex index) const;
    /// Refuses a model of another architecture. One that is a source already keeps its position.
    Result<SourceIndex> addSource(CheckpointPtr model);

    /// Null if that source cannot supply the base's tensor: it lacks it, or has another shape or other experts.
    const Tensor* offerOf(SourceIndex source, TensorIndex tensor) const;
    bool isCompanion(TensorIndex tensor) const;

    /// These return false, and change nothing, for a companion or for a source or type that does not fit the tensor.
    bool take(TensorIndex tensor, SourceIndex source);
    bool quantize(TensorIndex tensor, const TensorType& type);

    /// For a companion, its weight's source and its own type in the base.
    Choice choiceOf(TensorIndex tensor) const;

    const Cost& cost() const { return m_cost; }

    /// The result's tensors: the base's in their order, then the companions that only a donor has. It has no weights.
    CheckpointPtr preview() const;

private:
    struct Source;

    /// The tensor as chosen, then its companions.
    std::vector<Tensor> resultOf(TensorIndex tensor) const;
    Cost costOf(TensorIndex tensor) const;
    void choose(TensorIndex tensor, const Choice& choice);

    std::vector<std::shared_ptr<const Source>> m_sources;
    /// By the base's tensor. Those of companions are not used.
    std::vector<Choice> m_choices;
    Cost m_cost;
};

} // namespace tensorscope
