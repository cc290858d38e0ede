#include "gui/views/metadata/add_key_dialog.h"

#include "gui/widgets/form.h"
#include "gui/widgets/notice.h"

#include <QDialog>

namespace tensorscope::gui {
namespace {

/// An item's data is what follows the key in an edit.
QComboBox* typeList() {
    QComboBox* list = comboBox(Tr::tr("Type"), {}, {});
    list->addItem(Tr::tr("As llama.cpp expects, or else text"), QString());
    for (const char* brackets : {"", "[]"}) {
        for (uint32_t id = 0; id < valueTypeCount; ++id) {
            const QString name = fromUtf8(valueTypeName(ValueType(id))) + brackets;
            if (ValueType(id) != ValueType::Array)
                list->addItem(name, ':' + name);
        }
    }
    return list;
}

} // namespace

void askForNewKey(QWidget* parent, MetadataDraft& draft) {
    constexpr int charactersInField = 50;
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Add Key"));
    QLineEdit* key = lineEdit(Tr::tr("New key"), "general.license");
    key->setMinimumWidth(charactersInField * key->fontMetrics().averageCharWidth());
    QComboBox* type = typeList();
    QLineEdit* value = lineEdit(Tr::tr("New value"), Tr::tr("A list is written as [1, 2, 3]"));
    auto* fault = new Notice;

    QPushButton* add = primary(button(Tr::tr("Add"), [=, &draft] {
        if (findValue(draft.edited(), key->text().trimmed().toStdString())) {
            fault->say(Severity::Error, Tr::tr("This key is there already. Choose it in the list to edit it."));
            return;
        }
        const QString typedKey = key->text().trimmed() + type->currentData().toString();
        const Status added = draft.apply({.key = typedKey.toStdString(), .text = value->text().toStdString()});
        if (added)
            dialog->accept();
        else
            fault->sayError(added.error());
    }));
    add->setDefault(true);
    const auto enableAdd = [=] { add->setEnabled(!key->text().trimmed().isEmpty() && !value->text().isEmpty()); };
    QObject::connect(key, &QLineEdit::textChanged, add, enableAdd);
    QObject::connect(value, &QLineEdit::textChanged, add, enableAdd);
    enableAdd();

    QPushButton* cancel = button(Tr::tr("Cancel"), [dialog] { dialog->reject(); });
    auto* fields = new Form;
    fields->add(Tr::tr("Key"), key);
    fields->add(Tr::tr("Type"), type);
    fields->add(Tr::tr("Value"), value);
    dialog->setLayout(column({fields, fault, row({Stretch(), cancel, add})}, dialogMargins, space::large));
    dialog->open();
}

} // namespace tensorscope::gui
