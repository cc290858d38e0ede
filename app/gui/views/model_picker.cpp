#include "gui/views/model_picker.h"

#include <QLineEdit>

namespace tensorscope::gui {

ModelPicker::ModelPicker(Workspace& workspace, const QString& name) : m_workspace(workspace) {
    setAccessibleName(name);
    setToolTip(Tr::tr("Choose from the list, or paste a path or link and press Enter"));
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    lineEdit()->setPlaceholderText(name);
    connect(this, &QComboBox::activated, this, [this](int index) { choose(itemData(index).toString()); });
    connect(lineEdit(), &QLineEdit::returnPressed, this, [this] { choose(currentText().trimmed()); });
    connect(&workspace, &Workspace::catalogChanged, this, &ModelPicker::refill);
    connect(&workspace, &Workspace::stateChanged, this, &ModelPicker::refill);
}

void ModelPicker::choose(const QString& address) {
    const int listed = findText(address);
    const QString target = listed >= 0 ? itemData(listed).toString() : address;
    setCurrentIndex(-1);
    clearEditText();
    if (!target.isEmpty())
        emit chosen(target);
}

void ModelPicker::refill() {
    clear();
    if (!m_workspace.catalog() || !m_workspace.document())
        return;
    for (const CatalogEntry& entry : m_workspace.catalog()->entries)
        if (entry.kind == EntryKind::Model && entry.location.address() != m_workspace.document()->model->address)
            addItem(printable(entry.label), entry.location.address());
    setCurrentIndex(-1);
}

} // namespace tensorscope::gui
