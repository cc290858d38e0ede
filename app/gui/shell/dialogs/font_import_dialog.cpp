#include "gui/shell/dialogs/font_import_dialog.h"

#include "gui/widgets/controls.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace tensorscope::gui {

FontImportDialog::FontImportDialog(Workspace& workspace, const QString& font, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import Font"));
    setMinimumWidth(560);
    QLineEdit* output = lineEdit(Tr::tr("Save to"));
    QLineEdit* licence = lineEdit(Tr::tr("Licence"), Tr::tr("From the font's name table"));
    auto* size = new QSpinBox;
    size->setRange(1, FontEncoding::largestSize);
    size->setValue(FontEncoding().pixelsPerEm);
    size->setSuffix(" px");
    auto* face = new QSpinBox;
    face->setRange(0, 999);

    auto* form = new QFormLayout;
    const auto into = [](QLineEdit* field) { return [field](const QString& path) { field->setText(path); }; };
    form->addRow(Tr::tr("Save to"), row({{output, 1}, button(Tr::tr("Browse…"), [=, this] {
                                             askSavePath(this, Tr::tr("Save to"), output->text(), "GGUF (*.gguf)",
                                                         into(output));
                                         })}));
    form->addRow(Tr::tr("Licence"), row({{licence, 1}, button(Tr::tr("Browse…"), [=, this] {
                                             askOpenPath(this, Tr::tr("Licence"), {}, into(licence));
                                         })}));
    form->addRow(Tr::tr("Bitmap size"), size);
    form->addRow(Tr::tr("Face of a collection"), face);
    QPushButton* start = primary(button(Tr::tr("Import"), {}));
    start->setDefault(true);
    connect(start, &QPushButton::clicked, this, [=, this, &workspace] {
        const Existing existing = start->property("replaces").toBool() ? Existing::Replace : Existing::Refuse;
        workspace.importFont({font, expandHome(output->text().trimmed()), size->value(), face->value(),
                              expandHome(licence->text().trimmed()), existing});
        accept();
    });
    connect(output, &QLineEdit::textChanged, this, [=, this](const QString& path) {
        start->setProperty("replaces", false);
        m_looking.start([path](Job&) { return checkVacant(expandHome(path.trimmed()), Existing::Refuse); },
                        [start](const Status& vacant) {
                            start->setProperty("replaces", !vacant);
                            start->setText(vacant ? Tr::tr("Import") : Tr::tr("Replace"));
                        });
    });
    output->setText(workspace.suggestedPath(QFileInfo(font).completeBaseName() + ".gguf"));
    setLayout(column({heading(printable(QFileInfo(font).fileName()), 1.1), form,
                      row({Stretch(), button(Tr::tr("Cancel"), [this] { reject(); }), start})},
                     {18, 16, 18, 16}, 12));
}

} // namespace tensorscope::gui
