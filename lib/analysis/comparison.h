#pragma once

#include <tensorscope/analysis/scan.h>
#include <tensorscope/analysis/tensor_place.h>

namespace tensorscope {

/// Several models lined up by tensor name.
struct Comparison {
    struct Role {
        QString name;
        RoleGroup group;
        /// For each model.
        std::vector<Totals> totals;
        /// For each model, the type that holds most of the role's weights; null if it lacks the role.
        std::vector<const TensorType*> mainTypes;
    };

    std::vector<CheckpointPtr> models;
    /// Short, and different for each model.
    QStringList labels;
    /// Every tensor that any model has, as the first to have it describes it. Has no weights.
    CheckpointPtr all;
    /// For each model, where each tensor of `all` is in it.
    std::vector<std::vector<std::optional<TensorIndex>>> positions;
    /// By group, then by name.
    std::vector<Role> roles;

    /// Null if that model lacks the tensor.
    const Tensor* tensorIn(size_t model, TensorIndex index) const;
    /// The tensors that both models have.
    std::vector<TensorPair> sharedTensors(size_t a, size_t b) const;
};

Comparison compareModels(std::vector<CheckpointPtr> models);

struct TensorChange {
    enum class Kind { Changed, Removed, Added };

    Kind kind;
    /// In `Comparison::all`.
    TensorIndex tensor;
};

/// Where B differs from A in type, shape or presence.
std::vector<TensorChange> tensorChanges(const Comparison& comparison, size_t a, size_t b);

struct MetadataChange {
    std::string key;
    /// Null where that model lacks the key.
    const Value* a;
    const Value* b;
};

/// Leaves out `split.*`, which describes files rather than the model.
std::vector<MetadataChange> metadataChanges(const Checkpoint& a, const Checkpoint& b);

struct DiffLine {
    /// ' ', '-' or '+'.
    char mark;
    std::string_view text;
};

std::vector<DiffLine> diffLines(std::string_view a, std::string_view b);

/// What headers alone cannot tell about these two, or what their files' hashes do. May be empty.
QString weightsCaveat(const Comparison& comparison, size_t a, size_t b);

} // namespace tensorscope
