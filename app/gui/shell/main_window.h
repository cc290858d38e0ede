#pragma once

#include "gui/shell/browser/catalog_page.h"
#include "gui/shell/browser/model_browser.h"
#include "gui/shell/jobs/job_queue.h"
#include "gui/shell/model_page.h"

#include <QDockWidget>
#include <QMainWindow>

namespace tensorscope::gui {

/// Wires the panes together.
class MainWindow : public QMainWindow {
public:
    /// `jobFolder` is where unfinished jobs are kept.
    MainWindow(Workspace& workspace, const QString& jobFolder);

    /// Opens one source, compares several, or imports a font.
    void openSources(const QStringList& addresses);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void buildAddressBar();
    void buildDocks();
    void buildMenus();
    void connectPanes();
    void submitAddress();
    void showState();
    void updateInspector();
    void showActivity(int page);
    void showProblemCount();
    void askForFile();
    void showSettings();
    void copyDiagnostics();
    void askToTransfer(const Request& request, uint64_t fetchBytes = 0);

    Workspace& m_workspace;
    JobQueue m_jobs;
    Task m_diagnosing;
    QTimer m_searchSettle;
    QTimer m_announcementLife;
    QTimer m_selectionSettle;
    bool m_hasSelected = false;
    bool m_mayClose = false;
    QLineEdit* m_address = lineEdit(Tr::tr("Address"), Tr::tr("Path, link, owner/repo:QUANT, or search words"));
    Notice* m_announcement = new Notice;
    QStackedWidget* m_pages = new QStackedWidget;
    ModelBrowser* m_browser = new ModelBrowser(m_workspace);
    CatalogPage* m_catalog = new CatalogPage(m_workspace);
    ModelPage* m_model = new ModelPage(m_workspace);
    QTabWidget* m_activity = new QTabWidget;
    QDockWidget* m_browserDock = nullptr;
    QDockWidget* m_inspectorDock = nullptr;
    QDockWidget* m_activityDock = nullptr;
    QAction* m_wantsInspector = nullptr;
    QList<QAction*> m_needModel;
};

} // namespace tensorscope::gui
