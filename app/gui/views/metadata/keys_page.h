#pragma once

#include "gui/views/metadata/value_pane.h"
#include "gui/views/model_view.h"

namespace tensorscope::gui {

/// The keys on the left and the chosen value on the right. Edits collect in the draft until they are saved.
class MetadataView : public ModelView {
public:
    static bool suits(const Checkpoint& /*model*/) { return true; }

    explicit MetadataView(Document& document);

    QLineEdit* filterField() const override { return m_search; }

private:
    bool isEditable() const { return document().model().format == Format::Gguf; }

    const MetadataDraft::Row* currentRow() const;
    QString cellText(int row, int column) const;
    QVariant cellLook(int row, int column, int role) const;
    void listKeys(const std::string& currentKey);
    void followDraft();
    void showPending();
    void askForKey();

    MetadataDraft& m_draft = document().part<MetadataDraft>();
    /// Copies, as the draft's rows change before the table hears of it.
    std::vector<MetadataDraft::Row> m_shown;
    std::vector<MetadataEdit> m_shownEdits;
    RowsModel m_model;
    QLineEdit* m_search = searchField(Tr::tr("Search keys and values"));
    QTableView* m_keys = new QTableView;
    ValuePane* m_value = new ValuePane(m_draft, isEditable());
    Notice* m_pending = new Notice;
};

} // namespace tensorscope::gui
