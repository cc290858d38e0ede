#pragma once

#include "gui/shell/announcements.h"
#include "gui/shell/browser/model_browser.h"
#include "gui/shell/menus/main_menus.h"
#include "gui/shell/tabs/tab_keeper.h"

#include <QMainWindow>

namespace tensorscope::gui {

/// Lays out the tabs, bars and docks, and carries what one of them asks to the one that does it.
class MainWindow : public QMainWindow {
public:
    /// `stateFolder` is where all windows keep their jobs and tabs.
    MainWindow(Preferences& preferences, const QString& stateFolder);
    ~MainWindow() override;

    /// Opens one source, compares several, or imports a font.
    void openSources(const QStringList& addresses) { m_opener.openSources(addresses); }

    /// Shows it as it was left. A first window is maximized on a screen that is too small for its usual size.
    void showWithinScreen();

    TabSet& tabs() const { return *m_tabs; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void layOut();
    void connectRequests();
    void connectPage(ModelPage& page);
    void followFront();
    void showFits();
    void paste();
    void followTheme();
    void askToTransfer(const TransferOrder& order);
    /// Undoes the most passing thing that the tab in front shows.
    void escape();

    Preferences& m_preferences;
    QString m_theme;
    bool m_mayClose = false;
    QTimer m_orphanWatch;
    WindowRequests m_requests;
    CatalogFits m_fits{m_preferences};
    JobQueue m_jobs;
    TabSet* m_tabs = new TabSet(m_preferences, m_requests);
    TabKeeper m_tabKeeper;
    Opener m_opener{*m_tabs, m_preferences, m_requests};
    AddressBar* m_addressBar = new AddressBar(*m_tabs, m_preferences, m_requests);
    Announcements* m_announcements = new Announcements;
    ModelBrowser* m_browser = new ModelBrowser(m_preferences, m_requests, m_fits);
    InspectorDock* m_inspector = new InspectorDock;
    ActivityDock* m_activity = new ActivityDock(m_jobs, m_requests);
};

} // namespace tensorscope::gui
