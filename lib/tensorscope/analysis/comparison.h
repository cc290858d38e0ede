#pragma once

#include <tensorscope/analysis/line_diff.h>
#include <tensorscope/analysis/scan.h>
#include <tensorscope/io/storage.h>
#include <tensorscope/model/tensor_role.h>

#include <map>

namespace tensorscope {

/// Several models lined up by tensor name.
struct Comparison {
    struct Role {
        QString name;
        RoleGroup group;
        /// For each model.
        std::vector<Totals> totals;
        /// For each model, from the fewest bits to the most.
        std::vector<std::vector<std::pair<const TensorType*, uint64_t>>> weightsByType;

        /// The type that holds most of the weights; null if it is unknown or the model lacks the role.
        const TensorType* mainType(size_t model) const;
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
    /// The positions in that model of those that it has.
    TensorIndices tensorsIn(size_t model, const TensorIndices& indices) const;
    /// The tensors that both models have.
    std::vector<TensorPair> sharedTensors(size_t a, size_t b) const;
};

Comparison compareModels(std::vector<CheckpointPtr> models);
/// Opens what it can, in the order given, as one quantization that is broken or gated should not spoil the others.
/// Why the rest did not open goes to `failures`. Progress is in models.
Result<std::vector<CheckpointPtr>> openForComparison(const Storage& storage, const QStringList& addresses,
                                                     std::vector<Error>& failures, Job& job);
/// The shortest printable names that tell the models apart.
QStringList distinctLabels(const std::vector<CheckpointPtr>& models);

struct TensorChange {
    enum class Kind { Changed, Removed, Added };

    Kind kind;
    /// In `Comparison::all`.
    TensorIndex tensor;
};

/// A numeric comparison's results, by position in `Comparison::all`.
using ValueDifferences = std::map<TensorIndex, TensorDifferences>;

/// Compares the values of the tensors that A and B share. One that cannot be compared becomes a notice of the job.
Result<ValueDifferences> measureDifferences(const Storage& storage, const Comparison& comparison, size_t a, size_t b,
                                            const ScanOptions& options, Job& job);

/// What `measureDifferences` downloads. `sampleValues` is that of its options.
uint64_t downloadBytesToMeasure(const Comparison& comparison, size_t a, size_t b, uint64_t sampleValues);

/// Where B differs from A in type, shape or presence, or in `values` if those were measured.
std::vector<TensorChange> tensorChanges(const Comparison& comparison, size_t a, size_t b,
                                        const ValueDifferences& values = {});

struct MetadataChange {
    std::string key;
    /// Null where that model lacks the key.
    const Value* a;
    const Value* b;
};

/// Leaves out `split.*` and the padding, which describe files rather than the model.
std::vector<MetadataChange> metadataChanges(const Checkpoint& a, const Checkpoint& b);

/// What headers alone cannot tell about these two, or what their files' hashes do. May be empty.
QString weightsCaveat(const Comparison& comparison, size_t a, size_t b);

} // namespace tensorscope
