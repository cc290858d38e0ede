#pragma once

#include <tensorscope/core/json.h>

// What a file probably is that is no model of ours, and what to do about it.

namespace tensorscope {

/// `start` is the file's first bytes, and has no signature that we read.
Failure describeForeignFile(std::string_view start);
Failure describeForeignJson(const Json& json);

} // namespace tensorscope
