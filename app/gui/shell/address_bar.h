#pragma once

#include "gui/shell/pages/search_page.h"
#include "gui/shell/tabs/tab_set.h"

#include <QCompleter>
#include <QStandardItemModel>
#include <QToolBar>

namespace tensorscope::gui {

/// Back, Forward, and the field that takes an address or search words and suggests repositories.
class AddressBar : public QToolBar {
public:
    AddressBar(TabSet& tabs, Preferences& preferences, WindowRequests& requests);

    /// Ready to be typed over.
    void focusAddress();

private:
    void followFront();
    void submit();
    void compare();
    void suggest();
    void showSuggestions(const SearchHits& hits);
    void stopSuggesting();
    void takeSuggestion(const QModelIndex& suggestion);
    /// Shows the front tab's address in place of what was typed.
    void resetText();

    TabSet& m_tabs;
    Preferences& m_preferences;
    WindowRequests& m_requests;
    /// What the field was last filled from. Other changes of the tabs leave typing alone.
    QPointer<SourceTab> m_shownTab;
    QString m_shownAddress;
    QStandardItemModel m_suggestions;
    QCompleter m_completer;
    QTimer m_typingPause;
    Task m_searching;

    QPushButton* m_back = symbolButton("←", Tr::tr("Back"), [this] { m_tabs.goBack(); });
    QPushButton* m_forward = symbolButton("→", Tr::tr("Forward"), [this] { m_tabs.goForward(); });
    QLineEdit* m_field = lineEdit(Tr::tr("Address"), Tr::tr("Path, link, owner/repo:QUANT, or search words"));
    QPushButton* m_compare = button(Tr::tr("Compare"), [this] { compare(); });
};

} // namespace tensorscope::gui
