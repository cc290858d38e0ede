#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// Special ids out of range, repeated tokens, arrays that disagree with each other or with the embedding, and chat
/// templates that do not parse or whose end-of-turn marker is no control token.
std::vector<Problem> tokenizerProblems(const Checkpoint& checkpoint);
/// The same with `metadata` in place of its own.
std::vector<Problem> tokenizerProblems(const Checkpoint& checkpoint, const Metadata& metadata);
/// The messages of those that the model would have with `edited` as its metadata, and has not now.
QStringList newTokenizerFaults(const Checkpoint& checkpoint, const Metadata& edited);

} // namespace tensorscope
