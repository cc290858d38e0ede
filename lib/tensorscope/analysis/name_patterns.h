#pragma once

#include <tensorscope/analysis/selection.h>

namespace tensorscope {

/// Who will read a pattern. Each trips over other characters, which are spelled so that they do no harm.
enum class PatternReader {
    /// Ours, and any other PCRE or ECMAScript engine.
    Plain,
    /// A llama.cpp argument or recipe, which is cut at white space, commas and equals signs.
    LlamaRule,
    /// The same, and then put in lower case.
    LowerCaseRule,
    /// A rule for a POSIX engine, which has no escapes for bytes. There a wildcard stands in, so the rule may match
    /// more.
    PosixRule,
};

/// Matches exactly a set of tensors whose names differ only in their layer and expert. Is printable, whatever the
/// names hold. Uses no comma and no \d.
struct NamePattern {
    std::string body;
    TensorIndices tensors;

    std::string anchored() const { return '^' + body + '$'; }
};

/// As few patterns as that form allows, in order of first appearance.
std::vector<NamePattern> patternsFor(const Checkpoint& checkpoint, const TensorIndices& tensors);
std::vector<NamePattern> patternsForReader(const Checkpoint& checkpoint, const TensorIndices& tensors,
                                           PatternReader reader);
/// One anchored pattern for exactly these tensors.
std::string regexFor(const Checkpoint& checkpoint, const TensorIndices& tensors);
std::string regexForReader(const Checkpoint& checkpoint, const TensorIndices& tensors, PatternReader reader);
/// Matches the decimal spellings of exactly these numbers: "([3-9]|[1-6][0-9]|7[0-8])".
std::string numberPattern(const NumberSet& numbers);

} // namespace tensorscope
