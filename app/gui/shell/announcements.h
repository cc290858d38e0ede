#pragma once

#include "gui/widgets/notice.h"

#include <QTimer>

namespace tensorscope::gui {

/// Messages at the foot of the window. A note goes by itself; warnings and errors stay until they are dismissed.
class Announcements : public QWidget {
public:
    Announcements();

    void announce(Severity severity, const QString& message);

private:
    struct Warning {
        Severity severity;
        QString message;
    };

    void showWarnings();
    void dismissShownWarnings();

    /// The newest first.
    QList<Warning> m_warnings;
    Notice* m_warningNotice = new Notice(Notice::Shape::Dismissible);
    Notice* m_noteNotice = new Notice(Notice::Shape::Dismissible);
    QTimer m_noteLife;
};

} // namespace tensorscope::gui
