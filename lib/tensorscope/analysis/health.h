#pragma once

#include <tensorscope/analysis/scan.h>

namespace tensorscope {

/// All that the headers show, including what opening leaves unsaid.
std::vector<Problem> structuralProblems(const Checkpoint& checkpoint);
/// NaNs, infinities, all-zero experts and weight matrices, and tensors that the scan could not read.
std::vector<Problem> valueProblems(const Checkpoint& checkpoint, const std::vector<TensorStatistics>& statistics);

/// The SHA-256 that a file should have, where the Hub, the Hub cache or Ollama's store tells it; otherwise empty.
std::string expectedSha256(const SourceInfo& file);
/// Hashes each file that has an expected SHA-256. Progress is in bytes.
Result<std::vector<Problem>> hashProblems(const Checkpoint& checkpoint, Job& job);

Severity worstOf(const std::vector<Problem>& problems);

} // namespace tensorscope
