#pragma once

#include <tensorscope/core/checkpoint.h>

namespace tensorscope {

/// The keys and the first tensors of a font GGUF, among which are its tables. The list of all its tensors is a
/// fifteenth of a CJK font, and is not read. Null if the file does not say where its data starts. It may say so
/// wrongly, after another program has rewritten it, which the tables' checksums then show.
Result<CheckpointPtr> readFontFront(const SourcePtr& source, const std::stop_token& stop);

} // namespace tensorscope
