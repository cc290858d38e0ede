#include "gui/shell/main_window.h"

#include "gui/shell/dialogs/font_import_dialog.h"
#include "gui/shell/dialogs/settings_dialog.h"
#include "gui/shell/inspector_pane.h"
#include "gui/shell/jobs/jobs_pane.h"
#include "gui/shell/jobs/transfer_dialog.h"
#include "gui/shell/problems_pane.h"
#include "gui/shell/status_page.h"

#include <tensorscope/analysis/health.h>

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolBar>

namespace tensorscope::gui {
namespace {

enum ActivityPage { JobsPage, ProblemsPage };

bool isFontFile(const QString& address) {
    static const QRegularExpression extension(R"(\.(ttf|otf|ttc|woff2?)$)", QRegularExpression::CaseInsensitiveOption);
    return !address.contains("://") && extension.match(address).hasMatch();
}

QStringList addressesIn(const QMimeData* data) {
    QStringList addresses;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>())
        addresses << (url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded));
    if (addresses.isEmpty() && data && !data->text().trimmed().isEmpty())
        addresses << data->text().trimmed().section('\n', 0, 0);
    return addresses;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, const QString& jobFolder)
    : m_workspace(workspace), m_jobs(workspace, jobFolder) {
    setAcceptDrops(true);
    auto* status = new StatusPage(workspace);
    connect(status, &StatusPage::fileWanted, this, &MainWindow::askForFile);
    connect(status, &StatusPage::settingsWanted, this, &MainWindow::showSettings);
    for (QWidget* page : std::initializer_list<QWidget*>{status, m_catalog, m_model})
        m_pages->addWidget(page);
    setCentralWidget(panel(column({{m_pages, 1}, m_announcement}, {}, 0)));
    buildAddressBar();
    buildDocks();
    buildMenus();
    connectPanes();

    resize(1440, 900);
    resizeDocks({m_browserDock, m_inspectorDock}, {220, 290}, Qt::Horizontal);
    restoreGeometry(workspace.settings().geometry);
    restoreState(workspace.settings().layout);
    m_activityDock->hide();
    showState();
    showProblemCount();
    // A toolbar shows its widgets only once it is laid out.
    QTimer::singleShot(0, m_address, qOverload<>(&QWidget::setFocus));
}

void MainWindow::buildAddressBar() {
    QToolBar* bar = addToolBar(Tr::tr("Address"));
    bar->setObjectName("address");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    m_address->setClearButtonEnabled(true);
    m_address->setAcceptDrops(false);
    bar->addWidget(m_address);
    bar->addWidget(primary(button(Tr::tr("Open"), [this] { submitAddress(); })));
    QPushButton* compare = button(Tr::tr("Compare"), [this] {
        const QString open = m_workspace.document()->model->address;
        if (m_address->isModified() && !looksLikeSearch(m_address->text()))
            m_model->compare({open, m_address->text()});
        else
            m_model->showTab(ModelPage::Compare);
    });
    compare->setToolTip(Tr::tr("Compare the open model with the one in the address bar"));
    m_needModel << bar->addWidget(compare);

    m_searchSettle.setSingleShot(true);
    m_searchSettle.setInterval(250);
    connect(&m_searchSettle, &QTimer::timeout, this, [this] {
        // A token pasted here by mistake must not leave as a search.
        const QString words = m_address->text().trimmed();
        m_browser->search(looksLikeSearch(words) && words.size() > 1 && !words.startsWith("hf_") ? words : QString());
    });
    connect(m_address, &QLineEdit::textEdited, &m_searchSettle, qOverload<>(&QTimer::start));
    connect(m_address, &QLineEdit::returnPressed, this, &MainWindow::submitAddress);
    connect(new QShortcut(Qt::Key_Down, m_address, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            m_browser, &ModelBrowser::focusResults);
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::buildDocks() {
    auto* problems = new ProblemsPane(m_workspace);
    connect(problems, &ProblemsPane::jumped, this, [this] {
        m_wantsInspector->setChecked(true);
        m_model->showTab(ModelPage::Tensors);
    });
    m_activity->setAccessibleName(Tr::tr("Jobs and Problems"));
    m_activity->addTab(new JobsPane(m_jobs, m_workspace), Tr::tr("Jobs"));
    m_activity->addTab(problems, {});
    QPushButton* hide = button(Tr::tr("Hide"), [this] { m_activityDock->hide(); });
    hide->setStyleSheet("border-color: transparent; background: transparent; padding: 3px 12px;");
    m_activity->setCornerWidget(hide);
    m_activity->setMinimumHeight(100);
    m_activity->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_browserDock = addDock("models", Tr::tr("Models"), m_browser, Qt::LeftDockWidgetArea);
    m_inspectorDock =
        addDock("inspector", Tr::tr("Inspector"), new InspectorPane(m_workspace), Qt::RightDockWidgetArea);
    m_activityDock = addDock("activity", Tr::tr("Jobs and Problems"), m_activity, Qt::BottomDockWidgetArea);
}

void MainWindow::connectPanes() {
    const auto fetch = [this](const QString& address, uint64_t bytes) {
        askToTransfer(FetchRequest{address, m_workspace.settings().downloadFolder, bytes}, bytes);
    };
    connect(m_browser, &ModelBrowser::fetchWanted, this, fetch);
    connect(m_catalog, &CatalogPage::fetchWanted, this, fetch);
    connect(m_catalog, &CatalogPage::cacheWanted, this, [this](const QString& address, uint64_t bytes) {
        m_jobs.add(FetchRequest{address, {}, bytes}, Existing::Refuse);
    });
    connect(m_browser, &ModelBrowser::compareWanted, m_model, &ModelPage::compare);
    connect(m_catalog, &CatalogPage::compareWanted, m_model, &ModelPage::compare);
    connect(m_browser, &ModelBrowser::donorWanted, this, [this](const QString& address) {
        m_model->beginHybrid(m_workspace.document()->model->address, address, {});
    });
    connect(m_model, &ModelPage::transferWanted, this, [this](const Request& request) { askToTransfer(request); });
    connect(m_model, &ModelPage::tabChanged, this, &MainWindow::updateInspector);
    connect(m_model, &ModelPage::problemsWanted, this, [this] { showActivity(ProblemsPage); });
    connect(&m_jobs, &JobQueue::listChanged, this, [this] { showActivity(JobsPage); });
    connect(&m_jobs, &JobQueue::finished, m_catalog, &CatalogPage::refreshCached);
    connect(&m_workspace, &Workspace::stateChanged, this, &MainWindow::showState);
    connect(&m_workspace, &Workspace::problemsChanged, this, &MainWindow::showProblemCount);

    // The inspector takes its room at the first selection, but not during the drag, where it would move the cells.
    m_selectionSettle.setSingleShot(true);
    connect(&m_workspace.selection(), &TensorSelection::changed, &m_selectionSettle, qOverload<>(&QTimer::start));
    connect(&m_selectionSettle, &QTimer::timeout, this, [this] {
        if (QApplication::mouseButtons() != Qt::NoButton)
            return m_selectionSettle.start(30);
        m_hasSelected |= !m_workspace.selection().tensors().empty();
        updateInspector();
    });

    m_announcementLife.setSingleShot(true);
    connect(&m_announcementLife, &QTimer::timeout, m_announcement, &QWidget::hide);
    connect(&m_workspace, &Workspace::announced, this, [this](Severity severity, const QString& message) {
        m_announcement->say(severity, message, Tr::tr("Hide"), [this] { m_announcement->hide(); });
        if (severity == Severity::Note)
            m_announcementLife.start(6000);
        else
            m_announcementLife.stop();
    });
}

void MainWindow::openSources(const QStringList& addresses) {
    if (addresses.isEmpty())
        return;
    if (addresses.size() > 1)
        m_model->compare(addresses);
    else if (isFontFile(addresses.front()))
        (new FontImportDialog(m_workspace, expandHome(addresses.front()), this))->open();
    else
        m_workspace.open(addresses.front());
}

void MainWindow::submitAddress() {
    const QString text = m_address->text().trimmed();
    if (text.isEmpty())
        return askForFile();
    if (!looksLikeSearch(text))
        return openSources({text});
    m_browserDock->show();
    m_browser->focusResults();
}

void MainWindow::showState() {
    const Workspace::State state = m_workspace.state();
    const DocumentPtr& document = m_workspace.document();
    m_pages->setCurrentIndex(state == Workspace::State::Open ? 2 : state == Workspace::State::Choosing ? 1 : 0);
    if (state == Workspace::State::Choosing)
        m_catalog->setFocus();
    m_address->setText(m_workspace.address());
    m_address->setCursorPosition(0);
    m_announcement->hide();
    m_hasSelected = false;
    setWindowTitle(document ? titleOf(*document->model).remove("[*]") + " – Tensorscope" : "Tensorscope");
    for (QAction* action : std::as_const(m_needModel))
        action->setEnabled(document != nullptr);
    updateInspector();
}

void MainWindow::updateInspector() {
    const bool wanted = m_wantsInspector->isChecked() && m_hasSelected && m_model->currentTab() == ModelPage::Tensors;
    m_inspectorDock->setVisible(wanted);
}

void MainWindow::showActivity(int page) {
    m_activity->setCurrentIndex(page);
    if (m_activityDock->isVisible())
        return;
    m_activityDock->show();
}

void MainWindow::showProblemCount() {
    const std::vector<Problem> problems = m_workspace.problems();
    m_activity->setTabText(ProblemsPage, problems.empty()
                                             ? Tr::tr("Problems")
                                             : fillIn("%1 (%2)", Tr::tr("Problems"), formatCount(problems.size())));
    if (problems.empty() && m_activity->currentIndex() == ProblemsPage && m_jobs.size() == 0)
        m_activityDock->hide();
    // What the headers show is already above the views. What a check found is not.
    if (m_workspace.document() && problems.size() > m_workspace.document()->model->problems.size())
        showActivity(ProblemsPage);
}

void MainWindow::askForFile() {
    askOpenPath(this, Tr::tr("Open File…"),
                Tr::tr("Models") + " (*.gguf *.gguf.part* *.gguf-split-* *.safetensors *.tpack *.json);;" +
                    Tr::tr("All files") + " (*)",
                [this](const QString& path) { openSources({path}); });
}

void MainWindow::showSettings() {
    (new SettingsDialog(m_workspace, this))->open();
}

void MainWindow::askToTransfer(const Request& request, uint64_t fetchBytes) {
    auto* dialog = new TransferDialog(m_workspace, request, fetchBytes, this);
    connect(dialog, &TransferDialog::confirmed, &m_jobs, &JobQueue::add);
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_jobs.activeCount() == 0 || m_mayClose) {
        return m_workspace.changeSettings([this](Settings& settings) {
            settings.geometry = saveGeometry();
            settings.layout = saveState();
        });
    }
    event->ignore();
    auto* question = new QMessageBox(
        QMessageBox::NoIcon, "Tensorscope",
        Tr::tr("%Ln job(s) still running. What is done is kept, and you can resume after the next start.", nullptr,
               m_jobs.activeCount()),
        {}, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* quit = question->addButton(Tr::tr("Quit"), QMessageBox::AcceptRole);
    question->setDefaultButton(question->addButton(Tr::tr("Keep running"), QMessageBox::RejectRole));
    connect(quit, &QPushButton::clicked, this, [this] {
        m_mayClose = true;
        QTimer::singleShot(0, this, &QWidget::close);
    });
    question->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!addressesIn(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    openSources(addressesIn(event->mimeData()));
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const QStringList pasted =
        event->matches(QKeySequence::Paste) ? addressesIn(QApplication::clipboard()->mimeData()) : QStringList();
    if (!pasted.isEmpty() && !looksLikeSearch(pasted.front()))
        openSources(pasted);
    else if (event->key() == Qt::Key_Escape && m_workspace.loading().isRunning())
        m_workspace.close();
    else if (event->key() == Qt::Key_Escape)
        m_workspace.selection().set({});
    else
        QMainWindow::keyPressEvent(event);
}

} // namespace tensorscope::gui
