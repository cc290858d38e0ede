#pragma once

#include "gui/shell/activity/activity_dock.h"
#include "gui/shell/address_bar.h"
#include "gui/shell/inspector/inspector_dock.h"
#include "gui/shell/menus/shortcut_guard.h"
#include "gui/shell/opener.h"

#include <QUndoGroup>

namespace tensorscope::gui {

/// The menu bar. A command that needs a model acts on the tab and the view in front, and is off if they do not suit it.
class MainMenus : public QMenuBar {
public:
    /// What the commands reach.
    struct Targets {
        Preferences& preferences;
        WindowRequests& requests;
        TabSet& tabs;
        Opener& opener;
        AddressBar& addressBar;
        Dock& browser;
        InspectorDock& inspector;
        ActivityDock& activity;
    };

    explicit MainMenus(const Targets& targets);

private:
    using PageTest = std::function<bool(ModelPage&)>;

    struct ModelCommand {
        QAction* action;
        PageTest isPossible;
    };

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addToolsMenu();
    void addHelpMenu();
    void addModelCommand(QMenu* menu, const QString& text, const QKeySequence& keys, const PageTest& isPossible,
                         const std::function<void(ModelPage&)>& act);
    void updateActions();
    void listViews(const ModelPage* page);

    const Targets m_targets;
    ShortcutGuard m_guard{*this};
    QUndoGroup m_undoGroup;
    std::vector<ModelCommand> m_modelCommands;
    QAction* m_reload = nullptr;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    /// Ctrl+1 and on. Those that the model in front has no view for are hidden.
    QList<QAction*> m_viewActions;
};

} // namespace tensorscope::gui
