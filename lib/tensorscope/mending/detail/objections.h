#pragma once

#include <tensorscope/mending/detail/file_work.h>

namespace tensorscope {

/// Why the file at the destination should not be replaced unless the user insists. Empty if there is no reason.
std::optional<Error> objectionTo(const Storage& storage, const FileWork& file);

/// Whether most of a local file's weights would be replaced, and those are values rather than holes.
bool losesMostWeights(const FileWork& file);

} // namespace tensorscope
