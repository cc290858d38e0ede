#include "gui/widgets/file_dialogs.h"

#include <tensorscope/core/text.h>

#include <QFileDialog>

namespace tensorscope::gui {
namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& start, const QString& filter,
                        const PathHandler& chosen) {
    auto* dialog = new QFileDialog(parent, title, start, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

} // namespace

void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                 const PathHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, suggestion, filter, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suggestion.section('.', -1));
    dialog->open();
}

void askOpenPath(QWidget* parent, const QString& title, const QString& filter, const PathHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, {}, filter, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askFolder(QWidget* parent, const QString& title, const QString& start, const PathHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, start, {}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

QString fontFilter() {
    return Tr::tr("Fonts") + " (*.ttf *.otf *.ttc *.otc *.woff *.woff2 *.pfa *.pfb *.t1)";
}

} // namespace tensorscope::gui
