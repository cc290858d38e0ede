#include "gui/views/fit/machine_dialog.h"

#include "gui/widgets/machine_editor.h"

#include <QDialog>
#include <QScrollArea>

namespace tensorscope::gui {
namespace {

constexpr int formWidth = 600;

void saveMachine(Preferences& preferences, const Machine& machine) {
    preferences.change([machine](Settings& settings) { settings.machine = machine; });
}

} // namespace

void askForMachine(QWidget* parent, Preferences& preferences, FitDraft& draft) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Machine"));
    auto* editor = new MachineEditor(draft.machine());
    QPushButton* hereOnly = button(Tr::tr("Use for this model only"), [dialog, editor, &draft] {
        if (const std::optional<Machine> machine = editor->confirm()) {
            draft.setOtherMachine(machine);
            dialog->accept();
        }
    });
    QPushButton* save = button(Tr::tr("Save as my machine"), [dialog, editor, &draft, &preferences] {
        if (const std::optional<Machine> machine = editor->confirm()) {
            saveMachine(preferences, *machine);
            draft.setOtherMachine(std::nullopt);
            dialog->accept();
        }
    });
    QPushButton* back = button(Tr::tr("Back to my machine"), [dialog, &draft] {
        draft.setOtherMachine(std::nullopt);
        dialog->accept();
    });
    QPushButton* cancel = button(Tr::tr("Cancel"), [dialog] { dialog->reject(); });
    dialog->setLayout(column({editor, row({back, Stretch(), cancel, hereOnly, save})}, dialogMargins));
    back->setVisible(draft.usesOtherMachine() && preferences.settings().machine);
    // Enter must not replace the saved machine with one that is only being tried.
    primary(preferences.settings().machine ? hereOnly : save)->setDefault(true);
    dialog->resize(formWidth, 0);
    dialog->open();
}

QWidget* makeMachineInvitation(Preferences& preferences) {
    auto* editor = new MachineEditor(std::nullopt);
    const Action save = [editor, &preferences] {
        if (const std::optional<Machine> machine = editor->confirm())
            saveMachine(preferences, *machine);
    };
    for (QLineEdit* field : editor->findChildren<QLineEdit*>())
        QObject::connect(field, &QLineEdit::returnPressed, editor, save);
    QLabel* purpose =
        muted(paragraph(Tr::tr("Describe it once, and see what fits before you download. It need not be this one.")));
    QWidget* form = panel(column({heading(Tr::tr("Which machine will run the model?"), textSize::title), purpose,
                                  editor, row({Stretch(), primary(button(Tr::tr("Save as my machine"), save))})}));
    form->setMaximumWidth(formWidth);
    form->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    auto* page = new QScrollArea;
    page->setWidget(panel(column({Stretch(), row({Stretch(), {form, 100}, Stretch()}), Stretch()}, pageMargins)));
    page->setWidgetResizable(true);
    page->setFrameShape(QFrame::NoFrame);
    page->setFocusProxy(editor);
    editor->detect();
    return page;
}

} // namespace tensorscope::gui
