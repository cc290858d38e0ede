#pragma once

#include "gui/widgets/heatmap/poster.h"

#include <tensorscope/planning/memory/fit.h>

namespace tensorscope::gui {

QColor colourOf(const Offload& offload, DeviceIndex device, const Theme& theme);
/// By the device that holds each weight.
Colouring colourByDevice(const MemoryModel& model, const Fit& fit, const Theme& theme);

/// The heading of a picture of that placement. `machine` may be null.
PosterHeading headingOfFit(const MemoryModel& model, const Fit& fit, const Machine* machine);

} // namespace tensorscope::gui
