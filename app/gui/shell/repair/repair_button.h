#pragma once

#include "gui/document/model_repair.h"

#include <QPushButton>

namespace tensorscope::gui {

/// "Repair (12 MB)" once the cost is known, and "Repair…" until then.
QPushButton* repairButton(ModelRepair& repair);

} // namespace tensorscope::gui
