#pragma once

#include "gui/document/document.h"
#include "gui/widgets/heatmap/poster.h"

namespace tensorscope::gui {

struct PictureOrder {
    /// For the file, without an extension.
    QString name;
    /// Called on the GUI thread, for each style that the user tries.
    std::function<Drawing(const PosterStyle&)> draw;
    /// The Markdown that goes with a picture of that file name. Empty if there is none.
    std::function<QString(const QString& pictureName)> modelCard = {};
};

/// Shows a preview, from which the picture is saved or copied.
void exportDrawing(QWidget* parent, Document& document, const PictureOrder& order);
/// For a heatmap of one model, which `scene` gives in any theme.
void exportHeatmapOf(QWidget* parent, Document& document, const QString& name, const PosterHeading& heading,
                     const std::function<HeatmapScene(const Theme&)>& scene);
/// Asks where to save, suggesting `name` in the download folder, and writes there off the GUI thread.
void exportText(QWidget* parent, Document& document, const QString& name, const QString& text);

} // namespace tensorscope::gui
