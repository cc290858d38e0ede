#pragma once

#include <tensorscope/analysis/selection.h>

namespace tensorscope {

/// Matches exactly a set of tensors whose names differ only in their layer. Uses no comma and no \d.
struct NamePattern {
    std::string body;
    TensorIndices tensors;

    std::string anchored() const { return '^' + body + '$'; }
};

/// As few patterns as that form allows, in order of first appearance.
std::vector<NamePattern> patternsFor(const Checkpoint& checkpoint, const TensorIndices& tensors);
/// One anchored pattern for exactly these tensors.
std::string regexFor(const Checkpoint& checkpoint, const TensorIndices& tensors);
/// Matches the decimal spellings of exactly these numbers: "([3-9]|[1-6][0-9]|7[0-8])".
std::string numberPattern(const NumberSet& numbers);

} // namespace tensorscope
