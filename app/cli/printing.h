#pragma once

#include "cli/context.h"

#include <tensorscope/analysis/tables.h>

// Output that several families of commands share.

namespace tensorscope::cli {

/// The `problems` field of `info` and `check`.
void writeProblems(JsonWriter& json, const Checkpoint& model, const std::vector<Problem>& problems);
/// One line on standard output.
void printProblem(Context& context, const Problem& problem);
/// A table without rows is left out, and `ifEmpty` is reported instead.
void printListing(Context& context, const Table& table, const QString& ifEmpty);

} // namespace tensorscope::cli
