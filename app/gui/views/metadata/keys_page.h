#pragma once

#include "gui/views/metadata/value_pane.h"

#include <tensorscope/model/vocabulary.h>

namespace tensorscope::gui {

/// The keys on the left and the chosen value on the right.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    explicit KeysPage(Document& document);

    QLineEdit* searchBox() const { return m_search; }

    /// Says which other pages there are, to which their keys then lead.
    void offerPages(bool hasVocabulary, bool hasTemplate);

signals:
    void pageWanted(const std::string& key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    bool isEditable() const { return m_document.model().format == Format::Gguf; }

    const MetadataDraft::Row* currentRow() const;
    void showCurrentRow();
    QString cellText(int row, int column) const;
    QVariant cellLook(int row, int column, int role) const;
    void listKeys(const std::string& currentKey);
    void followDraft();

    Document& m_document;
    MetadataDraft& m_draft = m_document.part<MetadataDraft>();
    /// Copies, as the draft's rows change before the table hears of it.
    std::vector<MetadataDraft::Row> m_shown;
    std::vector<MetadataEdit> m_shownEdits;
    /// Gives the special tokens their text.
    Vocabulary m_vocabulary{m_draft.edited()};
    bool m_offersVocabulary = false;
    bool m_offersTemplate = false;
    RowsModel m_model;
    QLineEdit* m_search = searchField(Tr::tr("Search keys and values"));
    QTableView* m_keys = new QTableView;
    ValuePane* m_value = new ValuePane(m_draft, isEditable());
    QPushButton* m_openPage = button({}, [this] { emit pageWanted(currentRow()->entry.key); });
};

} // namespace tensorscope::gui
