#include "gui/views/model_picker.h"

namespace tensorscope::gui {

ModelPicker::ModelPicker(Document& document, const QString& name) : m_document(document) {
    setAccessibleName(name);
    setToolTip(Tr::tr("Choose from the list, or paste a path or link and press Enter"));
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    lineEdit()->setPlaceholderText(name);
    connect(this, &QComboBox::activated, this, [this](int index) { choose(itemData(index).toString()); });
    connect(lineEdit(), &QLineEdit::returnPressed, this, &ModelPicker::chooseTyped);
    connect(&document, &Document::neighboursChanged, this, &ModelPicker::refill);
    refill();
}

void ModelPicker::chooseTyped() {
    const QString typed = currentText().trimmed();
    const int listed = findText(typed + " · ", Qt::MatchStartsWith);
    const int chosen = listed >= 0 ? listed : findText(typed);
    choose(chosen >= 0 ? itemData(chosen).toString() : typed);
}

void ModelPicker::choose(const QString& address) {
    setCurrentIndex(-1);
    // Unlike clearing, this also empties the field's own undo history, so that Ctrl+Z goes to the document.
    lineEdit()->setText({});
    if (!address.isEmpty())
        emit chosen(address);
}

void ModelPicker::refill() {
    const QString typed = currentText();
    clear();
    if (const CatalogPtr& neighbours = m_document.neighbours()) {
        for (const CatalogEntry& entry : neighbours->entries) {
            const QString address = entry.location.address();
            if (entry.kind == EntryKind::Model && address != m_document.model().address)
                addItem(printable(entry.title()) + " · " + formatBytes(entry.bytes), address);
        }
    }
    setCurrentIndex(-1);
    setEditText(typed);
}

} // namespace tensorscope::gui
