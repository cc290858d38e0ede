#pragma once

#include <tensorscope/core/checkpoint.h>
#include <tensorscope/model/tensor_place.h>

namespace tensorscope {

/// The part of a layer that a tensor belongs to. Released values keep their numbers, so sort by `displayOrder`.
enum class RoleGroup { Attention, FeedForward, Experts, Norms, Other, StateSpace };

/// What a runtime does with a tensor.
enum class TensorFunction {
    /// A matrix that multiplies the activations. Nearly all of a model's bytes are these.
    Projection,
    /// The table of the tokens' vectors, from which single rows are read.
    Embedding,
    /// The last projection, which gives each token its score.
    Output,
    /// The small matrix that chooses the experts.
    Router,
    /// The filter of a state-space layer.
    Convolution,
    Norm,
    Bias,
    /// A factor that belongs to a weight: see `Companions`.
    Scale,
    /// Integers or truth values, such as positions and masks.
    Indices,
    /// Any other vector or table of parameters.
    Parameters,
};

/// What a tensor is, as its name, shape and type tell. Code asks this, and does not search names itself.
struct TensorRole {
    /// Points into the tensor's name.
    TensorPlace place;
    RoleGroup group = RoleGroup::Other;
    TensorFunction function = TensorFunction::Parameters;
    /// It holds experts that a router picks among, stacked or one to a tensor, rather than a shared one.
    bool isRoutedExpert = false;

    /// Whether quantizers give it another type. They copy all else from their input.
    bool isQuantizable() const;
};

TensorRole roleOf(const Tensor& tensor);
/// False where zeros throughout are no fault: in vectors, biases and indices.
bool holdsWeights(const Tensor& tensor);

/// `role` is that of a `TensorPlace`.
RoleGroup groupOf(std::string_view role);
/// Lower comes first, in the order in which data flows through a layer.
int displayOrder(RoleGroup group);

/// The stable name in JSON.
std::string_view groupName(RoleGroup group);
/// The translated heading.
QString groupTitle(RoleGroup group);
/// The stable name in JSON.
std::string_view functionName(TensorFunction function);

} // namespace tensorscope
