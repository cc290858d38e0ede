#pragma once

#include "gui/shell/tabs/tab_set.h"

namespace tensorscope::gui {

/// Restores a window's tabs at its start, and stores them after each change, so that a crash loses none.
class TabKeeper : public QObject {
public:
    /// `folder` is where all windows keep their tabs.
    TabKeeper(TabSet& tabs, WindowRequests& requests, const QString& folder);

private:
    void save();

    TabSet& m_tabs;
    WindowRequests& m_requests;
    const std::shared_ptr<TabStore> m_store;
    StoredTabs m_saved;
};

} // namespace tensorscope::gui
