#pragma once

#include <tensorscope/analysis/number_set.h>
#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// The one way to name tensors. Patterns and names add up; the other fields narrow the result.
/// With neither patterns nor names, the start is every tensor.
struct Selection {
    std::vector<std::string> patterns;
    std::vector<std::string> names;
    /// Type names, in any case.
    std::vector<std::string> types;
    NumberSet layers;
    std::vector<std::string> excludes;

    bool isEverything() const {
        return patterns.empty() && names.empty() && types.empty() && layers.empty() && excludes.empty();
    }
};

/// In file order. Fails for a bad pattern or type name; matching nothing is no failure.
Result<TensorIndices> select(const Checkpoint& checkpoint, const Selection& selection);
/// The selection's names that the model lacks.
QStringList missingNames(const Checkpoint& checkpoint, const Selection& selection);
/// The window's filter: a pattern in any case, searched in names, or a type's exact name.
Result<TensorIndices> filterTensors(const Checkpoint& checkpoint, const QString& text);
/// A short selection that gives exactly these tensors.
Selection selectionOf(const Checkpoint& checkpoint, const TensorIndices& tensors);

} // namespace tensorscope
