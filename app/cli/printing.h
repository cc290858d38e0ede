#pragma once

#include "cli/context.h"

#include <tensorscope/analysis/metadata_diff.h>
#include <tensorscope/analysis/tables.h>

// Output that several families of commands share.

namespace tensorscope::cli {

/// The `problems` field of `info` and `check`.
void writeProblems(JsonWriter& json, const Checkpoint& model, const std::vector<Problem>& problems);
/// One line on standard output.
void printProblem(Context& context, const Problem& problem);
/// With an empty line before each heading.
void printChanges(Context& context, const std::vector<ChangeLine>& lines);
/// One object, or null if the vocabulary has no such id.
void writeToken(JsonWriter& json, const Vocabulary& vocabulary, TokenId id);
/// A table without rows is left out, and `ifEmpty` is reported instead.
void printListing(Context& context, const Table& table, const QString& ifEmpty);

} // namespace tensorscope::cli
