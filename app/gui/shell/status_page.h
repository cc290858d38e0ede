#pragma once

#include "gui/document/workspace.h"
#include "gui/widgets/notice.h"

namespace tensorscope::gui {

/// What the window shows while it has no model: a welcome, the wait, or what went wrong.
class StatusPage : public QWidget {
    Q_OBJECT

public:
    explicit StatusPage(Workspace& workspace);

signals:
    void fileWanted();
    void settingsWanted();

private:
    QWidget* welcome();
    void refresh();

    Workspace& m_workspace;
    QWidget* m_welcome;
    QWidget* m_status;
    QLabel* m_title = heading({}, 1.45);
    QLabel* m_address = muted(new ElidedLabel(Qt::ElideMiddle));
    QLabel* m_message = paragraph();
    QPushButton* m_retry = primary(button(Tr::tr("Retry"), [this] { m_workspace.retry(); }));
    QPushButton* m_settings = button(Tr::tr("Settings…"), [this] { emit settingsWanted(); });
};

} // namespace tensorscope::gui
