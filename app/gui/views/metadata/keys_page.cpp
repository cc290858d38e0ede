#include "gui/views/metadata/keys_page.h"

#include "gui/views/metadata/add_key_dialog.h"
#include "gui/widgets/theme.h"

#include <tensorscope/analysis/metadata_search.h>
#include <tensorscope/model/chat_template.h>

namespace tensorscope::gui {
namespace {

using Change = MetadataDraft::Change;

enum KeysColumn { KeyColumn, TypeColumn, ValueColumn };

bool isOfVocabulary(std::string_view key) {
    return isSpecialTokenKey(key) || key == tokenizerKeys::tokens || key == tokenizerKeys::types ||
           key == tokenizerKeys::scores;
}

} // namespace

KeysPage::KeysPage(Document& document) : m_document(document) {
    m_model.setColumns({Tr::tr("Key"), Tr::tr("Type"), Tr::tr("Value")});
    m_keys->setModel(&m_model);
    styleTable(m_keys, Tr::tr("Metadata"));
    QPushButton* add = button(Tr::tr("Add key…"), [this] { askForNewKey(this, m_draft); });
    add->setEnabled(isEditable());
    QWidget* keys = panel(column({row({{m_search, 1}, add}, barMargins), m_keys}, {}, 0));
    m_value->addFooter(m_openPage);
    setLayout(column({split(Qt::Horizontal, keys, m_value, 64, 36)}, {}, 0));
    setFocusProxy(m_keys);

    connect(m_search, &QLineEdit::textChanged, this, [this] { listKeys({}); });
    connect(m_keys->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &KeysPage::showCurrentRow);
    connect(m_value, &ValuePane::editingEnded, m_keys, qOverload<>(&QWidget::setFocus));
    connect(m_value, &ValuePane::typingChanged, &m_model, &RowsModel::refresh);
    connect(&m_draft, &Draft::changed, this, &KeysPage::followDraft);
    listKeys({});
    fitColumns(m_keys);
}

void KeysPage::offerPages(bool hasVocabulary, bool hasTemplate) {
    m_offersVocabulary = hasVocabulary;
    m_offersTemplate = hasTemplate;
    showCurrentRow();
}

// The template's page may have typed into the draft.
void KeysPage::showEvent(QShowEvent* /*event*/) {
    if (currentRow() && isChatTemplateKey(currentRow()->entry.key))
        showCurrentRow();
}

void KeysPage::showCurrentRow() {
    const MetadataDraft::Row* row = currentRow();
    m_value->showRow(row);
    const std::string key = row ? row->entry.key : std::string();
    const bool opensTemplate = m_offersTemplate && isChatTemplateKey(key);
    m_openPage->setText(opensTemplate ? Tr::tr("Open in the template editor") : Tr::tr("Show in the vocabulary"));
    m_openPage->setVisible(opensTemplate || (m_offersVocabulary && isOfVocabulary(key)));
}

const MetadataDraft::Row* KeysPage::currentRow() const {
    const int row = m_keys->currentIndex().row();
    return row >= 0 && row < std::ssize(m_shown) ? &m_shown[row] : nullptr;
}

QString KeysPage::cellText(int row, int column) const {
    const auto& [key, value] = m_shown[row].entry;
    switch (column) {
    case KeyColumn: return fillIn("%1", key);
    case TypeColumn: return value.typeLabel();
    default: break;
    }
    if (m_draft.typedText(key))
        return Tr::tr("Being edited…");
    const bool namesToken = isSpecialTokenKey(key) && value.toUnsigned() && !m_vocabulary.empty();
    return namesToken ? m_vocabulary.describe(*value.toUnsigned()) : value.preview();
}

QVariant KeysPage::cellLook(int row, int column, int role) const {
    const Change change = m_shown[row].change;
    const bool isTyped = m_draft.typedText(m_shown[row].entry.key).has_value();
    if (role == Qt::FontRole && change != Change::None) {
        QFont marked = m_keys->font();
        marked.setStrikeOut(change == Change::Removed);
        marked.setBold(change != Change::Removed && column == KeyColumn);
        return marked;
    }
    const Theme theme(palette());
    if (role == Qt::ForegroundRole && (column == TypeColumn || change == Change::Removed))
        return theme.muted;
    if (role == Qt::ForegroundRole && (change != Change::None || isTyped))
        return theme.warning;
    return {};
}

/// The cursor goes to `currentKey` if that is shown, and otherwise to the first key.
void KeysPage::listKeys(const std::string& currentKey) {
    const QString text = m_search->text().trimmed();
    m_model.setRows(0, {});
    m_shown.clear();
    int current = 0;
    for (const MetadataDraft::Row& row : m_draft.rows()) {
        const bool isCurrent = !currentKey.empty() && row.entry.key == currentKey;
        if (isCurrent)
            current = int(m_shown.size());
        // A key that was just changed stays in view, even if it no longer matches.
        if (isCurrent || text.isEmpty() || entryMatches(row.entry, text))
            m_shown.push_back(row);
    }
    m_model.setRows(
        m_shown.size(), [this](int row, int column) { return cellText(row, column); },
        [this](int row, int column, int role) { return cellLook(row, column, role); });
    m_keys->setCurrentIndex(m_model.index(current, KeyColumn));
    showCurrentRow();
}

void KeysPage::followDraft() {
    if (m_shownEdits == m_draft.edits())
        return;
    m_shownEdits = m_draft.edits();
    m_vocabulary = Vocabulary(m_draft.edited());
    listKeys(m_draft.lastKey());
    fitColumns(m_keys);
}

} // namespace tensorscope::gui
