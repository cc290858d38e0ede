#include "gui/views/exports.h"

#include "gui/widgets/file_dialogs.h"

namespace tensorscope::gui {

void exportDrawing(QWidget* parent, Document& document, const QString& name, const Drawing& drawing) {
    const auto save = [&document, drawing](const QString& path) {
        document.save(path, [drawing, path] { return saveDrawing(drawing, path, Existing::Replace); });
    };
    askSavePath(parent, Tr::tr("Export Picture"), document.preferences().suggestedPath(name + ".png"), pictureFilter(),
                save);
}

void exportText(QWidget* parent, Document& document, const QString& name, const QString& text) {
    const auto save = [&document, text](const QString& path) { document.saveText(path, text.toStdString()); };
    askSavePath(parent, Tr::tr("Save"), document.preferences().suggestedPath(name), {}, save);
}

} // namespace tensorscope::gui
