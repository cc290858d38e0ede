#pragma once

#include <tensorscope/analysis/model_grid.h>

namespace tensorscope {

enum class Folding { MinorRows, None };

/// The grid in the order in which data flows: a band of what feeds the layers, the stacks, and a band of what follows
/// them. Those two have one column, and a row for each tensor or, if there are many, for each kind. Minor rows stand
/// last in their band.
ModelGrid flowGridOf(const Checkpoint& checkpoint, Folding folding = Folding::MinorRows);

TensorIndices tensorsOf(const ModelGrid::Row& row);

struct FlowRole {
    QString label;
    TensorIndices tensors;
};

/// The rows of such a grid for a table, with all minor ones as the last.
std::vector<FlowRole> rolesOf(const ModelGrid& grid);

struct TypeShare {
    /// Null for unknown types.
    const TensorType* type;
    /// Of the stored values.
    double share;
};

/// The largest first.
std::vector<TypeShare> typeSharesOf(const Checkpoint& checkpoint, const TensorIndices& tensors);

} // namespace tensorscope
