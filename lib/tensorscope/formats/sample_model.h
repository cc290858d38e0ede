#pragma once

#include <tensorscope/core/result.h>

namespace tensorscope {

/// Writes two quantizations of a small mixture of experts with random weights into `folder`, and returns the path of
/// the smaller. The bytes are the same every time.
Result<QString> writeSampleModels(const QString& folder);

} // namespace tensorscope
