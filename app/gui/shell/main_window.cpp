#include "gui/shell/main_window.h"

#include "gui/document/checks.h"
#include "gui/document/fit_draft.h"
#include "gui/shell/dialogs/settings_dialog.h"
#include "gui/shell/jobs/transfer_dialog.h"
#include "gui/widgets/question.h"
#include "gui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QScreen>

namespace tensorscope::gui {
namespace {

/// A catalog lists a split GGUF by its first shard, whichever one was opened.
QString listedAddressOf(const Checkpoint& model) {
    const bool isSplitGguf = model.format == Format::Gguf && !model.isMap && model.shards.size() > 1;
    return isSplitGguf ? model.shards.front().address : model.address;
}

} // namespace

MainWindow::MainWindow(Preferences& preferences, const QString& stateFolder)
    : m_preferences(preferences), m_theme(preferences.settings().theme), m_jobs(preferences, stateFolder + "/jobs"),
      m_tabKeeper(*m_tabs, m_requests, stateFolder + "/tabs") {
    setAcceptDrops(true);
    layOut();
    connectRequests();
    connect(m_tabs, &TabSet::changed, this, &MainWindow::followFront);
    connect(m_tabs, &TabSet::pageMade, this, &MainWindow::connectPage);
    connect(&preferences, &Preferences::changed, this, &MainWindow::followTheme);
    connect(&m_fits, &CatalogFits::changed, this, &MainWindow::showFits);
    connect(&m_jobs, &JobQueue::finished, this, [this] {
        for (int position = 0; position < m_tabs->count(); ++position)
            m_tabs->at(position).relist();
    });
    // A window that quits hands over the focus before it lets go of its jobs.
    m_orphanWatch.start(std::chrono::seconds(2));
    connect(&m_orphanWatch, &QTimer::timeout, this, [this] {
        if (isActiveWindow())
            m_jobs.adoptOrphans();
    });
    followFront();
}

MainWindow::~MainWindow() {
    // As children these would go after the members that they refer to. The menus refer to the others too.
    m_tabs->blockSignals(true);
    delete menuWidget();
    delete m_activity;
    delete m_addressBar;
    delete centralWidget();
}

void MainWindow::layOut() {
    auto* browserDock = new Dock("models", Tr::tr("Models"));
    browserDock->setWidget(m_browser);
    addToolBar(m_addressBar);
    setCentralWidget(panel(column({{m_tabs, 1}, m_announcements}, {}, 0)));
    addDockWidget(Qt::LeftDockWidgetArea, browserDock);
    addDockWidget(Qt::RightDockWidgetArea, m_inspector);
    addDockWidget(Qt::BottomDockWidgetArea, m_activity);
    setMenuBar(new MainMenus({.preferences = m_preferences,
                              .requests = m_requests,
                              .tabs = *m_tabs,
                              .opener = m_opener,
                              .addressBar = *m_addressBar,
                              .browser = *browserDock,
                              .inspector = *m_inspector,
                              .activity = *m_activity}));
    // Otherwise the tallest page of any tab would push the window past the edge of a small screen.
    m_tabs->setMinimumHeight(240);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    resizeDocks({browserDock, m_inspector}, {210, 360}, Qt::Horizontal);
    restoreGeometry(m_preferences.settings().geometry);
    restoreState(m_preferences.settings().layout);
    m_activity->hide();
}

void MainWindow::showWithinScreen() {
    // The frame's size is not known before it shows, and Windows lets it hang over the screen's edge.
    constexpr QMargins generousFrame(8, 48, 8, 8);
    const QSize framed = size().grownBy(generousFrame);
    const bool fits = framed.boundedTo(screen()->availableSize()) == framed;
    if (!fits && m_preferences.settings().geometry.isEmpty())
        showMaximized();
    else
        show();
}

void MainWindow::connectRequests() {
    connect(&m_requests, &WindowRequests::announced, m_announcements, &Announcements::announce);
    connect(&m_jobs, &JobQueue::announced, m_announcements, &Announcements::announce);
    connect(&m_preferences, &Preferences::noticed, m_announcements, &Announcements::announce);
    connect(&m_requests, &WindowRequests::settingsWanted, this,
            [this] { (new SettingsDialog(m_preferences, this))->open(); });
    connect(&m_requests, &WindowRequests::machineWanted, this, [this] {
        auto* dialog = new SettingsDialog(m_preferences, this);
        dialog->showMachinePage();
        dialog->open();
    });
    connect(&m_requests, &WindowRequests::exactFitsWanted, &m_fits, &CatalogFits::readEveryHeader);
    connect(&m_requests, &WindowRequests::fetchWanted, this, [this](const QString& address, uint64_t bytes) {
        askToTransfer(
            {.request = FetchRequest{.source = address, .output = m_preferences.downloadFolder(), .sizeHint = bytes}});
    });
    connect(&m_requests, &WindowRequests::cachingWanted, this, [this](const QString& address, uint64_t bytes) {
        m_jobs.add({.request = FetchRequest{.source = address, .sizeHint = bytes}});
    });
}

void MainWindow::connectPage(ModelPage& page) {
    Document* document = &page.document();
    connect(document, &Document::transferWanted, this, &MainWindow::askToTransfer);
    connect(document, &Document::documentWanted, m_tabs, &TabSet::openFor);
    connect(document, &Document::announced, this, [this, document](Severity severity, const QString& message) {
        const bool isInFront = document == m_tabs->front().document();
        m_announcements->announce(severity, isInFront ? message : fillIn("%1: %2", document->opened()->title, message));
    });
}

void MainWindow::followFront() {
    const SourceTab& front = m_tabs->front();
    const bool isBlank = front.state() == SourceTab::State::Blank;
    // Qt reads "[*]" as the place of its mark for unsaved work.
    setWindowTitle(isBlank ? "Tensorscope" : front.title().remove("[*]") + " – Tensorscope");
    m_fits.follow(front.catalog());
    showFits();
    m_browser->follow(front.catalog(), front.document() ? listedAddressOf(front.document()->model()) : QString());
    m_inspector->follow(front.modelPage());
    m_activity->follow(front.document());
}

void MainWindow::showFits() {
    if (CatalogPage* page = m_tabs->front().catalogPage())
        page->showFits(m_fits);
}

void MainWindow::paste() {
    const QString text = QApplication::clipboard()->text();
    Document* document = m_tabs->front().document();
    if (document && MemoryModel::suits(document->model()) && looksLikeLaunch(text)) {
        document->part<FitDraft>().pasteCommand(text);
        emit document->viewWanted(FitDraft::viewId);
        return;
    }
    const QStringList pasted = addressesIn(QApplication::clipboard()->mimeData());
    if (!pasted.isEmpty() && !looksLikeSearch(pasted.front()) && !looksLikeLaunch(text))
        openSources(pasted);
}

void MainWindow::followTheme() {
    if (m_theme == m_preferences.settings().theme)
        return;
    m_theme = m_preferences.settings().theme;
    applyTheme(m_theme);
}

void MainWindow::askToTransfer(const TransferOrder& order) {
    auto* dialog = new TransferDialog(m_preferences, m_jobs.store(), order, this);
    connect(dialog, &TransferDialog::confirmed, this,
            [this, onFate = order.onFate](const StoredJob& job) { m_jobs.add(job, onFate); });
    dialog->open();
}

void MainWindow::escape() {
    SourceTab& front = m_tabs->front();
    ModelPage* page = front.modelPage();
    if (!page)
        front.cancelLoading();
    else if (auto& checks = page->document().part<Checks>(); checks.offer())
        checks.dismissOffer();
    else if (page->view().showsSelection())
        page->view().clearSelection();
}

void MainWindow::changeEvent(QEvent* event) {
    // The user may come from another window, which has changed the settings or ended with jobs unfinished.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_preferences.reload();
        m_jobs.adoptOrphans();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const QStringList unsaved = m_tabs->workAtStake();
    const int activeJobs = m_jobs.activeCount();
    if (m_mayClose || (unsaved.isEmpty() && activeJobs == 0)) {
        m_preferences.change([geometry = saveGeometry(), layout = saveState()](Settings& settings) {
            settings.geometry = geometry;
            settings.layout = layout;
        });
        return;
    }
    event->ignore();
    QStringList details = unsaved;
    if (activeJobs > 0)
        details << Tr::tr("%Ln job(s) still running. What is done is kept, and you can resume after the next start.",
                          nullptr, activeJobs);
    const Question question{.text = unsaved.isEmpty() ? Tr::tr("Quit now?") : Tr::tr("Quit, and lose this work?"),
                            .details = details.join('\n'),
                            .goAhead = Tr::tr("Quit"),
                            .keep = Tr::tr("Keep running")};
    askBeforeLosing(this, question, [this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!addressesIn(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    openSources(addressesIn(event->mimeData()));
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->key() == Qt::Key_Escape) {
        escape();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton)
        m_tabs->goBack();
    else if (event->button() == Qt::ForwardButton)
        m_tabs->goForward();
    else
        QMainWindow::mousePressEvent(event);
}

} // namespace tensorscope::gui
