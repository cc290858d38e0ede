#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/rows_model.h"
#include "gui/widgets/task.h"

#include <tensorscope/analysis/token_search.h>

namespace tensorscope::gui {

using TokenIndexPtr = std::shared_ptr<const TokenIndex>;

/// A vocabulary as a table, with a search by text, id and type.
class TokenList : public QWidget {
    Q_OBJECT

public:
    TokenList();

    QLineEdit* searchBox() const { return m_search; }

    /// The search and the current token stay.
    void setIndex(TokenIndexPtr index);

    std::optional<TokenId> currentToken() const { return m_current; }

    /// Ends the search if that hides it.
    void showToken(TokenId id);

signals:
    void currentChanged();

private:
    void search();
    void showMatches(const TokenIndexPtr& index, TokenIds ids);
    /// False if it is not among the matches.
    bool selectCurrent();
    QString cellText(int row, int column) const;

    TokenIndexPtr m_index;
    /// What `m_shown` are ids of. It lags behind while a search runs.
    TokenIndexPtr m_shownIndex;
    TokenIds m_shown;
    std::optional<TokenId> m_current;
    RowsModel m_model;
    Task m_searching;
    QLineEdit* m_search = searchField(Tr::tr("Search tokens"), Tr::tr("Search tokens, or type an id"));
    QComboBox* m_type;
    QLabel* m_count = muted(label());
    QTableView* m_table = new QTableView;
};

/// In the order of their numbers, from `TokenType::Normal`.
QStringList tokenTypeTitles();

} // namespace tensorscope::gui
