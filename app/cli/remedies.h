#pragma once

#include <tensorscope/core/problem.h>

namespace tensorscope::cli {

/// The remedy in terms of flags, commands and variables. Empty for `None`.
QString adviceFor(Remedy remedy);

/// The message, followed by that advice.
QString explain(const Problem& problem);
/// The same, after the file or link concerned.
QString explain(const Error& error);

} // namespace tensorscope::cli
