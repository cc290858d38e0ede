#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/drawing.h"

namespace tensorscope::gui {

inline QString fontFilter() {
    return Tr::tr("Fonts") + " (*.ttf *.otf *.ttc *.woff *.woff2)";
}

/// Asks where to save a drawing, as PNG or SVG, and paints it there off the GUI thread.
inline void askPicturePath(QWidget* parent, Workspace& workspace, const QString& name, const Drawing& drawing) {
    askSavePath(parent, Tr::tr("Export Picture"), workspace.suggestedPath(name + ".png"), pictureFilter(),
                [&workspace, drawing](const QString& path) {
                    workspace.save(path, [drawing, path] { return saveDrawing(drawing, path, Existing::Replace); });
                });
}

/// Asks where to save a text. `name` has the extension.
inline void askTextPath(QWidget* parent, Workspace& workspace, const QString& name, const std::string& text) {
    askSavePath(parent, Tr::tr("Save"), workspace.suggestedPath(name), {},
                [&workspace, text](const QString& path) { workspace.saveText(path, text); });
}

} // namespace tensorscope::gui
