#pragma once

#include <tensorscope/formats/detail/shard_readers.h>

namespace tensorscope {

/// Adds what the safetensors library refuses in a header that could be read here. `text` is the header, and `parsed`
/// has its tensors in stored order. Overlaps, cut data and wrong sizes are errors for every format, and found later.
void addSafetensorsRefusals(ParsedShard& parsed, std::string_view text, const Json& header);

} // namespace tensorscope
