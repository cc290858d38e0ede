#pragma once

#include <tensorscope/core/checkpoint.h>

#include <unordered_map>

namespace tensorscope {

/// The name of the weight that a tensor of this name would scale, such as `X.weight` for `X.scale`.
std::optional<std::string> weightNameFor(std::string_view companionName);

/// A model's companions: the tensors that a runtime multiplies into a weight or its input. A weight means nothing
/// without its own, so they go wherever it goes.
class Companions {
public:
    explicit Companions(const Checkpoint& checkpoint);

    /// In file order.
    const TensorIndices& of(TensorIndex weight) const;
    /// Empty for a tensor that is no companion, or whose weight the model lacks.
    std::optional<TensorIndex> weightOf(TensorIndex tensor) const;

    /// `tensors` and their companions, in file order.
    TensorIndices with(TensorIndices tensors) const;

private:
    std::unordered_map<TensorIndex, TensorIndices> m_companions;
    std::unordered_map<TensorIndex, TensorIndex> m_weights;
};

} // namespace tensorscope
