#include "gui/views/metadata/vocabulary_page.h"

#include "gui/widgets/theme.h"

#include <tensorscope/analysis/tokenizer_health.h>

#include <QHeaderView>

namespace tensorscope::gui {
namespace {

enum SpecialTokenColumn { SpecialRoleColumn, SpecialIdColumn, SpecialTextColumn };

std::vector<SpecialToken> withUsualOnes(std::vector<SpecialToken> specials) {
    for (const std::string name : {"bos", "eos", "eot", "eom", "unknown", "padding"}) {
        const auto hasName = [&](const SpecialToken& special) { return special.name == name; };
        if (std::none_of(specials.begin(), specials.end(), hasName))
            specials.push_back({.key = "tokenizer.ggml." + name + "_token_id", .name = name});
    }
    return specials;
}

} // namespace

struct VocabularyPage::Reading {
    TokenIndexPtr index;
    std::vector<Problem> problems;
};

VocabularyPage::VocabularyPage(Document& document) : m_document(document) {
    m_specialModel.setColumns({Tr::tr("Special token"), Tr::tr("Id"), Tr::tr("Text")}, {SpecialIdColumn});
    m_specialTable->setModel(&m_specialModel);
    styleTable(m_specialTable, Tr::tr("Special tokens"));
    m_specialTable->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_specialTable->horizontalHeader()->setSectionResizeMode(SpecialTextColumn, QHeaderView::Stretch);
    m_problems->setAccessibleName(Tr::tr("Tokenizer problems"));
    m_chosen->setAccessibleName(Tr::tr("Chosen token"));
    QLabel* hint =
        muted(paragraph(Tr::tr("To change a special token, choose it here and then its token in the list.")));
    QWidget* specials = panel(column({{m_specialTable, 1}, row({hint}, barMargins)}, {}, 0));
    QLayout* controls = row({{m_chosen, 1}, muted(label(Tr::tr("Type"))), m_type, m_assign}, barMargins);
    QWidget* tokens = panel(column({{m_tokens, 1}, controls}, {}, 0));
    setLayout(column({m_problems, {split(Qt::Horizontal, specials, tokens, 34, 66), 1}}, {}, 0));
    setFocusProxy(m_tokens);

    connect(m_specialTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && m_specials[index.row()].key != m_currentKey)
                    showKey(m_specials[index.row()].key);
            });
    connect(m_tokens, &TokenList::currentChanged, this, &VocabularyPage::showControls);
    connect(m_type, &QComboBox::activated, this, &VocabularyPage::changeType);
    connect(&m_draft, &Draft::changed, this, [this] {
        if (isVisible())
            followDraft();
    });
    showControls();
}

// Indexing a vocabulary waits until somebody looks at it.
void VocabularyPage::showEvent(QShowEvent* /*event*/) {
    followDraft();
}

void VocabularyPage::followDraft() {
    if (m_readEdits == m_draft.edits())
        return;
    m_readEdits = m_draft.edits();
    const auto read = [model = m_document.opened()->checkpoint, edited = m_draft.edited()](Job&) -> Result<Reading> {
        return Reading{.index = std::make_shared<const TokenIndex>(std::make_shared<const Vocabulary>(edited)),
                       .problems = tokenizerProblems(*model, edited)};
    };
    m_reading.start(read, [this](const Result<Reading>& reading) {
        if (reading)
            showReading(*reading);
        else
            m_problems->sayError(reading.error());
    });
}

void VocabularyPage::showReading(const Reading& reading) {
    const bool isFirst = !m_index;
    m_index = reading.index;
    m_tokens->setIndex(m_index);
    QStringList messages;
    for (const Problem& problem : reading.problems)
        if (problem.kind != ProblemKind::TemplateSyntax)
            messages << problem.message;
    m_problems->say(Severity::Warning, messages.join('\n'));
    listSpecialTokens();
    if (isFirst)
        showSpecialInList();
    showControls();
}

void VocabularyPage::listSpecialTokens() {
    m_specialModel.setRows(0, {});
    m_specials = withUsualOnes(specialTokensOf(m_draft.edited()));
    m_specialModel.setRows(
        m_specials.size(), [this](int row, int column) { return specialText(row, column); },
        [this](int row, int column, int role) { return specialLook(row, column, role); });
    if (const SpecialToken* special = currentSpecial())
        m_specialTable->setCurrentIndex(m_specialModel.index(int(special - m_specials.data()), SpecialRoleColumn));
}

QString VocabularyPage::specialText(int row, int column) const {
    const SpecialToken& special = m_specials[row];
    const Value* value = findValue(m_draft.edited(), special.key);
    if (column == SpecialRoleColumn)
        return specialTokenTitle(special.name);
    if (column == SpecialIdColumn)
        return value ? value->preview() : QString();
    if (!value)
        return Tr::tr("Not set");
    const Vocabulary& vocabulary = m_index->vocabulary();
    return special.id && *special.id < vocabulary.size() ? vocabulary.quoted(*special.id) : Tr::tr("No such token");
}

QVariant VocabularyPage::specialLook(int row, int column, int role) const {
    const SpecialToken& special = m_specials[row];
    if (role == Qt::ToolTipRole && column == SpecialRoleColumn)
        return plainTip(printable(special.key));
    if (role != Qt::ForegroundRole)
        return {};
    const Theme theme(palette());
    const MetadataDraft::Row* entry = m_draft.rowOf(special.key);
    if (!entry || entry->change == MetadataDraft::Change::Removed)
        return theme.muted;
    if (special.id.value_or(UINT64_MAX) >= m_index->vocabulary().size())
        return theme.error;
    return entry->change == MetadataDraft::Change::None ? QVariant() : theme.warning;
}

const SpecialToken* VocabularyPage::currentSpecial() const {
    const auto isCurrent = [&](const SpecialToken& special) { return special.key == m_currentKey; };
    const auto found = std::find_if(m_specials.begin(), m_specials.end(), isCurrent);
    return found == m_specials.end() ? nullptr : &*found;
}

void VocabularyPage::showKey(const std::string& key) {
    if (!isSpecialTokenKey(key))
        return;
    m_currentKey = key;
    if (const SpecialToken* special = currentSpecial())
        m_specialTable->setCurrentIndex(m_specialModel.index(int(special - m_specials.data()), SpecialRoleColumn));
    showSpecialInList();
    showControls();
}

void VocabularyPage::showSpecialInList() {
    // A search may be for this special token's new one, or was typed before the list came. So it stays.
    if (!searchBox()->text().isEmpty())
        return;
    const SpecialToken* special = currentSpecial();
    if (special && special->id && *special->id < m_index->vocabulary().size())
        m_tokens->showToken(*special->id);
}

void VocabularyPage::showControls() {
    const std::optional<TokenId> id = m_tokens->currentToken();
    const bool hasToken = m_index && id && *id < m_index->vocabulary().size();
    const SpecialToken* special = currentSpecial();
    const Value* types = findValue(m_draft.edited(), tokenizerKeys::types);
    m_chosen->setText(hasToken ? m_index->vocabulary().describe(*id) : QString());
    m_type->setEnabled(hasToken && types && *id < types->count());
    m_type->setCurrentIndex(hasToken ? int(m_index->vocabulary().type(*id)) - int(TokenType::Normal) : -1);
    m_assign->setVisible(special != nullptr);
    m_assign->setEnabled(hasToken && special && special->id != *id);
    if (special)
        m_assign->setText(literal(fillIn(Tr::tr("Use as \"%1\""), specialTokenTitle(special->name))));
}

void VocabularyPage::assignToken() {
    // The button is about to be disabled.
    m_specialTable->setFocus();
    apply({.key = m_currentKey, .text = std::to_string(*m_tokens->currentToken())});
}

void VocabularyPage::changeType() {
    const auto type = TokenType(m_type->currentIndex() + int(TokenType::Normal));
    apply({.key = fillIn("%1[%2]", tokenizerKeys::types, *m_tokens->currentToken()).toStdString(),
           .text = std::string(tokenTypeName(type))});
}

void VocabularyPage::apply(const MetadataEdit& edit) {
    if (const Status applied = m_draft.apply(edit); !applied)
        m_document.report(applied.error());
}

} // namespace tensorscope::gui
