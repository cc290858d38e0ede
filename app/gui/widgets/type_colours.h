#pragma once

#include "gui/widgets/theme.h"

#include <tensorscope/quant/tensor_type.h>

namespace tensorscope::gui {

/// The same in every model: dark and warm for few bits, pale and cool for many, and floats grey. Null is an unknown
/// type.
QColor typeColour(const TensorType* type, const Theme& theme);
/// The type of llama.cpp whose colour this one is a shade of.
const TensorType* upstreamEqualOf(const TensorType& type);
/// Close to the colour of a type with so many bits per weight.
QColor bitsColour(double bits);
/// From 0 to 1, rising in lightness.
QColor sequentialColour(double position);
/// From -1 to 1, with zero close to the background.
QColor divergingColour(double position, const Theme& theme);

} // namespace tensorscope::gui
