#pragma once

#include "gui/shell/dock.h"
#include "gui/shell/pages/model_page.h"

#include <QStackedWidget>

namespace tensorscope::gui {

/// Shows the inspector of the model in front, while its view wants one and a tensor is selected.
class InspectorDock : public Dock {
public:
    InspectorDock();

    /// For the View menu. While it is unchecked, no selection opens the dock.
    QAction* switchAction() const { return m_switch; }

    /// Null if no model is in front. Call it again when the page's view changes.
    void follow(ModelPage* page);

private:
    void followSelection();
    void updateVisibility();

    QPointer<ModelPage> m_page;
    QList<QMetaObject::Connection> m_pageConnections;
    /// The user closed it, and has selected nothing since.
    bool m_isDismissed = false;
    bool m_wasShown = false;
    QTimer m_settle;
    QAction* m_switch = new QAction(Tr::tr("Inspector"), this);
    QStackedWidget* m_panes = new QStackedWidget;
};

} // namespace tensorscope::gui
