#include "gui/shell/menus/main_menus.h"

#include "gui/document/checks.h"
#include "gui/document/model_repair.h"
#include "gui/document/recipe_draft.h"
#include "gui/shell/menus/help_commands.h"
#include "gui/shell/menus/tensor_menu.h"
#include "gui/widgets/file_dialogs.h"

#include <tensorscope/model/model_kind.h>

#include <QActionGroup>
#include <QInputDialog>

namespace tensorscope::gui {
namespace {

void addThemes(QMenu* menu, Preferences& preferences) {
    auto* group = new QActionGroup(menu);
    const auto addTheme = [&](const QString& theme, const QString& title) {
        QAction* action = menu->addAction(title, &preferences, [&preferences, theme] {
            preferences.change([theme](Settings& settings) { settings.theme = theme; });
        });
        action->setCheckable(true);
        group->addAction(action);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [action, &preferences, theme] { action->setChecked(preferences.settings().theme == theme); });
    };
    addTheme({}, Tr::tr("As the system says"));
    addTheme("light", Tr::tr("Light"));
    addTheme("dark", Tr::tr("Dark"));
}

void addRecent(QMenu* menu, Preferences& preferences, TabSet& tabs) {
    QObject::connect(menu, &QMenu::aboutToShow, &tabs, [menu, &preferences, &tabs] {
        menu->clear();
        for (const QString& address : preferences.settings().recent)
            menu->addAction(literal(printable(address)), &tabs, [&tabs, address] { tabs.open(address); });
        if (menu->isEmpty())
            menu->addAction(Tr::tr("None"))->setEnabled(false);
    });
}

void importRecipe(ModelPage& page) {
    askOpenPath(&page, Tr::tr("Import Recipe…"), {}, [&page](const QString& path) {
        page.showView(RecipeDraft::viewId);
        page.document().part<RecipeDraft>().import(path);
    });
}

bool isAdapter(ModelPage& page) {
    const Checkpoint& model = page.document().model();
    return model.format == Format::Gguf && modelKindOf(model) == ModelKind::Adapter;
}

void checkAgainstBase(ModelPage& page) {
    auto* dialog = new QInputDialog(&page);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Check against a base model…").remove("…"));
    dialog->setLabelText(Tr::tr("The path or link of the model that this adapter is for:"));
    dialog->open();
    QObject::connect(dialog, &QInputDialog::textValueSelected, &page,
                     [&page](const QString& address) { page.document().part<Checks>().checkAgainstBase(address); });
}

bool hasTensors(ModelPage& page) {
    return !page.document().model().tensors.empty();
}

} // namespace

MainMenus::MainMenus(const Targets& targets) : m_targets(targets) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addMenu(new TensorMenu(targets.tabs, this));
    addToolsMenu();
    addHelpMenu();
    connect(&targets.tabs, &TabSet::changed, this, &MainMenus::updateActions);
    connect(&targets.tabs, &TabSet::pageMade, this, [this](ModelPage& page) {
        m_undoGroup.addStack(&page.document().undoStack());
        connect(&page, &ModelPage::commandsChanged, this, &MainMenus::updateActions);
    });
    updateActions();
}

void MainMenus::addModelCommand(QMenu* menu, const QString& text, const QKeySequence& keys, const PageTest& isPossible,
                                const std::function<void(ModelPage&)>& act) {
    QAction* action = menu->addAction(text, keys, this, [this, act] { act(*m_targets.tabs.front().modelPage()); });
    m_modelCommands.push_back({.action = action, .isPossible = isPossible});
}

void MainMenus::addFileMenu() {
    TabSet& tabs = m_targets.tabs;
    Opener* opener = &m_targets.opener;
    QMenu* menu = addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("New Tab"), Qt::CTRL | Qt::Key_T, &tabs, &TabSet::addBlank);
    menu->addAction(Tr::tr("Open File…"), QKeySequence::Open, opener, &Opener::askForFile);
    menu->addAction(Tr::tr("Open Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, opener, &Opener::askForFolder);
    menu->addAction(Tr::tr("Open Link"), Qt::CTRL | Qt::Key_L, &m_targets.addressBar, &AddressBar::focusAddress);
    addRecent(menu->addMenu(Tr::tr("Recent")), m_targets.preferences, tabs);
    menu->addAction(Tr::tr("Open Hybrid Plan…"), opener, &Opener::askForPlan);
    menu->addSeparator();
    menu->addAction(Tr::tr("Import Font") + "…", Qt::CTRL | Qt::Key_I, opener, &Opener::askForFont);
    const auto takesRecipes = [](ModelPage& page) { return RecipeDraft::suits(page.document().model()); };
    addModelCommand(menu, Tr::tr("Import Recipe…"), {}, takesRecipes, importRecipe);
    const auto hasPicture = [](ModelPage& page) { return page.view().hasPicture(); };
    const auto exportPicture = [](ModelPage& page) { page.view().exportPicture(); };
    addModelCommand(menu, Tr::tr("Export Picture…"), Qt::CTRL | Qt::Key_E, hasPicture, exportPicture);
    menu->addSeparator();
    m_reload = menu->addAction(Tr::tr("Reload"), Qt::Key_F5, &tabs, [&tabs] { tabs.front().reload(); });
    menu->addAction(Tr::tr("Close Tab"), Qt::CTRL | Qt::Key_W, &tabs, [&tabs] { tabs.askToClose(tabs.front()); });
    menu->addAction(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
}

void MainMenus::addEditMenu() {
    QMenu* menu = addMenu(Tr::tr("&Edit"));
    QAction* undo = m_undoGroup.createUndoAction(menu, Tr::tr("Undo"));
    QAction* redo = m_undoGroup.createRedoAction(menu, Tr::tr("Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    const auto hasFilter = [](ModelPage& page) { return page.view().filterField() != nullptr; };
    const auto focusFilter = [](ModelPage& page) { focusField(page.view().filterField()); };
    addModelCommand(menu, Tr::tr("Filter"), QKeySequence::Find, hasFilter, focusFilter);
}

void MainMenus::addViewMenu() {
    TabSet& tabs = m_targets.tabs;
    QMenu* menu = addMenu(Tr::tr("&View"));
    for (int key = Qt::Key_1; key <= Qt::Key_9; ++key) {
        m_viewActions << menu->addAction({}, Qt::CTRL | Qt::Key(key), &tabs, [&tabs, position = key - Qt::Key_1] {
            tabs.front().modelPage()->focusView(position);
        });
    }
    menu->addSeparator();
    m_back = menu->addAction(Tr::tr("Back"), Qt::ALT | Qt::Key_Left, &tabs, &TabSet::goBack);
    m_forward = menu->addAction(Tr::tr("Forward"), Qt::ALT | Qt::Key_Right, &tabs, &TabSet::goForward);
    menu->addAction(Tr::tr("Next Tab"), &tabs, [&tabs] { tabs.moveFront(1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown});
    menu->addAction(Tr::tr("Previous Tab"), &tabs, [&tabs] { tabs.moveFront(-1); })
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp});
    menu->addSeparator();
    m_targets.browser.toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_B);
    menu->addAction(m_targets.browser.toggleViewAction());
    menu->addAction(m_targets.inspector.switchAction());
    menu->addAction(Tr::tr("Jobs and Problems"), Qt::CTRL | Qt::Key_J, &m_targets.activity, &ActivityDock::bringUp);
    menu->addSeparator();
    addThemes(menu->addMenu(Tr::tr("Theme")), m_targets.preferences);
}

void MainMenus::addToolsMenu() {
    QMenu* menu = addMenu(Tr::tr("T&ools"));
    const auto requesting = [](Checks::Kind kind) {
        return [kind](ModelPage& page) { page.document().part<Checks>().request(kind); };
    };
    const auto always = [](ModelPage&) { return true; };
    addModelCommand(menu, Tr::tr("Scan values"), Qt::CTRL | Qt::Key_R, hasTensors, requesting(Checks::Kind::Values));
    addModelCommand(menu, Tr::tr("Check SHA-256"), {}, always, requesting(Checks::Kind::Hashes));
    addModelCommand(menu, Tr::tr("Check against a base model…"), {}, isAdapter, checkAgainstBase);
    const auto canRepair = [](ModelPage& page) {
        return ModelRepair::suits(page.document().model()) &&
               !page.document().part<ModelRepair>().running().isRunning();
    };
    const auto asking = [](ModelRepair::Purpose purpose) {
        return [purpose](ModelPage& page) { emit page.document().part<ModelRepair>().dialogWanted(purpose); };
    };
    addModelCommand(menu, Tr::tr("Check for an update…"), {}, canRepair, asking(ModelRepair::Purpose::Update));
    addModelCommand(menu, Tr::tr("Repair…"), {}, canRepair, asking(ModelRepair::Purpose::Repair));
    menu->addSeparator();
    menu->addAction(Tr::tr("Settings…"), Qt::CTRL | Qt::Key_Comma, &m_targets.requests,
                    &WindowRequests::settingsWanted);
}

void MainMenus::addHelpMenu() {
    QMenu* menu = addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("Sample model"), &m_targets.opener, &Opener::openSampleModel);
    menu->addAction(Tr::tr("Sample font"), &m_targets.opener, &Opener::openSampleFont);
    menu->addAction(Tr::tr("Copy diagnostics"), this,
                    [this] { copyDiagnostics(m_targets.preferences.storage(), m_targets.requests); });
    menu->addAction(Tr::tr("About Tensorscope"), this, [this] { showAbout(window()); });
}

void MainMenus::updateActions() {
    const SourceTab& front = m_targets.tabs.front();
    ModelPage* page = front.modelPage();
    m_undoGroup.setActiveStack(page ? &page->document().undoStack() : nullptr);
    for (const ModelCommand& command : m_modelCommands)
        command.action->setEnabled(page && command.isPossible(*page));
    m_reload->setEnabled(front.state() != SourceTab::State::Blank);
    m_back->setEnabled(m_targets.tabs.history().canGoBack());
    m_forward->setEnabled(m_targets.tabs.history().canGoForward());
    listViews(page);
}

void MainMenus::listViews(const ModelPage* page) {
    for (qsizetype position = 0; position < m_viewActions.size(); ++position) {
        const bool hasView = page && size_t(position) < page->viewTypes().size();
        m_viewActions[position]->setVisible(hasView);
        m_viewActions[position]->setText(hasView ? page->viewTypes()[position].title : QString());
    }
}

} // namespace tensorscope::gui
