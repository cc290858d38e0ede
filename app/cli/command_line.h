#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace tensorscope::cli {

/// Runs one command and returns its exit status. `showProgress` is for an error stream that is a terminal.
int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err, bool showProgress = false);

} // namespace tensorscope::cli
