#pragma once

#include "gui/document/model_repair.h"

#include <QPushButton>

namespace tensorscope::gui {

/// "Repair (12 MB)", or "Update (12 MB)" where nothing is broken.
QString startText(const RepairPlan& plan);
/// That text once the cost is known, and "Repair…" until then.
QPushButton* repairButton(ModelRepair& repair);

} // namespace tensorscope::gui
