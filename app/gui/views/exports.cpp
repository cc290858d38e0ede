#include "gui/views/exports.h"

#include "gui/views/export_dialog.h"
#include "gui/widgets/file_dialogs.h"

namespace tensorscope::gui {

void exportDrawing(QWidget* parent, Document& document, const PictureOrder& order) {
    (new ExportDialog(document, order, parent))->open();
}

void exportHeatmapOf(QWidget* parent, Document& document, const QString& name, const PosterHeading& heading,
                     const std::function<HeatmapScene(const Theme&)>& scene) {
    const auto draw = [heading, scene](const PosterStyle& style) {
        return heatmapPoster(heading, scene(style.theme), style);
    };
    const auto modelCard = [model = scene(Theme(parent->palette())).model, heading](const QString& pictureName) {
        return modelCardMarkdown(*model, heading.title, pictureName);
    };
    exportDrawing(parent, document, {.name = name, .draw = draw, .modelCard = modelCard});
}

void exportText(QWidget* parent, Document& document, const QString& name, const QString& text) {
    const auto save = [&document, text](const QString& path) { document.saveText(path, text.toStdString()); };
    askSavePath(parent, Tr::tr("Save"), document.preferences().suggestedPath(name), {}, save);
}

} // namespace tensorscope::gui
