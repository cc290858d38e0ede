#pragma once

#include <QList>
#include <QString>

namespace tensorscope::gui {

/// Where the window has been, for Back and Forward. A place outlives its tab.
class TabHistory {
public:
    struct Place {
        /// Or the words of a search.
        QString address;
        bool isSearch = false;

        bool operator==(const Place&) const = default;
    };

    /// Drops what lay ahead, unless this is the current place.
    void visit(const Place& place);

    /// The window shows something that is no place, such as a blank tab or a failure. Back returns to the current one.
    void stepAside() { m_isAside = true; }

    bool canGoBack() const { return m_current >= (m_isAside ? 0 : 1); }

    bool canGoForward() const { return m_current + 1 < m_places.size(); }

    Place goBack();
    Place goForward();

private:
    QList<Place> m_places;
    qsizetype m_current = -1;
    bool m_isAside = false;
};

} // namespace tensorscope::gui
