#include "gui/shell/tabs/tab_history.h"

#include <cassert>

namespace tensorscope::gui {

void TabHistory::visit(const Place& place) {
    m_isAside = false;
    if (m_current >= 0 && m_places.at(m_current) == place)
        return;
    m_places.resize(m_current + 1);
    m_places << place;
    ++m_current;
}

TabHistory::Place TabHistory::goBack() {
    assert(canGoBack());
    if (!m_isAside)
        --m_current;
    m_isAside = false;
    return m_places.at(m_current);
}

TabHistory::Place TabHistory::goForward() {
    assert(canGoForward());
    m_isAside = false;
    ++m_current;
    return m_places.at(m_current);
}

} // namespace tensorscope::gui
