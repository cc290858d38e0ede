#include "gui/shell/inspector/inspector_dock.h"

#include <QApplication>
#include <QMainWindow>

namespace tensorscope::gui {

InspectorDock::InspectorDock() : Dock("inspector", Tr::tr("Inspector")) {
    // Without a pane it has no size of its own, which a dock cannot lay out.
    m_panes->setMinimumSize(360, 100);
    setWidget(m_panes);
    m_switch->setCheckable(true);
    m_switch->setChecked(true);
    m_settle.setSingleShot(true);
    connect(m_switch, &QAction::toggled, this, &InspectorDock::followSelection);
    connect(&m_settle, &QTimer::timeout, this, &InspectorDock::followSelection);
}

void InspectorDock::follow(ModelPage* page) {
    if (page != m_page) {
        for (const QMetaObject::Connection& connection : std::as_const(m_pageConnections))
            disconnect(connection);
        m_pageConnections.clear();
        m_page = page;
        m_isDismissed = false;
    }
    if (page && m_pageConnections.isEmpty()) {
        InspectorPane& pane = page->inspector();
        if (m_panes->indexOf(&pane) < 0)
            m_panes->addWidget(&pane);
        m_panes->setCurrentWidget(&pane);
        const auto dismiss = [this] {
            m_isDismissed = true;
            m_page->setFocus();
            updateVisibility();
        };
        m_pageConnections << connect(&pane, &InspectorPane::closeWanted, this, dismiss);
        m_pageConnections << connect(&page->document().selection(), &TensorSelection::changed, this,
                                     [this] { m_settle.start(0); });
    }
    updateVisibility();
}

void InspectorDock::followSelection() {
    // Taking its room during a drag would move the cells under the pointer.
    if (QApplication::mouseButtons() != Qt::NoButton) {
        m_settle.start(std::chrono::milliseconds(30));
        return;
    }
    m_isDismissed = false;
    updateVisibility();
}

void InspectorDock::updateVisibility() {
    const bool hasTensor = m_page && m_page->view().wantsInspector() && m_page->document().selection().current();
    const bool shows = hasTensor && m_switch->isChecked() && !m_isDismissed;
    const bool opensFirst = shows && !m_wasShown;
    m_wasShown = m_wasShown || shows;
    setVisible(shows);
    // Its picture grows with the window, unless the user has made it wider still.
    if (auto* main = qobject_cast<QMainWindow*>(parentWidget()); main && opensFirst)
        main->resizeDocks({this}, {std::max(width(), main->width() * 7 / 25)}, Qt::Horizontal);
}

} // namespace tensorscope::gui
