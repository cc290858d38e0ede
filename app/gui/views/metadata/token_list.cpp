#include "gui/views/metadata/token_list.h"

#include "gui/widgets/theme.h"

#include <QHeaderView>

namespace tensorscope::gui {
namespace {

enum TokenColumn { IdColumn, TextColumn, StoredColumn, TokenTypeColumn, ScoreColumn };

} // namespace

QStringList tokenTypeTitles() {
    QStringList titles;
    for (auto type = int32_t(TokenType::Normal); type < tokenTypeCount; ++type)
        titles << tokenTypeTitle(TokenType(type));
    return titles;
}

TokenList::TokenList()
    : m_type(
          comboBox(Tr::tr("Show type"), QStringList(Tr::tr("All types")) + tokenTypeTitles(), [this] { search(); })) {
    m_model.setColumns({Tr::tr("Id"), Tr::tr("Text"), Tr::tr("Stored as"), Tr::tr("Type"), Tr::tr("Score")},
                       {IdColumn, ScoreColumn});
    m_table->setModel(&m_model);
    styleTable(m_table, Tr::tr("Tokens"));
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(TextColumn, QHeaderView::Stretch);
    header->setSectionResizeMode(StoredColumn, QHeaderView::Stretch);
    constexpr int cellPadding = 24;
    m_table->setColumnWidth(IdColumn, fontMetrics().horizontalAdvance("888888") + cellPadding);
    m_table->setColumnWidth(TokenTypeColumn,
                            fontMetrics().horizontalAdvance(tokenTypeTitle(TokenType::UserDefined)) + cellPadding);
    m_table->setColumnWidth(ScoreColumn, fontMetrics().horizontalAdvance("-888888.8") + cellPadding);
    m_count->setAccessibleName(Tr::tr("Matches"));
    setLayout(column({row({{m_search, 1}, m_type, m_count}, barMargins), m_table}, {}, 0));
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &TokenList::search);
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (!index.isValid())
            return;
        m_current = m_shown[index.row()];
        emit currentChanged();
    });
}

void TokenList::setIndex(TokenIndexPtr index) {
    m_index = std::move(index);
    search();
}

void TokenList::search() {
    if (!m_index)
        return;
    const auto type = m_type->currentIndex() > 0 ? std::optional(TokenType(m_type->currentIndex())) : std::nullopt;
    const auto find = [index = m_index, text = m_search->text(), type](Job&) -> Result<TokenIds> {
        return index->search(text, type);
    };
    m_searching.start(find, [this, index = m_index](Result<TokenIds> ids) {
        showMatches(index, std::move(ids).value_or(TokenIds()));
    });
}

void TokenList::showMatches(const TokenIndexPtr& index, TokenIds ids) {
    const bool isNewSearch = index == m_shownIndex && !m_search->text().isEmpty();
    m_model.setRows(0, {});
    m_shownIndex = index;
    m_shown = std::move(ids);
    const auto look = [this](int row, int column, int role) -> QVariant {
        const bool isPlain = m_shownIndex->vocabulary().type(m_shown[row]) == TokenType::Normal;
        if (role == Qt::ForegroundRole && column != TextColumn && (column != TokenTypeColumn || isPlain))
            return Theme(palette()).muted;
        return {};
    };
    m_model.setRows(
        m_shown.size(), [this](int row, int column) { return cellText(row, column); }, look);
    m_table->setColumnHidden(ScoreColumn, !index->vocabulary().hasScores());
    m_count->setText(fillIn(Tr::tr("%1 of %2"), formatCount(m_shown.size()), formatCount(index->vocabulary().size())));
    if (!isNewSearch && selectCurrent())
        return;
    // The best match, so that Enter or a button can take it.
    m_current = m_shown.empty() ? std::nullopt : std::optional(m_shown.front());
    selectCurrent();
    emit currentChanged();
}

bool TokenList::selectCurrent() {
    const auto found = m_current ? std::find(m_shown.begin(), m_shown.end(), *m_current) : m_shown.end();
    if (found == m_shown.end())
        return false;
    const QModelIndex index = m_model.index(int(found - m_shown.begin()), TextColumn);
    m_table->setCurrentIndex(index);
    m_table->scrollTo(index, QAbstractItemView::PositionAtCenter);
    return true;
}

void TokenList::showToken(TokenId id) {
    m_current = id;
    if (selectCurrent())
        return;
    m_search->clear();
    m_type->setCurrentIndex(0);
    search();
}

QString TokenList::cellText(int row, int column) const {
    const Vocabulary& vocabulary = m_shownIndex->vocabulary();
    const TokenId id = m_shown[row];
    switch (column) {
    case IdColumn: return QString::number(id);
    case TextColumn: return vocabulary.quoted(id);
    case StoredColumn: return fillIn("%1", vocabulary.stored(id));
    case TokenTypeColumn: return tokenTypeTitle(vocabulary.type(id));
    default: return vocabulary.score(id) ? QString::number(*vocabulary.score(id)) : QString();
    }
}

} // namespace tensorscope::gui
