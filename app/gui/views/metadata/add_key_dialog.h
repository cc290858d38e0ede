#pragma once

#include "gui/document/metadata_draft.h"

#include <QWidget>

namespace tensorscope::gui {

/// Asks for a key, its type and its value, and stays open until the draft accepts them.
void askForNewKey(QWidget* parent, MetadataDraft& draft);

} // namespace tensorscope::gui
