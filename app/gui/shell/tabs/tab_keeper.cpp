#include "gui/shell/tabs/tab_keeper.h"

#include "gui/widgets/background.h"

namespace tensorscope::gui {
namespace {

struct AdoptedTabs {
    StoredTabs stored;
    std::vector<Error> faults;
};

} // namespace

TabKeeper::TabKeeper(TabSet& tabs, WindowRequests& requests, const QString& folder)
    : m_tabs(tabs), m_requests(requests), m_store(std::make_shared<TabStore>(folder)) {
    const auto adopt = [store = m_store] {
        AdoptedTabs adoption;
        adoption.stored = store->adoptOrphans(adoption.faults);
        return adoption;
    };
    runAfterWrites(this, adopt, [this](const AdoptedTabs& adoption) {
        for (const Error& fault : adoption.faults)
            emit m_requests.announced(Severity::Warning, fault.describe());
        m_saved = adoption.stored;
        m_tabs.restore(adoption.stored);
        // Only from here on, as an earlier save would have left out the restored tabs.
        connect(&m_tabs, &TabSet::changed, this, &TabKeeper::save);
        save();
    });
}

void TabKeeper::save() {
    const StoredTabs stored = m_tabs.stored();
    if (stored == m_saved)
        return;
    m_saved = stored;
    const auto write = [store = m_store, stored] { return store->save(stored); };
    runAfterWrites(this, write, [this](const Status& saved) {
        if (!saved)
            emit m_requests.announced(Severity::Warning, saved.error().describe());
    });
}

} // namespace tensorscope::gui
