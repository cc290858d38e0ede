#pragma once

#include <QMenuBar>
#include <QPointer>

namespace tensorscope::gui {

/// Lets a menu's shortcuts work while a text field has the keyboard. On X11 a field would keep Ctrl+D, Ctrl+E and
/// others for its own editing, and it keeps Undo and Redo even when it has nothing to undo.
class ShortcutGuard : public QObject {
public:
    explicit ShortcutGuard(QMenuBar& menus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void guard(QWidget* focused);
    bool isMenuShortcut(const QKeySequence& keys) const;

    QMenuBar& m_menus;
    QPointer<QWidget> m_guarded;
};

} // namespace tensorscope::gui
