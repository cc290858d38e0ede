#pragma once

#include "gui/document/metadata_draft.h"
#include "gui/views/metadata/token_list.h"
#include "gui/widgets/notice.h"

namespace tensorscope::gui {

/// The special tokens beside the vocabulary, from which each can be chosen. It shows the draft's tokenizer.
class VocabularyPage : public QWidget {
public:
    explicit VocabularyPage(Document& document);

    QLineEdit* searchBox() const { return m_tokens->searchBox(); }

    /// Makes that special token the current one. Any other key changes nothing.
    void showKey(const std::string& key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Reading;

    void followDraft();
    void showReading(const Reading& reading);
    void listSpecialTokens();
    QString specialText(int row, int column) const;
    QVariant specialLook(int row, int column, int role) const;
    /// Null if there is none.
    const SpecialToken* currentSpecial() const;
    void showSpecialInList();
    void showControls();
    void assignToken();
    void changeType();
    void apply(const MetadataEdit& edit);

    Document& m_document;
    MetadataDraft& m_draft = m_document.part<MetadataDraft>();
    /// The edits that are shown or being read. Empty before the first.
    std::optional<std::vector<MetadataEdit>> m_readEdits;
    TokenIndexPtr m_index;
    /// The file's, and then the usual ones that it lacks.
    std::vector<SpecialToken> m_specials;
    std::string m_currentKey = "tokenizer.ggml.eos_token_id";
    RowsModel m_specialModel;
    Task m_reading;

    Notice* m_problems = new Notice;
    QTableView* m_specialTable = new QTableView;
    TokenList* m_tokens = new TokenList;
    QLabel* m_chosen = new ElidedLabel;
    QComboBox* m_type = comboBox(Tr::tr("Token type"), tokenTypeTitles(), {});
    QPushButton* m_assign = button({}, [this] { assignToken(); });
};

} // namespace tensorscope::gui
