#pragma once

// The one scale of spacing, type and control sizes. Views take their figures from here.

namespace tensorscope::gui {

/// In pixels.
namespace space {
constexpr int tiny = 2;
constexpr int small = 4;
constexpr int medium = 8;
/// Between a pane's edge and its content.
constexpr int large = 12;
constexpr int wide = 16;
constexpr int huge = 24;
} // namespace space

/// Factors of the system's font.
namespace textSize {
/// The smallest that is ever drawn.
constexpr double tiny = 0.8;
constexpr double small = 0.9;
constexpr double body = 1;
constexpr double heading = 1.15;
constexpr double title = 1.3;
constexpr double display = 1.7;
} // namespace textSize

/// Buttons, fields, lists and spin boxes are this much taller than their text.
constexpr int controlPadding = 12;
constexpr int controlRadius = 6;

} // namespace tensorscope::gui
