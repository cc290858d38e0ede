#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// What a checkpoint is for, told by its content and never by its file's name.
enum class ModelKind {
    Model,
    /// The vision or audio encoder of a model, published as `mmproj`.
    Projector,
    /// Proposes tokens for another model, and cannot run without it.
    Draft,
    /// A LoRA or a control vector, which changes another model.
    Adapter,
    /// How much each column of a model's weights mattered on some text.
    Imatrix,
    /// A tokenizer without weights.
    Vocabulary,
    Font,
    /// A ternary `.tpack` model.
    Pack,
};

ModelKind modelKindOf(const Checkpoint& checkpoint);

/// The stable name in JSON.
std::string_view modelKindName(ModelKind kind);
/// The translated name.
QString modelKindTitle(ModelKind kind);

/// Whether its tensors are a network's weights, so that counts of parameters and bits per weight mean something.
bool hasParameters(ModelKind kind);
/// Whether one model's tensors can stand in for the other's. A model that names no architecture suits any.
bool haveSameArchitecture(const Checkpoint& a, const Checkpoint& b);

} // namespace tensorscope
