#pragma once

#include "gui/widgets/theme.h"

#include <tensorscope/quant/tensor_type.h>

namespace tensorscope::gui {

/// The same in every model: warm for few bits, cool for many, and F32 close to the background. Null is an unknown type.
QColor typeColour(const TensorType* type, const Theme& theme);
/// From 0 to 1, rising in lightness.
QColor sequentialColour(double position);
/// From -1 to 1, with zero close to the background.
QColor divergingColour(double position, const Theme& theme);

} // namespace tensorscope::gui
