#pragma once

namespace tensorscope::gui {

/// Runs the window, or `--export-heatmap`, and returns the exit status.
int run(int argc, char** argv);

} // namespace tensorscope::gui
