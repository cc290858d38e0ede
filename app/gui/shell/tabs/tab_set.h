#pragma once

#include "gui/shell/tabs/source_tab.h"
#include "gui/shell/tabs/tab_history.h"

namespace tensorscope::gui {

/// The window's tabs. There is always one, and never two of the same source. No tab's work is lost without a question.
class TabSet : public QTabWidget {
    Q_OBJECT

public:
    enum class Recall { AsRecent, Never };

    TabSet(Preferences& preferences, WindowRequests& requests);
    ~TabSet() override;

    SourceTab& front() const { return at(currentIndex()); }

    SourceTab& at(int position) const { return static_cast<SourceTab&>(*widget(position)); }

    /// Brings the address's tab to the front, or gives it one.
    void open(const QString& address, Recall recall = Recall::AsRecent);
    /// The same, and `use` gets that tab's document once there is one.
    void openFor(const QString& address, const Document::Use& use);
    void search(const QString& words);
    void addBlank();
    void askToClose(SourceTab& tab);
    /// Wraps around. `steps` may be negative.
    void moveFront(int steps);

    const TabHistory& history() const { return m_history; }

    void goBack();
    void goForward();

    /// What closing all would lose, each line after its tab's title.
    QStringList workAtStake() const;
    StoredTabs stored() const;
    /// Puts them before the others. They load when they first come to the front.
    void restore(const StoredTabs& stored);

signals:
    /// Of which tabs there are, which is in front, or anything that `SourceTab::changed` tells.
    void changed();
    void pageMade(tensorscope::gui::ModelPage& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null if there is none.
    SourceTab* tabShowing(const QString& address, const SourceTab* except = nullptr) const;
    SourceTab& insertBlank(int position);
    SourceTab& vacantTab();
    SourceTab& openNew(const QString& address);
    void bringToFront(SourceTab& tab);
    void remove(SourceTab& tab);
    void settle(SourceTab& tab);
    void remember(const QString& address);
    void goTo(const TabHistory::Place& place);
    void followFront();
    /// Equal titles get a part of their addresses that tells them apart.
    void showTitles();
    void publish();

    Preferences& m_preferences;
    WindowRequests& m_requests;
    TabHistory m_history;
    /// The tabs whose address goes among the recent ones when it has loaded.
    QSet<const SourceTab*> m_toRemember;
    /// While the tabs are rearranged, the ones that pass through the front are neither loaded nor visited.
    bool m_isRearranging = false;
    /// The tab that Back or Forward led to, which counts as that place even while it loads or if it fails.
    QPointer<SourceTab> m_revisited;
};

} // namespace tensorscope::gui
