#pragma once

#include <QDockWidget>

namespace tensorscope::gui {

/// A pane at the window's edge, without a title bar.
class Dock : public QDockWidget {
public:
    /// `name` is stored with the window's layout, so it never changes.
    Dock(const char* name, const QString& title) : QDockWidget(title) {
        setObjectName(name);
        setFeatures(QDockWidget::DockWidgetClosable);
        setTitleBarWidget(new QWidget);
    }
};

} // namespace tensorscope::gui
