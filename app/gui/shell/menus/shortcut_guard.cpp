#include "gui/shell/menus/shortcut_guard.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tensorscope::gui {
namespace {

bool undoesOwnTyping(const QObject* widget, const QKeyEvent& key) {
    const bool isUndo = key.matches(QKeySequence::Undo);
    const bool isRedo = key.matches(QKeySequence::Redo);
    if (const auto* box = qobject_cast<const QComboBox*>(widget))
        widget = box->lineEdit();
    if (const auto* field = qobject_cast<const QLineEdit*>(widget))
        return (isUndo && field->isUndoAvailable()) || (isRedo && field->isRedoAvailable());
    if (const auto* editor = qobject_cast<const QPlainTextEdit*>(widget))
        return (isUndo && editor->document()->isUndoAvailable()) || (isRedo && editor->document()->isRedoAvailable());
    return false;
}

} // namespace

ShortcutGuard::ShortcutGuard(QMenuBar& menus) : m_menus(menus) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) { guard(focused); });
}

// A filter on the whole application would see every event of every object.
void ShortcutGuard::guard(QWidget* focused) {
    if (m_guarded)
        m_guarded->removeEventFilter(this);
    m_guarded = focused && focused->window() == m_menus.window() ? focused : nullptr;
    if (m_guarded)
        m_guarded->installEventFilter(this);
}

bool ShortcutGuard::isMenuShortcut(const QKeySequence& keys) const {
    for (const QAction* title : m_menus.actions())
        for (const QAction* action : title->menu()->actions())
            if (action->isEnabled() && action->shortcuts().contains(keys))
                return true;
    return false;
}

bool ShortcutGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    // The field never hears of the key, and so does not claim it.
    return isMenuShortcut(key.keyCombination()) && !undoesOwnTyping(watched, key);
}

} // namespace tensorscope::gui
