#pragma once

#include "gui/document/document.h"
#include "gui/widgets/drawing.h"

// Each asks where to save, suggesting `name` in the download folder, and writes there off the GUI thread.
namespace tensorscope::gui {

/// As PNG or SVG. `name` has no extension.
void exportDrawing(QWidget* parent, Document& document, const QString& name, const Drawing& drawing);
void exportText(QWidget* parent, Document& document, const QString& name, const QString& text);

} // namespace tensorscope::gui
