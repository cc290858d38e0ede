#include "gui/shell/main_window.h"
#include "gui/views/export.h"
#include "gui/widgets/theme.h"

#include <tensorscope/io/diagnostics.h>

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>

namespace tensorscope::gui {
namespace {

void addThemes(QMenu* menu, Workspace& workspace) {
    auto* group = new QActionGroup(menu);
    for (const auto& [name, title] : {std::pair<QString, QString>("", Tr::tr("As the system says")),
                                      {"light", Tr::tr("Light")},
                                      {"dark", Tr::tr("Dark")}}) {
        QAction* action = menu->addAction(title, &workspace, [&workspace, theme = name] {
            applyTheme(theme);
            workspace.changeSettings([&](Settings& settings) { settings.theme = theme; });
        });
        action->setCheckable(true);
        action->setChecked(workspace.settings().theme == name);
        group->addAction(action);
    }
}

void addRecent(QMenu* menu, Workspace& workspace) {
    QObject::connect(menu, &QMenu::aboutToShow, &workspace, [menu, &workspace] {
        menu->clear();
        for (const QString& address : workspace.settings().recent)
            menu->addAction(literal(printable(address)), &workspace,
                            [&workspace, address] { workspace.open(address); });
        if (menu->isEmpty())
            menu->addAction(Tr::tr("None"))->setEnabled(false);
    });
}

void showText(QWidget* parent, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Close, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void MainWindow::copyDiagnostics() {
    const auto gather = [environment = m_workspace.storage().environment()](Job&) -> Result<QString> {
        return gatherDiagnostics(environment).toText();
    };
    m_diagnosing.start(gather, [this](const Result<QString>& text) {
        if (!text) {
            emit m_workspace.announced(Severity::Error, text.error().describe());
            return;
        }
        copyText(*text);
        emit m_workspace.announced(Severity::Note,
                                   Tr::tr("The diagnostics are on the clipboard. They name the repositories that were "
                                          "read last, and hold no token."));
    });
}

void MainWindow::buildMenus() {
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    file->addAction(Tr::tr("Open File…"), QKeySequence::Open, this, &MainWindow::askForFile);
    file->addAction(Tr::tr("Open Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        askFolder(this, Tr::tr("Open Folder…"), {}, [this](const QString& folder) { m_workspace.open(folder); });
    });
    file->addAction(Tr::tr("Open Link"), Qt::CTRL | Qt::Key_L, this, [this] { focusField(m_address); });
    addRecent(file->addMenu(Tr::tr("Recent")), m_workspace);
    file->addAction(Tr::tr("Open Hybrid Plan…"), m_model, &ModelPage::openPlan);
    file->addSeparator();
    file->addAction(Tr::tr("Import Font") + "…", Qt::CTRL | Qt::Key_I, this, [this] {
        askOpenPath(this, Tr::tr("Import Font"), fontFilter(), [this](const QString& font) { openSources({font}); });
    });
    m_needModel << file->addAction(Tr::tr("Import Recipe…"), m_model, &ModelPage::importRecipe);
    m_needModel << file->addAction(Tr::tr("Export Picture…"), Qt::CTRL | Qt::Key_E, m_model, &ModelPage::exportPicture);
    file->addSeparator();
    m_needModel << file->addAction(Tr::tr("Reload"), Qt::Key_F5, &m_workspace, &Workspace::retry);
    file->addAction(Tr::tr("Close"), Qt::CTRL | Qt::Key_W, &m_workspace, &Workspace::close);
    file->addAction(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(Tr::tr("&View"));
    int number = Qt::Key_1;
    for (const auto& [tab, title] : {std::pair(ModelPage::Tensors, Tr::tr("Tensors")),
                                     {ModelPage::Metadata, Tr::tr("Metadata")},
                                     {ModelPage::Compare, Tr::tr("Compare")},
                                     {ModelPage::Hybrid, Tr::tr("Hybrid")},
                                     {ModelPage::Recipe, Tr::tr("Recipe")},
                                     {ModelPage::Glyphs, Tr::tr("Glyphs")}})
        m_needModel << view->addAction(title, Qt::CTRL | Qt::Key(number++), this,
                                       [this, shown = tab] { m_model->showTab(shown); });
    m_needModel << view->addAction(Tr::tr("Filter"), QKeySequence::Find, m_model, &ModelPage::focusFilter);
    view->addSeparator();
    view->addAction(m_browserDock->toggleViewAction());
    m_browserDock->toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_B);
    m_wantsInspector = view->addAction(Tr::tr("Inspector"));
    m_wantsInspector->setCheckable(true);
    m_wantsInspector->setChecked(true);
    connect(m_wantsInspector, &QAction::toggled, this, &MainWindow::updateInspector);
    view->addAction(Tr::tr("Jobs and Problems"), Qt::CTRL | Qt::Key_J, this, [this] {
        showActivity(m_activity->currentIndex());
        m_activity->setFocus();
    });
    view->addSeparator();
    addThemes(view->addMenu(Tr::tr("Theme")), m_workspace);

    menuBar()->addMenu(m_model->tensors().menu());

    QMenu* tools = menuBar()->addMenu(Tr::tr("T&ools"));
    m_needModel << tools->addAction(Tr::tr("Scan values"), Qt::CTRL | Qt::Key_R, this, [this] {
        m_model->showTab(ModelPage::Tensors);
        m_model->tensors().offerScan();
    });
    m_needModel << tools->addAction(Tr::tr("Check SHA-256"), this, [this] {
        m_model->showTab(ModelPage::Tensors);
        m_model->tensors().offerHashCheck();
    });
    tools->addSeparator();
    tools->addAction(Tr::tr("Settings…"), Qt::CTRL | Qt::Key_Comma, this, &MainWindow::showSettings);

    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("Sample model"), &m_workspace, &Workspace::openSample);
    help->addAction(Tr::tr("Sample font"), &m_workspace, &Workspace::openSampleFont);
    help->addAction(Tr::tr("Copy diagnostics"), this, &MainWindow::copyDiagnostics);
    help->addAction(Tr::tr("About Tensorscope"), this, [this] {
        showText(
            this, Tr::tr("About Tensorscope"),
            "Tensorscope " TENSORSCOPE_VERSION "\n\n" + Tr::tr("Inspect, compare, download and splice GGUF models.") +
                "\n\n" +
                Tr::tr(
                    "MIT licence. The block formats and codebooks are those of ggml. The translations are model-translated."));
    });
}

} // namespace tensorscope::gui
